"""One rule for each answerer. Its side condition is the answerer's step."""

import logging
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from typing import Any

from pydantic import TypeAdapter

from ....answerers.contract import MOST_OPEN_QUESTIONS, Called, Cancel, Context, Courtesy, Input, Reply, Return, Step
from ....answerers.requests import ChangeProfile, Request
from ...bot.bot import Member
from ...memory import Task
from ..hearing import local_time
from ..rule import Proposal, Rule, Turn
from ..state import InformationState, Invocation, Said
from .talking import phrase_for

log = logging.getLogger(__name__)
_STEP = TypeAdapter(Step)
_CALL_ID_LENGTH = 32


@dataclass(frozen=True)
class _Stepped:
    invocation: Invocation
    step: Step
    for_callee: Input | None
    """If the step calls another answerer, the input for that one."""


class Answering(Rule[_Stepped]):
    watches = ("choice", "invocation")

    def __init__(self, member: Member) -> None:
        self.name = f"answerer:{member.name}"
        self._member = member
        self._calls = 0

    def precondition(self, state: InformationState) -> bool:
        invocation = _due(state)
        return invocation is not None and invocation.path[-1] == self._member.name

    async def side_condition(self, turn: Turn) -> _Stepped | None:
        if (invocation := _due(turn.state)) is None:
            return None
        step = await self._step(turn, invocation)
        if step.error:
            log.warning("The answerer '%s' failed: %s", self._member.name, step.error)
        return _Stepped(invocation, step, await _for_callee(turn, step))

    async def _step(self, turn: Turn, invocation: Invocation) -> Step:
        member = self._member
        self._calls += 1
        call = f"{member.name}:{self._calls}"
        journal = turn.journal if member.offer.acts else None
        if journal and (kept := journal.recall(call)):
            return _STEP.validate_json(kept)
        given = input_for(member, invocation.given)
        state = turn.state.memory.answerers.get(member.name, {})
        step = await member.guard.step(given, context_for(turn, invocation.path, call), state)
        if journal:
            await journal.keep(call, _STEP.dump_json(step).decode())
        return step

    def effect(self, turn: Turn, found: _Stepped) -> Proposal:
        invocation = found.invocation
        step = found.step
        state = turn.state
        name = self._member.name
        profile = dict(state.memory.profile)
        for request in step.requests:
            if isinstance(request, ChangeProfile):
                profile = request.applied_to(profile)
        changes: dict[str, Any] = {
            "answerers": state.memory.answerers | {name: dict(step.state)},
            "profile": profile,
            "requests": _requests(state, invocation, step),
            "tasks": _tasks(turn, invocation, step),
        }
        said = (*state.said, *(Said(reply, reply.by or name) for reply in step.replies))
        reason = step.note
        call = step.call
        if call and found.for_callee:
            inner = Invocation((*invocation.path, call.answerer), found.for_callee)
            changes |= {"said": said, "invocation": inner}
            if not (reason or call.cancel or call.refused):
                reason = turn.say("why.called", name=name, other=call.answerer)
        elif callers := invocation.path[:-1]:
            # What it said goes to its caller, who may relay it.
            changes["invocation"] = Invocation(callers, Return(invocation.given.text, state.reading, step, name))
        else:
            closing = _closing(turn, invocation, step, silent=not said)
            changes |= {"answer": step, "said": (*said, *closing)}
        if step.cannot_answer and not isinstance(invocation.given, Courtesy):
            reason = turn.say("why.unavailable" if step.error else "why.cannot_answer", name=name)
        return Proposal(changes, reason=reason, note=f"{step.status.value} {step.detail}".strip(), error=step.error)


def _due(state: InformationState) -> Invocation | None:
    """The step that is to be made next, if any."""
    if state.invocation:
        return state.invocation
    chosen = state.choice and state.choice.invocation
    if not chosen:
        return None
    # An answerer that was called and still waits goes on reporting to its caller.
    waiting = next((task for task in state.memory.tasks if task.path[-1] == chosen.path[-1]), None)
    return replace(chosen, path=waiting.path) if waiting else chosen


def _requests(state: InformationState, invocation: Invocation, step: Step) -> tuple[tuple[str, Request], ...]:
    """The turn's requests, with this step's. A caller may undo its callee's, apart from changes to the profile."""
    undone = invocation.given.by if step.undoes and isinstance(invocation.given, Return) else None
    kept = [(owner, each) for owner, each in state.requests if owner != undone or isinstance(each, ChangeProfile)]
    added = [(invocation.path[-1], request) for request in step.requests]
    return (*kept, *added)


def _tasks(turn: Turn, invocation: Invocation, step: Step) -> tuple[Task, ...]:
    """Each asker has one task. A question, its own or one that it relays, puts that task on top."""
    memory = turn.state.memory
    name = invocation.path[-1]
    tasks = {task.path[-1]: task for task in memory.tasks if task.path[-1] != name or step.error}
    if question := step.question:
        relayed = tasks.pop(question.asker, None)
        path = relayed.path if relayed else tuple(dict.fromkeys((*invocation.path, question.asker)))
        tasks[question.asker] = Task(path=path, question=question, language=memory.language)
    return tuple(tasks.values())[-MOST_OPEN_QUESTIONS:]


def _closing(turn: Turn, invocation: Invocation, step: Step, silent: bool) -> list[Said]:
    if step.question:
        asked = step.question.reply
        reply = asked.model_copy(update={"text": f"{step.lead} {asked.text}".strip()})
        return [Said(reply, step.question.asker, asks=True)]
    if not silent:
        return []
    phrase = phrase_for(turn) if isinstance(invocation.given, Courtesy) else None
    if not phrase:
        phrase = "unavailable" if step.error else "no_answer"
    text = turn.say(f"dialogue.{phrase}", name=turn.bot.settings.name)
    return [Said(Reply(text=text), invocation.path[-1])]


async def _for_callee(turn: Turn, step: Step) -> Input | None:
    if step.call is None:
        return None
    if step.call.cancel:
        return Cancel(step.call.text, turn.state.reading)
    call = step.call
    return Called(call.text, await turn.read_alone(call.text), call.values, call.refused, call.shown_as)


def input_for(member: Member, given: Input) -> Input:
    """Only an answerer that asks for sensitive values sees any."""
    return given if member.offer.sensitive else replace(given, reading=replace(given.reading, secrets=()))


def context_for(turn: Turn, path: tuple[str, ...] = ("",), call: str = "") -> Context:
    memory = turn.state.memory
    event = turn.state.event
    return Context(
        language=memory.language,
        now=local_time(turn.bot, memory, event.time),
        conversation=event.conversation,
        visitor=memory.visitor,
        turn=str(event.turn),
        call=sha256(f"{event.conversation} {event.turn} {call}".encode()).hexdigest()[:_CALL_ID_LENGTH],
        profile=memory.profile,
        records=turn.records,
        address=event.address,
        signed_in=memory.identity is not None,
        spoke_last=memory.current == path[0],
        has_caller=len(path) > 1,
        switchboard=turn.switchboard,
        passage=memory.passage,
        ask_llm=partial(turn.asker.ask_freely, path[-1]),
    )
