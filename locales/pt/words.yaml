# Plain vocabulary. The English file says what each list is for.

function: >
  a agora ai ainda algo algum alguma algumas alguns ao aos aquela aquele aquilo as ate com como da das
  de dela delas dele deles dessa desse disso do dos e ela elas ele eles em entre era essa essas esse
  esses esta estao este estou eu fala fale favor foi foram gostaria ha isso isto ja la mais mas me meu
  meus minha minhas mostra mostre muito na nao nas nisso no nos num numa o onde os ou para pela pelo
  pode por porque posso pra qual quais quando quantas quanto quantos que quem quero saber sao se sem
  ser seu seus sim sobre sou sua suas tambem tem tenho ter um uma umas uns vai voce voces
  oi ola pera espera oq vc pq explique explica
interjections: aff affe ah ahn eita hmm hum ih kk kkk kkkk né nossa oh opa ops oxe pô poxa putz rs rsrs ué ufa vixe
# The second line has the words that Spanish also lists, so that they do not speak for Spanish alone.
everyday: >
  oi olá obrigado obrigada valeu tchau adeus ajuda bom boa dia tarde noite hoje amanhã
  aqui chão desde dias és estar estás lê somos te ti tu vá vale vos
marks: '[ãõçêôâà]|\b(é|o|os|e|um|uma|em|lá)\b'
lacking: sem
borrowed: ""
negations: não n nao naum num nem nunca nada nenhum nenhuma jamais
pronouns: ele ela eles elas dele dela deles delas nele nela neles nelas isso disso nisso
pointers: esse essa esses essas desse dessa lá ali
events: >
  evento eventos palestra palestras conferência conferências encontro encontros atividade atividades espetáculo espetáculos
  programação agenda acontece acontecem acontecendo acontecer aconteceu rolando rolar rola algo coisa
idle: >
  aprender achar acho acha ajuda ajudar amiga amigo amigos assistir bacana bem boa boas bom bons busca buscando buscar busco cara coisas
  comprar conhecer dar dá daí dentro detalhes diferente disponível disponíveis dizer diz encontrar então esposa estava existe existem
  faz fazer fica ficam ficar gente gosto ideia indica indicar informação informações interessa interessada interessado interessante ir
  legal lista listar loja lugar lugares mano marido melhor mesmo modelo modelos mostrar novo oferece oferecem olhar opção opções ótimo ótima
  passar pensando perto pessoal poderia podem possui possível precisa precisando preciso prefiro preferência procura procurando procurar procuro
  produto produtos queria querendo recomenda recomendar seja seria será sim só somente apenas sugere sugestão talvez tava teria tiver tenha tenham
  acontece acontecer acontecendo cada coloca curiosidade falando falar mostra muda rola rolando rolar sempre troca
  exceto tirando tipo total trabalho usar vá vão vem vendem vender ver viagem visitar vou
faq_question: pergunta perguntas questão dúvida p
faq_answer: resposta respostas r

beginner: iniciante iniciantes simples básico básica básicos básicas leigo leigos
expert: especialista especialistas técnico técnica técnicos técnicas avançado avançada avançados avançadas
around_a_level: para em termos nível
researcher: pesquisador ambos
and: e
overview: causa funciona acontece significa definição entender aprender

around_a_code: numero n codigo id referencia status situacao rastrear obrigado obrigada desculpa cade
front_page: home início página inicial bem vindo vindos

within_a_name: da das de des do dos
file_endings: lista
abbreviations: Dr Sr al
endings: oes|aes|aos?|[mn]s?|[aeo]s?|(?<!s)s
infinitive_endings: ar er ir
plural_endings: s
singulars:
  (?<=.)[oa]es$: [ao]
  (?<=.)ns$: [m]
  (?<=.[aeou])is$: [l]
  (?<=[aeiou][rzs])es$: [""]
  (?<=..[aeiou])s$: [""]
sounds:
  ch: x
  ^h: ""
  ss|ç|z|s?c(?=[eiéêí]): s
  qu(?=[eiéêí])|c: k
  g(?=[eiéêí]): j
domains: br pt
always_capitalised: ""
inflections: {}
