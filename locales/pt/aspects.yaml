# What a message says of a table's rows without giving a value. The English file says what each kind of rule is for.

_it: (ele|ela|isso|esse|essa|este|esta|dele|dela|nele|nela|desse|dessa|nesse|nessa|disso|eles|elas)

ask_price:
  - quanto [que|é que] [<_it>] (custa|custam|é|fica|sai|está|cobra|cobram|pago|vai custar)
  - (preço|preços|valor|valores|custo|custa|custam|taxa|tarifa|diária|(é|sai|fica|por) quanto|quanto $)
ask_place:
  - (onde|aonde|localização|localizado|localizada)
  - (que|qual|o) => lugar >> $
ask_address: (endereço|morada|rua)
ask_venue: (local|sala|salas|auditório|prédio|palco)
ask_city: (cidade|cidades)
ask_area: (bairro|região|zona)
ask_when: (quando|(que|qual|quais|qualquer) [o|os] (dia|dias)|data|datas)
ask_time: (que horas|que hora|horário|horários|hora|começa|começam|inicia|início|parte|sai)
ask_end: (termina|terminam|acaba|acabam|término|até (quando|que horas)|chega|chegada)
ask_duration: (quanto tempo [dura|leva]|quantos minutos|quantas horas|duração|dura|duram|demora)
ask_hours: (horário de funcionamento|abre|abrem|fecha|fecham|aberto)
ask_person:
  - quem [é que|que] [vai] [é|dá|dar|apresenta|apresentar|fala|falar|ensina|ministra|ministrar|conduz|palestra|palestrar|toca] !> (fabrica|faz o|pode)
  - (palestrante|palestrantes|apresentador|apresentadora|professor|professora|instrutor|instrutora|ministrante|autor|autora)
ask_audience: (para quem|quem pode (ir|participar)|idade|idades|faixa etária|público|indicado|indicada|classificação)
ask_level: (nível|dificuldade)
ask_language: (idioma|idiomas|língua|línguas)
ask_topic: (tema|temas|assunto|assuntos|trilha|trilhas|categoria|categorias|gênero|gêneros)
ask_type: ((tipo|tipos) [de]|formato)
ask_brand: (marca|marcas|fabricante|fabricantes|quem fabrica)
ask_weight: (quanto [que] [<_it>] pesa|quantos (quilos|kg)|peso|pesa|pesam)
ask_height: altura
ask_size: (tamanho|tamanhos|quantas polegadas|dimensões)
ask_rating: (quantas estrelas|estrelas|avaliação|avaliações|nota)
ask_phone: (telefone|fone|contato|contacto|número de (telefone|contato)|whatsapp|ligar)
ask_email: (email|e mail)
ask_url: (site|link|página)
ask_postcode: (cep|código postal)
ask_internet: (wifi|wi fi|internet)
ask_parking: (estacionamento|garagem)
ask_food: (cozinha|culinária|comida)
ask_year: (ano|anos|safra|lançado|lançada|lançamento|publicado)
ask_description: (descrição|resumo|sinopse)
ask_seats:
  - (ainda (tem|há)|restam|sobram|sobraram|tem) (vaga|vagas|lugar|lugares|ingresso|ingressos)
  - ((quantas|quantos) (vagas|lugares|ingressos|pessoas)|capacidade|lotação|lotado|lotada|esgotado|esgotada|em estoque)

lead_person: (com|por|do|da)
lead_place: (em|no|na|nos|nas|perto de)
lead_origin: (de|saindo|partindo)
lead_destination: (para|até|chegando)
lead_time: (começa|começam|comece|começando|sai|saindo|sair)
lead_end: (termina|terminam|termine|terminando|acaba|acabe|chega|chegar|chegando)

_cheap: (barato|barata|baratos|baratas|baratinho|baratinha|em conta|acessível|acessíveis)
_dear: (caro|cara|caros|caras)
_light: (leve|leves|levinho|levinha|portátil)
_heavy: (pesado|pesada|pesados|pesadas)
_short: (curto|curta|curtos|curtas|rápido|rápida)
_long: (longo|longa|longos|longas|demorado|demorada|comprido|comprida)
# "Mais barato" is a comparative after one of these, and otherwise a superlative.
_some: (algo|algum|alguma|um|uma|outro|outra|coisa|nada|opção)

