# How amounts of money, bounds and positions in a list are said. Numbers in words are known already.
# The English file of this name explains the marks, the blanks and each rule.

ordinal_endings: º ª ° ro
one_as_a_word: um uma
accented: sétimo sétima décimo décima vigésimo vigésima trigésimo trigésima milhão milhões bilhão bilhões
lone_ordinals: {}
never_numbers: umas uns segundos segundas terças quartos quartas quintos quintas sextas primeiros primeiras

# Phrases that only look as if they had a value.
no_value:
  - "(bom dia|boa tarde|boa noite|boa semana)"
  - "(bom|ótimo|excelente) findi"
  - "(com|é|és) uma pessoa"
  - "(um|só um) (segundo|minuto|momento)"
  - "24 (/ 7|horas por dia)"
  - "(segunda via|(do|no|meu) quarto) !> (trimestre|dia|domingo|sábado)"

# Parts that the rules share.
_currency: "(reais|real|euros|euro|dólares|dólar|libras|contos|conto|pilas|pila|paus|brl|eur|usd)"
_item: "(opção|evento|palestra|item|resultado|oficina|curso|sessão|alternativa|da lista)"
_the: "(o|a|do|da|no|na|pelo|pela)"
_end: "($|.|,|?|!|;|por favor|e|ou|então|não|mas|mesmo|parece|está|tá|aí|para|deles|delas|{value})"
_not: "(não|nada)"

half_a_dozen: "meia dúzia [de]"
dozens: "[{count}] (dúzia|dúzias) [de]"
a_couple: "um par de"
a_few: "(alguns|algumas|poucos|poucas) >> (dias|semanas|meses|anos)"
thousands: "({number}|{count}) k"
position:
  - "[<_the>] {ordinal} <_item>"
  - "(meu|semana|sala|telefone) !=> [o|a] (número|opção|item|#|n . º) {rank} !> (pessoas|{number}|-)"

money:
  - "[r|us] {sign} ({number}|{count}) [<_currency>]"
  - "({number}|{count}) <_currency> e {cents} (centavos|cêntimos)"
  - "({number}|{count}) <_currency> e {cents} >> ($|.|?|!)"
  - "({number}|{count}) (<_currency>|{sign})"
cents: "{count} (centavos|cêntimos)"
free:
  - "(de graça|de borla|grátis|gratuito|gratuita|gratuitos|gratuitas|gratuitamente|free)"
  - "(entrada (franca|livre)|sem (custo|custos|pagar [nada])|não (custa|custe|custam|custem|paga|pague) nada)"
  - "(não (precise|precisem|(tenha|tenhamos) (que|de))|sem (precisar|ter (que|de))) pagar [nada]"
  - "que não (se pague [nada]|(seja|sejam) (pago|paga|pagos|pagas))"
measure: "({count}|{number}) ({unit}|quartos|mesas|vezes)"

between:
  - "entre {quantity} (e|a|-) {last_quantity}"
  - "[de] {quantity} (a|até|-|–) {last_amount}"
  - "[de] {amount} (a|até|-|–) {last_quantity}"
no_less: "(<_not> (menos|abaixo) de|pelo menos|ao menos) {quantity}"
at_most:
  - "(até [uns|umas]|[no] máximo [de]|<_not> (mais|acima) (de|que|do que)|orçamento [é] de) {quantity}"
  - "{quantity} (ou menos|no máximo|para baixo)"
at_least:
  - "([no] mínimo [de]|a partir de) {quantity}"
  - "{quantity} (ou mais|no mínimo|para cima|+)"
under: ["(menos|abaixo|menor) (de|que|do que) {quantity}", "mais (barato|leve|curto) (que|do que) {quantity}"]
over: ["(mais|acima|maior) (de|que|do que) {quantity}", "mais (caro|pesado|longo) (que|do que) {quantity}"]
whole_amount: "[por|de|a] [uns|cerca de|só] {amount} [cada|por pessoa]"

last_but_one: "[<_the>] (penúltimo|penúltima) [<_item>]"
last_position: ["[<_the>] (último|última) <_item>", "(<_the>|^|esse|essa|este|esta) (último|última) >> <_end>"]
loose_position: "(<_the>|^|esse|essa) {ordinal} >> <_end>"

negative: "(menos|-|−) {number}"
just_one:
  - "(^|só|apenas|somente|para|é|não|,) => (um|uma) >> [só|mesmo] [por favor] ($|.|!|,|?)"
  - "de => (um|uma) >> para"
just_one_when_asked: "(um|uma) >> [só] ($|.|!|,|por favor)"
