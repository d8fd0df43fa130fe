"""The cascade. A scripted LLM here tests the wiring, and gives no figure of quality."""

import asyncio
import re

import pytest

from support.bots import DESK, Talk, make_bot, variant
from tertulia.clients.llm.contract import Output
from tertulia.controller.bot.advice import advise
from tertulia.controller.bot.loading import DEMO
from tertulia.controller.dialogue.manager import DialogueManager
from tertulia.controller.dialogue.rehearsal import Rehearsal
from tertulia.controller.launch import load_manager
from tertulia.controller.memory import Utterance
from tertulia.eval.cases import read_cases
from tertulia.eval.routing import RoutingBenchmark

ORCHESTRATOR = DEMO.parent / "eval" / "data" / "orchestrator"
TABLES = """
answerers:
  tables: {type: fixed, description: Restaurant bookings., reply: "For what time?",
           examples: [Book a table for dinner, Find me a restaurant, I want to eat out tonight]}
  weather: {type: fixed, description: The weather., reply: Sunny.,
            examples: [Will it rain today?, What is the forecast?, How hot is it in Rome?]}
"""


class Router:
    """Answers a Redirection prompt with `choose(message, offered numbers)`."""

    def __init__(self, choose):
        self.choose, self.prompts = choose, []

    async def complete(self, prompt):
        if not prompt.choices:
            return Output("")
        self.prompts.append(prompt)
        return Output(str(self.choose(prompt.messages[-1].content.removeprefix("Message: "), prompt.choices)))


@pytest.fixture(scope="module")
def orchestrator():
    return load_manager(ORCHESTRATOR, "none", None).bot


async def run(bot, llm=None):
    return await measure(RoutingBenchmark(), DialogueManager(variant(bot, llm)), ORCHESTRATOR / "cases.jsonl")


@pytest.fixture(scope="module")
def local_results(orchestrator):
    return asyncio.run(run(orchestrator)).results


async def test_an_llm_that_knows_the_labels_turns_unsure_cases_right(orchestrator, local_results):
    numbers = {None: 0, "short": 1, "long": 2}
    labels = {orchestrator.speller.mend(result.text): numbers[result.expected] for result in local_results}
    labels |= {text: numbers[name] for name, m in orchestrator.members.items() for text in m.description.values()}
    results = (await run(orchestrator, Router(lambda text, _: labels.get(text, 0)))).results
    unsure = [after for before, after in zip(local_results, results, strict=True) if before.confidence < 0.79]
    assert len(unsure) > 20 and all(result.right for result in unsure)


@pytest.mark.parametrize("choose", [lambda *_: 0, lambda *_: 1, lambda text, among: among[len(text) % len(among)]])
async def test_a_weak_llm_changes_nothing(orchestrator, local_results, choose):
    results = (await run(orchestrator, Router(choose))).results
    assert [(r.decision, r.got) for r in results] == [(r.decision, r.got) for r in local_results]


async def test_the_llm_gets_a_short_list_with_the_files_numbers(tmp_path):
    topics = ["bees", "chess", "tax", "sailing", "pottery"]
    sections = "".join(f"  {t}: {{type: fixed, description: About {t}., reply: Yes.}}\n" for t in topics)
    bot = make_bot(tmp_path, f"answerers:\n{sections}", llm := Router(lambda *_: 0))
    await DialogueManager(bot).trial.settled()
    listed = re.findall(r"^([1-9])\. (\w+):", llm.prompts[0].messages[0].content, re.MULTILINE)
    assert len(listed) == 3 and all(topics[int(number) - 1] == name for number, name in listed)
    assert list(llm.prompts[0].choices) == ["0", *(number for number, _ in listed)]


@pytest.mark.parametrize(
    ("text", "answerer"),
    [
        ("Yes, at 7", "tables"),
        ("for four people", "tables"),
        ("Will it snow in Oslo?", "weather"),
        ("What is the capital of Australia?", None),
    ],
)
async def test_it_follows_the_dialogue(tmp_path, text, answerer):
    talk = Talk(make_bot(tmp_path, TABLES))
    await talk.say("I'd like a table for dinner", text)
    assert talk.trace.answerer == answerer


