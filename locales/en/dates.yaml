# How dates are said. The names of months and weekdays are known already, in full and short.
#
# A rule is one pattern, or a list of them of which the first that fits wins. Capitals and accents do not count.
#   (this|that)  either      [word]  may be left out      <_name>  a shared part, from this file
#   ^  the start of the message      $  its end           {blank}  something listed below
# Arrows name words that must or must not stand by the pattern, and are no part of it:
#   before => pattern        not before !=> pattern       pattern >> after        pattern !> not after
# Rules are tried from top to bottom. Keep their names, and leave out any that the language has no use for.
#
# The blanks:
#   {month_name}, {weekday_name}, {weekday_plural}   a name, before it is known to mean a date
#   {unit}                           a word from `units` below. {weeks} and {weekend} are those units' own,
#                                    and {whole_unit} is any but the fortnight
#   {count}, {ordinal}               3 or three; 3rd or third
#   {day_number}, {last_day_number}  1 to 31, as a number or an ordinal. {day_ordinal} is an ordinal only,
#                                    {day_in_digits} one like 3rd, and {late_day} is from 11 up
#   {month_number}, {dotted}         1 to 12; 4.22
#   {year_number}, {last_year_number}, {near_year}, {short_year}   1985, twice; 2010 or later; 85
# and what the rules above have read:
#   {month}, {week}, {year}, {weekday}   {calendar_day} is any other single day, and {day} is either
#   {period} is more than a day, and {months} more than a week. {date} and {last_date} are any of them.

# How the assistant writes a day: EEEE is the weekday, d the day, MMMM the month and y the year.
written_day: EEEE d MMMM
written_day_and_year: EEEE d MMMM y

# A line for each day from Monday, with a space between its names.
other_weekday_names: [mon, tues, weds, thur thurs, fri, sat, sun]
weekday_plurals: [mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays]
# Names that are a date only where the rules `month` and `weekday` say so. Accents count in this list.
also_ordinary_words: may mar jan sat sun wed
units:
  day: day days
  week: week weeks
  weekend: weekend weekends
  working_week: workweek
  fortnight: fortnight fortnights
  month: month months
  quarter: quarter quarters
  year: year years

# Parts that the rules share.
_to: "(to|until|through|-|–|—|~|up to)"
_of: "(of|in)"
_dash: "(-|/|.)"
_end: "($|.|,|?|!|;|please|at|or|and|if|then|for|in|instead|not|but|would|works|is|will|thanks|<_to>|{value})"
_length: "({count}|a|an|another) [more|full] [-] {unit}"
_now: "(now|then)"
_next: "(next|following)"
_thing: "({unit}|{weekday}|{month})"
_part: "({period}|{year_number}|[the] {unit})"
_year_after: "[,] [<_of>|<_dash>] ({year}|{year_number})"

# A name that is surely a month because of what stands by it, and one that stands alone.
month:
  - "{month_name} [.] >> [<_dash>|,] [the] ({day_number}|{year_number}|[of] (next|this|last) year)"
  - "{day_number} [of|<_dash>] => {month_name} !> (be|come|have|not|need|want|join)"
  - "(in|of|for|during|from|until|through|by|before|after|since|next|last|early|late|mid [-]|between) => {month_name} !> (i|we|be)"
  - "(to|and|or|-|this|about|not) => {month_name} >> ($|.|,|?|!|please)"
  - "{month_name} >> (<_to>|and|or) {month_name}"
  - "^ {month_name} >> [please] [.|!|?] $"
lone_month: "(a|the|protest) !=> {month_name}"

# The same for weekdays.
weekday:
  - "(on|this|next|last|coming|every|until|by|{weekday} (<_to>|or|and|/|,)) => {weekday_name}"
  - "{weekday_name} [.] >> [,] ([the] {day_ordinal}|{day_number} [of] {month}|{month}|{calendar_day}|{value}|morning|afternoon|evening|night|(next|this) week)"
  - "{weekday_name} >> (<_to>|or|and|/) ({weekday}|{weekday_name})"
  - "(^|for|not|events|anything) => {weekday_name} >> ($|?|please)"
lone_weekday: "{weekday_name}"
weekday_when_asked: "{weekday_name}"

