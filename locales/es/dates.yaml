# How dates are said. The English file of this name explains the marks, the blanks and each rule.

written_day: EEEE, d 'de' MMMM
written_day_and_year: EEEE, d 'de' MMMM 'de' y

other_weekday_names: [lun, mar, mie mier, jue, vie, sab, dom]
# From Monday to Friday the plural is the singular, so only the article of `every_weekday` tells them apart.
weekday_plurals: ["", "", "", "", "", sábados, domingos]
also_ordinary_words: mar ago may set dom vie
units:
  day: día días
  week: semana semanas
  weekend: finde  # spellings.yaml turns "fin de semana" into this
  fortnight: quincena quincenas
  month: mes meses
  quarter: trimestre trimestres
  half_year: semestre semestres
  year: año años

# Parts that the rules share.
_the: "(el|la|los|las)"
_of: "(de [la|este]|del)"
_to: "(a|al|hasta [el|la]|-|–|—|~)"
_dash: "(-|/|.)"
_end: "($|.|,|?|!|;|por|a las|o|y|si|para|no|pero|<_to>|{value})"
_after_a_day: "($|.|,|?|!|;|a (las|la|partir|eso|primera|última|mediodía)|al mediodía|por|en|desde|después|antes|entre|sobre las|hasta las|de (mañana|tarde|noche)|temprano|para|con|que|hay|tienen|tenéis|algo|pero|si|{value})"
_length: "({count}|unos {count}|unas {count}) {unit}"
_this: "(este|esta)"
_next: "(próximo|próxima|siguiente)"
_many_next: "(próximos|próximas|siguientes)"
_last: "(último|última)"
_thing: "({unit}|{weekday}|{month})"
_part: "({period}|{year_number}|{unit})"
_year_after: "[,] [de|del|en|<_dash>] ({year}|{year_number})"

month:
  - "{month_name} [.] >> [<_dash>|de|del] ({year_number}|(próximo|este) año)"
  - "{day_number} [de|<_dash>] => {month_name} !> (euros|personas|horas|años)"
  - "{month_name} [.] >> [<_dash>] {day_number} ($|.|,|?|!|[de] {year_number}|<_to>)"
  - "(en|mes de|(principios|mediados|finales|fin|semana|quincena|partir) de|desde|próximo|durante) => {month_name} !> (abierto|adentro)"
lone_month: "(soy|llamo|don) !=> {month_name}"

weekday: "(este|próximo|cada|{ordinal}|<_last>) => {weekday_name}"
lone_weekday: "(santo|soy|llamo) !=> {weekday_name}"
weekday_when_asked: "{weekday_name}"

every_weekday: ["[todos] los ({weekday_plural}|{weekday})", "{weekday_plural}", "(cada|cualquier|un|algún) {weekday}"]
weekends: ["[en|los|todos los] (fines de semana|findes)", "(cada|cualquier|en|algún) {weekend}"]
working_days: ["[en|los|un] (día|días) (de semana|de diario|laborable|laborables|hábil|hábiles)", "entre semana"]

day_after_tomorrow: ["pasado mañana", "(^ [¿] y|mañana o) => pasado >> ($|?|.)"]
day_before_yesterday: ["(anteayer|antier|anteanoche)", "antes de (ayer|anoche)"]
# "La mañana" is the morning.
tomorrow: ["[el] día de mañana", "(la|esta|media|cada|una) !=> mañana [mismo]"]
yesterday: ["[el día de] ayer", "anoche"]
today: ["[el] día de hoy", "hoy [mismo|día]", "esta >> (mañana|tarde|noche|madrugada)"]

after_next: ["<_thing> (después|siguiente) (de la|del|a la|al) <_next>", "<_this> {unit} no [,] [sino] <_the> (otra|otro|siguiente)"]
before_last: "<_thing> (antepasada|antepasado)"
coming: "[<_this>] <_thing> (que (viene|entra)|entrante)"
next: ["[<_this>] <_next> <_thing>", "<_thing> <_next> !> <_thing>", "la otra {weeks}"]
last: ["<_thing> (pasado|pasada|anterior)", "(pasado|pasada) <_thing>", "<_last> <_thing> !> (<_of>|en)"]
this: ["<_this> [mismo|misma] <_thing>", "{unit} (actual|en curso)", "presente {unit}"]

in_year: ["{date} <_year_after>", "({year}|{year_number}) [,|<_dash>] {date}"]
year: ["(en|durante|antes de|después de|desde) [el] => {year_number}", "año [de] {year_number}"]

