# How amounts of money, bounds and positions in a list are said. Numbers in words are known already.

ordinal_endings: º ª ° o a er ro ra do da to ta mo ma vo va
one_as_a_word: un una uno
accented: dieciséis veintidós veintitrés veintiséis veintiún séptimo séptima décimo décima undécimo duodécimo vigésimo vigésima trigésimo millón billón
# text2num leaves out "segundo", which is also a unit of time.
lone_ordinals: {segundo: 2}
never_numbers: unos unas segundos cuartos primeros primeras

# Phrases that only look as if they had a value.
no_value:
  - "(buen día|buenos días|buenas tardes|buenas noches|hasta mañana $)"
  - "(buen|feliz|lindo) finde"
  - "(con|es|eres|sos|a) una persona"
  - "un (segundo|minuto|momento)"
  - "24 (/ 7|horas al día)"
  - "(mi|del) cuarto !> (trimestre|día)"

# Parts that the rules share.
_currency: "(euros|euro|dólares|dólar|pesos|peso|soles|libras|reales|pavos|eur|usd|mxn|ars|cop|clp)"
_item: "(opción|evento|charla|resultado|taller|curso|sesión|actividad|alternativa|de la lista)"
_the: "(el|la|del|al)"
_end: "($|.|,|?|!|;|por favor|y|o|entonces|no|pero|me|suena|parece|está|para|de ellos|de ellas|que|{value})"
_not: "(no|nada|sin) [de|cueste|cuesten|sea]"

half_a_dozen: "media docena [de]"
dozens: "[{count}] (docena|docenas) [de]"
a_couple: "un par de"
a_few: "(algunos|algunas|unos [pocos|cuantos]|unas [pocas|cuantas]) >> (días|semanas|meses|años)"
thousands: "({number}|{count}) k"
position:
  - "[<_the>] {ordinal} <_item>"
  - "(mi|semana|sala|teléfono) !=> [el|la] (número|opción|#|n . º) {rank} !> (personas|{number}|-)"

money:
  - "[us|r] {sign} ({number}|{count}) [<_currency>]"
  - "({number}|{count}) <_currency> (con|y) {cents} (centavos|céntimos)"
  - "({number}|{count}) <_currency> con {cents} >> ($|.|?|!)"
  - "({number}|{count}) (<_currency>|{sign})"
cents: "{count} (centavos|céntimos)"
free:
  - "(gratis|gratuito|gratuita|gratuitos|gratuitas|gratuitamente|de balde)"
  - "(entrada libre|sin (costo|coste|cargo|pagar [nada])|no (cuesta|cueste|cuestan|cuesten) nada)"
  - "(no (haya|tenga|tengas|tengamos) que|sin tener que) pagar [nada]"
  - "que no (se (pague|paguen) [nada]|(sea|sean) de pago)"
measure: "({count}|{number}) ({unit}|habitaciones|mesas|veces)"

between:
  - "entre {quantity} (y|a|-) {last_quantity}"
  - "[de|desde] {quantity} (a|hasta|-|–) {last_amount}"
  - "[de|desde] {amount} (a|hasta|-|–) {last_quantity}"
no_less: "(<_not> menos de|por lo menos|al menos) {quantity}"
at_most:
  - "(hasta [unos|unas]|[como] (máximo|mucho) [de]|<_not> más (de|que)|no (pase|pasen) de|presupuesto [es] de) {quantity}"
  - "{quantity} (o menos|[como] máximo|como mucho|para abajo)"
at_least:
  - "([como] mínimo [de]|a partir de) {quantity}"
  - "{quantity} (o más|[como] mínimo|para arriba|+)"
under: ["[por|de|a] (menos|debajo|menor|inferior) (de|que|a) [los] {quantity}", "más (barato|ligero|corto) (que|de) {quantity}"]
over: ["[por|de|a] (más|encima|arriba|mayor|superior) (de|que|a) [los] {quantity}", "más (caro|pesado|largo) (que|de) {quantity}"]
whole_amount: "[por|de|a] [unos|cerca de|alrededor de|solo] {amount} [cada uno|por persona]"

last_but_one: "[<_the>] (penúltimo|penúltima) [<_item>]"
last_position: ["[<_the>] (último|última) <_item>", "(<_the>|^|ese|esa|este|esta) (último|última) >> <_end>"]
loose_position: "(<_the>|^|ese|esa) {ordinal} >> <_end>"

negative: "(menos|-|−) {number}"
just_one:
  - "(^|solo|solamente|para|es|no|,) => (uno|una) >> [solo|sola|nomás] [por favor] ($|.|!|,|?)"
  - "de => (uno|una) >> a"
just_one_when_asked: "(uno|una) >> [solo|sola] ($|.|!|,|por favor)"
