"""One rule for each answerer. Its side condition is the answerer's step."""

import logging
from dataclasses import replace
from functools import partial
from hashlib import sha256
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter

from ....answerers.contract import MOST_OPEN_QUESTIONS, ChangeProfile, Input, Reply, Step
from ....language.social import social_act
from ...bot.bot import Member
from ..memory import Task
from ..rule import Proposal, Rule, Turn
from ..state import InformationState, Invocation, Said

log = logging.getLogger(__name__)
_STEP = TypeAdapter(Step)


class Answering(Rule[tuple[Invocation, Step]]):
    watches = ("choice", "invocation")

    def __init__(self, member: Member) -> None:
        self.name = f"answerer:{member.name}"
        self._member, self._calls = member, 0

    def precondition(self, state: InformationState) -> bool:
        invocation = _due(state)
        return invocation is not None and invocation.path[-1] == self._member.name

    async def side_condition(self, turn: Turn) -> tuple[Invocation, Step] | None:
        if (invocation := _due(turn.state)) is None:
            return None
        step = await self._step(turn, invocation)
        if step.error:
            log.warning("The answerer '%s' failed: %s", self._member.name, step.error)
        return invocation, step

    async def _step(self, turn: Turn, invocation: Invocation) -> Step:
        member, self._calls = self._member, self._calls + 1
        journal, call = turn.journal if member.offer.acts else None, f"{member.name}:{self._calls}"
        if journal and (kept := journal.recall(call)):
            return _STEP.validate_json(kept)
        step = await member.guard.step(
            input_for(turn, invocation, call), turn.state.memory.answerers.get(member.name, {})
        )
        if journal:
            await journal.keep(call, _STEP.dump_json(step).decode())
        return step

    def effect(self, turn: Turn, found: tuple[Invocation, Step]) -> Proposal:
        invocation, step = found
        state, name = turn.state, self._member.name
        profile = dict(state.memory.profile)
        for request in step.requests:
            if isinstance(request, ChangeProfile):
                profile = request.applied_to(profile)
        changes: dict[str, Any] = {
            "answerers": state.memory.answerers | {name: dict(step.state)},
            "profile": profile,
            "requests": (*state.requests, *((name, request) for request in step.requests)),
            "tasks": _tasks(turn, invocation, step),
        }
        said = (*state.said, *(Said(reply, reply.by or name) for reply in step.replies))
        reason = step.note
        if call := step.call:
            inner = Invocation((*invocation.path, call.answerer), call.text, cancelled=call.cancel, values=call.values)
            changes |= {"said": said, "invocation": inner}
            reason = reason or ("" if call.cancel else turn.say("why.called", name=name, other=call.answerer))
        elif callers := invocation.path[:-1]:
            # What it said goes to its caller, who may relay it.
            changes["invocation"] = Invocation(callers, invocation.text, returned=step, returned_by=name)
        else:
            changes |= {"answer": step, "said": (*said, *_closing(turn, step, name, silent=not said))}
        if step.cannot_answer and not invocation.courtesy:
            reason = turn.say("why.unavailable" if step.error else "why.cannot_answer", name=name)
        return Proposal(changes, reason=reason, note=f"{step.status.value} {step.detail}".strip(), error=step.error)


def _due(state: InformationState) -> Invocation | None:
    if state.invocation or not state.choice or not (chosen := state.choice.invocation):
        return state.invocation
    # An answerer that was called and still waits goes on reporting to its caller.
    waiting = next((task for task in state.memory.tasks if task.path[-1] == chosen.path[-1]), None)
    return replace(chosen, path=waiting.path) if waiting else chosen


def _tasks(turn: Turn, invocation: Invocation, step: Step) -> tuple[Task, ...]:
    """Each asker has one task. A question, its own or one that it relays, puts that task on top."""
    memory, name = turn.state.memory, invocation.path[-1]
    tasks = {task.path[-1]: task for task in memory.tasks if task.path[-1] != name or step.error}
    if question := step.question:
        relayed = tasks.pop(question.asker, None)
        path = relayed.path if relayed else tuple(dict.fromkeys((*invocation.path, question.asker)))
        tasks[question.asker] = Task(path=path, question=question, language=memory.language)
    return tuple(tasks.values())[-MOST_OPEN_QUESTIONS:]


def _closing(turn: Turn, step: Step, name: str, silent: bool) -> list[Said]:
    if step.question:
        asked = step.question.reply
        reply = asked.model_copy(update={"text": f"{step.lead} {asked.text}".strip()})
        return [Said(reply, step.question.asker, asks=True)]
    if not silent:
        return []
    phrase = social_act(turn.state.corrected or "") or ("unavailable" if step.error else "no_answer")
    return [Said(Reply(text=turn.say(f"dialogue.{phrase}", name=turn.bot.settings.name)), name)]


def input_for(turn: Turn, invocation: Invocation, call: str) -> Input:
    memory, event, heard = turn.state.memory, turn.state.event, turn.state.heard
    may_see_all = turn.bot.members[invocation.path[-1]].offer.sensitive
    called = turn.state.invocation is not None and invocation.returned is None
    return Input(
        text=invocation.text,
        typed=invocation.text if called or heard is None else heard.typed if may_see_all else heard.shown,
        language=memory.language,
        now=event.time.astimezone(ZoneInfo(memory.timezone or turn.bot.settings.timezone)),
        conversation=event.conversation,
        visitor=memory.visitor,
        turn=str(event.turn),
        call=sha256(f"{event.conversation} {event.turn} {call}".encode()).hexdigest()[:32],
        profile=memory.profile,
        records=turn.records,
        signed_in=memory.identity is not None,
        follows_up=invocation.follows_up,
        courtesy=invocation.courtesy,
        answering=invocation.answering,
        picked=invocation.picked,
        cancelled=invocation.cancelled,
        called=called,
        values=invocation.values,
        has_caller=len(invocation.path) > 1,
        returned=invocation.returned,
        returned_by=invocation.returned_by,
        switchboard=turn.switchboard,
        passage=memory.passage,
        ask_llm=partial(turn.asker.ask_freely, invocation.path[-1]),
    )
