# How Correction finds and supplies a subject with no LLM. The English file says what each key is for.

asks_about: ¿?(qu[eé] (es|son)|qui[eé]n (es|fue)|(h[aá]blame|cu[eé]ntame|contame) (sobre|del?)|expl[ií]ca(me)?)
agreeing: sí|claro
after_a_new_name: está en|es una?
before_a_new_name: llamad[oa]
article: ""
within_a_name: ""
may_open_a_name: el la los las
nationality: ""
after_a_nationality: ""

pronouns:
  (él|ell[oa]s?|eso): "{subject}"
empty_pronoun: ""
empty_phrases: ""
between_clauses: '[,;] | (y|pero|si|antes|después|mientras|cuando|porque) '
attribute: direcci[oó]n|tel[eé]fono|precio|horario|tamaño
attribute_owner: su
another_owner: mis?|nuestr[oa]s?|tus?|vuestr[oa]s?
between_attributes: (, | y )?(el |la |su )?
after_attributes: por favor
attributes_of: "{attributes} de {subject}"
owned_attributes_of: "{attributes} de {subject}"
indifference: ""
indifference_to: "{indifference}"
