"""What answerers/contract.py promises, of every type in the registry."""

import asyncio
import json
from contextlib import ExitStack, nullcontext
from copy import deepcopy
from dataclasses import dataclass, replace

import pytest
from websockets.asyncio.server import serve

from support.bots import NOW, Talk
from support.samples import API_KEY, SAMPLES, write_samples
from tertulia.answerers.contract import Called, Context, Input, Message, State, Step
from tertulia.answerers.registry import BuiltInTypes
from tertulia.controller.bot.loading import load_bot
from tertulia.controller.dialogue.hearing import situation_of
from tertulia.locales import use

pytestmark = pytest.mark.parametrize("kind", BuiltInTypes())


class Switchboard:
    """Takes a BLAB bot's call on a loopback socket, as the server does. It is also its one line."""

    def __init__(self):
        self._called, self._socket = asyncio.Event(), None

    async def answer(self, socket):
        self._socket = socket
        self._called.set()
        await socket.wait_closed()

    async def expect(self):
        self._called.clear()
        return "line", "secret"

    def line(self, name):
        return nullcontext(self)

    async def picked_up(self):
        return await self._called.wait()

    async def is_held(self):
        return self._called.is_set()

    async def send(self, frame):
        await self._socket.send(frame)

    async def receive(self):
        return await self._socket.recv()


@dataclass
class Taken:
    """A step, with copies of what it was given."""

    given: Input
    context: Context
    state: State
    step: Step
    changed_its_arguments: bool


def snapshot(context, state):
    records = {name: kept for name, kept in context.records.collections.items() if kept}
    return deepcopy((state, context.profile, records))


@pytest.fixture(scope="module")
def peers():
    with ExitStack() as stack:
        yield {kind: stack.enter_context(sample.peer()) for kind, sample in SAMPLES.items() if sample.peer}


@pytest.fixture(scope="module")
def bot(tmp_path_factory, peers):
    folder = write_samples(tmp_path_factory.mktemp("bot"), SAMPLES, {kind: peer.url for kind, peer in peers.items()})
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KEY", API_KEY)
        return load_bot(folder, NOW)


@pytest.fixture
def sample(kind):
    assert kind in SAMPLES, f"Add a sample of the type '{kind}' to tests/support/samples.py."
    return SAMPLES[kind]


@pytest.fixture
async def talk(bot, peers):
    use(bot.locales)
    switchboard = Switchboard()
    async with serve(switchboard.answer, "127.0.0.1", 0) as server:
        peers["blab"].controller = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        yield Talk(bot, switchboard=switchboard)


@pytest.fixture
def member(bot, kind, sample):
    return bot.members[kind]


@pytest.fixture
def taken(member, monkeypatch):
    """Every step that the answerer takes from now on."""
    steps, real_step = [], member.answerer.step

    async def watched(given, context, state):
        before = snapshot(context, state)
        as_it_was = replace(context, records=deepcopy(context.records))
        step = await real_step(given, context, state)
        steps.append(Taken(given, as_it_was, before[0], step, snapshot(context, state) != before))
        return step

    monkeypatch.setattr(member.answerer, "step", watched)
    return steps


def replies_of(step):
    return [*step.replies, *([step.question.reply] if step.question else [])]


def check_form(step, bot, kind):
    """What every step must be like, whatever it says."""
    assert not step.error
    assert json.loads(json.dumps(step.state, allow_nan=False)) == step.state
    assert step.question is None or step.question.asker in bot.members
    assert step.call is None or step.call.answerer in bot.members
    assert not (step.requests and bot.members[kind].offer.acts)
    for reply in replies_of(step):
        lines = reply.text.splitlines()
        assert reply.text.strip() and set(reply.images) <= set(lines)
        for place, card in enumerate(reply.cards, 1):
            assert any(line.startswith((f"- {card.title}", f"{place}. {card.title}")) for line in lines)
            assert card.option in (None, *(option.label for option in reply.options))
        for attachment in reply.attachments:
            assert bot.file_of(reply.by or kind, attachment.name, "en")


async def test_routing_reaches_it_without_a_step_or_a_change(kind, sample, talk, taken):
    outcome = await talk.turn(sample.request, NOW, until="choice")
    assert outcome.trace.answerer == kind
    assert not (taken or outcome.requests or outcome.memory.answerers)


async def test_its_steps_give_only_data_and_can_run_twice(kind, sample, bot, member, talk, taken):
    assert sample.expected in await talk.say(sample.request)
    for text in sample.replies:
        await talk.say(text)
    assert taken and not talk.memory.tasks
    for each in [*taken]:
        check_form(each.step, bot, kind)
        assert not each.changed_its_arguments
        if not member.offer.acts:  # the controller keeps the step of one that acts, and does not call it again
            assert await member.answerer.step(each.given, each.context, each.state) == each.step


async def test_it_takes_each_of_its_options_and_can_be_called_off(kind, sample, bot, talk, taken):
    await talk.say(sample.request)
    after_the_request = talk.memory
    for option in talk.outcomes[-1].said[-1].reply.options:
        talk.memory = after_the_request
        await talk.say(option.label)
        assert not taken[-1].step.cannot_answer
    talk.memory = after_the_request
    await talk.say("cancel")
    assert not (talk.memory.tasks or talk.outcomes[-1].requests)
    for each in taken:
        check_form(each.step, bot, kind)


async def test_any_text_from_a_visitor_or_a_caller_gets_a_step(kind, sample, bot, member, talk, taken):
    await talk.say(sample.request)
    context, state = taken[-1].context, taken[-1].step.state
    for text in ("", "?!", '{{ text }} <b>"x" \\ %s\n\x00 🙂'):
        reading = bot.reader.read(text, situation_of(bot, talk.memory, NOW))
        check_form(await member.answerer.step(Message(text, reading), context, state), bot, kind)
        check_form(await member.answerer.step(Called(text, reading), replace(context, has_caller=True), {}), bot, kind)
