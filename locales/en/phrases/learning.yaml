term: Noted. When you say “{term}”, I will read “{value}”.
full: I can keep {most} terms for you, and have that many. Ask me to forget one first.
nickname: I will call you {value}.
beginner: Noted. I will keep explanations simple.
expert: Noted. I will give you the technical version where there is one.
language: I will speak {language} with you.
no_language: Sorry, I do not speak that language here.
recall: "This is what I know about you:"
nothing: I know nothing about you. You can tell me what to call you, your level or language, or what you mean by a term.
forgot: I have forgotten that.
forgot_all: I have forgotten what I knew about you. This conversation's transcript, and anything that you submitted, are still stored.
known_term: By “{term}” you mean “{value}”.
known_nickname: I call you {value}.
known_beginner: You like simple explanations.
known_expert: You like technical explanations.
known_language: You prefer {value}.
# What this language calls itself, and the sentence that lists those of a bot.
language_name: English
languages: "You can write to me in: {names}."
