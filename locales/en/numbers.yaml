# How amounts of money, bounds and positions in a list are said. Numbers in words are known already.
#
# A rule is one pattern, or a list of them of which the first that fits wins. Capitals and accents do not count.
#   (this|that)  either      [word]  may be left out      <_name>  a shared part, from this file
#   ^  the start of the message      $  its end           {blank}  something listed below
# Arrows name words that must or must not stand by the pattern, and are no part of it:
#   before => pattern        not before !=> pattern       pattern >> after        pattern !> not after
# Rules are tried from top to bottom. Keep their names, and leave out any that the language has no use for.
#
# The blanks:
#   {number}, {count}, {ordinal}   any number but the words of `one_as_a_word`; a whole one, with those; 3rd or third
#   {sign}, {cents}, {rank}        $, €, £ or ¥; the 50 of "ten pounds 50"; 1 to 99
#   {quantity}, {last_quantity}    a number, with its money or unit if it has one
#   {amount}, {last_amount}        one that has been read as an amount
#   {unit}                         a word of units.yaml
#   {value}                        any value that has been read

# What follows digits to make an ordinal.
ordinal_endings: st nd rd th
# Words for 1 that are more often something else. They count only where a pattern has {count}.
one_as_a_word: one ones
# Number words with accents, so that they are known without them too.
accented: ""
# Words that would be taken for numbers.
never_numbers: o oh seconds nought
# Ordinals that text2num does not read by themselves, each with its number.
lone_ordinals: {}

# Phrases that only look as if they had a value.
no_value:
  - "good (morning|afternoon|evening|night|day)"
  - "^ (morning|afternoon|evening) >> (,|!|all|everyone)"
  - "have a (good|nice|great|lovely|wonderful) (day|one|evening|night|weekend|week|morning|afternoon)"
  - "(i|we|you|he|she|they) (m|am|re|are|s|is|will be|ll be) [not|only|also] free"
  - "(im|am i|are you|are we|feel|when) free"
  - "(gluten|sugar|dairy|nut|alcohol|smoke|step|hands|toll|meat|lactose|cruelty|duty|barrier) [-] free"
  - "free (time|will|fall|speech|software|seats|places|spots|spaces|slots|to (ask|come|go))"
  - "24 / 7"
  - "(1 / 2|half) price"
  - "(a|one|just a) (second|sec|moment|minute) >> ($|.|,|!|please)"
  - "(no one|one thing|one more thing|one day i|first of all|at last|at first|on second thought)"

# Parts that the rules share.
_currency: "(euros|euro|eur|dollars|dollar|usd|bucks|pounds|pound|quid|gbp|reais|brl|rupees|rupee|inr|yen|pesos|francs)"
_item: "(one|option|event|talk|item|result|choice|entry|show|session|workshop|course|listed|row|place|suggestion)"
_end: "($|.|,|?|!|;|please|and|or|then|instead|not|but|is|was|looks|sounds|works|would|will|for|thanks|{value})"
_not: "(no|not|nothing)"

half_a_dozen: "half [a] dozen"
dozens: "[a|{count}] dozen"
a_couple: ["a (couple|pair) of", "a couple !> (s|who|that)", "couple of"]
a_few: "[a] (few|several) >> (days|weeks|months|years)"
thousands: "({number}|{count}) (k|grand)"
lakhs: "({number}|{count}) (lakh|lakhs|lac)"
# A position that cannot be a date.
position:
  - "[the] {ordinal} <_item> !> to"
  - "(phone|week|house|room|my) !=> (number|option|item|choice|#|no .) {rank} !> (people|{number}|-)"

money:
  - "[r|us] {sign} ({number}|{count}) [<_currency>]"
  - "({number}|{count}|a) <_currency> [and] {cents} (cents|pence|p)"
  - "({number}|{count}) <_currency> {cents} >> ($|.|?|!)"
  - "({number}|{count}|a) (<_currency>|{sign})"
  - "(eur|usd|gbp|brl|inr|chf|rs [.]) {number}"
cents: "{count} (p|pence|cents|cent) !> . m"
free:
  - "[for] free [of charge|entry|admission]"
  - "(costs|cost|costing|pay|paying) nothing"
  - "([at] no (cost|charge|fee)|without (paying|charge)|gratis|freebies)"
  - "(don't|doesn't|dont|doesnt|do not|does not) (cost anything|have to pay)"
  - "without having to pay"
# A number of something that is neither people nor money.
measure: "({count}|{number}) [-] ({unit}|rooms|room|tables|times)"

between:
  - "between {quantity} (and|to|-) {last_quantity}"
  - "[from] {quantity} (to|-|–) {last_amount}"
  - "[from] {amount} (to|-|–) {last_quantity}"
# "No less than" is tried first, since it has "less than" in it.
no_less: "<_not> (less than|fewer than|under|below) {quantity}"
at_most:
  - "(up to|at most|max [.]|[a] maximum [of]|within|<_not> (more than|over|above)|[a|my] budget [of|is|s] [about|around|like]|(spend|pay|afford) [about|around]) {quantity}"
  - "{quantity} ((or|and) (less|fewer|under|below|cheaper)|max|maximum|at most|tops) !> (than|{quantity})"
at_least:
  - "(at least|min [.]|[a] minimum [of]|upwards of) {quantity}"
  - "{quantity} ((or|and) (more|over|above|up)|minimum|at least|+) !> (than|{quantity})"
under: "(under|below|sub|(less|fewer|cheaper|lower|lighter|smaller|shorter) than) {quantity}"
over: "(over|above|(more|bigger|larger|higher|heavier|longer) than) {quantity}"
# The small words that belong to an amount.
whole_amount: "[for|costing|costs|at] [about|around|only] {amount} [each|per person]"

last_but_one: "[the] (penultimate|last but one|second [to|-] last) [<_item>]"
last_position: ["[the] (last|final|bottom) <_item>", "the latter [one]", "(the|^) last >> <_end>"]
first_position: ["the former [one]", "[the] top (one|result|option)"]
loose_position: ["(the|^) {ordinal} >> <_end>", "the {ordinal} >> (of (them|those|these)|on the list|in the list)"]

negative: "(minus|negative|-|−) {number}"
# Where "one" is a number.
just_one:
  - "(^|just|only|make it|make that|said|to|not|,) => one >> [please|thanks] ($|.|!|,|?)"
  - "from => one >> to"
just_one_when_asked: "(that|this|the|which|another|other|any|each|every|a|book|reserve) !=> one >> ($|.|!|,|please|is|will|more)"