least_price: ["<_some> !=> (mais <_cheap>|menos <_dear>)", (menor|melhor) (preço|valor)|custa menos]
most_price: ["<_some> !=> mais <_dear>", maior (preço|valor)|custa mais]
less_price: ["<_some> => (mais <_cheap>|menos <_dear>)", muito <_dear>|<_dear> demais]
more_price: <_some> => mais <_dear>
low_price: (<_cheap>|não muito <_dear>|por preço)
high_price: (caro|caros|caras|de luxo|top de linha)
least_weight: ["<_some> !=> (mais <_light>|menos <_heavy>)", menor peso|pesa menos]
most_weight: ["<_some> !=> mais <_heavy>", maior peso|pesa mais]
less_weight: ["<_some> => mais <_light>", muito <_heavy>|<_heavy> demais]
more_weight: <_some> => mais <_heavy>
low_weight: <_light>
least_size: <_some> !=> (menor|menores)
most_size: <_some> !=> (maior|maiores)
less_size: <_some> => menor
more_size: <_some> => maior
low_size: (pequeno|pequena|compacto|compacta)
high_size: (grande|grandes)
least_duration: <_some> !=> (mais <_short>|menor duração|dura menos)
most_duration: <_some> !=> (mais <_long>|maior duração|dura mais)
less_duration: <_some> => mais <_short>
more_duration: <_some> => mais <_long>
low_duration: (curto|curta)
most_rating: ((mais bem|melhor) (avaliado|avaliada|avaliação|nota)|mais estrelas)
least_rating: pior (avaliado|avaliada|avaliação|nota)
least_when: ["<_some> !=> mais (cedo|antigo|antiga)", primeiro|primeira|primeiros|primeiras]
most_when: ["<_some> !=> mais (tarde|recente|novo|nova)", último|última]
less_when: ["<_some> => mais cedo", antes (disso|dele|dela|desse|dessa)]
more_when: ["<_some> => mais (tarde|recente|novo|nova)", depois (disso|dele|dela|desse|dessa)|e depois $]
least_next: (próximo|próxima|próximos|próximas|a seguir|em seguida) !> (dia|dias|semana|semanas|findi|mês|meses|ano|página|de|do|da)
least_named: <_some> !=> (menos|mínimo)
most_named: <_some> !=> (mais|máximo|melhor)
less_named: <_some> [com] => menos
more_named: <_some> [com] => mais

cue_count: (quantos|quantas|número de|quantidade)
cue_compare: (compara|compare|comparar|comparação|diferença|diferenças|versus|vs|x)
cue_afresh: (recomeçar|recomeça|começar (de novo|do zero)|nova (busca|pesquisa)|(mostra|mostre|mostrar|ver|lista|listar) (tudo|todos|todas) $|(limpa|limpar|cancela|cancelar|esquece) [a|minha|essa|os] (busca|pesquisa|filtros))
cue_indifferent: (tanto faz|não importa|não ligo|sem preferência|qualquer|não (precisa|preciso|faço questão)|(esquece|tira|ignora|remove) (o|a))
cue_same:
  - (mesmo|mesma)
  - ^ [e] [tem] (algum|alguma|alguns|algumas) (por|com|sem|até|abaixo|acima|de|em|no|na|que|deles|delas|desses|dessas)
  - ^ [e] tem (na|no|em|de|para|com|sem|por)
cue_adds: ^ [e|mas|só] com
cue_every: (tudo|todos|todas|ambos|ambas|os dois|as duas)
cue_about_it:
  - (<_it>|lá|^ [e|mas] (fica|vem|aceita|serve|tem|possui|será))
  - ^ [e|mas] é !> (em|no|na|nos|nas|de|do|da|com|sobre|hoje|amanhã)
cue_others: (algo|algum|alguma|alguns|algumas|outro|outra|outros|outras|mais o que|o que mais|quais|qual (deles|delas|desses|dessas)|em vez)
cue_the_other: (o|a|do|da|meu|minha) (outro|outra)
cue_ranked_by: (por|em termos de|em número de)
cue_or: ou
cue_change: (muda|mude|mudar|troca|troque|trocar|altera|altere|alterar|diminui|reduz|só|apenas)
cue_more_seats: (mais|adiciona|adicionar|acrescenta|acrescentar|outro|outra)
_comes: (vem|vai|virá|irá|quer (ir|vir))
cue_one_more:
  - (também <_comes>|<_comes> também) [o|a] (meu|minha|um|uma)
  - (também <_comes>|<_comes> também) [comigo|junto] $
cue_instead: (troca|troque|trocar|muda|mude|mudar|melhor|prefiro|em vez|ao invés|no lugar (de|do|da))
cue_when_it_is: (que horas|quando|que dia) (é|são|será|começa|começam)
cue_from_today: (este|esta|neste|nesta|próximo|próxima|que vem|passado|passada)
cue_next_day: (dia seguinte|no outro dia)
cue_next_week: (semana|findi) seguinte
cue_next_month: mês seguinte
cue_for_me: (para mim|recomenda|recomendar|sugere|sugerir|meus interesses)
cue_reason: (porque|pq|pois|já que)
cue_what: (^ [e]|com|de|em|para) (qual|que)
