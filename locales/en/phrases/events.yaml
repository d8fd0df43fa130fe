# These take the place of those of the same name in tables.yaml.
found: "I found {count} events{criteria}:"
found_one: "I found one event{criteria}:"
found_more: "More of the {count} events{criteria}:"
count: I found {count} events{criteria}.
count_one: I found one event{criteria}.
none: I found no events{criteria}.
nearest: "I found no events{criteria}. These are the nearest{wider}:"
not_covered: I found no events, as the listings do not cover {words}.
not_understood: Sorry, I can't help with that. I can find events by subject, date, place or price.
gone: That event is no longer on the programme.
book: Confirm attendance
confirm: Confirm attendance
not_now: Not now
offer_one: Would you like to attend?
offer: Would you like {seats} seats?
to_the_form: To confirm your attendance at {name}, I need to sign you up first.
signing_up_one: This is to attend {name}.
signing_up: This is for {seats} seats at {name}.
booked_one: Your attendance at {name} is confirmed. That is one seat.
booked: Your attendance at {name} is confirmed. That is {seats} seats.
already_booked_one: Your attendance is already confirmed. Say “cancel my attendance” if you cannot come.
already_booked: Your attendance is already confirmed, with {seats} seats. Say “cancel my attendance” if you cannot come.
over: This event is over.
sold_out: This event is sold out.
postponed: This event is postponed.
cancelled: This event is cancelled.
full: This event is full.
mine: "You are attending:"
no_bookings: You have not confirmed your attendance at any event.
booking: "{name}, with {seats} seats"
ask_to_unbook: Shall I cancel your attendance at {bookings}?
unbook: Cancel my attendance
keep: Keep my seat
kept: All right, you still have your seat.
unbooked: Your attendance at {name} is cancelled.
examples: |
  What events are coming up?
  Show me the events
  What's on this weekend?
  Is anything happening tomorrow?
  Any talks on Saturday?
  Are there any events next week?
  What is on today?
  What's the programme for next month?
  Which conferences are in June?
  Events on 12/05
  List the online events
  Find me a workshop
  When is the next event?
  I'm looking for something to go to on Friday
  I want to attend
  Confirm my attendance
  Book me a seat at that talk
  Sign me up for Friday
  Reserve a place for me at the event
  Any free events?
  Events under 20 euros
  Which events would you recommend for me?
  Show me past events
  What are my bookings?
  Which events did I book?
  Cancel my attendance
  I can't make it any more
  Anything free?
  I can't go, cancel my booking
  Add the event to my calendar
examples_place: |
  Any events in {value}?
  What's on in {value} this week?
  Are there talks in {value} on Saturday?
  Conferences in {value} in October
  Is anything happening in {value}?
examples_topic: |
  Any events about {value}?
  Is there a talk on {value}?
  Find {value} conferences
  When is the next {value} workshop?
examples_title: |
  When is the event {value}?
  I want to attend {value}
  Book me for {value}
  How much is {value}?
  Where is {value} held?
