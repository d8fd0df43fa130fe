summary:
  [Resuma o texto, Faz um resumo, Pode resumir para mim?, Me dá a versão curta, Quais são os pontos principais?, Em poucas frases o que ele diz?,
  "Muito longo, não li", Não tenho tempo de ler tudo, Só o essencial, Encurta isso, Me dê uma visão geral, Faça uma síntese]
topic:
  [Sobre o que é o texto?, Qual é o tema?, Qual o assunto?, Do que se trata?, Que título você daria?, O tema em uma palavra, De que área é isso?, Fala de quê?]
quiz:
  [Me faça uma pergunta, Quero um quiz, Me teste, Outra pergunta, Próxima, Manda mais uma, Vamos jogar, Pergunta alguma coisa sobre o texto, Quero ver se entendi, Me desafia, Pode perguntar, Pode me perguntar algo sobre isso?]
hint:
  [Me dá uma dica, Uma pista por favor, Começa com que letra?, Quantas letras tem?, Me ajuda um pouco, Outra dica, Travei, "Não conta, só me dá uma luz", Está na ponta da língua]
give_up:
  [Não sei, "Não sei, me diga", Qual é a resposta?, Desisto, Não faço ideia, Pula essa, Passo, Sei lá, Não lembro, Fala logo a resposta, Esqueci, Pode revelar, Não vou acertar, Joguei a toalha, Diz o que é, Deu branco]
score:
  [Qual é a minha pontuação?, Como estou indo?, Quantas eu acertei?, Meu placar, Quantas errei?, Quantos pontos eu tenho?, Qual a minha nota?, Estou indo bem?]
question:
  [Quando foi fundado?, Quem era o líder?, Onde isso aconteceu?, Quantas pessoas viviam lá?, Por que eles saíram?, Do que é feito?, Em que ano terminou?, Como funciona o processo?, Me diga quem construiu a ponte, Qual é o tamanho?, Me diz o ano da inauguração, Nome do fundador]
answer: [Acho que é Lisboa, Talvez 1822?, Será que é Cabral?, A resposta é oxigênio, Três, Deve ser o rio, Chuto duzentos, Foi a Maria, "Não tenho certeza, mas cobre"]
