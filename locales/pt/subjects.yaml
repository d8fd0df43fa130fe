# How Correction finds and supplies a subject with no LLM. The English file says what each key is for.

asks_about: o que (é|e|são|sao)|quem (é|foi)|(me )?(fal[ae] (sobre|d[eoa]s?)|expli(que|ca))
agreeing: sim
after_a_new_name: fica|é uma?
before_a_new_name: chamad[oa]
article: ""
within_a_name: ""
may_open_a_name: la da de
nationality: ""
after_a_nationality: ""

pronouns:
  (el[ea]s?|isso): "{subject}"
  d(el[ea]s?|isso): de {subject}
  n(el[ea]s?|isso): em {subject}
empty_pronoun: ""
empty_phrases: ""
between_clauses: '[,;] | (e|mas|se|antes|depois|enquanto|quando|porque) '
attribute: endereço|telefone|preço|horário|tamanho
attribute_owner: ""
another_owner: meus?|minhas?|noss[oa]s?
between_attributes: (, | e )?(o )?
after_attributes: por favor
attributes_of: "{attributes} de {subject}"
owned_attributes_of: "{attributes} de {subject}"
indifference: ""
indifference_to: "{indifference}"
