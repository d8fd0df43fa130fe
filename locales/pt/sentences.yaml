# What the form of a message says, whatever its subject. The English file says what each rule is for.

request:
  - ^ [<lead>] [<lead>] (oq|o que|que|qual|quais|quem|quando|onde|por que|como|quanto|quantos|quanta|quantas)
  - ^ [<lead>] [<lead>] (tem|há|existe|existem|algum|alguma|quero|prefiro|gostaria|pode|procuro|procura|procure)
  - ^ [<lead>] [<lead>] [me] (fala|fale|explica|explique|explicar|mostra|mostre)
  - ^ [<lead>] [<lead>] me (diga|diz|conta|conte|inscreva|inscreve|inscrever|cadastre|cadastra|cadastrar)
lead: e|mas|espera|pera|oi|olá|por favor
question: ^ [pera|espera|mas|ok] (o que|quem|quando|onde|por que|como|qual|quais|quanto|quantos|quanta|quantas|pode)
open_question: o que|qual|quais|quem|quando|onde|por que|como|quanto|quantos|quantas|informe|descreva
personal: eu|me|mim|meu|minha|meus|minhas|você|vocês|vc|vcs|nosso|nossa|posso|consigo|preciso|faço|tenho|quero
asks_what_it_is: ^ [<lead>] (o que (é|são)|que tal|fale|fala|[me] (explique|explica|conte|conta)|quero)
asks_for_a_circumstance: ^ [e] (por que|onde|quando|quem)
continuation: ^ (e|que tal|só|somente|apenas)
points_back: []
no_pointer: tem lá $
second_thoughts: desculpa|desculpe|ops|opa|ih|eita|pera|peraí|espera|na verdade|aliás|melhor|errado|errada|errei|engano|quis dizer|em vez|afinal|pensando bem|só que
moves_a_time: (adia|adiar|empurra|empurrar|antecipa|antecipar|remarca|remarcar) (para|pras)
calling_off: cancelar|cancela|cancelamento|cancelamentos|desmarcar|desmarca|desistir|desistência|reembolso|remarcar|remarca
on_the_assistant: você|vc|cê|tu|te|teu|tua|seu|sua|senhor|isso|isto|essas|quem|é|és|eh|estou|tô|aí|aqui|gente|ou
chit_chat:
  - (você|vc|tu|cê) [já|não] (é|és|gosta|gostas|curte|ama|prefere|acha|pensa|sente|sonha|dorme|come|mora)
  - ^ (gosta|gostas|curte) [de]
  - (seu|sua|teu|tua) (dia|nome|idade|opinião|vida)|favorito|favorita|anos (você|vc) tem|como (vai|está|tá) (você|vc)
  - (estou|tô|me sinto) [muito|tão|meio] (entediado|entediada|feliz|triste|cansado|cansada|contente|bem)
  - ^ [eu] (gosto|adoro|amo|odeio)
  - piada|piadas|charada|papo|algo (engraçado|divertido)
quoting: orçamento|orçamentos|cotação|cotar|orçar
taking_note: entendi|entendido|tendi|saquei|percebi|compreendo|captei|ciente|anotado|interessante|bom saber|faz sentido|estou a ver|tomei nota
reply: ^ (sim|não|ok|obrigado|obrigada|isso|ótimo)
moving_on: também|agora|outra coisa
in_passing: mais|posso ajudar
joint: (e|também) [também|depois]
conjunction: ou|e
anyone_about: alguém sobre
all: ^ (tudo|todos|todas|ambos|ambas|os dois|as duas) [por favor] $
before_value: ^ (deveria ser|certo é|correto é|para|pra|é|são|:)
before_subject: (sobre|a respeito de|relacionado a) [o|a|os|as|um|uma] $
article: (o|a|os|as) $
before_place: (em|no|na|perto de) $
past: passados|anteriores|aconteceram|houve
asks_for_events:
  - eventos|palestras|conferências|oficinas
  - (evento|palestra|conferência|oficina) (sobre|de|em)
stand_ins:
  row: esse
  name: Alex Prado
  email: alex@example.org
party_field: pessoas|lugares|convidados|ingressos|vagas|participantes|people|seats|guests
field_names:
  name: [nome, sobrenome, apelido]
  email: [email, e-mail]
  phone: [telefone, celular, telemóvel, fone]
  date: [data, dia]
  date_of_birth: [data de nascimento, nascimento, aniversário]
  time: [hora, horário]
  url: [link, url]
