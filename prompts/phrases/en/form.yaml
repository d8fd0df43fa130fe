begin: I need a few details. You can say “cancel” at any time.
resume: Let's carry on from where we were.
ask: Please tell me the {label}.
ask_name: What is your name?
ask_email: What is your e-mail address?
ask_cpf: What is your CPF?
ask_seats: How many seats?
label_email: E-mail
label_cpf: CPF
limits_min_max: (From {min} to {max}.)
limits_min: (At least {min}.)
limits_max: (At most {max}.)
invalid_text: I need some text here.
invalid_name: That does not look like a name.
invalid_email: That is not a valid e-mail address. One looks like ana@example.org.
invalid_number: I need one number here.
invalid_cpf: That is not a valid CPF. Please check its 11 digits.
out_of_range: That number is outside the limits.
not_whole: I need a whole number here.
not_understood: Sorry, I did not follow.
summary: "Here is what I have:\n{lines}\nIs that right?"
"yes": Yes, send it
change: Change something
cancel: Cancel
which: Which one shall I change?
changed: "{label} is now {value}."
unchanged: All right, I left it as it was.
cancelled: Cancelled. Nothing was sent, and I have cleared what you gave me.
done: Thank you. Your details were submitted.
