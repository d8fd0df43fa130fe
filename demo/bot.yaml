# Science Nights is a fictional outreach programme. Edit this file, then run `tertulia check .`
name: Science Nights
languages: [en, pt]
timezone: America/Sao_Paulo
locale: pt_BR
mode: auto

answerers:
  events:
    type: events
    description:
      en: Finding our (fictional) talks, workshops and outings, and confirming your attendance.
      pt: Encontrar nossas palestras, oficinas e passeios (fictícios) e confirmar sua presença.
    examples: examples/events.txt
    sources: [events.csv]

  explain:
    type: explainer
    description:
      en: Explaining science subjects, from black holes to vaccines.
      pt: Explicar assuntos de ciência, de buracos negros a vacinas.
    examples: examples/explain.txt
    sources: [texts]

  signup:
    type: form
    description:
      en: Signing you up, or logging you in.
      pt: Fazer seu cadastro ou seu login.
    examples: examples/signup.txt
    fields:
      name: {type: name}
      email: {type: email}
    done:
      en: Thank you, you are signed up.
      pt: Pronto, seu cadastro está feito.