nth_quarter: "({ordinal}|<_last>) trimestre [<_year_after>|del año]"
nth_half_year: ["({ordinal}|<_last>) semestre [<_year_after>|del año]", "{ordinal} mitad (<_year_after>|del año)"]
nth:
  - "({ordinal}|<_last>) ({weekday}|{whole_unit}) [<_of>|en] [mes de] ({months}|{year_number})"
  - "({ordinal}|<_last>) ({weekday} del mes|{unit} del año)"
  - "{weeks} [número] {count} [<_of> ({months}|{year_number})] >> ($|.|,|?|!)"
first_half: "primera (quincena|mitad) [<_of>] <_part>"
second_half: "(segunda|última) (quincena|mitad) [<_of>] <_part>"

days_of_month:
  - "entre [<_the>] [día|días] {day_number} (y|<_to>) [el] [día] {last_day_number} [<_of>|en] {month}"
  - "[de|del|desde [el]] [día|días] {day_number} <_to> [día] {last_day_number} [<_of>|en] {month}"
  - "{month} {day_number} (-|al) {last_day_number}"
  - "{month} [,] (entre [el]|de|del) {day_number} (y [el]|<_to>) {last_day_number}"
  - "(entre (el|los)|del|desde el) [día|días] {day_number} (y [el]|al|hasta el) [día] {last_day_number} >> <_end>"
day_of_month:
  - "[día] {day_number} [<_of>|<_dash>] [mes de] {month}"
  - "{month} [<_dash>|[,] [el] día] {day_number}"
  - "[día] {day_number} del [mes] {month_number}"
two_figures: "(día|el) ({dotted}|{day_number} - {last_day_number}) >> <_end>"
two_figures_when_asked: "({dotted}|{day_number} - {last_day_number})"
in_short_year: "{calendar_day} (-|/) {short_year} !> [de] {month}"
in_short_year_when_asked: "{calendar_day} [,|de|del] {short_year} >> ($|.|!)"

weekday_and_day:
  - "{weekday} [.] [,|-] [día] {calendar_day}"
  - "{weekday} [,] [día] {day_number} >> <_after_a_day>"
  - "{calendar_day} [,|-] {weekday} !> (<_to>|[,] {calendar_day}|{week})"
open_range:
  - "[de|del|desde [el]] {calendar_day} (al|hasta el|-) {last_day_number} >> ($|.|,|?|!)"
  - "(de|desde|entre) {year_number} (<_to>|y) ({last_date}|{last_year_number})"
# "El 2" is a position in a list, unless a date was asked for.
lone_day: ["(buen|por|un|al) !=> día {day_number} [del mes]", "el {late_day} >> <_after_a_day>"]
lone_day_when_asked: "(^|el|es|ser|quizás) => {day_number} >> [por favor] [.|!|?] $"

unit_of_day: "{count} !=> {unit} <_of> [día] {date}"
the_current: "{weekend}"
weekday_in_week: ["{weekday} [,|<_of>|en [la]] {week}", "{week} [,] [el] {weekday}"]

rest: "(resto|lo que (queda|resta)) [<_of>] ({date}|{unit})"
early: "[a] (principio|principios|inicio|inicios|comienzo|comienzos|primeros [días]) [<_of>] <_part>"
middle: "[a] (mediados|mitad) [<_of>] <_part>"
late: "[a] (fin|final|fines|finales|últimos [días]) [<_of>] <_part>"

within: ["(en menos de|en un plazo de|de aquí a) <_length>", "(los|las) <_many_next> <_length>"]
following: ["<_many_next> <_length>", "{count} <_many_next> {unit}", "<_length> (<_many_next>|que vienen)"]
past: ["(últimos|últimas|pasados|pasadas) <_length>", "<_length> (pasados|pasadas|anteriores)", "{count} (últimos|últimas) {unit}"]
lasting: "(por|durante) <_length> (a partir <_of>|desde [el]) {day}"
later:
  - "[en|dentro de] <_length> (después <_of>|a partir <_of>|desde [el]) (ahora|{day})"
  - "de {day} en <_length>"
  - "<_length> (después|más tarde)"
  - "{unit} después <_of> {day}"
in_length: "(dentro de|en|después de) <_length>"
earlier: ["hace <_length> [atrás]", "<_length> atrás", "(<_length>|{unit}) antes <_of> {day}"]

range: ["entre [<_the>] {date} (y|<_to>) [<_the>] {last_date}", "[de|del|desde [<_the>]] {date} <_to> [la] {last_date}"]
from: ["[<_of>] {date} en adelante", "(a partir <_of>|desde [<_the>]) {date}"]
until: "[de ahora] hasta [<_the>] {date}"
before: "antes <_of> {date}"
after: "(después <_of>|luego <_of>|tras [<_the>]) {date}"
whole_date: "[(en|para|durante) [<_the>]|<_of>|<_the>] [día|mes de] {date}"
lone_year: "[para [el]|de|del] {near_year}"
