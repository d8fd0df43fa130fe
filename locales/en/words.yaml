# Plain vocabulary, as words with spaces between them. Case and accents do not count.

# Words that name no subject. The parts of a contraction count as words: "don't" is "don" and "t".
function: >
  a about after again all also am an and any anything are as at be because been before being but by
  can could d did do does doing don for from get give had has have he her here him his how i if in
  into is isn it its just know let like ll m many me more most much my need no not of on one ones or
  our please re s she should show so some something t tell than that the their them then there these
  they this those to too up us ve very want was we were what whats when where which who whom whose
  why will with would yes you your hi hello hey ok okay wait explain

# Words that only colour a message, and so are never its subject.
interjections: >
  ah aw btw damn er erm gosh haha hmm hm huh jeez lol meh oh omg ooh oops ugh uh um umm welp whoa wow wtf yo hiya

# Further words that show a message to be in this language. The second line has words that Spanish also lists,
# so that they do not speak for Spanish alone.
everyday: >
  hi hello hey thanks thank bye goodbye help good morning today tomorrow events
  sea son soy van ya yo

# A regular expression for spellings that decide for this language, when a message's words fit another as well. Accents count.
marks: ""

# Words by which a cell says that its row lacks something.
lacking: without no non

# Words that people also use when they write another language.
borrowed: ok okay online email e mail site link login show com wifi

negations: no not t never nothing none nope nah cannot dont doesnt didnt isnt cant wont arent wasnt havent

# Words that stand for something said earlier, and words that do so at the end of a message.
pronouns: it its they them their he him his she her ones
pointers: that this these those there one

# Words that ask for events without saying which.
events: >
  event events talk talks conference conferences lecture lectures meetup meetups session sessions activity activities performance performances
  programme program schedule agenda happening happen happens happened upcoming anything something

# Words that people put in a request without wishing for anything, so a table does not look for them.
idle: >
  learn ones without except excluding
  able actually amazing anybody anyone apparently appreciate around available awesome basically believe best better bit
  bored bring busy buy buying catch certain chance check checking choice choices come coming cool could currently decent
  definitely detail details different doing else enjoy exactly excellent exciting fancy fantastic far favourite favorite feel feeling
  find finding fine friend friends fun get getting go going good got great guess guy guys happy hear help hoping hope husband idea ideally
  ideas include included includes including info information instead interested interesting item items kind kinda kindly left list listed local
  locate located look looked looking looks lot lots love lovely maybe mean might mind model models mood must near nearby
  necessary needed needs new nice now offer offered offering offers office only option options part particular partner perfect perhaps pick
  place places plan planning plans possible possibly prefer preferably preference preferred pretty probably product products provide provided provides quick
  quite rather really recommend recommendation region required right said scheduled search searching see seeing seeking sell selling
  shop shopping somewhere soon sort sound sounds specific specifically specs stay staying still stuff suggest suggestion suggestions supposed sure take
  taking thank thanks thing things think thinking though thought today total town travel traveling travelling trip try trying type use used using vacation
  always anyway cover covering covers ever give giving happening honestly keep make making mention put run running runs say switch
  tho visit visiting wanted wanting wants watch way well whether wife wish wonder wonderful wondering work works worth year
# What an FAQ calls its two parts, as the header of a column or before a colon, as in "Q: Is there parking?"
faq_question: question questions q
faq_answer: answer answers a reply

# In a folder, file name or heading, these mark a text's level. The third list is what may stand around such a mark.
beginner: beginner beginners simple basic basics plain easy
expert: expert experts technical technically advanced
around_a_level: for in terms words version level

# A profile's role with one of these is an expert in the fields of its interests, which `and` may join.
researcher: researcher both
and: and

# Beside a text's title, these ask for its opening: "how do tides work?".
overview: cause work happen mean meaning define definition describe exactly understand learn

# Words that stand around a code, as in "the reference is A-77".
around_a_code: number code id ref reference status track check sorry

# In the title of a site's front page, these are not its name.
front_page: home page homepage welcome index

# Small words that may stand inside a name of several words, as in "Bank of Ireland".
within_a_name: of

# Words that end the name of a table's file without saying what its rows are, as in hotel_list.csv.
file_endings: db data list table

# Short forms whose full stop does not end a sentence. Case counts here.
abbreviations: Dr Mr St al e.g

# A regular expression for the endings that are cut from a word, in lower case with no accents, so that its forms match.
# A bot cuts the endings of all its languages from every word, so list few, and none that ends many English words.
endings: ies|ings?|ed|[ey]s?|(?<!s)s

# The endings of a verb's dictionary form, where it has one. Without it, the verb begins the noun for what it does.
infinitive_endings: ""

# A word that ends so may be a plural, as "Mondays" and "workshops" are.
plural_endings: s

# How a catalogue gets "class" from the name of the file classes.csv. Each key is a regular expression for a plural's ending,
# in lower case with no accents, and its list has what the singular may have there instead. The first in the dictionary wins.
singulars:
  (?<=..[^s])s$: [""]
  (?<=[sxzho])es$: [""]
  (?<=.)ies$: [y]
  (?<=z)zes$: [""]
  (?<=.)ves$: [f, fe]

# Spellings that sound alike, by which "fotograf" is mended to "photograph". Each key is a regular expression for a part
# of a word in lower case, and is replaced with its value, in this order.
sounds:
  ph: f
  c(?=[eiy]): s
  ck|c(?!h): k

# The endings that make a word with a dot, such as "example.org", a web address.
domains: com org net edu gov info io uk eu

# Words of one letter that are always a capital, and so are not taken for a value such as the size "M".
always_capitalised: I

# For a language whose dictionary lacks plurals or conjugated verbs. Each key is a regular expression for a part of a word,
# in lower case with no accents, and its list has what the dictionary may have there instead. They are undone in this order.
inflections: {}
