found: "Encontré {count} eventos{criteria}:"
found_one: "Encontré un evento{criteria}:"
found_more: "Más de los {count} eventos{criteria}:"
count: Encontré {count} eventos{criteria}.
count_one: Encontré un evento{criteria}.
none: No encontré eventos{criteria}.
nearest: "No encontré eventos{criteria}. Estos son los más cercanos{wider}:"
not_covered: No encontré eventos, porque la programación no incluye {words}.
not_understood: Lo siento, no puedo ayudar con eso. Puedo buscar eventos por tema, fecha, lugar o precio.
gone: Ese evento ya no está en la programación.
book: Confirmar asistencia
confirm: Confirmar asistencia
not_now: Ahora no
offer_one: ¿Quieres asistir?
offer: ¿Quieres {seats} plazas?
to_the_form: Para confirmar tu asistencia a {name}, primero necesito registrarte.
signing_up_one: Es para asistir a {name}.
signing_up: Son {seats} plazas para {name}.
booked_one: Tu asistencia a {name} está confirmada. Es una plaza.
booked: Tu asistencia a {name} está confirmada. Son {seats} plazas.
already_booked_one: Tu asistencia ya está confirmada. Di “cancelar mi asistencia” si no puedes venir.
already_booked: Tu asistencia ya está confirmada, con {seats} plazas. Di “cancelar mi asistencia” si no puedes venir.
over: Este evento ya pasó.
sold_out: Este evento está agotado.
postponed: Este evento está aplazado.
cancelled: Este evento está cancelado.
full: Este evento está completo.
mine: "Vas a asistir a:"
no_bookings: No has confirmado tu asistencia a ningún evento.
booking: "{name}, con {seats} plazas"
ask_to_unbook: ¿Cancelo tu asistencia a {bookings}?
unbook: Cancelar mi asistencia
keep: Mantener mi plaza
kept: De acuerdo, conservas tu plaza.
unbooked: Tu asistencia a {name} está cancelada.
examples: |
  ¿Qué eventos hay próximamente?
  Muéstrame los eventos
  ¿Qué hay este fin de semana?
  ¿Hay algo mañana?
  ¿Alguna charla el sábado?
  ¿Tienen actividades la semana que viene?
  ¿Qué hay hoy?
  ¿Cuál es la programación del próximo mes?
  ¿Qué conferencias hay en junio?
  Eventos el 12/05
  Lista los eventos en línea
  Busco un taller
  ¿Cuándo es el próximo evento?
  Busco algún plan para el viernes
  Quiero asistir
  Confirma mi asistencia
  Resérvame una plaza en esa charla
  Apúntame para el viernes
  Quiero entradas para el evento
  ¿Hay eventos gratuitos?
  Eventos por menos de 20 euros
  ¿Qué eventos me recomiendas?
  Muéstrame los eventos pasados
  ¿Cuáles son mis reservas?
  ¿A qué eventos me inscribí?
  Cancela mi asistencia
  Ya no puedo ir
  ¿Algo gratis?
  No puedo ir, anula mi reserva
  Añade el evento a mi calendario
examples_place: |
  ¿Hay eventos en {value}?
  ¿Qué hay en {value} esta semana?
  ¿Hay charlas en {value} el sábado?
  Conferencias en {value} en octubre
  ¿Tienen algo en {value}?
examples_topic: |
  ¿Hay eventos sobre {value}?
  ¿Hay alguna charla de {value}?
  Busca conferencias de {value}
  ¿Cuándo es el próximo taller de {value}?
examples_title: |
  ¿Cuándo es el evento {value}?
  Quiero ir a {value}
  Apúntame a {value}
  ¿Cuánto cuesta {value}?
  ¿Dónde es {value}?
