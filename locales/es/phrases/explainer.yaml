nothing: No encontré eso en mis textos. Lo más probable es que no traten de eso.
nearest_page: La página más cercana es {page}.
nearest: Lo más cercano que tengo es “{label}”.
which: ¿A cuál de estas te refieres?
why_which: Dos preguntas encajan casi igual, y sus respuestas son distintas.
no_more: Eso es todo lo que dice mi texto sobre este tema.
other_language: "Mi texto sobre esto no está en español:"
note: Las palabras son de {name}.
examples: |
  ¿Qué es {title}?
  Háblame de {title}
  Explícame {title}
  ¿Qué son {title}?
  Quisiera entender {title}
no_beginner: Esa es la explicación más sencilla que tienen mis textos.
no_expert: Ese es todo el detalle que tienen mis textos.
