"""One rule for each answerer. Its side condition is the answerer's step."""

import asyncio
import logging
from dataclasses import replace
from typing import Any
from zoneinfo import ZoneInfo

from ....answerers.contract import ChangeProfile, Input, Reply, Step
from ....language.social import social_act
from ...bot.bot import Member
from ...logs import describe
from ..memory import KEPT_TASKS, Task
from ..rule import Proposal, Rule, Turn
from ..state import InformationState, Invocation, Said

log = logging.getLogger(__name__)
_DEADLINE = 20


class Answering(Rule[tuple[Invocation, Step]]):
    watches = ("choice", "invocation")

    def __init__(self, member: Member) -> None:
        self.name = f"answerer:{member.name}"
        self._member = member

    def precondition(self, state: InformationState) -> bool:
        invocation = _due(state)
        return invocation is not None and invocation.path[-1] == self._member.name

    async def side_condition(self, turn: Turn) -> tuple[Invocation, Step] | None:
        if (invocation := _due(turn.state)) is None:
            return None
        own_state = turn.state.memory.answerers.get(self._member.name, {})
        try:
            async with asyncio.timeout(_DEADLINE):
                step = await self._member.answerer.step(_input(turn, invocation), own_state)
        except Exception as error:  # one answerer's fault must not cost the visitor their reply
            step = Step(state=own_state, cannot_answer=True, error=describe(error))
        if step.error:
            log.warning("The answerer '%s' failed: %s", self._member.name, step.error)
        return invocation, step

    def effect(self, turn: Turn, found: tuple[Invocation, Step]) -> Proposal:
        invocation, step = found
        state, name = turn.state, self._member.name
        profile = dict(state.memory.profile)
        for request in step.requests:
            if isinstance(request, ChangeProfile):
                profile |= request.values
        changes: dict[str, Any] = {
            "answerers": state.memory.answerers | {name: dict(step.state)},
            "profile": profile,
            "requests": (*state.requests, *((name, request) for request in step.requests)),
            "tasks": tuple(task for task in state.memory.tasks if task.path[-1] != name or step.error),
        }
        said = (*state.said, *(Said(reply, name) for reply in step.replies))
        reason = step.note
        if step.call:
            changes |= {"said": said, "invocation": Invocation((*invocation.path, step.call.answerer), step.call.text)}
            reason = reason or turn.say("why.called", name=name, other=step.call.answerer)
        elif callers := invocation.path[:-1]:
            # What it said goes to its caller, who may relay it.
            origin = _asked_at(invocation, step)
            changes["invocation"] = Invocation(callers, invocation.text, returned=step, returned_from=origin)
        else:
            changes |= {"answer": step, "said": (*said, *_closing(turn, step, name, silent=not said))}
            if step.question:
                task = Task(path=_asked_at(invocation, step), question=step.question, language=state.memory.language)
                changes["tasks"] = (*changes["tasks"], task)[-KEPT_TASKS:]
        if step.cannot_answer and not invocation.courtesy:
            reason = turn.say("why.unavailable" if step.error else "why.cannot_answer", name=name)
        return Proposal(changes, reason=reason, note=step.status.value, error=step.error)


def _due(state: InformationState) -> Invocation | None:
    if state.invocation or not state.choice or not (chosen := state.choice.invocation):
        return state.invocation
    # An answerer that was called and still waits goes on reporting to its caller.
    waiting = next((task for task in state.memory.tasks if task.path[-1] == chosen.path[-1]), None)
    return replace(chosen, path=waiting.path) if waiting else chosen


def _asked_at(invocation: Invocation, step: Step) -> tuple[str, ...]:
    relays = step.question is not None and step.question.asker != invocation.path[-1]
    return invocation.returned_from if relays and invocation.returned_from else invocation.path


def _closing(turn: Turn, step: Step, name: str, silent: bool) -> list[Said]:
    if step.question:
        asked = step.question.reply
        reply = asked.model_copy(update={"text": f"{step.lead} {asked.text}".strip()})
        return [Said(reply, step.question.asker, asks=True)]
    if not silent:
        return []
    phrase = social_act(turn.state.corrected or "") or ("unavailable" if step.error else "no_answer")
    return [Said(Reply(text=turn.say(f"dialogue.{phrase}", name=turn.bot.settings.name)), name)]


def _input(turn: Turn, invocation: Invocation) -> Input:
    memory, event, heard = turn.state.memory, turn.state.event, turn.state.heard
    may_see_all = turn.bot.members[invocation.path[-1]].offer.sensitive
    return Input(
        text=invocation.text,
        typed="" if heard is None else heard.typed if may_see_all else heard.shown,
        language=memory.language,
        now=event.time.astimezone(ZoneInfo(memory.timezone or turn.bot.settings.timezone)),
        conversation=event.conversation,
        visitor=memory.visitor,
        turn=str(event.turn),
        profile=memory.profile,
        records=turn.records,
        signed_in=memory.identity is not None,
        follows_up=invocation.follows_up,
        courtesy=invocation.courtesy,
        answering=invocation.answering,
        picked=invocation.picked,
        cancelled=invocation.cancelled,
        called=turn.state.invocation is not None and invocation.returned is None,
        returned=invocation.returned,
        returned_by=invocation.returned_from[len(invocation.path)] if invocation.returned else None,
    )
