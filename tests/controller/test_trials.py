"""How a step earns its calls. The stand-in models test the wiring, and give no figure of quality."""

import asyncio
import os
import time
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from support.bots import DESK, NOW, Talk, make_bot, variant
from support.trials import Competent
from tertulia.clients.llm.contract import BusyError, CutShortError, DeadlineError, FilteredError, LLMError
from tertulia.controller import assistant as running
from tertulia.controller.assistant import Assistant
from tertulia.controller.bot.loading import DEMO
from tertulia.controller.dialogue.manager import DialogueManager
from tertulia.controller.dialogue.rehearsal import Rehearsal
from tertulia.controller.interpreter import trial_result
from tertulia.controller.interpreter.asking import Asker
from tertulia.controller.interpreter.probes import PROBE_SETS, ProbeResult
from tertulia.controller.interpreter.trial import TrialQueue
from tertulia.controller.store.connection import Database
from tertulia.eval.cases import Case, read_cases
from tertulia.eval.conversations import ConversationsBenchmark
from tertulia.eval.routing import RoutingBenchmark
from tertulia.locales import LANGUAGES, data
from tertulia.prompts.templates import Template

ALL_EARNED = dict.fromkeys(PROBE_SETS, "earned")
DAY = 24 * 3600


async def states(manager):
    return {step: each.state for step, each in (await manager.trial.settled()).items()}


def managed(bot, llm, **settings):
    return DialogueManager(variant(bot, llm, **settings))


def failing(llm, failures):
    """Its first calls end in these outputs or errors."""
    failures, usual = list(failures), llm.answer

    async def answer(prompt):
        failure = failures.pop(0) if failures else await usual(prompt)
        if isinstance(failure, Exception):
            raise failure
        return failure

    llm.answer = answer
    return llm


