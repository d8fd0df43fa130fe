# How dates are said. The English file of this name explains the marks, the blanks and each rule.

written_day: EEEE, d 'de' MMMM
written_day_and_year: EEEE, d 'de' MMMM 'de' y

# A line for each day from Monday, with a space between its names.
other_weekday_names: [2a, 3a, 4a, 5a, 6a, sab, dom]
weekday_plurals: [segundas, terças, quartas, quintas, sextas, sábados, domingos]
# Names that are a date only where the rules `month` and `weekday` say so. Accents count in this list.
also_ordinary_words: marco mar set out dez ago jan mai ter sex dom
units:
  day: dia dias
  week: semana semanas
  weekend: findi  # spellings.yaml turns "fim de semana" into this
  fortnight: quinzena quinzenas
  month: mês meses
  quarter: trimestre trimestres
  half_year: semestre semestres
  year: ano anos

# Parts that the rules share.
_the: "(o|a|os|as)"
_in: "(em|no|na|nos|nas)"
_of: "(de|do|da)"
_to: "(a|ao|até [o|a]|-|–|—|~)"
_dash: "(-|/|.)"
_end: "($|.|,|?|!|;|por favor|as|ou|e|se|para|mesmo|não|mas|de manhã|<_to>|{value})"
_length: "({count}|uns {count}|umas {count}) {unit}"
_this: "(este|esta|esse|essa|neste|nesta|nesse|nessa|deste|desta|desse|dessa)"
_next: "(próximo|próxima)"
_many_next: "(próximos|próximas)"
_last: "(último|última)"
_thing: "({unit}|{weekday}|{month})"
_part: "({period}|{year_number}|{unit})"
_year_after: "[,] [<_of>|em|<_dash>] ({year}|{year_number})"
_feira: "[[-] (feira|feiras)]"
_not_a_weekday: "({unit}|{weekday_name}|metade|vez|via|opção|parte|mão|guerra|edição|série|chamada|da lista|palestra|sessão)"

# A name that is surely a month because of what stands by it, and one that stands alone.
month:
  - "{month_name} [.] >> [<_dash>|de] ({year_number}|(do próximo|deste) ano)"
  - "{day_number} [de|<_dash>] => {month_name} !> (reais|pessoas|horas|anos)"
  - "{month_name} [.] >> [<_dash>] {day_number} ($|.|,|?|!|[de] {year_number}|<_to>)"
  - "(em|mês de|(início|começo|meados|meio|fim|final|semana|quinzena|partir|{weekday_name} <_feira>) de|desde|próximo|durante) => {month_name} !> (aberto|alto|{unit}|reais|euros|pessoas|minutos|horas|mil)"
  - "{month_name} >> (<_to>|e|ou) (janeiro|fevereiro|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro)"
lone_month: "rio de !=> {month_name}"

# The same for weekdays. "A segunda" is a position in a list, unless a date was asked for.
weekday:
  - "{weekday_name} [.] [-] feira"
  - "{weekday} (<_to>|ou|e|/|,) => {weekday_name} <_feira> !> <_not_a_weekday>"
  - "(na|no|<_this>|<_next>|toda|todo|{ordinal}|<_last>) => {weekday_name} <_feira> !> <_not_a_weekday>"
  - "{weekday_name} [.] >> [,] (dia {day_number}|{day_number} [de] {month}|{calendar_day}|que vem|passada|passado|à (noite|tarde)|de manhã|(<_this>|da próxima|da) semana)"
lone_weekday: "a !=> {weekday_name} !> <_not_a_weekday>"
weekday_when_asked: "(vai|vou|pode) !=> {weekday_name} !> <_not_a_weekday>"

weekdays_ahead: "daqui a {count} {weekday_plural} <_feira>"
every_weekday: ["[aos|às|nas|nos|todos os|todas as] {weekday_plural} <_feira>", "(todo|toda|qualquer|num|numa) {weekday}"]
weekends: ["[aos|nos|em|todos os] (fins|finais) [-] de [-] semana", "(todo|qualquer|ao) {weekend}"]
working_days: ["[em|nos|num] (dia|dias) (de semana|da semana|útil|úteis)", "durante a semana !> (que|de|do)"]

day_after_tomorrow: "depois de amanhã"
day_before_yesterday: ["anteontem", "antes de ontem"]
tomorrow: "amanhã"
yesterday: "ontem"
today: ["[ainda] hoje [à noite|de noite|mesmo]", "[o] dia de hoje", "<_this> noite", "<_this> >> (manhã|tarde)"]

# "Próxima sexta" is next week's, and "sexta que vem" the first to come.
after_next: ["<_thing> (depois|seguinte) (da|do|à|ao) <_next>", "(sem ser|não) <_this> {unit} [,] <_the> (outra|outro)"]
before_last: "<_thing> (retrasada|retrasado)"
coming: "[<_this>] <_thing> que (vem|entra)"
next: ["[<_this>] <_next> <_thing>", "<_thing> (seguinte|<_next>) !> <_thing>", "(para|pra) (a|o) {unit} >> ($|?|.|!)"]
last: ["<_thing> (passado|passada|anterior)", "<_last> <_thing> !> (<_of>|<_this>|em)"]
this: ["<_this> <_thing>", "{unit} (atual|corrente)"]

