found: "Encontré {count}{criteria}:"
found_one: "Encontré una opción{criteria}:"
found_more: "Más de las {count} opciones{criteria}:"
count: Encontré {count}{criteria}.
count_one: Encontré una opción{criteria}.
past: en el pasado
beyond: aparte de eso
none: No encontré nada{criteria}.
nearest: "No encontré nada{criteria}. Esto es lo más cercano{wider}:"
suggestion: "{found} Te sugiero esta opción:"
in_order: "{found} {order} primero:"
first_of: "{found} {order}:"
lowest: Menor {column}
highest: Mayor {column}
earliest: Lo más temprano
latest: Lo más tardío
compared: "Se diferencian en esto:"
spread: "Hay {count} para {column}: {values}."
facts: "**{name}**, {facts}."
unknown: no tengo ese dato
name_and_time: "{name} ({when})"
status_sold_out: agotado
status_postponed: aplazado
status_cancelled: cancelado
"yes": Sí
"no": "No"
any: Me da igual
more: Ver más
show_the_rest: Muéstrame lo que hay
explain: ¿De qué trata?
ask: ¿Qué prefieres en cuanto a {column}?
ask_whether: ¿“{column}” es imprescindible?
anything_else: ¿Quieres saber algo más?

did_you_mean: No entendí “{words}”. ¿Quisiste decir {value}?
put_it_another_way: De acuerdo. ¿Puedes decirlo de otra forma?
not_covered: No encontré nada, porque mis listados no incluyen {words}.
too_long: Lo siento, no puedo ayudar con un mensaje tan largo. Dime qué buscas en {most} palabras o menos.
not_understood: Lo siento, no puedo ayudar con eso. Dime qué buscas, o pregunta por una opción por su nombre.
left_out: No tengo nada sobre {words}, así que no lo tuve en cuenta.
nothing_on: No tengo nada sobre {words}.
does_not_say: Mi listado no lo indica.
impossible_date: La fecha “{date}” no existe. ¿A qué día te refieres?
gone: Esa opción ya no está en la lista.

which: Primero elige la opción que quieres.
book: Reservar
confirm: Sí
not_now: "No"
offer_one: ¿Hago la reserva?
offer: ¿Hago la reserva para {seats}?
cannot_book: Aquí no puedo hacer reservas.
to_the_form: Vamos a reservar {name}.
booked_one: Tu reserva de {name} está hecha.
booked: Tu reserva de {name} está hecha, para {seats}.
reference: Tu referencia es {reference}.
not_booked: De acuerdo, no he reservado nada.
already_booked_one: Ya tienes esa reserva.
already_booked: Ya tienes esa reserva, para {seats}.
refused: "No puedo reservar {name}. {reason}"
misfit: Eso no encaja con {name}, que tiene {column} {value}.
over: Ya pasó.
sold_out: Se agotó.
postponed: Se aplazó.
cancelled: Se canceló.
full: No quedan plazas.
too_few_left_one: Solo queda una plaza.
too_few_left: Solo quedan {seats} plazas.
too_many: Una reserva puede tener hasta {most} plazas.
limit: No se pueden reservar más plazas desde este correo o esta conexión.
left_one: Queda una plaza.
left: Quedan {seats} plazas.
no_limit: Mi listado no indica un límite de plazas.
calendar: Aquí tienes {name} para tu calendario.
add_to_calendar: Añadir al calendario (.ics)

mine: "Tus reservas:"
no_bookings: No tienes reservas.
booking_one: "{name}"
booking: "{name}, para {seats}"
with_reference: "{booking}, referencia {reference}"
which_of_mine: ¿A cuál de tus reservas te refieres?
not_among_mine: "No tienes una reserva para eso, así que no he cancelado nada. Tus reservas:"
ask_to_change: ¿Cambio tu número de plazas en {name} a {seats}?
ask_to_move: ¿Cambio tu reserva de {booked} a {name}?
still_booked: Tu reserva de {name} sigue en pie.
ask_to_unbook: ¿Cancelo {bookings}?
unbook: Cancelar la reserva
unbook_named: Cancelar {name}
keep: Mantenerla
kept: De acuerdo, tu reserva sigue en pie.
unbooked: Tu reserva de {name} está cancelada.

why_named: Fue a “{name}”, porque nombra “{row}”.
why_accounted: Fue a “{name}”, porque esa tabla explica sus palabras.
