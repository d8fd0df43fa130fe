# Science Nights is a fictional outreach programme. Edit this file, then run `tertulia check .`
name: Science Nights
languages: [en, pt, es]
timezone: America/Sao_Paulo
locale: pt_BR
mode: auto
out_of_scope: [Log out, Sair da conta, Cerrar sesión]

answerers:
  events:
    type: events
    description:
      en: Finding our (fictional) talks, workshops and outings, and confirming your attendance.
      pt: Encontrar nossas palestras, oficinas e passeios (fictícios) e confirmar sua presença.
      es: Buscar nuestras charlas, talleres y excursiones (ficticios) y confirmar tu asistencia.
    examples: examples/events.txt
    sources: [events.csv]

  explain:
    type: explainer
    description:
      en: Explaining science subjects, from black holes to vaccines.
      pt: Explicar assuntos de ciência, de buracos negros a vacinas.
      es: Explicar temas de ciencia, de los agujeros negros a las vacunas.
    examples: examples/explain.txt
    sources: [texts]

  signup:
    type: form
    description:
      en: Signing you up, or logging you in.
      pt: Fazer seu cadastro ou seu login.
      es: Registrarte o iniciar tu sesión.
    examples: examples/signup.txt
    fields:
      name: {type: name}
      email: {type: email}
      kind:
        type: choice
        label: {en: Signing up as, pt: Cadastro como, es: Registro como}
        ask:
          en: Are you signing up as a person or a company?
          pt: O cadastro é de uma pessoa ou de uma empresa?
          es: ¿Te registras como persona o como empresa?
        options:
          person: {en: Person, pt: Pessoa, es: Persona}
          company: {en: Company, pt: Empresa, es: Empresa}
      # The ids are optional, so that nobody gives a real one to a demo.
      person_id:
        type: [cpf, ssn]
        label: {en: CPF or SSN, pt: CPF ou SSN, es: CPF o SSN}
        when: {kind: person}
        sensitive: true
        optional: true
      company_id:
        type: [cnpj, ein]
        label: {en: CNPJ or EIN, pt: CNPJ ou EIN, es: CNPJ o EIN}
        when: {kind: company}
        sensitive: true
        optional: true
      interests:
        type: choices
        label: {en: Interests, pt: Interesses, es: Intereses}
        ask:
          en: What are you interested in?
          pt: Quais são os seus interesses?
          es: ¿Qué temas te interesan?
        when: {kind: person}
        optional: true
        options:
          astronomy: {en: Astronomy, pt: Astronomia, es: Astronomía}
          physics: {en: Physics, pt: Física, es: Física}
          chemistry: {en: Chemistry, pt: Química, es: Química}
          biology: {en: Biology, pt: Biologia, es: Biología}
          geology: {en: Geology, pt: Geologia, es: Geología}
          climate: {en: Climate, pt: Clima, es: Clima}
          technology: {en: Technology, pt: Tecnologia, es: Tecnología}
      role:
        type: choice
        label: {en: Role, pt: Papel, es: Rol}
        ask:
          en: Will you come as a listener or as a researcher?
          pt: Você vem como ouvinte ou como pesquisador?
          es: ¿Vienes como oyente o como investigador?
        when: {kind: person}
        options:
          listener: {en: Listener, pt: Ouvinte, es: Oyente}
          researcher: {en: Researcher, pt: Pesquisador, es: Investigador}
          both: {en: Both, pt: Ambos, es: Ambos}
      cv:
        type: url
        label: {en: CV, pt: Currículo, es: Currículum}
        ask:
          en: What is the link to your CV?
          pt: Qual é o link do seu currículo?
          es: ¿Cuál es el enlace a tu currículum?
        when: {role: [researcher, both]}
    done:
      en: Thank you, you are signed up.
      pt: Pronto, seu cadastro está feito.
      es: Gracias, tu registro está hecho.
