# How times of day are said. The English file of this name explains the marks, the blanks and each rule.

# Parts that the rules share.
_figures: "({without_colon}|{hour} [(y|con) {minute}])"
_any: "({clock}|{with_colon}|<_figures>) [horas|h]"
_the: "(las|la|el)"
_at: "(a|sobre|hacia|para|de|desde|hasta|tipo) (las|la)"
_to: "(a [las|la]|al|hasta [las|la|el]|-|–|—)"
_end: "($|.|,|?|!|;|-|por|de|del|el|en|y|o|a|hasta|para|si|no|pero|entonces|está|estaría|me|más o menos|hoy|mañana|{value})"
_hour: "({clock}|{hour}) [horas|h]"

midnight: "(medianoche|media noche)"
noon: "[12 del] (mediodía|medio día)"
half_past: "<_hour> y media !> (entrada|hora)"
quarter_past: "<_hour> y (cuarto|quince)"
quarter_to: ["[un] cuarto para (las|la) <_hour>", "<_hour> menos [un] cuarto"]
minutes_past: "{clock} y {minute} [minutos] !> (h|horas)"
minutes_to: ["(las|la) => <_hour> menos {minutes}", "{round_minutes} [minutos] para las <_hour> >> <_end>"]
clock_of_24_hours: ["{hour} h {minute}", "{with_colon} (h|horas)", "({late_hour}|{without_colon}) h", "{late_hour} horas"]
clock: ["{with_colon}", "<_at> => {hour} (horas|h|en punto)"]
am: "(día|el) !=> <_any> (am|a . m [.]|de la (mañana|madrugada))"
pm: "(día|el) !=> <_any> (pm|p . m [.]|de la tarde)"
at_night: "(día|el) !=> <_any> de la noche"

loose_clock: ["<_at> => <_figures> >> <_end>", "entre las => <_figures> >> y las"]
loose_clock_when_asked: "(para|somos) !=> <_figures> [horas]"
other_end:
  - "entre [las] => <_figures> >> y [las] {clock}"
  - "<_figures> >> (<_to>|o) {clock}"
  - "({clock} <_to>|entre [las] {clock} y [las]) => <_figures> [horas] >> <_end>"
late_in_the_day: "(noche|tarde|cena|cenar)"
early_in_the_day: "(la mañana|madrugada|temprano|desayuno)"

between: ["entre [<_the>] {clock} y [<_the>] {last_clock}", "[(de|desde) [<_the>]] {clock} <_to> {last_clock}"]
after: ["[de [<_the>]] {clock} en adelante", "((después|a partir|luego) (de|del)|desde|pasadas) [<_the>] {clock}"]
before: "(antes (de|del)|hasta) [<_the>] {clock}"
exactly: "[(por|en|a) la (mañana|tarde|noche)] [como] [a|al|para|sobre|hacia|tipo|a eso de|alrededor de|de] [<_the>] {clock} [en punto]"
small_hours: "[de|(en|por) la] madrugada"
morning: ["(por|en|de|a) la mañana [temprano]", "[por|en] [las] mañanas", "{value} => (mañana|temprano)", "antes de (comer|almorzar)"]
lunchtime: "[a la] hora (de comer|de la comida|del almuerzo)"
long_afternoon: ["((por|en|de|a) la|de) tarde", "{value} => tarde", "[por|en] [las] tardes", "después de (comer|almorzar)"]
evening: ["((por|en|de|a) la|de) noche", "{value} => noche", "(por|en) las noches", "(después|al salir|a la salida) del (trabajo|curro|laburo)"]
morning_when_asked: "la mañana"
long_afternoon_when_asked: "más !=> tarde"
evening_when_asked: "noche"
whole_time: "(a (primera|última) hora|en horario) {time}"
now: ["(por|hasta|de) !=> (ahora|ahorita) [mismo]", "en este momento"]
