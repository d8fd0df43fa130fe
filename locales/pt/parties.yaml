# How people say how many are coming. The English file of this name explains the marks, the blanks and each rule.

# Parts that the rules share.
_people: "(pessoas|pessoa|convidados|participantes|visitantes)"
_seats: "(ingressos|ingresso|bilhetes|bilhete|entradas|lugares|vagas|assentos|assento|convites|inscrições)"
_members: "(adolescentes|adolescente|jovens|adultos|adultas|adulto|crianças|criança|bebês|bebê|idosos|estudantes|alunos|alunas|professores|amigos|amigas|colegas|filhos|filhas|netos|netas|irmãos|irmãs|primos|sobrinhos|meninos|meninas|miúdos|adolescentes|acompanhantes|inteiras|meias)"
_one: "(esposa|esposo|marido|mulher|namorada|namorado|noiva|noivo|companheira|companheiro|parceira|parceiro|amigo|amiga|colega|chefe|filho|filha|criança|bebê|mãe|pai|irmão|irmã|primo|prima|tio|tia|sobrinho|sobrinha|avó|neto|neta|sogra|sogro|acompanhante|adulto|professor|professora)"
_whose: "([o|a|os|as] (meu|minha|meus|minhas|nosso|nossa|nossos|nossas)|o|a|os|as)"
_and: "([,] (e [mais]|mais|com)|&|+)"
_me: "(eu|mim)"
_end: "($|.|,|?|!|;|por favor|às|no|na|em|para|e|ou|não|mas|então|mesmo|agora|{value})"

undecided: "de !=> {count} (ou|a|-) {last_count} (<_people>|<_seats>)"
members: "[<_whose>] {number} (<_members>|<_one>)"
one_companion: "(<_whose>|um|uma) <_one>"
another_companion: "({group}|<_me>) (<_and>|,) => <_one>"
two_companions: "<_whose> (pais|avós|sogros|gêmeos)"
uncounted_companions: "(<_whose>|uns|umas|alguns|<_and>) (filhos|filhas|crianças|amigos|amigas|família|colegas)"
speaker: ["<_me> >> (<_and>|,) ({group}|{count})", "{group} <_and> => <_me>", "{group} , => <_me> >> <_and>"]
others: "{group} <_and> => [outras|outros] {count} [<_people>] >> <_end>"
together: ["{group} <_and> {next_group}", "{group} , {next_group} >> (<_and>|,) {later_group}"]

with_speaker:
  - "((vou|ir|irei|vir|venho) com|levar|levo|levando) {group}"
  - "(fazer|algo|programa|ver|falar|conversar|confirmar|falo) !=> com {group} >> ($|.|,|!|por favor)"
whole_group: "{group}"
total:
  - "{count} (<_people>|<_seats>)"
  - "[um|uma] (grupo|família|turma) (de|com) {count} [<_people>]"
  - "nós {number}"
  - "(reservar|reserva|reserve|guardar|só|apenas|quero) => {count} (lugar|vaga|entrada)"
  - "{number} (lugar|vaga|entrada)"
alone: ["(só|apenas|somente) [para] <_me> !> <_and>", "(vou|ir|irei|eu) (sozinho|sozinha)", "^ (sozinho|sozinha)"]
pair: "um casal"

loose_total:
  - "(para|somos [em]|seremos [em]|vamos em|estamos em|a gente é) {number} >> <_end>"
  - "(mesa|reserva) para (um|uma) >> <_end>"
  - "{number} (no total|ao todo)"
whole_party: "[para|somos|seremos] {party}"
