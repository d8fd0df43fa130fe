"""Correction, Redirection and Completion. A scripted LLM tests the wiring and the checks, not quality."""

import pytest

from support.bots import CPF, DESK, Talk, make_bot, variant
from support.llm import scripted
from tertulia.clients.llm.contract import LLMError, PromptTooLongError
from tertulia.controller.interpreter.completion import find_fault
from tertulia.controller.interpreter.redirection import read_number
from tertulia.controller.memory import Utterance

FACTS = "  facts: {{type: http, description: Facts about films., examples: [When was that film made?], url: '{}'}}"


async def test_always_makes_three_calls_and_the_answerer_gets_the_corrected_text(tmp_path, service):
    with scripted("When was Shrek made?", "4", "Shrek was made in 2001.") as llm:
        talk = Talk(make_bot(tmp_path, "mode: always" + DESK + FACTS.format(service.url), llm))
        assert await talk.say("wen was Shrek maed") == "Shrek was made in 2001."
    assert [call.prompt for call in talk.trace.llm_calls] == ["correction", "redirection", "completion"]
    assert service.bodies == [{"text": "When was Shrek made?", "conversation": talk.conversation, "language": "en"}]
    assert "1. hours" in llm.prompts[1].messages[0].content and "4. facts" in llm.prompts[1].messages[0].content


async def test_always_obeys_a_zero_in_two_calls(desk):
    with scripted("When do you open?", "0") as llm:
        assert "can't help" in await Talk(variant(desk, llm, mode="always")).say("When do you open?")


async def test_always_makes_no_call_for_a_form_value_or_an_option(desk):
    talk = Talk(desk)
    await talk.say("Sign me up")
    with scripted() as llm:
        talk.manager = Talk(variant(desk, llm, mode="always")).manager
        await talk.say("Ana Lima", "nope", "ana@example.org", "2", CPF, "yes")
    assert len(talk.submissions) == 1


async def test_auto_makes_no_call_for_a_clear_question(desk):
    with scripted() as llm:
        assert await Talk(variant(desk, llm)).say("what time do you open on Monday?") == "We open at nine."


async def test_auto_completes_a_bare_answer(tmp_path, service):
    with scripted("That film was made in 2001.") as llm:
        talk = Talk(make_bot(tmp_path, DESK + FACTS.format(service.url), llm))
        assert await talk.say("When was that film made?") == "That film was made in 2001."


@pytest.mark.parametrize("output", [LLMError("down"), "", "1 or 2", "17", "Bananas are yellow.", "```\n```"])
async def test_with_the_llm_down_or_talking_nonsense_the_local_answer_stands(desk, output):
    with scripted(output, output, output) as llm:
        assert await Talk(variant(desk, llm, mode="always")).say("where can I park") == "The garage is on Elm Street."


@pytest.mark.parametrize(
    ("output", "number"),
    [("2", 2), ("```\n2\n```", 2), ("Number 2.", 2), ("park", 2), ("0", 0), ("2. parking", 2)]
    + [(unclear, None) for unclear in ("", "1, 2", "9", "-1", "1.5", "1. parking", "not parking", "pa")],
)
def test_a_number_is_used_only_if_it_is_unambiguous(output, number):
    assert read_number(output, {1: "hours", 2: "parking"}) == number


@pytest.mark.parametrize(
    "rewrite",
    [
        "You can park on Elm Street.",
        "Onde eu posso estacionar o meu carro?",
        "Where can I park in Chicago?",
        "Where can I park for 3 hours?",
    ],
)
async def test_a_correction_that_answers_translates_or_invents_is_dropped(desk, rewrite):
    with scripted(rewrite, "0") as llm:
        talk = Talk(variant(desk, llm, mode="always"))
        await talk.say("where can I park?")
    assert talk.trace.corrected == "where can I park?"
    assert "dropped" in talk.trace.rules[1].note


