import pytest

from support.bots import DESK, NOW, Talk, make_bot, write_bot
from tertulia.answerers.contract import AnswererType, Reply, Step
from tertulia.answerers.registry import BuiltInTypes
from tertulia.answerers.settings import Settings
from tertulia.controller.bot.loading import load_bot
from tertulia.controller.dialogue.manager import DialogueManager
from tertulia.controller.dialogue.rehearsal import MemoryRecords
from tertulia.controller.dialogue.rule import Preference, Proposal, Rule
from tertulia.controller.dialogue.state import Choice, Event
from tertulia.controller.memory import Memory


def weakest_first(blackboard):
    return min(blackboard, key=lambda rule: blackboard[rule].preference)


async def test_two_rules_propose_and_the_strategy_decides(desk):
    usual = Talk(desk)
    assert "e-mail" in await usual.say("Sign me up", "My name is Rosa Parking")
    contest = next(fired for fired in usual.trace.rules if fired.lost)
    assert (contest.rule, [loser.rule for loser in contest.lost]) == ("open_question", ["redirection"])

    contrary = Talk(desk)
    await contrary.say("Sign me up")
    contrary.manager = DialogueManager(desk, strategy=weakest_first)
    assert (await contrary.say("My name is Rosa Parking")).startswith("The garage")


async def test_a_losing_rule_calls_no_answerer(tmp_path, service):
    facts = f"  facts: {{type: http, description: Lives., examples: [Ada Lovelace biography], url: '{service.url}'}}"
    talk = Talk(make_bot(tmp_path, DESK + facts))
    await talk.say("Sign me up", "Ada Lovelace")
    assert any("facts" in loser.reason for fired in talk.trace.rules for loser in fired.lost)
    assert service.bodies == []


class Emergency(Rule):
    name, watches = "emergency", ("ranking",)

    async def side_condition(self, turn):
        return "fire" in turn.state.corrected or None

    def effect(self, turn, found):
        choice = Choice("decline", reply=Reply(text="Call the fire brigade."))
        return Proposal({"choice": choice}, Preference.OPEN_QUESTION, "It sounded urgent.")


async def test_a_rule_is_added_without_editing_another(desk):
    talk = Talk(desk, extra_rules=[Emergency()])
    assert await talk.say("The car park is on fire") == "Call the fire brigade."
    assert talk.outcomes[-1].why == "It sounded urgent."
    assert await talk.say("Where can I park?") == "The garage is on Elm Street."


class CounterSettings(Settings):
    by: int


class Counter:
    def __init__(self, settings, setup):
        self.by = settings.by

    async def step(self, given, context, state):
        if "break" in given.text:
            raise ValueError(given.text)
        total = state.get("total", 0) + self.by
        return Step([Reply(text=f"That makes {total}.")], {"total": total})


@pytest.fixture
def counting(tmp_path):
    folder = write_bot(tmp_path, DESK + "  count: {type: counter, by: 2, description: Counts sheep.}")
    return load_bot(folder, NOW, types={**BuiltInTypes(), "counter": AnswererType(CounterSettings, Counter)})


async def test_an_answerer_type_is_added_without_editing_another(counting):
    assert await Talk(counting).say("count sheep", "count my sheep") == "That makes 4."


async def test_an_answerer_that_raises_costs_neither_the_reply_nor_its_state(counting):
    talk = Talk(counting)
    assert "try again" in await talk.say("count sheep", "count sheep and break")
    assert "ValueError" in talk.trace.model_dump_json()
    assert await talk.say("count sheep") == "That makes 4."


async def test_a_rule_that_raises_gives_an_apology_and_leaves_the_memory(desk):
    class Broken(Emergency):
        def effect(self, turn, found):
            raise KeyError

    memory = Memory(language="en")
    outcome = await DialogueManager(desk, extra_rules=[Broken()]).update(
        memory, Event("message", NOW, "fire"), MemoryRecords()
    )
    assert "went wrong" in outcome.said[0].reply.text
    assert outcome.trace.error.startswith("KeyError") and outcome.memory == memory


async def test_an_update_leaves_the_memory_it_was_given(desk):
    talk = Talk(desk)
    await talk.say("Sign me up", "Ana Lima")
    before = talk.memory.model_dump_json()
    await talk.manager.update(talk.memory, Event("message", NOW, "ana@example.org"), MemoryRecords())
    assert talk.memory.model_dump_json() == before


async def test_the_memory_is_bounded_and_an_open_form_survives(desk):
    talk = Talk(desk)
    await talk.say("Sign me up", "Ana Lima", *["When do you open?"] * 20)
    size = len(talk.memory.model_dump_json())
    assert await talk.say(*["When do you open?"] * 60) == "We open at nine."
    assert len(talk.memory.model_dump_json()) == size
    assert "seats" in await talk.say("ana@example.org")


async def test_a_conversation_outlives_the_removal_of_its_answerer(desk, tmp_path):
    talk = Talk(desk)
    await talk.say("Sign me up")
    talk.manager = DialogueManager(make_bot(tmp_path, DESK.partition("  signup:")[0]))
    assert (await talk.say("When do you open?")).endswith("could not finish it or send it.\nWe open at nine.")


async def test_it_asks_when_two_answerers_fit_alike(tmp_path):
    bot = make_bot(
        tmp_path,
        """
        answerers:
          bus: {type: fixed, description: Bus tickets., examples: [How much is the bus?], reply: Two pounds.}
          tram: {type: fixed, description: Tram tickets., examples: [How much is the tram?], reply: One pound.}
        """,
    )
    talk = Talk(bot)
    await talk.say("What is the price of tickets?")
    assert talk.trace.decision == "clarify"
    assert await talk.say("the tram") == "One pound."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("hello", "welcome to Science Nights"),
        ("what can you do?", "Explaining science"),
        ("thanks!", "welcome"),
        ("bye", "Goodbye"),
        ("What should I cook tonight?", "can't help with that. Here is what I can help with"),
        ("Qual é o melhor time de basquete?", "não posso ajudar"),
        ("cancel", "nothing in progress"),
    ],
)
async def test_the_demo_handles_the_rest_itself(demo, text, expected):
    talk = Talk(demo)
    assert expected in await talk.say(text)
    assert talk.trace.answerer is None and talk.outcomes[-1].why


async def test_the_visitors_language_holds(demo):
    talk = Talk(demo)
    assert "Certo" in await talk.say("O que é um vulcão?", "ok")
    assert "e-mail?" in await talk.say("quero me cadastrar", "John Smith")
    assert talk.memory.language == "pt"


async def test_someone_about_a_subject_is_its_answerer_if_there_is_one(tmp_path):
    bot = make_bot(tmp_path, DESK)
    assert await Talk(bot).say("Can I talk to someone about parking?") == "The garage is on Elm Street."
    for text in ("Can I talk to a human about parking?", "I need to talk to someone about a complaint"):
        assert "message" in await Talk(bot).say(text)
