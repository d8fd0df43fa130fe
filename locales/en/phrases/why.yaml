opening: This is how I greet every new conversation.
greeting: You greeted me, so I greeted you back.
help: You asked what I can do.
thanks: You thanked me.
goodbye: You said goodbye.
acknowledgement: I took that as an acknowledgement, with nothing to look up.
corrected: I read your message as “{text}”.
open_question: I took it as your reply to the question that “{name}” asked.
picked: You picked “{label}”, so it went to “{name}”.
cancelled: You called off what “{name}” was doing.
nothing_to_cancel: You asked to cancel, and nothing was in progress.
example_answer: It went to “{name}”, because it is very like its example “{example}”.
example_decline: I declined, because it is very like “{example}”, which I was told to decline.
classifier_answer: It went to “{name}”, because it is most like the questions that one handles.
classifier_clarify: "I asked, because it fits more than one about equally: {name}."
classifier_decline: I declined, because it is not like anything that I handle.
dialogue_answer: It stayed with “{name}”, because it follows on from what came before.
llm_answer: It went to “{name}”, which the language model picked from the descriptions.
llm_decline: I declined, because the language model found that no description fits it.
called: “{name}” needed “{other}” first.
cannot_answer: “{name}” had no answer.
unavailable: “{name}” could not be reached.
completed: The language model put the answer into a sentence, and I checked that its facts were kept.
resumed: Then I repeated the question that “{name}” is waiting on.
failed: An error stopped me from handling your message.
two_requests: Your message had more than one request, so I took them in turn.
fallback: So I tried “{name}”.
plugin: A rule of this site sent it to “{name}”.
person_asked: You asked for a person.
person: A person from the team has this conversation.
released: The person handed the conversation back to me.
nobody_came: You had waited for a person, and nobody answered.
message_left: I took it as the message that you wanted to leave.
learning: It was about what I remember of you.
own_terms: With the terms that you taught me, I read it as “{text}”.
silence: You had been quiet for a while.
inquisitive: I was not sure, so I asked.
declined: You turned it down.
later: You put it off.
later_in_a_task: You put it off, so I kept the task open.
misheard: You said that I had misunderstood.
complaint: You sounded annoyed.
about_you: You asked what I am.
why_asked: You asked why I need something.
repeat: You asked me to say it again.
not_followed: I could not tell what it was a reply to.
erasing: You asked me to erase your data.
person_offered: I had not been of use, so I offered a person.
found_in_a_page: It went to “{name}”, because one of its texts answers it.
written: The team wrote this answer to “{question}”.
cells_answer: It went to “{name}”, because its table has those words.
pages_answer: It went to “{name}”, because one of its texts comes near.
taken_act: It went to “{name}”, which takes that kind of request.
second_reading: I was not sure what you meant, so the language model read it too, and I checked its reading.
