resume: Let's carry on from where we were.
ask: Please tell me your {label}.
ask_yes_no: "{label}?"
ask_phone: What is your phone number?
ask_name: What is your name?
ask_email: What is your e-mail address?
ask_cpf: What is your CPF?
ask_people: For how many people?
ask_pessoas: For how many people?
ask_day: On which day?
ask_dia: On which day?
ask_time: At what time?
ask_hora: At what time?
ask_seats: How many seats?
label_email: E-mail
label_cpf: CPF
label_reference: Reference
limits_min_max: (From {min} to {max}.)
limits_min: (At least {min}.)
limits_max: (At most {max}.)
invalid_text: I need some text here.
invalid_email: That is not a valid e-mail address. One looks like ana@example.org.
invalid_number: I need one number here.
invalid_id: That is not a valid {kinds}. Please check its digits.
invalid_phone: That is not a phone number. It needs 8 to 15 digits.
invalid_url: That is not a web address. One looks like https://example.org/me.
invalid_date: I need one date here, such as 6 February 2027.
invalid_yes_no: Please answer yes or no.
invalid_choice: Please pick one of the options.
invalid_choices: Please pick from the options.
listed_choice: "(One of: {options}.)"
listed_choices: "(Any of: {options}.)"
or: " or "
answer_yes: "Yes"
answer_no: "No"
skip: Skip
skipped: not given
required: I need this one to go on. Say “cancel” if you would rather stop.
at_start: This is the first question.
out_of_range: That number is outside the limits.
not_whole: I need a whole number here.
summary: "Here is what I have:\n{lines}\nIs that right?"
"yes": Yes, send it
change: Change something
cancel: Cancel
which: Which one shall I change?
changed: "{label} is now {value}."
unchanged: All right, I left it as it was.
cancelled: Cancelled. Nothing was sent, and I have cleared what you gave me.
done: Thank you. Your details were submitted.
begin: I have opened the form “{purpose}”. Say “cancel” at any time to leave it.
begin_called: I need a few details. You can say “back” or “cancel” at any time.
invalid_name: I did not catch a name in that. You can also write “my name is” before it.
invalid_date_of_birth: I need your date of birth with its year, such as 14 March 1985.
invalid_time: I need one time of day here, such as 14:30.
not_understood: Sorry, I did not catch that.
did_you_mean: Do you mean “{name}”?
is_it_the_answer: Shall I put down “{name}” as your answer?
is_it: Is your name “{name}”?
lacking: I cannot go on without it. I will keep what you have given me while you look for it, or you can say “cancel”.
why: It is one of the details of the form “{purpose}”, and nothing is sent until you confirm.
why_sensitive: It is hidden in this conversation, and goes only into the form.
why_optional: You can skip it.
kept: What you sent in the form “{purpose}”
form_changed: This form has changed since I asked.
outdated: "This form has changed, and no longer takes what you gave for: {labels}."
begin_lookup: I can look that up.
why_lookup: I need it to look that up.
not_found: I found nothing for that.
found_incomplete: I found it, but the details that I need to answer you are missing.
