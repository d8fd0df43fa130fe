# What a message says of a table's rows without giving a value. docs/languages.md explains the patterns.
# After the _ in a rule's name stands a sense of headers.yaml, or `place`, `when` or `seats`, which stand for several.

_it: (it|this|that|they|this one|that one|this place|that place|he|she)
_is: (is|s|are|will be|was)

# ask_: it asks for that cell.
ask_price:
  - how much !> (time|longer|space|room|ram|memory|storage)
  - (how expensive|price|prices|priced|pricing|cost|costs|fee|fees|fare|charge|charges|rate|rates|set me back|damage|go for|going for|to pay)
ask_place: (where|wheres|whereabouts|located|location|situated|held|find it|get there)
ask_address: (address|addresses|street|directions)
ask_venue: (venue|room|rooms|hall|building|stage)
ask_city: (city|cities|town|towns)
ask_area: (area|neighbourhood|neighborhood|(part|side) of (town|the city))
ask_when: (when|whens|(what|which) (day|days|date|dates)|date|dates|(any|whatever) day)
ask_time: ((what|which) (time|hour)|time|times|timing|start|starts|starting|begin|begins|kick off|kicks off|leave|leaves|depart|departs)
ask_end: (end|ends|ending|finish|finishes|finished|wrap up|wraps up|until (when|what time)|be (over|done)|arrive|arrives|arrival)
ask_duration:
  - (how long|how much time|how many (minutes|hours|nights)|duration|length|lasts|travel time|running time)
  - (it|that|this|they) => last >> (for|$)
ask_hours: (opening (hours|times)|open|opens|close|closes)
ask_person:
  - (who|whos|whom) [<_is>] [giving|gives|running|runs|presenting|presents|speaking|speaks|teaching|teaches|leading|leads|hosting|hosts|doing|playing|performing|talking|wrote|behind] !> ([<_is>] (it|this|that) (for|aimed)|(makes|made|manufactures|can|you))
  - (speaker|speakers|presenter|presenters|teacher|teachers|instructor|tutor|host|author)
ask_audience: (who <_is> <_it> (for|aimed at)|who can (come|go|attend|join)|what (age|ages)|how old|age [limit|group|range]|suitable|appropriate|aimed at)
ask_level: (level|difficulty|how (hard|difficult|advanced))
ask_language: (language|languages)
ask_topic: (topic|topics|subject|subjects|track|tracks|theme|themes|category|categories|genre|genres)
ask_type: ((kind|kinds|sort|sorts|type|types) [of]|format)
ask_brand: (brand|brands|manufacturer|manufacturers|maker|what make|who (makes|made|manufactures))
ask_weight:
  - (how (heavy|light)|how much (does|do) [<_it>] weigh|weigh|weighs|weight)
  - <_it> => (heavy|light) >> $
ask_height: (how (tall|high)|height)
ask_size: (how (big|large|small)|size|sizes|how many inches|dimensions)
ask_rating: (how many stars|star rating|rating|ratings|rated|stars|reviews|how good)
ask_phone: ((phone|telephone|contact|their|its|the|a|and) number|phone|telephone|call them|reach them|contact [them|info|information|details])
ask_email: (email|e mail)
ask_url: (website|web site|link|url|web page)
ask_postcode: (postcode|post code|postal code|zip [code])
ask_internet: (wifi|wi fi|internet)
ask_parking: (parking|car park)
ask_food: (cuisine|food)
ask_year: (year|years|vintage|how old|(come|came) out|released|published)
ask_description: (description|abstract|summary|synopsis)
ask_seats:
  - (seats|places|spots|spaces|tickets|room|any) (left|available|remaining)
  - (how many (seats|places|spots|spaces|tickets|people)|capacity|sold out|in stock|fully booked|(<_it>|already) full)

# lead_: the value that follows is for that column.
lead_person: (by|with|featuring|starring)
lead_place: (in|at|near|around)
lead_origin: (from|depart|departs|departing|leave|leaves|leaving|out of)
lead_destination: (to|into|towards|arrive|arrives|arriving|going|heading)
lead_time: (start|starts|starting|begin|begins|leave|leaves|leaving|depart|departs|departing)
lead_end: (end|ends|ending|finish|finishes|finishing|over|done|arrive|arrives|arriving|(get|be) there)

