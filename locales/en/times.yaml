# How times of day are said.
#
# A rule is one pattern, or a list of them of which the first that fits wins. Capitals and accents do not count.
#   (this|that)  either      [word]  may be left out      <_name>  a shared part, from this file
#   ^  the start of the message      $  its end           {blank}  something listed below
# Arrows name words that must or must not stand by the pattern, and are no part of it:
#   before => pattern        not before !=> pattern       pattern >> after        pattern !> not after
# Rules are tried from top to bottom. Keep their names, and leave out any that the language has no use for.
#
# The blanks:
#   {hour}, {late_hour}      0 to 24; 13 to 23
#   {minute}, {minutes}      the 30 of "seven thirty"; the 10 of "ten past"
#   {round_minutes}          5, 10, 20 or 25, in words
#   {with_colon}             7:30
#   {without_colon}          730 or 7.30
#   {clock}, {last_clock}    a time that the rules above have read. {time} is one with its bounds
#   {date}, {value}          a date; any value

# Parts that the rules share.
_figures: "({without_colon}|{hour} [[-] {minute}])"
_any: "({clock}|{with_colon}|<_figures>)"
_am: "(am|a . m [.])"
_pm: "(pm|p . m [.])"
_to: "(to|until|through|-|–|—)"
_about: "(about|around|like|roughly|approximately)"
_end: "($|.|,|?|!|;|-|please|on|in|at|for|or|and|to|until|if|then|ish|sharp|instead|not|but|would|works|is|will|thanks|with|tonight|this|{value})"
_hour: "({clock}|{hour}) [o'clock]"

midnight: "[12] midnight"
noon: "[12] (noon|midday|mid - day)"
half_past: "half [past] <_hour>"
quarter_past: "[a] quarter (past|after) <_hour>"
quarter_to: "[a] quarter (to|until|before) <_hour>"
minutes_past: "{minutes} [minutes|mins|min] past <_hour>"
minutes_to: "{minutes} (minutes|mins|min) (to|until|before) <_hour>"
# A time that says which half of the day it is in by its figures, and one that may not.
clock_of_24_hours: ["{without_colon} (hrs|hours|h)", "{hour} h {minute}", "{late_hour} h"]
clock: ["{with_colon} [hrs|h]", "{hour} o'clock"]
am: "<_any> (<_am>|in the morning)"
pm: "<_any> (<_pm>|in the (afternoon|evening))"
at_night: "<_any> at night"

# These are tried after dates. A rule that ends in _when_asked is used only when the question asks for a time.
loose_minutes_to_when_asked: "(from|between) !=> {round_minutes} to <_hour>"
loose_clock:
  - "(at|@|after|before|until|by) [<_about>] => <_figures> >> <_end>"
  - "{date} [from|between|<_about>] => <_figures> >> (<_to>|and) {hour} <_end>"
  - "{date} <_about> => <_figures> >> <_end>"
  - "({with_colon}|<_figures>) [-] ish"
loose_clock_when_asked: ["^ for => <_figures> >> [please] $", "(for|of) !=> <_figures>"]
# A bare number at one end of a span.
other_end:
  - "between => <_figures> >> and {clock}"
  - "<_figures> >> (<_to>|or) {clock}"
  - "({clock} <_to>|between {clock} and) => <_figures> >> <_end>"
# Words anywhere in the message that tell which half of the day a bare hour is in.
late_in_the_day: "(tonight|evening|afternoon|night|dinner|supper)"
early_in_the_day: "(morning|breakfast)"

# A part of the day that greets, unless a time was asked for.
greeting: "^ (morning|afternoon|evening) $"
between: ["between {clock} (and|<_to>) {last_clock}", "[from] {clock} <_to> {last_clock}"]
after: ["[from] {clock} (onwards|or later|or after)", "(after|from|past|since|later than|(no|not) (earlier than|before)) {clock}"]
before: ["(before|until|by|up to|earlier than|(no|not) (later than|after)) {clock}", "{clock} (or earlier|or before|at the latest)"]
exactly: "[morning|afternoon|evening|night] [at|@|for] [<_about>] {clock} [[-] ish|sharp]"
small_hours: "(small hours|after midnight)"
morning: "(morning|mornings|before lunch)"
lunchtime: "(lunchtime|lunch time)"
afternoon: "(afternoon|afternoons|after lunch)"
# A language whose afternoon lasts until a late supper has `long_afternoon` in its place, which ends at 21:00.
evening: ["(evening|evenings|after work|after dark)", "(at|in the) night !> sky", "{value} => (night|nights)"]
evening_when_asked: "night"
# The small words that belong to a time.
whole_time: "[in|during|for|at] [the] [early|late] {time}"
now: ["(for|bye|by|until|from|just) !=> [right] now", "(at the moment|at this moment|currently)"]
