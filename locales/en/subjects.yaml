# How Correction finds what a conversation is about, and puts that into a message that leaves it out, with no LLM.
# A key is a regular expression, or a list of them, unless its comment says otherwise. Accents count, and case does not.
# Write "" for what the language lacks.

# Finding the subject.

# What a visitor's message starts with, when the rest of it is a subject.
asks_about: (what( is| are|['’]s)|who (is|was|were)|tell me about|explain)(?! (the|their|its|his|her) (?-i:[a-z]))
# How a reply brings up a name: "Yes, Luigi's serves pasta", or "There is a place called Luigi's".
agreeing: yes|sure|ok|okay
after_a_new_name: is (an?|located|in)|serves|offers
before_a_new_name: called|named|recommend|suggest|there is|how about
# The article that is kept as part of a name, as in "The Lion King".
article: the
# What may stand inside a name, besides `within_a_name` of words.yaml. Case counts here.
within_a_name: the|and the|van|von
# Plain words: the function words that may yet be the first of a name.
may_open_a_name: ""
# A capitalised word that is no subject, and what shows that two such words are none. Case counts in both.
nationality: \w{2,}(ian|ese|ish|ean|ican|occan)|French|Thai|Greek|Swiss|Dutch|German|Arab
after_a_nationality: food|restaurant

# Supplying it.

# Each pronoun, and the text that takes its place. {s} is an "s", unless the subject already ends in one.
pronouns:
  (his|her|its|their)(?= (?!(to|in|on|at|for|with|about|as|a|an|the)\b)\w): "{subject}'{s}"
  (he|she|him|her|they|them|it)\b(?!['’]): "{subject}"
  (?<=\babout )(that|this)(?= *[?.!]*$): "{subject}"
# A pronoun that may stand for nothing, and the phrases in which it does.
empty_pronoun: it
empty_phrases:
  - it (take|possible|true|ok|okay|matter|doesn|does not|rain\w*)
  - (time is|day is|make|got|is|s|be) it(?= *[.!]|$)
  - (time|hour|day|date|hot|cold|warm) (is|will) it|make it
  - (is|was|would) it (be )?(a )?\w+ (to|if|that)|is it (worth|time)|it mean (to|if|when)|it look like i|how \w+ is it to
# What ends a clause. A pronoun after it more likely stands for something in that clause.
between_clauses: '[,;] | (and|but|so|if|before|after|while|when|because) '
# What is asked of a subject at the end of a message, as in "and their address and phone number, please?".
attribute:
  - (tele)?phone( number)?|number|address|post ?code|area( code)?|price( range)?|cost|location|website
  - rating|size|(opening )?hours|(type|kind) of \w+
attribute_owner: their|its
# Shortly before an attribute, these show that it is not the subject's.
another_owner: my|our|your
between_attributes: (,? and |, )?(the |their )?
after_attributes: please|too|as well|also
# Texts: what takes the place of the attributes, without and with an owner before them.
attributes_of: "{attributes} of {subject}"
owned_attributes_of: the {attributes} of {subject}
# A reply that does not say what it is about, and the text that says so with the attribute of the question before it.
indifference: i (don'?t|do not) (really )?(care|mind)
indifference_to: "{indifference} about the {attribute}"