@pytest.fixture
def let_pass(monkeypatch):
    return lambda seconds: monkeypatch.setattr(
        trial_result, "time", SimpleNamespace(time=lambda: time.time() + seconds)
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("step", ["completion", "correction"])
async def test_each_probe_needs_the_model_can_be_passed_and_is_no_worked_example(tmp_path, step, language):
    answerers = "answerers: {desk: {type: fixed, description: Desk, examples: [desk], reply: Desk}}"
    speaker = make_bot(tmp_path, f"name: Desk\nlanguages: [{language}]\n{answerers}")
    bot = variant(speaker, Competent(speaker))
    for probe, written in zip(PROBE_SETS[step](bot).probes(), data(language, "probes")[step], strict=True):
        assert await probe(Asker(None, bot.templates, [])) == ProbeResult.WRONG, written
        assert await probe(Asker(bot.llm, bot.templates, [])) == ProbeResult.RIGHT, written
        assert written["text"] not in bot.templates[step].source


async def test_a_competent_model_earns_every_step_and_completion_first(desk):
    assert await states(managed(desk, llm := Competent(desk))) == ALL_EARNED
    assert "Answer:" in llm.prompts[0].messages[-1].content


async def test_a_trial_stops_as_soon_as_its_result_is_certain(desk):
    passed = await managed(desk, Competent(desk)).trial.settled()
    failed = await managed(desk, failing(Competent(desk), ["No idea."] * 99)).trial.settled()
    assert [(each.right, each.asked) for each in (passed["completion"], failed["completion"])] == [(4, 4), (0, 3)]
    assert {each.state for each in failed.values()} == {"not_earned"}


async def test_a_model_that_declines_too_readily_may_pick_but_not_decline(desk):
    llm = Competent(desk)
    del llm._numbers["How much is parking?"], llm._numbers["I want to register"]
    trial = managed(desk, llm).trial
    assert "apart from declining" in (await trial.settled())["redirection"].summary
    assert trial.allows("redirection") and not trial.allows("declining")


async def test_a_turn_starts_the_trials_but_neither_waits_nor_calls_until_they_are_passed(desk):
    llm, released = Competent(desk), asyncio.Event()
    usual = llm.answer

    async def held(prompt):
        await released.wait()
        return await usual(prompt)

    llm.answer = held
    rehearsal = Rehearsal(managed(desk, llm))
    before = await asyncio.wait_for(rehearsal.turn("where is the zxqvb?", NOW), 30)
    assert before.trace.llm_calls == [] and any("not earned" in rule.note for rule in before.trace.rules)
    released.set()
    await rehearsal.manager.trial_queue.emptied()
    after = await rehearsal.turn("where is the zxqvb?", NOW)
    assert after.trace.llm_calls[0].prompt == "correction"


async def test_always_has_no_trial(desk):
    trial = managed(desk, llm := Competent(desk), mode="always").trial
    assert await trial.settled() == {} and trial.allows("correction") and llm.prompts == []


async def test_a_model_that_is_down_gets_one_call_a_minute_and_is_not_remembered(desk, let_pass):
    manager = managed(desk, llm := failing(Competent(desk, "m"), [LLMError("down")]))
    for _ in range(3):
        assert await states(manager) == dict.fromkeys(PROBE_SETS, "unreachable")
    assert len(llm.prompts) == 1 and not Path(os.environ["TERTULIA_TRIALS"]).exists()
    let_pass(61)
    assert await states(manager) == ALL_EARNED


@pytest.mark.parametrize(
    ("failures", "first", "after_a_restart"),
    [
        ([DeadlineError("late")] * 3, "too_slow", "earned"),
        ([DeadlineError("late")], "earned", "earned"),
        ([BusyError(0)] * 3, "earned", "earned"),
        ([FilteredError()], "earned", "earned"),
        ([CutShortError("rambled")] * 3, "not_earned", "not_earned"),
    ],
)
async def test_slowness_fails_a_model_for_now_and_rambling_for_good(desk, failures, first, after_a_restart):
    assert (await states(managed(desk, failing(Competent(desk, "m"), failures))))["completion"] == first
    assert (await states(managed(desk, Competent(desk, "m"))))["completion"] == after_a_restart


@pytest.mark.parametrize(
    ("first", "second", "days", "is_remembered"),
    [("m", "m", 6, True), ("m", "m", 8, False), ("m", "other", 0, False), ("", "", 0, False)],
)
async def test_a_named_models_result_is_remembered_for_a_week(desk, let_pass, first, second, days, is_remembered):
    await states(managed(desk, Competent(desk, first)))
    let_pass(days * DAY)
    assert await states(managed(desk, llm := Competent(desk, second))) == ALL_EARNED
    assert (llm.prompts == []) == is_remembered


async def test_a_lapsed_result_holds_while_the_model_is_tried_again(desk, let_pass):
    manager = managed(desk, llm := Competent(desk))
    await states(manager)
    failing(llm, ["No idea."] * 99)
    let_pass(8 * DAY)
    assert manager.trial.allows("completion")
    await manager.trial_queue.emptied()
    assert not manager.trial.allows("completion")


async def test_only_the_step_whose_prompt_or_probes_changed_is_tried_again(desk, tmp_path):
    manager = managed(desk, llm := Competent(desk))
    await states(manager)

    def being_tried(bot):
        return [step for step, each in replace(manager, bot=bot).trial.results().items() if each.state == "trying"]

    edited = {**desk.templates, "correction": Template("correction", "Mend: {{ text }}", "draft")}
    assert being_tried(replace(manager.bot, templates=edited)) == ["correction"]
    assert being_tried(make_bot(tmp_path, DESK.replace("I want to register", "Enrol me"), llm)) == ["redirection"]
    assert being_tried(make_bot(tmp_path, DESK.replace("at nine", "at ten"), llm)) == []
    assert being_tried(variant(desk, Competent(desk))) == [*PROBE_SETS]


async def test_a_cache_that_is_damaged_or_cannot_be_written_costs_only_a_trial(desk, tmp_path, monkeypatch):
    await states(managed(desk, Competent(desk, "m")))
    files = [*Path(os.environ["TERTULIA_TRIALS"]).iterdir()]
    for file, damage in zip(files, [b"", b"\xff[", b'{"state": 3}'] * len(PROBE_SETS), strict=False):
        file.write_bytes(damage)
    assert await states(managed(desk, Competent(desk, "m"))) == ALL_EARNED
    monkeypatch.setenv("TERTULIA_TRIALS", str(files[0] / "under a file"))
    assert await states(managed(desk, Competent(desk, "m"))) == ALL_EARNED


@pytest.mark.parametrize(("is_embedded", "gives_way"), [(True, True), (False, False)])
async def test_only_a_model_on_the_same_cores_gives_way_to_visitors(desk, redis_url, namespace, is_embedded, gives_way):
    llm = Competent(desk, is_embedded=is_embedded)
    assistant = Assistant(managed(desk, llm), Database(redis_url, namespace))
    async with assistant.database.opened():
        assistant.worker.last_busy = busy = time.monotonic()
        first_call, usual = asyncio.Future(), llm.answer

        async def timed(prompt):
            if not first_call.done():
                first_call.set_result(time.monotonic())
            return await usual(prompt)

        llm.answer = timed
        assert await states(assistant.manager) == ALL_EARNED
    assert (first_call.result() >= busy + running._LULL_SECONDS) == gives_way


async def test_a_benchmark_waits_for_the_trials_and_warns_of_what_was_not_earned(desk):
    manager = managed(desk, failing(Competent(desk), ["No idea."] * 3))
    report = await RoutingBenchmark().run(manager, [Case(line=1, text="Is parking free?", answerer="parking")], "", "")
    assert [warning.partition(":")[0] for warning in report.warnings] == ["The LLM's trial for completion"]


@pytest.fixture(scope="module")
def embedded_trials():
    """Shared, since the real model takes half a minute over its trials."""
    return TrialQueue()


async def test_the_embedded_model_earns_completion_and_not_correction(demo, embedded_llm, embedded_trials):
    talk = Talk(variant(demo, embedded_llm), trial_queue=embedded_trials)
    earned = await states(talk.manager)
    assert earned["completion"] == "earned"
    assert earned["correction"] in ("not_earned", "too_slow")  # which one depends on the machine
    assert "iron oxide" in await talk.say("What is Mars?", "why is it red?")
    assert talk.trace.llm_calls == []


async def test_the_demos_conversations_pass_in_few_llm_calls(demo, embedded_llm, embedded_trials, monkeypatch):
    monkeypatch.setenv("TERTULIA_TODAY", "2026-03-04")
    manager = DialogueManager(variant(demo, embedded_llm), trial_queue=embedded_trials)
    benchmark = ConversationsBenchmark()
    cases = read_cases(DEMO / "cases/conversations.jsonl", benchmark.needs, demo.members)
    report = await benchmark.run(manager, cases, "conversations.jsonl", "")
    assert [result.expected for result in report.results if not result.right] == []
    assert report.metrics["llm_calls"].value <= 0.1
