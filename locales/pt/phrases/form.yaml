resume: Vamos continuar de onde paramos.
ask: "Por favor, informe: {label}."
ask_yes_no: "{label}?"
ask_phone: Qual é o seu telefone?
label_phone: Telefone
ask_name: Qual é o seu nome?
ask_nome: Qual é o seu nome?
ask_email: Qual é o seu e-mail?
ask_cpf: Qual é o seu CPF?
ask_people: Para quantas pessoas?
ask_pessoas: Para quantas pessoas?
ask_day: Em que dia?
ask_dia: Em que dia?
ask_time: A que horas?
ask_hora: A que horas?
ask_seats: Quantos lugares?
label_name: Nome
label_email: E-mail
label_cpf: CPF
label_reference: Referência
label_seats: Lugares
limits_min_max: (De {min} a {max}.)
limits_min: (No mínimo {min}.)
limits_max: (No máximo {max}.)
invalid_text: Preciso de um texto aqui.
invalid_email: Esse e-mail não é válido. Um exemplo é ana@example.org.
invalid_number: Preciso de um número aqui.
invalid_id: Esse {kinds} não é válido. Confira os dígitos.
invalid_phone: Isso não é um telefone. Ele precisa ter de 8 a 15 dígitos.
invalid_url: Isso não é um endereço da web. Um exemplo é https://example.org/eu.
invalid_date: Preciso de uma data aqui, como 6 de fevereiro de 2027.
invalid_yes_no: Responda sim ou não, por favor.
invalid_choice: Escolha uma das opções, por favor.
invalid_choices: Escolha entre as opções, por favor.
listed_choice: "(Uma destas: {options}.)"
listed_choices: "(Quantas quiser: {options}.)"
or: " ou "
answer_yes: Sim
answer_no: Não
skip: Pular
skipped: não informado
required: Preciso deste dado para continuar. Diga “cancelar” se preferir parar.
at_start: Esta é a primeira pergunta.
out_of_range: Esse número está fora dos limites.
not_whole: Preciso de um número inteiro aqui.
not_understood: Desculpe, não entendi.
summary: "Anotei o seguinte:\n{lines}\nEstá certo?"
"yes": Sim, enviar
change: Mudar algo
cancel: Cancelar
which: O que devo mudar?
changed: "{label} agora é {value}."
unchanged: Tudo bem, deixei como estava.
cancelled: Cancelado. Nada foi enviado, e apaguei o que você informou.
done: Pronto! Seus dados foram enviados.
begin: Abri o formulário “{purpose}”. Diga “cancelar” a qualquer momento para sair.
begin_called: Preciso de alguns dados. Você pode dizer “voltar” ou “cancelar” a qualquer momento.
invalid_name: Não encontrei um nome aí. Você também pode escrever “meu nome é” antes dele.
invalid_date_of_birth: Preciso da sua data de nascimento com o ano, como 14 de março de 1985.
invalid_time: Preciso de um horário aqui, como 14:30.
did_you_mean: Você quer dizer “{name}”?
is_it_the_answer: Devo anotar “{name}” como a sua resposta?
is_it: O seu nome é “{name}”?
lacking: Não consigo continuar sem esse dado. Guardo o que você já informou enquanto procura, ou você pode dizer “cancelar”.
why: É um dos dados do formulário “{purpose}”, e nada é enviado antes de você confirmar.
why_sensitive: Ele fica oculto nesta conversa, e vai apenas para o formulário.
why_optional: Você pode pular.
kept: O que você enviou no formulário “{purpose}”
form_changed: Este formulário mudou desde que perguntei.
outdated: "Este formulário mudou e não aceita mais o que você informou em: {labels}."
begin_lookup: Posso consultar isso.
why_lookup: Preciso disso para fazer a consulta.
not_found: Não encontrei nada com isso.
found_incomplete: Encontrei, mas faltam os dados de que preciso para responder.
