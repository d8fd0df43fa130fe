resume: Sigamos donde lo dejamos.
ask: "Por favor, dime este dato: {label}."
ask_yes_no: "¿{label}?"
ask_phone: ¿Cuál es tu número de teléfono?
ask_name: ¿Cuál es tu nombre?
ask_email: ¿Cuál es tu correo electrónico?
ask_cpf: ¿Cuál es tu CPF?
ask_people: ¿Para cuántas personas?
ask_pessoas: ¿Para cuántas personas?
ask_day: ¿Qué día?
ask_dia: ¿Qué día?
ask_time: ¿A qué hora?
ask_hora: ¿A qué hora?
ask_seats: ¿Cuántas plazas?
ask_nombre: ¿Cuál es tu nombre?
ask_apellido: ¿Cuál es tu apellido?
ask_apellidos: ¿Cuáles son tus apellidos?
ask_correo: ¿Cuál es tu correo electrónico?
ask_telefono: ¿Cuál es tu número de teléfono?
ask_teléfono: ¿Cuál es tu número de teléfono?
ask_celular: ¿Cuál es tu número de celular?
ask_direccion: ¿Cuál es tu dirección?
ask_personas: ¿Para cuántas personas?
ask_fecha: ¿Para qué fecha?
ask_date: ¿Para qué fecha?
label_phone: Teléfono
label_telefono: Teléfono
label_direccion: Dirección
label_date: Fecha
label_day: Día
label_dia: Día
label_time: Hora
label_people: Personas
label_name: Nombre
label_email: Correo electrónico
label_cpf: CPF
label_reference: Referencia
limits_min_max: (De {min} a {max}.)
limits_min: (Como mínimo {min}.)
limits_max: (Como máximo {max}.)
invalid_text: Aquí necesito un texto.
invalid_email: Ese correo electrónico no es válido. Debe ser como ana@example.org.
invalid_number: Aquí necesito un solo número.
invalid_id: Ese {kinds} no es válido. Revisa sus dígitos, por favor.
invalid_phone: Eso no es un número de teléfono. Debe tener de 8 a 15 dígitos.
invalid_url: Eso no es una dirección web. Debe ser como https://example.org/yo.
invalid_date: Aquí necesito una sola fecha, como 6 de febrero de 2027.
invalid_yes_no: Por favor, responde sí o no.
invalid_choice: Por favor, elige una de las opciones.
invalid_choices: Por favor, elige entre las opciones.
listed_choice: "(Una de estas: {options}.)"
listed_choices: "(Las que quieras de estas: {options}.)"
or: " o "
answer_yes: Sí
answer_no: "No"
skip: Omitir
skipped: sin indicar
required: Necesito este dato para seguir. Di “cancelar” si prefieres dejarlo.
at_start: Esta es la primera pregunta.
out_of_range: Ese número está fuera de los límites.
not_whole: Aquí necesito un número entero.
summary: "Esto es lo que tengo:\n{lines}\n¿Es correcto?"
"yes": Sí, enviar
change: Cambiar algo
cancel: Cancelar
which: ¿Qué dato cambio?
changed: "{label} ahora es {value}."
unchanged: De acuerdo, lo dejé como estaba.
cancelled: Cancelado. No se envió nada, y he borrado lo que me diste.
done: Gracias. Tus datos se han enviado.
begin: He abierto el formulario “{purpose}”. Di “cancelar” en cualquier momento para salir.
begin_called: Necesito algunos datos. Puedes decir “atrás” o “cancelar” en cualquier momento.
invalid_name: No reconocí un nombre ahí. También puedes escribir “me llamo” delante.
invalid_date_of_birth: Necesito tu fecha de nacimiento con el año, como 14 de marzo de 1985.
invalid_time: Aquí necesito una sola hora, como 14:30.
not_understood: Perdona, no te he entendido.
did_you_mean: ¿Quieres decir “{name}”?
is_it_the_answer: ¿Anoto “{name}” como tu respuesta?
is_it: ¿Tu nombre es “{name}”?
lacking: No puedo seguir sin ese dato. Guardo lo que me has dado mientras lo buscas, o puedes decir “cancelar”.
why: Es uno de los datos del formulario “{purpose}”, y no se envía nada hasta que confirmes.
why_sensitive: Queda oculto en esta conversación, y solo va al formulario.
why_optional: Puedes omitirlo.
kept: Lo que enviaste en el formulario “{purpose}”
form_changed: Este formulario ha cambiado desde que te pregunté.
outdated: "Este formulario ha cambiado, y ya no admite lo que diste para: {labels}."
begin_lookup: Puedo consultarlo.
why_lookup: Lo necesito para hacer la consulta.
not_found: No encontré nada con esos datos.
found_incomplete: Lo encontré, pero faltan los datos que necesito para responderte.
