opening: É assim que recebo toda conversa nova.
greeting: Você me cumprimentou, e eu retribuí.
help: Você perguntou o que eu sei fazer.
thanks: Você agradeceu.
goodbye: Você se despediu.
acknowledgement: Entendi como uma confirmação, sem nada a procurar.
corrected: Li sua mensagem como “{text}”.
open_question: Entendi como sua resposta à pergunta que “{name}” fez.
picked: Você escolheu “{label}”, então foi para “{name}”.
cancelled: Você interrompeu o que “{name}” estava fazendo.
nothing_to_cancel: Você pediu para cancelar, e não havia nada em andamento.
example_answer: Foi para “{name}”, porque é muito parecida com o exemplo “{example}”.
example_decline: Recusei, porque é muito parecida com “{example}”, que fui orientado a recusar.
classifier_answer: Foi para “{name}”, porque se parece mais com as perguntas que ele atende.
classifier_clarify: "Perguntei, porque ela combina quase igualmente com mais de um: {name}."
classifier_decline: Recusei, porque não se parece com nada do que atendo.
dialogue_answer: Ficou com “{name}”, porque continua o que veio antes.
llm_answer: Foi para “{name}”, que o modelo de linguagem escolheu pelas descrições.
llm_decline: Recusei, porque o modelo de linguagem não achou descrição que combine com ela.
called: “{name}” precisou de “{other}” antes.
cannot_answer: “{name}” não tinha resposta.
unavailable: Não foi possível falar com “{name}”.
completed: O modelo de linguagem pôs a resposta em uma frase, e conferi que os fatos foram mantidos.
resumed: Depois repeti a pergunta que “{name}” está aguardando.
failed: Um erro me impediu de tratar sua mensagem.
two_requests: Sua mensagem tinha mais de um pedido, então atendi um de cada vez.
fallback: Então tentei “{name}”.
plugin: Uma regra deste site a enviou para “{name}”.
person_asked: Você pediu para falar com uma pessoa.
person: Uma pessoa da equipe está com esta conversa.
released: A pessoa me devolveu a conversa.
nobody_came: Você esperou por uma pessoa, e ninguém respondeu.
message_left: Entendi como o recado que você queria deixar.
learning: Era sobre o que eu lembro de você.
own_terms: Com os termos que você me ensinou, entendi “{text}”.
silence: Você estava em silêncio havia algum tempo.
inquisitive: Eu não tinha certeza, então perguntei.
declined: Você recusou.
later: Você deixou para depois.
later_in_a_task: Você deixou para depois, então mantive a tarefa aberta.
misheard: Você disse que eu tinha entendido errado.
complaint: Você parecia aborrecido.
about_you: Você perguntou o que eu sou.
why_asked: Você perguntou por que preciso de algo.
repeat: Você pediu que eu repetisse.
not_followed: Não consegui saber a que isso respondia.
erasing: Você pediu que eu apagasse os seus dados.
person_offered: Eu não tinha ajudado, então ofereci uma pessoa.
found_in_a_page: Foi para “{name}”, porque um dos textos dele responde a isso.
written: A equipe escreveu esta resposta para “{question}”.
cells_answer: Foi para “{name}”, porque a tabela dele tem essas palavras.
pages_answer: Foi para “{name}”, porque um dos textos dele chega perto.
taken_act: Foi para “{name}”, que atende esse tipo de pedido.
second_reading: Eu não tinha certeza do que você quis dizer, então o modelo de linguagem também leu, e conferi a leitura dele.
