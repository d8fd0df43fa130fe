# How people say how many are coming. The English file of this name explains the marks, the blanks and each rule.

# Parts that the rules share.
_people: "(personas|persona|invitados|participantes|visitantes|asistentes|comensales)"
_seats: "(entradas|plazas|boletos|boletas|billetes|lugares|cupos|asientos|sitios|puestos|tickets|localidades)"
_seat: "(entrada|plaza|boleto|boleta|billete|lugar|cupo|asiento|sitio|ticket)"
_members: "(adolescentes|adolescente|jóvenes|adultos|adultas|niños|niñas|chicos|chicas|nenes|peques|menores|bebés|jubilados|estudiantes|alumnos|alumnas|profesores|amigos|amigas|colegas|compañeros|hijos|hijas|nietos|nietas|hermanos|hermanas|primos|sobrinos|acompañantes)"
_one: "(esposa|esposo|marido|mujer|novia|novio|pareja|compañera|compañero|amigo|amiga|colega|jefe|jefa|hijo|hija|niño|niña|bebé|madre|padre|mamá|papá|hermano|hermana|primo|prima|tío|tía|sobrino|sobrina|abuelo|abuela|nieto|nieta|suegra|suegro|acompañante|adulto|adulta)"
_whose: "(mi|mis|nuestro|nuestra|nuestros|nuestras|el|la|los|las)"
_and: "([,] (y|e|más|con) [a|para]|&|+)"
_me: "(yo|mí)"
_end: "($|.|,|?|!|;|por|a|al|el|en|para|y|o|no|pero|entonces|ahora|{value})"

undecided: "de !=> {count} (o|u|a|-) {last_count} (<_people>|<_seats>)"
members: "[<_whose>] {number} (<_members>|<_one>)"
one_companion: "(<_whose>|un|una) <_one>"
another_companion: "({group}|<_me>) (<_and>|,) => <_one>"
two_companions: "<_whose> (padres|papás|abuelos|suegros|gemelos|mellizos)"
uncounted_companions: "(<_whose>|unos|unas|algunos|<_and>) (hijos|hijas|niños|amigos|amigas|familia|colegas)"
speaker: ["<_me> >> (<_and>|,) ({group}|{count})", "{group} <_and> => <_me>", "{group} , => <_me> >> <_and>"]
others: "{group} <_and> => [otras|otros] {count} [<_people>] [más] >> <_end>"
together: ["{group} <_and> {next_group}", "{group} , {next_group} >> (<_and>|,) {later_group}"]

with_speaker:
  - "((voy|ir|iré|iría|venir|vengo|apúntame|anótame|inscríbeme|me apunto) con|(llevar|llevo|llevaré) [a]) {group}"
  - "(hacer|algo|plan|planes|ver|hablar|hablarlo|consultar|consultarlo|consulto|hablo) !=> con {group} >> ($|.|,|!|por favor)"
whole_group: "{group}"
total:
  - "{count} (<_people>|<_seats>)"
  - "[un|una] (grupo|familia|clase) de {count} [<_people>]"
  - "(nosotros|nosotras) {number}"
  - "(reservar|reserva|resérvame|guardar|guárdame|solo|quiero) => {count} <_seat>"
  - "{number} <_seat>"
alone: ["(solo|solamente|nada más) [para|voy] <_me> !> <_and>", "(voy|ir|iré|yo) (solo|sola) !> (quiero|quería|{number})"]
pair: "una pareja"

loose_total:
  - "(para|somos|seremos|seríamos|vamos [a ser]|iremos|venimos) [los|las] {number} >> <_end>"
  - "(mesa|reserva) para (uno|una) >> <_end>"
  - "{number} en total"
whole_party: "[para|somos|seremos] {party}"