@pytest.mark.parametrize(
    ("answer", "completion", "shown"),
    [
        ("Lyon", "The fair is in Lyon.", True),
        ("Lyon", "The fair is in Paris.", False),
        ("Lyon", "The fair is in Lyon, France.", False),
        ("Lyon", "The fair is not in Lyon.", False),
        ("Lyon", "The fair is in Lyon on Monday.", False),
        ("Lyon", "The fair is in Lyon, see www.example.org.", False),
        ("37,50", "It is 37,50.", True),
        ("37,50", "It is 37.50.", False),
        ("9 to 5", "It is from 5 to 9.", False),
        ("after 9", "The fair is before 9.", False),
        ("Lyon beat Nice", "Nice beat Lyon.", False),
        ("No", "No, the fair is here.", False),
        ("not yet known", "It is known yet.", False),
    ],
)
def test_a_completion_keeps_the_facts_and_adds_none(answer, completion, shown):
    assert (find_fault("Where is the fair?", answer, completion, "en") is None) == shown


TALKS = "Are there talks in Porto on Friday?", "I found two talks."
PALESTRAS = "Tem palestras no Porto na sexta?", "Encontrei duas palestras."
BAND = "Who was Frank Zappa?", "A musician."


@pytest.mark.parametrize(
    ("earlier", "message", "rewrite", "is_used"),
    [
        (TALKS, "What is a comet?", "Are there talks on comets in Porto on Friday?", False),
        (TALKS, "What is a comet?", "What is a comet talk?", False),
        (TALKS, "Why is the sky blue?", "Why is the sky blue in Porto?", False),
        (TALKS, "Any workshops in Lisbon?", "Any workshops in Lisbon on Friday?", False),
        (PALESTRAS, "O que é um cometa?", "Tem palestras sobre cometas no Porto na sexta?", False),
        (BAND, "What is a comet?", "What is Frank Zappa's comet?", False),
        (TALKS, "What is a commet?", "What is a comet?", True),
        (TALKS, "and on Saturday?", "Are there talks in Porto on Saturday?", True),
        (TALKS, "for young children?", "Are there talks for young children in Porto on Friday?", True),
        (BAND, "What was the first album?", "What was the first album of Frank Zappa?", True),
    ],
)
async def test_in_always_a_whole_question_gains_nothing_from_an_old_topic(demo, earlier, message, rewrite, is_used):
    with scripted(rewrite) as llm:
        talk = Talk(variant(demo, llm, mode="always"), language="pt" if earlier == PALESTRAS else "en")
        talk.memory.history = (Utterance(role="user", text=earlier[0]), Utterance(role="assistant", text=earlier[1]))
        trace = (await talk.turn(message, talk.now, until="corrected")).trace
    assert trace.corrected == (rewrite if is_used else message)
    assert any("earlier topic" in rule.note for rule in trace.rules) != is_used


async def test_a_bots_own_plain_template_gets_the_text_as_typed(tmp_path):
    with scripted("", "0") as llm:
        bot = make_bot(tmp_path, "mode: always" + DESK, llm, prompts__correction_j2="Mend: {{ text }}")
        await Talk(bot).say("{{ 2+3 }} {% raw")
    assert [(m.role, m.content) for m in llm.prompts[0].messages] == [("user", "Mend: {{ 2+3 }} {% raw")]


async def test_a_prompt_that_is_too_long_loses_its_history_and_keeps_the_question(desk):
    talk = Talk(desk)
    await talk.say("Where can I park?")
    with scripted(PromptTooLongError(), "When do you open?", "0") as llm:
        talk.manager = Talk(variant(desk, llm, mode="always")).manager
        await talk.say("When do you open?")
    long, short = (prompt.messages for prompt in llm.prompts[:2])
    assert "Elm Street" in long[-1].content and short[-1].content == "Message: When do you open?"
    assert short[0] == long[0]


async def test_the_embedded_model_resolves_a_pronoun(demo, embedded_llm):
    talk = Talk(variant(demo, embedded_llm))
    assert "iron oxide" in await talk.say("What is Mars?", "why is it red?")
    assert talk.trace.corrected == "Why is Mars red?"
