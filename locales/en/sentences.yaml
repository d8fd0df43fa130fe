# What the form of a message says, whatever its subject. docs/languages.md explains the patterns.

# It asks for something, as opposed to giving a value. So does any message that ends with a question mark.
request:
  - ^ [<lead>] [<lead>] (what|whats|which|who|when|where|why|how|is there|are there|any|do you|does|can|could)
  - ^ [<lead>] [<lead>] (tell me|show|explain|find|search|list|i want|i would like|i'd like|i'd rather|i need)
  - ^ [<lead>] [<lead>] ((sign|log|book|register) me|book a)
lead: and|but|wait|hang on|hold on|actually|please|hi|hello

question: ^ [wait|but|ok] (what|whats|who|when|where|why|how|which|is|are|does|do|did|will|can|tell)

# A question that "no" does not answer.
open_question: what|which|who|when|where|why|how|tell|describe

# It is about the visitor or the organisation, and not about the world at large.
personal: i|im|ive|my|me|mine|you|u|your|ur|we|our

# It asks what its subject is, or for more than that.
asks_what_it_is: ^ [<lead>] (what is|what are|what's|whats|(what|how) about|tell me|explain|describe|i'd like to|i want to)
asks_for_a_circumstance: ^ [and] (why|where|when|who)

# It adds to the last request, as "and in Porto?" does.
continuation: ^ (and|what about|how about|only|just)

# It points at something said before, in a way that `pronouns` of words.yaml cannot list: a pronoun that is also an article, say.
points_back: []

# It ends with a pointer that points at nothing said before.
no_pointer: (is|are) there $

# The visitor has second thoughts, so a value that does not answer the open question changes an earlier one.
second_thoughts: sorry|oops|whoops|actually|wait|(hang|hold) on|instead|rather|wrong|mistake|typo|meant|scrap|except|scratch that|after all

# It moves an hour, so a bare number in it is one.
moves_a_time: (push|move|shift|bump|reschedule) [it|that|things] [back|forward] (to|till|until)

# It speaks of calling something off.
calling_off: cancel|cancels|cancelling|canceling|cancellation|cancellations|unsubscribe|unsubscribes|withdraw|withdraws|refund|refunds|reschedule|reschedules

# It may ask about the assistant itself.
on_the_assistant: you|u|ya|your|ur|yours|yourself|youre|this|that|these|it|i|im|who|whom|there|somebody|someone|or|real

# It may be small talk though it has a subject: it speaks of the assistant's life, of the visitor's mood, or of a joke.
chit_chat:
  - (you|u) [ever|really] (like|love|hate|enjoy|prefer|think|feel|dream|sleep|eat|live|believe)
  - (are|were) (you|u) !> (open|closed|near|hiring|able)
  - you are|you're|youre|yourself|your (favourite|favorite|day|name|age|hobby|hobbies|opinion)
  - (i am|i'm|im|i feel|feeling) [so|very|really|a bit] (bored|happy|sad|tired|lonely|fine|good|great)
  - ^ i (like|love|hate|enjoy)
  - joke|jokes|riddle|chat|chatting|(something|anything) funny

# A form that has such a word is there to tell a price.
quoting: quote|quotes|quotation|estimate|estimates

# It only takes note of what was said, and so accepts no offer.
taking_note: i see|got it|gotcha|get it|understand|understood|noted|interesting|fascinating|good to know|makes sense|fair enough|wow|roger

# It opens as a reply, or it turns to another subject.
reply: ^ (yes|yeah|yep|no|nope|ok|okay|sure|thank|thanks|great|that|it|actually)
moving_on: also|too|now|as well|next i|another thing

# An assistant's question that expects no answer.
in_passing: else|more|further|other|can i help|may i help

# What may stand between two requests in one message.
joint: (and|also) [also|then]

# What parts two subjects.
conjunction: or|and

# It asks for whoever knows about a subject, who need not be a person.
anyone_about: (someone|somebody) about

# It picks every option.
all: ^ (all [of them|of these|of the above]|everything|both [of them]) [please] $

# What stands between a field's name and its value.
before_value: ^ (should be|should read|is actually|to|is|are|:)

# What stands before a subject, and before a place.
before_subject: (about|on|regarding|related to|to do with|covering) [a|an|the] $
article: (a|an|the) $
before_place: (in|near|at|around) [the] $

# It asks for what is already over.
past: past|previous|happened|missed

# It is likely to be for an events answerer, whatever its subject.
asks_for_events:
  - (what is|what's|whats) on (this|next|in|to|today|tonight|tomorrow|at|$)
  - events|talks|conferences|meetups|lectures|workshops
  - (event|talk|conference|lecture|workshop) (about|on|in)

# What stands in for a value while the message's act is worked out.
stand_ins:
  row: that one
  name: Alex Grant
  email: alex@example.org

# A number field with one of these in its name counts people.
party_field: people|persons|seats|guests|tickets|places|party|attendees|participants

# What a visitor may call a field of each type, besides its own name and label.
field_names:
  name: [name, surname, first name, last name]
  email: [email, e-mail, mail, email address, e-mail address]
  phone: [phone, phone number, telephone, mobile]
  date: [date, day]
  date_of_birth: [date of birth, birthday, birth date, dob]
  time: [time, hour]
  url: [link, url]