# "Two Sundays from now"
weekdays_ahead: ["{count} {weekday_plural} from (now|today)", "in {count} {weekday_plural} [time]"]
# Days of the week in general, and no date.
every_weekday: ["[on] {weekday_plural}", "[on] (every|each|any) {weekday}", "on a {weekday}"]
weekends: ["{count} !=> [on|at] [the] weekends", "(every|each|any|on a|at a) weekend"]
working_days: ["[on] [a|any|every] (weekday|weekdays|week days|weeknight|weeknights)", "(during|in) the week !> (of|after|before)"]

day_after_tomorrow: ["[the] day after tomorrow", "overmorrow"]
day_before_yesterday: "[the] day before yesterday"
tomorrow: "tomorrow"
yesterday: ["yesterday", "last night"]
today: ["[later] (today|tonight)", "this >> (morning|afternoon|evening|lunchtime)", "(the|my) current day", "for the day >> ($|?|.)"]

# Counted from the present week, month or year. "Next Friday" is next week's, and "this coming Friday" the first to come.
after_next: "[the] <_thing> after [the] next [week|one]"
before_last: "[the] <_thing> before [the] last"
coming: "[this|the] (coming|upcoming) <_thing>"
next: ["[the|this] <_next> [calendar] <_thing>", "{weekday} next >> ($|.|,|?|!)"]
last: "[the|this] (last|past|previous) <_thing> !> <_of> ({month}|{year_number}|the|this|next|last|{period})"
this: "(this|[the] current|[the] present) [calendar] <_thing>"

# A date and its year; and a year that is surely one.
in_year: ["{date} <_year_after>", "({year}|{year_number}) [,|<_dash>] {date}"]
year: ["(in|during|before|after|since|until|by|throughout) => {year_number}", "[the] year [of] {year_number}"]

# With no number, these mean the last.
nth_quarter:
  - "[the] ({ordinal}|last|final) quarter <_year_after>"
  - "({year}|{year_number}) [,|-] ([the] {ordinal} quarter|q {count})"
  - "q {count} [<_year_after>]"
  - "[the] {ordinal} quarter"
nth_half_year:
  - "[the] ({ordinal}|last) half (<_year_after>|of the year)"
  - "h {count} <_year_after>"
  - "{year_number} [-] h {count}"
nth:
  - "[the] ({ordinal}|last|final) ({weekday}|{unit}) [<_of>] ({months}|{year_number})"
  - "[the] ({ordinal}|last|final) ({weekday}|{unit}) <_of> the year"
  - "[the] ({ordinal}|last|final) {weekday} <_of> the month"
  - "{months} [s] ({ordinal}|last) ({weekday}|{weeks})"
  - "[the] {ordinal} {weekday} >> ($|.|?|!)"
  - "({count}|a|this|next) !=> {weeks} [number|#] {count} [[<_of>] ({months}|{year_number})] >> ($|.|,|?|!)"
first_half: "[the] first half of <_part>"
second_half: "[the] (second|last|latter) half of <_part>"

# Several days of one month, and then one day.
days_of_month:
  - "between [the] {day_number} (and|<_to>) [the] {last_day_number} [<_of>] {month}"
  - "[from] [the] {day_number} <_to> [the] {last_day_number} [<_of>] {month}"
  - "{month} [,] (between|from) [the] {day_number} (and|<_to>) [the] {last_day_number}"
  - "[from] {month} {day_number} <_to> {last_day_number} !> [of] {month}"
  - "(between|from) the {day_ordinal} (and|<_to>) [the] {last_day_number} !> [of] {month}"
month_then_day: "{day_ordinal} [of] !=> {month} [<_dash>] [the] {day_ordinal} !> [of] {month}"
day_of_month:
  - "[the] [day] {day_number} [day] [<_of>|<_dash>] {month}"
  - "{month} [<_dash>|on] [the] {day_number}"
  - "{month} , [on] the {day_ordinal}"
  - "[the] {day_ordinal} of the {month_number} >> <_end>"
# A day and a month with a dot or a hyphen, which could also be a decimal or a range.
two_figures: "on => ({dotted}|{day_number} - {last_day_number}) >> <_end>"
two_figures_when_asked: "({dotted}|{day_number} - {last_day_number})"
in_short_year: "{calendar_day} (-|/) {short_year} !> {month}"
in_short_year_when_asked: "{calendar_day} [,] {short_year} >> ($|.|!)"

