# For any table. events.yaml has its own version of some. A name that ends in _one is for a count of one.
found: "I found {count}{criteria}:"
found_one: "I found one{criteria}:"
found_more: "More of the {count}{criteria}:"
count: I found {count}{criteria}.
count_one: I found one{criteria}.
past: in the past
beyond: beyond that
none: I found none{criteria}.
nearest: "I found none{criteria}. These are the nearest{wider}:"
suggestion: "{found} I suggest this one:"
in_order: "{found} {order} first:"
first_of: "{found} {order}:"
lowest: Lowest {column}
highest: Highest {column}
earliest: Earliest
latest: Latest
compared: "Here is how they differ:"
spread: "There are {count} for {column}: {values}."
facts: "**{name}**, {facts}."
unknown: I do not have that
name_and_time: "{name} ({when})"
status_sold_out: sold out
status_postponed: postponed
status_cancelled: cancelled
"yes": "Yes"
"no": "No"
any: Any
more: Show more
show_the_rest: Show me what there is
explain: What is it about?
ask: What would you like for {column}?
ask_whether: Is “{column}” a must?
anything_else: Is there anything else that you would like to know?

did_you_mean: I did not catch “{words}”. Did you mean {value}?
put_it_another_way: All right. Could you put it another way?
not_covered: I found nothing, as my listings do not cover {words}.
too_long: Sorry, I can't help with a message that long. Tell me what you are looking for in {most} words or fewer.
not_understood: Sorry, I can't help with that. Tell me what you are looking for, or ask about one by its name.
left_out: I have nothing on {words}, so I left that out.
nothing_on: I have nothing on {words}.
does_not_say: My listing does not say that.
impossible_date: There is no such date as “{date}”. Which day did you mean?
gone: That one is no longer listed.

which: First pick the one that you want.
book: Book it
confirm: "Yes"
not_now: "No"
offer_one: Shall I book it?
offer: Shall I book it for {seats}?
cannot_book: I cannot take bookings here.
to_the_form: Let us book {name}.
booked_one: "{name} is booked."
booked: "{name} is booked, for {seats}."
reference: Your reference is {reference}.
not_booked: All right, I have not booked anything.
already_booked_one: You have already booked it.
already_booked: You have already booked it, for {seats}.
refused: "I cannot book {name}. {reason}"
misfit: That does not fit {name}, which has {column} {value}.
over: It is over.
sold_out: It is sold out.
postponed: It is postponed.
cancelled: It is cancelled.
full: It is full.
too_few_left_one: Only one place is left.
too_few_left: Only {seats} places are left.
too_many: One booking can have up to {most} places.
limit: No more places can be booked from this e-mail address or connection.
left_one: One place is left.
left: "{seats} places are left."
no_limit: My listing has no limit on places.
calendar: Here is {name} for your calendar.
add_to_calendar: Add to calendar (.ics)

mine: "Your bookings:"
no_bookings: You have no bookings.
booking_one: "{name}"
booking: "{name}, for {seats}"
with_reference: "{booking}, reference {reference}"
which_of_mine: "Which of your bookings do you mean?"
not_among_mine: "You have no booking for that, so I have cancelled nothing. Your bookings:"
ask_to_change: Shall I change your number of seats at {name} to {seats}?
ask_to_move: Shall I move your booking from {booked} to {name}?
still_booked: Your booking for {name} stands.
ask_to_unbook: Shall I cancel {bookings}?
unbook: Cancel the booking
unbook_named: Cancel {name}
keep: Keep it
kept: All right, your booking stands.
unbooked: Your booking of {name} is cancelled.

why_named: It went to “{name}”, because it names “{row}”.
why_accounted: It went to “{name}”, because that table accounts for its words.
