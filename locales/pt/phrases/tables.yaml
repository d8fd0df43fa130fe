found: "Encontrei {count}{criteria}:"
found_one: "Encontrei uma opção{criteria}:"
found_more: "Mais algumas das {count} opções{criteria}:"
count: Encontrei {count}{criteria}.
count_one: Encontrei uma opção{criteria}.
past: no passado
beyond: além disso
none: Não encontrei nada{criteria}.
nearest: "Não encontrei nada{criteria}. Estas são as opções mais próximas{wider}:"
suggestion: "{found} Sugiro esta opção:"
in_order: "{found} {order} primeiro:"
first_of: "{found} {order}:"
lowest: Menor {column}
highest: Maior {column}
earliest: Mais cedo
latest: Mais tarde
compared: "Estas são as diferenças:"
spread: "Há {count} opções de {column}: {values}."
facts: "**{name}**, {facts}."
unknown: não tenho essa informação
name_and_time: "{name} ({when})"
status_sold_out: esgotado
status_postponed: adiado
status_cancelled: cancelado
"yes": Sim
"no": Não
any: Tanto faz
more: Ver mais
show_the_rest: Mostre o que há
explain: Sobre o que é?
ask: O que você prefere para {column}?
ask_whether: Você faz questão de “{column}”?
anything_else: Quer saber algo mais?

did_you_mean: Não entendi “{words}”. Você quer dizer {value}?
put_it_another_way: Tudo bem. Pode dizer de outro jeito?
not_covered: Não encontrei nada sobre {words} na minha lista, então não posso ajudar com isso.
too_long: Desculpe, não posso ajudar com uma mensagem tão longa. Diga o que você procura em até {most} palavras.
not_understood: Desculpe, não posso ajudar com isso. Diga o que você procura, ou pergunte por uma opção pelo nome.
left_out: Não tenho nada sobre {words}, então deixei isso de fora.
nothing_on: Não tenho nada sobre {words}.
does_not_say: Minha lista não tem essa informação.
impossible_date: A data “{date}” não existe. Qual dia você quis dizer?
gone: Essa opção não está mais na lista.

which: Primeiro escolha a opção que você quer.
book: Reservar
confirm: Sim
not_now: Não
offer_one: Quer que eu reserve?
offer: Quer que eu reserve para {seats}?
cannot_book: Não faço reservas por aqui.
to_the_form: Vamos reservar {name}.
booked_one: "Reserva feita: {name}."
booked: "Reserva feita: {name}, para {seats}."
reference: Sua referência é {reference}.
not_booked: Tudo bem, não reservei nada.
already_booked_one: Você já tem essa reserva.
already_booked: Você já tem essa reserva, para {seats}.
refused: "Não posso reservar {name}. {reason}"
misfit: Isso não combina com {name}, que tem {column} {value}.
over: Já aconteceu.
sold_out: Está esgotado.
postponed: Foi adiado.
cancelled: Foi cancelado.
full: Está lotado.
too_few_left_one: Só resta um lugar.
too_few_left: Só restam {seats} lugares.
too_many: Uma reserva pode ter até {most} lugares.
limit: Não é possível reservar mais lugares com este e-mail ou desta conexão.
left_one: Resta um lugar.
left: Restam {seats} lugares.
no_limit: Minha lista não indica limite de lugares.
calendar: Aqui está {name} para a sua agenda.
add_to_calendar: Adicionar à agenda (.ics)

mine: "Suas reservas:"
no_bookings: Você não tem reservas.
booking_one: "{name}"
booking: "{name}, para {seats}"
with_reference: "{booking}, referência {reference}"
which_of_mine: "De qual das suas reservas você está falando?"
not_among_mine: "Você não tem essa reserva, então não cancelei nada. Suas reservas:"
ask_to_change: Devo mudar seu número de lugares em {name} para {seats}?
ask_to_move: Troco sua reserva de {booked} para {name}?
still_booked: Sua reserva de {name} continua valendo.
ask_to_unbook: Devo cancelar {bookings}?
unbook: Cancelar a reserva
unbook_named: Cancelar {name}
keep: Manter
kept: Tudo bem, sua reserva continua válida.
unbooked: Sua reserva de {name} foi cancelada.

why_named: Foi para “{name}”, porque cita “{row}”.
why_accounted: Foi para “{name}”, porque essa tabela dá conta das palavras da mensagem.