in_year: ["{date} <_year_after>", "({year}|{year_number}) [,|<_dash>] {date}"]
year: ["(em|durante|antes de|depois de|após|desde) => {year_number}", "ano [de] {year_number}"]

nth_quarter: "({ordinal}|<_last>) trimestre [<_year_after>|do ano]"
nth_half_year: ["({ordinal}|<_last>) semestre [<_year_after>|do ano]", "{ordinal} metade (<_year_after>|do ano)"]
nth:
  - "({ordinal}|<_last>) ({weekday}|{whole_unit}) [<_of>|<_in>] [mês de] ({months}|{year_number})"
  - "({ordinal}|<_last>) ({weekday} do mês|{unit} do ano)"
  - "{weeks} [número] {count} [<_of> ({months}|{year_number})] >> ($|.|,|?|!)"
first_half: "primeira (quinzena|metade) [<_of>] <_part>"
second_half: "(segunda|última) (quinzena|metade) [<_of>] <_part>"

days_of_month:
  - "entre [<_the>] [dia|dias] {day_number} (e|<_to>) [o] [dia] {last_day_number} [<_of>|em] {month}"
  - "[<_of>|desde [o]] [dia|dias] {day_number} <_to> [dia] {last_day_number} [<_of>|em] {month}"
  - "{month} {day_number} - {last_day_number}"
  - "{month} [,] (entre|de) {day_number} (e|<_to>) {last_day_number}"
  - "(entre <_the>|do|desde o) (dia|dias) {day_number} (e|<_to>) [o] [dia] {last_day_number}"
day_of_month:
  - "[dia] {day_number} [<_of>|<_dash>] [mês de] {month}"
  - "{month} [<_dash>|[,] [no] dia] {day_number}"
  - "[dia] {day_number} do [mês] {month_number}"
two_figures: "dia ({dotted}|{day_number} - {last_day_number}) >> <_end>"
two_figures_when_asked: "({dotted}|{day_number} - {last_day_number})"
in_short_year: "{calendar_day} (-|/) {short_year} !> [de] {month}"
in_short_year_when_asked: "{calendar_day} [,|de] {short_year} >> ($|.|!)"

weekday_and_day:
  - "{weekday} [.] [,|-] [dia] {calendar_day}"
  - "{weekday} [,] {day_number} >> ($|.|,|?|!|;|a partir|depois|antes|entre|pela|à (tarde|noite)|de (manhã|tarde|noite)|com|tem|mas|por favor|{value})"
  - "{calendar_day} [,|-] {weekday} !> (<_to>|[,] {calendar_day}|{week})"
open_range:
  - "[<_of>|desde] {calendar_day} <_to> {last_day_number} >> ($|.|,|?|!)"
  - "(de|entre) {year_number} (<_to>|e) ({last_date}|{last_year_number})"
lone_day: ["(bom|por|um) !=> dia {day_number} [do mês]", "(no|em) {late_day} >> ($|.|?|!)"]
lone_day_when_asked: "(^|o|no|em|a|é|ser|talvez) => {day_number} >> [por favor] [.|!|?] $"

unit_of_day: "{count} !=> {unit} <_of> [dia] {date}"
the_current: "{weekend}"
weekday_in_week: ["{weekday} [,|<_of>|<_in>] {week}", "{week} [,] [<_in>] {weekday}"]

rest: "(resto|restante) [<_of>] ({date}|{unit})"
early: "(início|começo|princípio|primeiros dias) [<_of>] <_part>"
middle: "(meados|meio|metade) [<_of>] <_part>"
late: "(fim|final|fins|finais|últimos dias) [<_of>] <_part>"

within: ["(dentro de|em até|em menos de) <_length>", "(nos|nas|os|as|pelos|pelas|dentro (dos|das)) <_many_next> <_length>"]
following: ["<_many_next> <_length>", "{count} <_many_next> {unit}", "<_length> (seguintes|no futuro)"]
past: ["(últimos|últimas|passados|passadas) <_length>", "<_length> (passados|passadas|anteriores)"]
lasting: "(por|durante) <_length> a partir <_of> {day}"
later:
  - "[em] <_length> (depois <_of>|após|a partir <_of>|a contar <_of>) (agora|{day})"
  - "de {day} a <_length>"
  - "<_length> (depois|mais tarde)"
  - "{unit} (depois <_of>|após) {day}"
in_length: "(daqui [a]|em|depois de) <_length>"
earlier: ["(há|faz) <_length> atrás", "<_length> atrás", "(<_length>|{unit}) antes <_of> {day}"]

range: ["entre [<_the>] {date} (e|<_to>) [<_the>] {last_date}", "[<_of>|desde [<_the>]] {date} <_to> {last_date}"]
from: ["[<_of>] {date} em diante", "(a partir <_of>|desde [<_the>]) {date}"]
until: "[de agora] até [<_the>|ao] {date}"
before: "antes <_of> {date}"
after: "(depois <_of>|após [<_the>]) {date}"
whole_date: "[<_in>|(para|durante) [<_the>]|<_of>|<_the>] [dia|mês de] {date}"
lone_year: "[para|de] {near_year}"
