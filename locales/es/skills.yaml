summary:
  [Resume el texto, Hazme un resumen, "¿Me lo puedes resumir?", Dame la versión corta, "¿Cuáles son las ideas principales?", Es muy largo y no lo leí,
  Solo lo esencial, Acórtalo, Cuéntamelo en pocas palabras, No tengo tiempo de leerlo todo, Dame una visión general, Lo más importante en dos frases,
  Resumímelo porfa, Haz una síntesis, Mucho texto, Ponme al día que no lo leí, Enumera los puntos clave,
  "¿Qué tengo que saber de todo esto?", Explica rapidito el artículo entero, Una sinopsis, "En resumen, ¿qué dice?"]
topic:
  ["¿De qué trata el texto?", "¿Cuál es el tema?", "¿De qué va?", "¿Qué título le pondrías?", El tema en una palabra, "¿De qué habla?",
  "¿En qué categoría entra?", Ponle un titular, "¿Sobre qué es esto?", "¿Qué tipo de texto es?",
  "¿De qué se trata?", "¿De qué materia es esto?", Una palabra clave, "¿En qué se centra el texto?",
  "¿De qué estamos hablando?", "¿Qué asunto toca?", "¿Cómo lo llamarías?"]
quiz:
  [Hazme una pregunta, Quiero un quiz, Ponme a prueba, Otra pregunta, Siguiente, Vamos a jugar, Pregúntame algo del texto, Quiero ver si lo entendí,
  Otra ronda, Hazme un examen, Tómame la lección, Quiero practicar,
  Preguntame algo, Mándame otra, Una más, Rétame, Ya lo leí y puedes preguntar, Dame una frase para completar,
  "¿Me haces unas preguntas?", Juguemos una trivia]
hint:
  [Dame una pista, Una pista por favor, "¿Cuántas letras tiene?", Ayúdame un poco, Otra pista, Me atasqué, Lo tengo en la punta de la lengua,
  "¿Cómo empieza?", Una ayudita, No me lo digas pero ayúdame, "¿En qué parte del texto está?",
  Tirame una pista, "¿Con qué letra empieza?", "¿Es un nombre o un número?", Échame una mano,
  Pónmelo más fácil, "¿Es una palabra larga?", Estoy trabado]
give_up:
  ["No sé, dímelo", "¿Cuál es la respuesta?", Ni idea, Me rindo, Paso, No me acuerdo, Dime la solución, Tiro la toalla, Me quedé en blanco,
  Salta esta, "¿Cuál era la correcta?", "¿Qué va en el hueco?",
  No tengo la menor idea, Me doy por vencida, Se me olvidó, Decime cuál es, No la voy a sacar,
  Revela la respuesta, Ya me cansé de intentar, Esta no me la sé]
score:
  ["¿Cómo voy?", "¿Cuántas acerté?", Mi puntuación, "¿Cuántas fallé?", "¿Cuántos puntos llevo?", "¿Qué nota saqué?", "¿Voy bien?", Muestra mi resultado,
  "¿Aprobé?", "¿Cuántas llevo bien?",
  Mi puntaje, "¿Cómo va el marcador?", "¿Qué tal lo hice?", "¿Cuántos errores tuve?",
  "¿Me fue mal?", Suma mis aciertos]
question:
  ["¿Cuándo se fundó?", "¿Quién era el líder?", "¿Dónde ocurrió?", "¿Cuánta gente vivía allí?", "¿Por qué se fueron?", "¿De qué está hecho?",
  "¿En qué año terminó?", "¿Cómo funciona el proceso?", Dime quién construyó el puente, "¿Cuánto mide?", Nombre del fundador, "¿Cómo se llama el río?",
  "¿Para qué sirve la máquina?", "¿Qué comen?", "¿Cuál fue el motivo del cierre?", Quería saber cuánto cuesta,
  "¿Dice el texto dónde nació?", Altura de la torre por favor, "¿Qué animales viven allí?",
  "¿Cuántas veces pasó?", Decime el año de la inauguración, "¿Por qué salió mal?"]
answer:
  [Creo que es Lima, "¿Quizá 1810?", "¿Será Bolívar?", La respuesta es oxígeno, Tres, Debe de ser el río, Diría que doscientos, Fue María,
  "No estoy seguro, pero cobre", Seguro que es trigo, Unos trescientos, Si no me equivoco sal, "Es el puerto, ¿no?",
  Me la juego con 1960, "¿Sería el alcalde?", No sé pero tal vez plata, "Esa es fácil: Darwin",
  Capaz que diecisiete, Yo digo que hierro]
