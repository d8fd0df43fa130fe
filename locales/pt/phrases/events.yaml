found: "Encontrei {count} eventos{criteria}:"
found_one: "Encontrei um evento{criteria}:"
found_more: "Mais alguns dos {count} eventos{criteria}:"
count: Encontrei {count} eventos{criteria}.
count_one: Encontrei um evento{criteria}.
none: Não encontrei eventos{criteria}.
nearest: "Não encontrei eventos{criteria}. Estes são os mais próximos{wider}:"
not_covered: Não encontrei eventos sobre {words} na programação, então não posso ajudar com isso.
not_understood: Desculpe, não posso ajudar com isso. Posso buscar eventos por assunto, data, lugar ou preço.
gone: Esse evento não está mais na programação.
book: Confirmar presença
confirm: Confirmar presença
not_now: Agora não
offer_one: Quer participar?
offer: Quer {seats} lugares?
to_the_form: Para confirmar sua presença em {name}, preciso fazer seu cadastro antes.
signing_up_one: É para participar de {name}.
signing_up: São {seats} vagas em {name}.
booked_one: Sua presença em {name} está confirmada. É um lugar.
booked: Sua presença em {name} está confirmada. São {seats} lugares.
already_booked_one: Sua presença já está confirmada. Diga “cancelar minha presença” se não puder ir.
already_booked: Sua presença já está confirmada, com {seats} lugares. Diga “cancelar minha presença” se não puder ir.
over: Este evento já aconteceu.
sold_out: Este evento está esgotado.
postponed: Este evento foi adiado.
cancelled: Este evento foi cancelado.
full: Este evento está lotado.
mine: "Sua presença está confirmada em:"
no_bookings: Você não confirmou presença em nenhum evento.
booking: "{name}, com {seats} lugares"
ask_to_unbook: Devo cancelar sua presença em {bookings}?
unbook: Cancelar minha presença
keep: Manter meu lugar
kept: Tudo bem, o seu lugar continua reservado.
unbooked: Sua presença em {name} foi cancelada.
examples: |
  Quais são os próximos eventos?
  Mostre os eventos
  O que tem neste fim de semana?
  Tem alguma coisa acontecendo amanhã?
  Tem palestra no sábado?
  Há eventos na semana que vem?
  O que tem hoje?
  Qual é a programação do mês que vem?
  Quais conferências acontecem em junho?
  Eventos em 12/05
  Liste os eventos online
  Procuro uma oficina
  Quando é o próximo evento?
  Quero algo para ir na sexta
  Quero participar
  Confirmar minha presença
  Reserve um lugar nessa palestra
  Me inscreva para sexta
  Quero uma vaga no evento
  Tem eventos gratuitos?
  Eventos por até 20 reais
  Quais eventos você recomenda para mim?
  Mostre os eventos passados
  Quais são as minhas inscrições?
  Em quais eventos estou inscrito?
  Cancelar minha presença
  Já não posso ir
  Não vou poder ir, cancele minha reserva
  Adicionar o evento à minha agenda
examples_place: |
  Tem eventos em {value}?
  O que acontece em {value} esta semana?
  Há palestras em {value} no sábado?
  Conferências em {value} em outubro
  Tem alguma coisa em {value}?
examples_topic: |
  Tem eventos sobre {value}?
  Há alguma palestra de {value}?
  Procuro conferências de {value}
  Quando é a próxima oficina de {value}?
examples_title: |
  Quando é o evento {value}?
  Quero participar de {value}
  Onde acontece {value}?
  Quanto custa {value}?
