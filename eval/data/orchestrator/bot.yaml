# The experiment of the BLAB orchestrator paper (section 4.3): descriptions alone, and two answerers on one subject.
# The cases beside this file are model-written and model-labelled.
name: Orchestrator experiment
languages: [en, pt]
answerers:
  short:
    type: fixed
    description:
      en: Questions about the ocean, marine life and the Brazilian coast whose answer is short, such as a name, a number, a date or a place.
      pt: Perguntas sobre o oceano, a vida marinha e a costa brasileira cuja resposta é curta, como um nome, um número, uma data ou um lugar.
    reply: A short answer.
  long:
    type: fixed
    description:
      en: Questions about the ocean, marine life and the Brazilian coast whose answer is a long explanation of why or how something happens.
      pt: Perguntas sobre o oceano, a vida marinha e a costa brasileira cuja resposta é uma explicação longa de por que ou como algo acontece.
    reply: A long answer.
