# Science Nights is a fictional outreach programme. Edit this file, then run `tertulia check .`
name: Science Nights
languages: [en, pt]
timezone: America/Sao_Paulo
locale: pt_BR
mode: auto
out_of_scope: [Log out, Sair da conta]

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
      kind:
        type: choice
        label: {en: Signing up as, pt: Cadastro como}
        ask: {en: "Are you signing up as a person or a company?", pt: "O cadastro é de uma pessoa ou de uma empresa?"}
        options:
          person: {en: Person, pt: Pessoa}
          company: {en: Company, pt: Empresa}
      # The ids are optional, so that nobody gives a real one to a demo.
      person_id:
        type: [cpf, ssn]
        label: {en: CPF or SSN, pt: CPF ou SSN}
        when: {kind: person}
        sensitive: true
        optional: true
      company_id:
        type: [cnpj, ein]
        label: {en: CNPJ or EIN, pt: CNPJ ou EIN}
        when: {kind: company}
        sensitive: true
        optional: true
      interests:
        type: choices
        label: {en: Interests, pt: Interesses}
        ask: {en: "What are you interested in?", pt: "Quais são os seus interesses?"}
        when: {kind: person}
        optional: true
        options:
          astronomy: {en: Astronomy, pt: Astronomia}
          physics: {en: Physics, pt: Física}
          chemistry: {en: Chemistry, pt: Química}
          biology: {en: Biology, pt: Biologia}
          geology: {en: Geology, pt: Geologia}
          climate: {en: Climate, pt: Clima}
          technology: {en: Technology, pt: Tecnologia}
      role:
        type: choice
        label: {en: Role, pt: Papel}
        ask: {en: "Will you come as a listener or as a researcher?", pt: "Você vem como ouvinte ou como pesquisador?"}
        when: {kind: person}
        options:
          listener: {en: Listener, pt: Ouvinte}
          researcher: {en: Researcher, pt: Pesquisador}
          both: {en: Both, pt: Ambos}
      cv:
        type: url
        label: {en: CV, pt: Currículo}
        ask: {en: "What is the link to your CV?", pt: "Qual é o link do seu currículo?"}
        when: {role: [researcher, both]}
    done:
      en: Thank you, you are signed up.
      pt: Pronto, seu cadastro está feito.