weekday_and_day:
  - "{weekday} [.] [,|-] {calendar_day} !> , {weekday}"
  - "{weekday} [.] [,] [the] {day_ordinal} !> (one|option|floor)"
  - "{weekday} {day_number} >> ($|.|,|?|!|;|at|please|from|after|before|between|around|in the|for|with|but|morning|afternoon|evening|night|{value})"
  - "{calendar_day} [,|-] {weekday} !> (<_to>|[,] {calendar_day}|{week})"
# A range with a bare number at one end.
open_range:
  - "[from] {calendar_day} <_to> [the] {last_day_number} >> ($|.|,|?|!|please|{year_number})"
  - "between {calendar_day} and [the] {last_day_number} >> ($|.|,|?|!|please|{year_number})"
  - "(from|between) {year_number} (<_to>|and) ({last_date}|{last_year_number})"
# A day with no month. A bare "the 3rd" is a position in a list, unless a date was asked for.
lone_day:
  - "the {day_ordinal} of the month"
  - "(on|until|before|after|by|from|since) => [the] {day_in_digits} >> <_end>"
  - "(for|{date} (<_to>|or|and)) => the {day_in_digits} >> <_end>"
  - "(more|details|info|information) !=> on [the] {day_ordinal} >> <_end>"
  - "on [the] {day_number} >> ($|.|?|!)"
  - "the {late_day} >> <_end>"
  - "week of => [the] {day_ordinal}"
lone_day_when_asked:
  - "[the] {day_ordinal} !> (one|option)"
  - "(^|the|on|day|maybe|about|say|s|is) => {day_number} >> [please] [.|!|?] $"

# "The week of 16 September", and "the weekend" that is this one.
unit_of_day: "{count} !=> [the] {unit} (of|commencing|beginning|starting) [on] {date}"
the_current: "[the|my] {weekend}"
weekday_in_week: ["{weekday} [,|<_of>] {week}", "{week} [,] [on] {weekday}"]

# Parts of a week, month or year.
rest: "[the] (rest|remainder) [of] ({date}|[the|my] {unit})"
early: "([in|at] [the] (beginning|start) of|(early|earlier) [in|-]) <_part>"
middle: ["([in] [the] middle of|mid [-]) <_part>"]
late: "([at|towards] [the] end of|(late|later) [in|-]) <_part>"

# Lengths of time. `within` starts today and `following` tomorrow.
within:
  - "(within|[in] less than) [the] [next] <_length> (from|of|after) (<_now>|{day})"
  - "(within|in less than) [the] [next] <_length>"
  - "[in|over|for|during] (the|these) (next|coming|upcoming) <_length>"
following: ["(next|coming|upcoming|[the] following) <_length>", "<_length> in the future", "{count} (next|upcoming|coming) {unit}"]
past: "[in|over] [the] (last|past|previous) <_length>"
lasting: "[for] <_length> (starting|beginning|commencing) [on|from] {day}"
later:
  - "[in] <_length> [time] (from|after) (<_now>|{day})"
  - "<_length> (later|hence)"
  - "(a|{count}) {weeks} [on] {day}"
  - "{day} {weeks} !> {count}"
  - "[the] {unit} after {day}"
  - "after <_length>"
in_weeks: "in {count} {weeks} !> [s] time"
in_length: "in [about|around] <_length> [[s] time]"
earlier: ["<_length> (ago|earlier)", "(<_length>|[the] {unit}) before {day}"]

range: ["between {date} (and|<_to>) {last_date}", "[from] {date} <_to> {last_date}"]
# Open ends. `from` and `until` include the day, and `before` and `after` do not.
from: ["[from] {date} (onwards|onward|or later|or after|and after)", "(from|since|starting [on|from]|as of|on or after|(not|no) (before|earlier than)) {date} [on $]"]
until: ["([from] now <_to>|between now and|until|up (to|until)|by|through|on or before|(no|not) later than) {date}", "{date} (or earlier|or before|at the latest)"]
before: "(before|prior to|earlier than) {date}"
after: "(after|later than|more than|beyond) {date}"
# The small words that belong to a date.
whole_date: "[on|in|for|during|over|at] [the] {date} [s]"
lone_year: "[for|of] {near_year}"