async def test_thanks_after_a_fixed_reply_is_not_answered_with_it_again(desk):
    assert await Talk(desk).say("When do you open?", "thanks") == "You're welcome!"


async def test_two_requests_are_served_in_order(demo):
    talk = Talk(demo)
    await talk.say("What is an eclipse, and sign me up for Friday")
    said = talk.outcomes[-1].said
    assert (said[0].answerer, said[-1].answerer) == ("explain", "events") and "Friday 6 March" in said[-1].reply.text


async def test_a_question_asked_for_the_first_request_comes_last(desk):
    assert (await Talk(desk).say("Sign me up, and where can I park?")).endswith("What is your name?")


async def test_one_example_holds_its_own_beside_hundreds(tmp_path):
    many = "\n".join(
        f"{verb} my {thing} {n}"
        for verb in ("Track", "Cancel", "Return")
        for thing in ("order", "parcel")
        for n in range(50)
    )
    text = (
        DESK.partition("  parking:")[0]
        + "  orders: {type: fixed, description: Orders., examples: many.txt, reply: Ok.}"
    )
    talk = Talk(make_bot(tmp_path, text, many_txt=many))
    assert await talk.say("what time does the shop open on Monday?") == "We open at nine."


async def test_caution_leans_it(orchestrator, local_results):
    declines = [
        sum(r.decision == "decline" for r in (await run(variant(orchestrator, caution=c))).results) for c in (-1, 1)
    ]
    assert declines[0] < sum(result.decision == "decline" for result in local_results) < declines[1]


@pytest.mark.parametrize(
    ("earlier", "reply", "text", "corrected"),
    [
        ("Who was Marie Curie?", "A physicist.", "Where was she born?", "Where was Marie Curie born?"),
        ("Any pizza nearby?", "Luigi's serves pizza.", "What is their address?", "What is the address of Luigi's?"),
        ("A table, please", "In which price range?", "I don't care.", "I don't care about the price range."),
        ("What is a comet?", "Ice.", "What time is it?", "What time is it?"),
    ],
)
async def test_with_no_llm_a_pronoun_gets_its_subject(desk, earlier, reply, text, corrected):
    history = [Utterance(role="user", text=earlier), Utterance(role="assistant", text=reply)]
    outcome = await Rehearsal(DialogueManager(desk), history).turn(text, Talk(desk).now, until="corrected")
    assert outcome.trace.corrected == corrected


@pytest.mark.parametrize("typed", ["patrimonio", "património"])
async def test_with_no_llm_the_answerer_gets_its_own_spelling(tmp_path, service, typed):
    section = f"{{type: http, description: O patrimônio histórico da cidade., url: '{service.url}'}}"
    await Talk(make_bot(tmp_path, f"languages: [pt]\nanswerers:\n  city: {section}"), "pt").say(
        f"qual o {typed} da cidade?"
    )
    assert service.bodies[0]["text"] == "qual o patrimônio da cidade?"


def test_check_names_conflicts_and_confusable_answerers(tmp_path, desk):
    twin = "  times: {type: fixed, description: Hours., reply: Nine., "
    twin += "examples: [When do you open?, What time do you shut?, "
    twin += "Open on Sundays?]}"
    advice = "\n".join(advise(make_bot(tmp_path, DESK + twin)))
    assert (
        "“When do you open?” is given to hours and times" in advice and "hours and times are easily confused" in advice
    )
    assert advise(desk) == []


@pytest.mark.parametrize(("name", "floor"), [("clinc-few", 84), ("banking", 71)])
async def test_quality_on_public_sets_does_not_slip(shared_data, tmp_path, name, floor):
    folder = shared_data / "routing" / name
    (tmp_path / "cases.jsonl").write_text("\n".join((folder / "cases.jsonl").read_text().splitlines()[::3]))
    report = await measure(RoutingBenchmark(), load_manager(folder, "none", None), tmp_path / "cases.jsonl")
    assert report.metrics["score"].value >= floor


async def measure(benchmark, manager, path):
    return await benchmark.run(manager, read_cases(path, benchmark.needs, manager.bot.members), path.name, "")
