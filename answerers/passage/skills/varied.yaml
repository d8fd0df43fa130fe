# Looser ways to ask, in both languages. They teach the choice of skill, and not routing.
answer: [uhh 1978, I'll go with black hole, 'Could the missing word be railways?', brass!, 'Would it be Bristol by any chance?', pretty sure its hewish,
  the senaca chief, 'is it Clinton?', about 20 km, 'a fire, or am I wrong', was it 1975, é avião né, vou chutar 1985, Jocelyn Bell, little green men lol,
  Buffalo, no clue really but ill try 500, dezesseis, I think 363 miles, juscelino kubichek]
give_up: ['chega de dica, diz o que é', 'Could you just give me the missing word?', 'I''d rather not guess, just tell me', 'i really dont remember, you
    say it', 'sei la, conta ai', 'Nope, can''t recall it at all', pass, 'I''ll pass on that one, thanks', pula essa, ok ok what was it, i got nothing, 'I
    haven''t got a clue, what was it?', 'nao vou acertar nunca, entrego os pontos', 'You win. What goes in the gap?', I surrender, 'no clue, tell me', dunno
    mate, 'I''m never going to get this, fill it in for me', forget this one, haven't the foggiest]
hint: [which part of the text should I look at for this one, gimme a lil push, Is there a hint for this question, 'How long is the word I''m looking for?',
  presiso de uma pista, i could use some help with this blank, 'Poderia me dar uma pequena dica, por favor?', Not giving up! Just need a pointer., 'Could
    you narrow it down for me?', manda outra dica, 'I''d like to work it out myself, but I need a starting point', 'I''m stuck, help me a little', Jog my
    memory a bit, lifeline please, another hint, what letter does it start with, 'Me dá uma pista?', 'a teeny hint?', show me part of the word, 'first letter?']
question: ['Quick question, which crop was sent to the coast?', me diz o ano do reconhecimento da Unesco, So it went from Albany to where exactly, 'Is it
    open on Mondays?', I'd love to know what astronomers use them for nowadays., what happened in 2007, how big r these things, 'What did his opponents
    call it?', whats the deal with the little green men, any idea which river it's next to, Where do the beams come from, 'Could you tell me how much the
    whole thing cost?', tell me what took the traffic away later, fiquei curiosa sobre o número de colunas da catedral, speed of the fastest one pls, 'Did
    the federal government chip in?', 'oldest thing in the collection?', 'De onde veio boa parte dos operários?', quantos projetos tinha no concurso, 'I''m
    bringing two kids, will I have to pay for them?']
quiz: ['ok im ready, fire away', 'Pode me perguntar algo sobre Brasília?', 'pop quiz, lets go', Give me a sentence with a word missing and I'll fill it,
  Quero testar o que aprendi., lets play the gap game, Let's see how much I remember., can we do a fill in the blank, another one, I'd be grateful for a
    practice question., 'Could you put a question to me?', 'Can you grill me on the dates?', can i have an easy question to start, 'tenho prova amanhã,
    me testa', hit me with a question, ask me anohter, quiz me, proxima pergunta, challenge me on this text, 'Do you have a quiz on the museum?']
score: [am i any good at this, 'I''ve lost track of my correct answers, where do I stand?', what grade would you give me so far, wat am i on now pointswise,
  how many mistakes have i made, 'perdi a conta dos meus acertos, como tá?', Read me back my total., 'como estou indo?', mostra meu desempenho, whats my
    record so far, 'Have I got more right than wrong?', have I got any right at all lol, quantas eu errei ate aqui, 'be honest, how badly am I doing', my
    stats please, what's the score now, Tell me my hit rate, how many have I got right, 'Would I be passing if this were an exam?', how many out of how
    many]
summary: ['What are the main points?', strip out the details and keep what matters, 'too long, cut it down', 'muito longo, encurta pra mim', 'não vou ler
    tudo isso, me passa o grosso da história', Agradeceria uma síntese em duas frases., An abridged version would be lovely., 'My eyes glazed over. Can
    you retell it briefly?', quais são os pontos principais, make it shorter, 'Could you trim that to about thirty words?', what's the gist, 'long story
    short?', 'How would you retell all this in twenty seconds?', 'Would you mind condensing the passage a little?', 'I''d appreciate a condensed account
    for my mother, who hates reading.', 'I have one minute before my train, so just the essentials please', run me through the main ideas real quick, 'quick
    recap?', 'I only skimmed it, catch me up on the important bits']
topic: [esse texto é sobre oq, 'What topic is this passage dealing with?', 'Could you identify the central topic for me?', do que se trata, What's the subject
    of this little article, what category does this write-up fall into, 'theme of the text?', 'Poderia indicar o assunto principal?', Tell me in a few words
    what it's about, 'Would you kindly state the subject matter?', what kind of thing is this text on, yo whats this one on, i just wanna know the topic,
  Tag this article with its main theme, I need a short label to file this under, 'preciso anotar o tema no caderno, qual é', 'Under what heading would this
    go?', 'What is this about, in a word or two?', 'Which area of history is this on?', 'What''s it about? Just name the thing.']
