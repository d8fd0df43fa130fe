"""A message does not go to an answerer whose examples it is like only in its wording."""

from dataclasses import replace

import pytest

from support.bots import NOW, Talk, make_bot
from tertulia.controller.dialogue.hearing import read
from tertulia.controller.interpreter.suitability import held_back
from tertulia.controller.memory import Memory
from tertulia.language.acts import Act
from tertulia.language.reading import Reading
from tertulia.language.values.value import Value

MARINA = """
name: Marina
answerers:
  info: {type: explainer, description: Questions about the marina., sources: [rules.md]}
  trips: {type: events, description: Finds outings and books seats., sources: [trips.csv], signup: details}
  hire: {type: catalogue, description: Our services., sources: [hire.csv]}
  details: {type: form, description: Takes your details., fields: {name: {type: name}}}
  berth:
    type: form
    description: Applies for a berth.
    examples: [I want to rent a berth, Apply for a berth]
    fields: {name: {type: name}}
  repair:
    type: form
    description: Asks for a quote for a repair.
    fields: {name: {type: name}}
  chat: {type: smalltalk, description: Small talk.}
"""
RULES = """# The marina

## Children

Children under 12 may only go on the pontoons with an adult.

## Keys

If your gate key is lost or stolen, tell the harbour office, which will cancel it.

## Animals

Pets must be kept on a lead.

## Facilities

The toilets are behind the harbour office.

## Fuel

Diesel is sold at the north quay.
"""
HIRE = """Name,Category,Price,Teacher
Single kayak,Boat rental,12,Ann Reed
Rowing dinghy,Boat rental,18,Ann Reed
Sailing lesson,Tuition,40,Bo Lund
Knots workshop,Tuition,15,Bo Lund
"""
TRIPS = "Title,Date,Time\nSunset cruise,2026-03-06,18:00\nSeal watching,2026-03-07,10:00\n"


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return make_bot(tmp_path_factory.mktemp("marina"), MARINA, rules_md=RULES, hire_csv=HIRE, trips_csv=TRIPS)


@pytest.mark.parametrize(
    ("name", "text", "score", "is_kept"),
    [
        ("chat", "can I come with my canoe?", 2, False),
        ("chat", "do you like canoes?", 1.2, True),
        ("chat", "can I come with my canoe?", 3, True),
        ("berth", "how much is a berth?", 3, False),
        ("repair", "how much is a new mast?", 3, True),
        ("berth", "I want to rent a kayak", 3, False),
        ("berth", "I want to rent a mooring", 1.2, True),
        ("berth", "is the water deep?", 1.2, False),
        ("berth", "the gulls woke me", 1.2, False),
        ("berth", "the gulls woke me", 1.7, True),
        ("berth", "is a berth free?", 1.2, True),
        ("trips", "book me a taxi on Friday", 1.5, False),
        ("trips", "book me a cruise on Friday", 1.5, True),
        ("trips", "anything about dentists on Friday?", 1.5, True),
    ],
)
def test_whom_a_likeness_gives_the_message_to(bot, name, text, score, is_kept):
    ranking = replace(bot.classifier.rank(text), scores={name: score})
    reading = read(bot, Memory(language="en"), text, NOW)
    assert (held_back(bot, ranking, reading, None).scores[name] >= 1) == is_kept


async def test_a_table_that_has_the_words_comes_before_a_form_of_the_same_wording(bot):
    assert "Single kayak" in await Talk(bot).say("I want to rent a kayak")
    assert "your name" in await Talk(bot).say("I would like to rent a berth")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Somebody stole my gate key, what can I do?", "will cancel it"),
        ("my daughter is 9, can she go on the pontoons alone?", "with an adult"),
        ("where is the restroom", "behind the harbour office"),
    ],
)
async def test_a_page_answers_whatever_surrounds_the_question(bot, text, answer):
    assert answer in await Talk(bot).say(text)


def test_a_plea_for_help_after_a_preamble_is_about_the_preamble():
    plea = Reading(text="I am selling my boat, what now?", language="en", acts={Act.LEAVE: 0.1, Act.HELP: 1})
    assert plea.talk == Act.HELP
    assert replace(plea, left_over=(Value("words", "boat", "boat"),)).talk is None


async def test_a_question_on_another_subject_is_not_about_the_row_in_hand(bot):
    talk = Talk(bot)
    assert "Bo Lund" in await talk.say("Tell me about the Sailing lesson", "who teaches it?")
    assert "Bo Lund" not in await talk.say("Who won the regatta?")


async def test_one_unknown_word_is_not_another_language(bot):
    assert "write to me in" not in await Talk(bot).say("any zorbing?")
