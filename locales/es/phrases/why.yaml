opening: Así saludo en cada conversación nueva.
greeting: Me saludaste, y te devolví el saludo.
help: Preguntaste qué puedo hacer.
thanks: Me diste las gracias.
goodbye: Te despediste.
acknowledgement: Lo tomé como un “de acuerdo”, sin nada que buscar.
corrected: Leí tu mensaje como “{text}”.
open_question: Lo tomé como tu respuesta a la pregunta que hizo “{name}”.
picked: Elegiste “{label}”, así que fue a “{name}”.
cancelled: Cancelaste lo que estaba haciendo “{name}”.
nothing_to_cancel: Pediste cancelar, y no había nada en curso.
example_answer: Fue a “{name}”, porque se parece mucho a su ejemplo “{example}”.
example_decline: Lo rechacé, porque se parece mucho a “{example}”, que me indicaron rechazar.
classifier_answer: Fue a “{name}”, porque se parece sobre todo a las preguntas que atiende.
classifier_clarify: "Pregunté, porque encaja casi igual con más de uno: {name}."
classifier_decline: Lo rechacé, porque no se parece a nada de lo que atiendo.
dialogue_answer: Siguió con “{name}”, porque continúa lo anterior.
llm_answer: Fue a “{name}”, que el modelo de lenguaje eligió por las descripciones.
llm_decline: Lo rechacé, porque el modelo de lenguaje no halló una descripción que encajara.
called: “{name}” necesitaba antes a “{other}”.
cannot_answer: “{name}” no tenía respuesta.
unavailable: No se pudo contactar con “{name}”.
completed: El modelo de lenguaje puso la respuesta en una frase, y comprobé que conservaba los datos.
resumed: Después repetí la pregunta que “{name}” tiene pendiente.
failed: Un error me impidió atender tu mensaje.
two_requests: Tu mensaje tenía más de una petición, así que las atendí por orden.
fallback: Así que probé con “{name}”.
plugin: Una regla de este sitio lo envió a “{name}”.
person_asked: Pediste hablar con una persona.
person: Una persona del equipo lleva esta conversación.
released: La persona me devolvió la conversación.
nobody_came: Esperabas a una persona, y nadie respondió.
message_left: Lo tomé como el mensaje que querías dejar.
learning: Se trataba de lo que recuerdo de ti.
own_terms: Con los términos que me enseñaste, lo leí como “{text}”.
silence: Llevabas un rato sin escribir.
inquisitive: Tenía dudas, así que pregunté.
declined: Dijiste que no.
later: Lo dejaste para más tarde.
later_in_a_task: Lo dejaste para más tarde, así que mantuve la tarea abierta.
misheard: Dijiste que te había entendido mal.
complaint: Me pareció que algo te molestó.
about_you: Preguntaste qué soy.
why_asked: Preguntaste por qué necesito un dato.
repeat: Me pediste que lo repitiera.
not_followed: No supe a qué estabas respondiendo.
erasing: Me pediste borrar tus datos.
person_offered: No había sido de ayuda, así que te ofrecí hablar con una persona.
found_in_a_page: Fue a “{name}”, porque uno de sus textos lo responde.
written: El equipo escribió esta respuesta a “{question}”.
cells_answer: Fue a “{name}”, porque su tabla tiene esas palabras.
pages_answer: Fue a “{name}”, porque uno de sus textos se acerca.
taken_act: Fue a “{name}”, que atiende ese tipo de petición.
second_reading: No sabía bien qué querías decir, así que el modelo de lenguaje también lo leyó, y comprobé su lectura.