# least_ and most_ ask for the first in an order, less_ and more_ for those before the row in hand,
# and low_ and high_ only for that order.
least_price: (cheapest|least (expensive|costly|pricey)|most (affordable|economical)|(lowest|best) (price|priced|cost)|costs the least)
most_price: (priciest|dearest|most (expensive|costly|pricey)|highest (price|priced|cost)|costs the most|top of the range)
less_price: (cheaper|less (expensive|costly|pricey)|more affordable|too (expensive|pricey|dear|much)|lower (price|priced)|costs less)
more_price: (pricier|dearer|more expensive|costs more)
low_price: (cheap|inexpensive|affordable|budget|low (cost|price|priced)|not (too|very|so) (expensive|pricey)|by price)
high_price: (expensive|pricey|luxury|upscale|high end|premium)
least_weight: (lightest|least heavy|most portable|weighs the least)
most_weight: (heaviest|weighs the most)
less_weight: (lighter|too heavy|weighs less|more portable)
more_weight: (heavier|weighs more)
low_weight: (light|lightweight|portable|not (too|very|so) heavy)
most_height: tallest
more_height: taller
least_size: (smallest|most compact)
most_size: (biggest|largest)
less_size: (smaller|too (big|large))
more_size: (bigger|larger|too small)
low_size: (small|compact)
high_size: (big|large)
least_duration: (shortest|quickest)
most_duration: longest
less_duration: (shorter|quicker|too long)
more_duration: (longer|too short)
low_duration: (short|quick)
most_rating: ((best|highest|top) (rated|reviewed|rating)|most stars)
least_rating: ((worst|lowest) (rated|reviewed|rating))
more_rating: (better rated|higher rated|more stars)
least_when: (earliest|soonest|oldest|first thing|(starts|opens|kicks off) first|first)
most_when:
  - (latest|newest|most recent)
  - (the|very|s|^) => (last|final) !> (day|night|week|month|year)
less_when: (earlier|sooner|too late|before (that|it|this))
more_when: (later|newer|too early|after (that|it|this)|afterwards)
least_next: (next|up next|coming up next) !> (day|week|weekend|month|year|page|to)
least_named: (lowest|least|fewest|minimum|slowest)
most_named: (highest|most|maximum|greatest|fastest|strongest|furthest|farthest|best)
less_named: (lower|less|fewer|slower)
more_named: (higher|more|faster|stronger)

# cue_: what it wants done.
cue_count: (how many|number of|count)
cue_compare: (compare|comparison|comparing|difference|differences|differ|versus|vs|side by side)
cue_afresh: (start (over|again|afresh|from scratch)|new search|(show|list|see) [me] [them] (all|everything) $|(clear|reset|cancel|forget) [my|the|this|that|all] [the] (search|filter|filters))
cue_indifferent:
  - (don't|dont|do not|doesn't|doesnt|does not) [really] (care|matter|mind|need)
  - (no preference|not (picky|fussy|fussed|important|bothered)|whatever|whichever|regardless|anywhere|anytime)
  - (forget|drop|remove|ignore|never mind|scrap) [about] (the|that)
  - any >> (day|date|time|price|city|area|brand|size|level|kind|type)
  - (^ any $|(is|will be) fine $|will do $)
# It keeps the wishes so far, even if no row then meets them.
cue_same: (same|^ [and|ok|are there] any (under|over|below|above|with|without|in|on|at|for|from|by|that|of (them|those|these)))
cue_adds: ^ [and|but|only|one|ones] with
cue_every: (all|everything|both|every|each)
# It asks about the row in hand, or else for other rows.
cue_about_it:
  - (is|s|does|do|has|have|will|can|was|are|about|for|of|on|in|at|to|giving|runs|running) <_it>
  - (its|their|it's|it has|they have|there $)
cue_others: (anything|something|any (other|others)|others|other|another|else|ones|which of|alternatives|instead)
cue_the_other: (the|my) other
cue_ranked_by: (by|in terms of)
cue_or: (or|either)
cue_change: (make (it|that)|change|update|reduce|down to|only|just)
cue_more_seats: (add|another|extra|additional|more|plus)
# One more person is to come with someone who has just booked.
cue_one_more:
  - (is|s|will be|will|wants to|would like to) (coming|come|joining|join) [me|us|along] (too|as well)
  - (is|s|will|wants to) also (coming|come|joining|join)
# The row that is named is to take the place of the one that was just booked.
cue_instead: (instead|rather|switch|swap|move (me|us|it)|change (it|that|me|my booking) to)
# It asks when something takes place, and not when a place is open.
cue_when_it_is: (what time|when|what day) (is|s|are) the
# A weekday beside such a word counts from today, and not from the day that was last spoken of.
cue_from_today: (this|next|coming|last)
cue_next_day: ((the|and) (next|following) day|[the] day after $)
cue_next_week: (the following (week|weekend)|[the] (week|weekend) after $)
cue_next_month: (the following month|[the] month after $)
cue_for_me: (for me|recommend|suggest|my interests|might like|would like) !> (and|to|a|an)
cue_reason: (because|since i|as i)
cue_what: ^ [and|ok|so] (what|whats|which) !> about
