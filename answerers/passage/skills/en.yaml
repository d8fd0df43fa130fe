summary:
  [Summarise the text, Summarize it for me, Give me a summary, Can you sum it up?, "tl;dr", "Too long, didn't read", What's the gist?,
  Give me the short version, Shorten this for me, What are the main points?, Tell me briefly what it says, Recap the article please,
  I don't have time to read all that, Boil it down, In a nutshell?, What are the key takeaways?, Condense the passage into two sentences,
  Give me an overview, What happens in it overall?, Quick rundown please, Just the highlights, Can you make it shorter?, Explain the whole thing briefly]
topic:
  [What is the text about?, What's the topic?, What is the subject of this article?, Name the theme, What is this about?, Main topic in a few words,
  What title would you give it?, Which field does it belong to?, What kind of text is this?, What are we talking about?, Give me the subject in one word,
  What category is this?, Suggest a headline, What does the passage deal with?, What is the focus of the piece?, How would you label this text?, Keywords?,
  Two or three words for what it covers, What tag would fit it?, Which shelf would this go on?, Is it about history or science or what?, What area is this in?]
quiz:
  [Quiz me, Ask me a question, Test me on the text, Another question, Next question, Give me another one, One more, Let's play a quiz, I want to be tested,
  Check whether I understood it, Can you ask me something about it?, Start the quiz, Challenge me, I'm ready for a question, Keep them coming, Hit me,
  Let's see how much I remember, Try me, Give me a harder one, Let's do some trivia, Your turn to ask, I'd like to practise, Again,
  Leave a word out and let me guess it, Make me a gap exercise, Grill me on this, Throw one at me, Can we play a game about it?, I want to revise for my exam]
hint:
  [Give me a hint, Hint please, Can I have a clue?, I need some help with this one, What letter does it start with?, How many letters?, Another hint,
  Help me out a little, Point me in the right direction, "Don't tell me, just give me a nudge", I'm stuck, Any tips?, Narrow it down for me,
  It's on the tip of my tongue, Make it easier, Where in the text should I look?, Jog my memory, A little help without the answer,
  Show a few characters of it, Is it a long word?, Which sentence is it in?, Throw me a bone, I need a small push, Am I warm?, Is it a person or a place?, What does it sound like?]
give_up:
  [I don't know, "I don't know, tell me", Tell me the answer, I give up, No idea, What's the answer?, Skip this one, Pass, I have no clue, Just tell me,
  Show me the solution, I can't remember, Dunno, idk, Beats me, You win, Reveal it, What was it?, I forgot, Too hard for me, You got me, I'll never get it, Move on,
  Give me the missing word, Fill it in for me, I won't guess, I haven't the faintest idea, My mind is blank, I surrender, Put me out of my misery, Enough hints and say what it is, I'm done trying]
score:
  [What's my score?, How am I doing?, How many did I get right?, Show my points, Score please, How many have I got wrong?, What are my results so far?,
  Am I doing well?, Did I pass?, How many questions have I answered?, What's the tally?, Give me my grade, My stats, Where do I stand?, How did I do?, Am I winning?]
question:
  [When was it founded?, Who was the leader?, Where did that happen?, How many people lived there?, Why did they leave?, What is it made of?, In what year did the war end?,
  How does the process work?, Which country did he come from?, What did she discover?, How much does it cost?, Tell me who built the bridge, Does the text say how long it took?,
  I'd like to know the name of the city, How big is it?, What causes the effect?, Is it open on Mondays?, Remind me when the king died, What does that term mean?, What happened after the fire?,
  Height of the tower please, Name of the founder, Give me the year it opened, Price of a ticket]
answer:
  ["1945", "42", Paris, Three, I think it's London, Maybe 1812?, Is it Newton?, The answer is oxygen, Probably the river, It was King Henry, Around two hundred,
  I guess copper, "Not sure, but I'd say Maria", "Hmm, twelve?", My guess is the north, It must be water, I'll go with 300, "Easy, Darwin", Something like Smith, Could it be glass?,
  Was it 1900, "Iron, right?", Wasn't it the queen?, "A storm, unless I am mistaken", I believe it said forty]
