"""The blackboard and the update agent."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from ...answerers.contract import Reply, Switchboard
from ...answerers.requests import EraseVisitor, Records, Request
from ...language.offload import IS_HEAVY, LONGEST_USUAL_MESSAGE, inline_unless_heavy
from ...language.published import published
from ...language.values.masking import Direction
from ...locales import say
from ..bot.bot import Bot
from ..interpreter.asking import Asker
from ..interpreter.trial import LlmTrial, TrialQueue
from ..logs import describe
from ..memory import Memory
from .changes import changes
from .hearing import read
from .rule import Journal, Proposal, Rule, Turn
from .rules import standard_rules
from .state import Event, InformationState, Kind, Said
from .trace import Fired, Proposed, Trace

log = logging.getLogger(__name__)
MOST_ATTEMPTS = 5
"""At one turn, before the visitor gets an apology."""
Blackboard = dict[str, Proposal]
Strategy = Callable[[Blackboard], str]
_MOST_UPDATES = 50
_SCORES_IN_A_TRACE = 5


def by_preference(blackboard: Blackboard) -> str:
    """The rule with the strongest preference. The order in which the rules are listed never counts."""
    return max(sorted(blackboard), key=lambda rule: (blackboard[rule].preference, blackboard[rule].evidence))


@dataclass(frozen=True)
class Outcome:
    memory: Memory
    said: Sequence[Said]
    requests: Sequence[tuple[str, Request]]
    """Each with the answerer that made it."""
    trace: Trace
    why: str


@dataclass(frozen=True)
class DialogueManager:
    bot: Bot
    strategy: Strategy = by_preference
    extra_rules: Sequence[Rule[Any]] = ()
    switchboard: Switchboard | None = None
    trial_queue: TrialQueue = field(default_factory=TrialQueue)

    @cached_property
    def trial(self) -> LlmTrial:
        return LlmTrial(self.bot, self.trial_queue)

    async def update(
        self,
        memory: Memory,
        event: Event,
        records: Records,
        until: str = "next_utterance",
        journal: Journal | None = None,
    ) -> Outcome:
        """Runs one turn, or the part of it that sets the slot `until`. It writes to the journal alone."""
        started = time.perf_counter()
        IS_HEAVY.set(len(event.text) > LONGEST_USUAL_MESSAGE)
        shown = await inline_unless_heavy(self.shown, memory, event.text, event.time, event.kind)
        state = InformationState(self._usable(memory), event)
        if lost := [task for task in memory.tasks if task not in state.memory.tasks and not task.question.casual]:
            state.served = (Said(Reply(text=say(state.memory.language, "dialogue.task_gone"))),)
            if lost[-1].question.sensitive:  # no rule now knows that the message may be its value
                state.event = replace(event, text=shown)
        trace = Trace(turn=event.turn, kind=event.kind, time=event.time, text=shown)
        trace.prompts = {name: template.version for name, template in self.bot.templates.items()}
        asker = Asker(self.bot.llm, self.bot.templates, trace.llm_calls, self.trial.allows)
        turn = Turn(self.bot, state, records, asker, journal, self.switchboard)
        try:
            await self._fire_rules(turn, trace, until)
        except Exception as error:  # whatever broke, the visitor gets a reply and keeps their place
            trace.error = describe(error)
            trace.ms = _ms_since(started)
            log.error("A turn failed: %s", trace.error)
            return apology(self._usable(memory), trace)

        said = state.next_utterance or ()
        trace.language = state.memory.language
        trace.handoff = state.memory.handoff
        has_erased = any(isinstance(request, EraseVisitor) for _, request in state.requests)
        trace.changes = [] if has_erased else changes(memory, state.memory, self.bot)  # they would quote what went
        trace.unanswered = bool(trace.basis and state.answer and state.answer.cannot_answer and not state.answer.error)
        trace.failed = state.has_failed
        trace.replies = [each.reply.text for each in said]
        trace.ms = _ms_since(started)
        return Outcome(state.memory, said, state.requests, trace, trace.why)

    def shown(self, memory: Memory, text: str, time: datetime, kind: Kind = "message") -> str:
        """A message as anyone may see it, were it the next in this conversation."""
        if kind == "reply":
            return self.bot.mask(text, Direction.FROM_STAFF)
        if text and memory.tasks and memory.tasks[-1].question.sensitive:
            return read(self.bot, self._usable(memory).model_copy(update={"tasks": memory.tasks}), text, time).text
        return self.bot.mask(text, Direction.TO_STAFF if memory.handoff else Direction.TO_ASSISTANT)

    async def _fire_rules(self, turn: Turn, trace: Trace, until: str) -> None:
        state = turn.state
        rules = [*standard_rules(self.bot), *self.extra_rules]
        state.apply({"event": state.event})
        seen: Counter[str] = Counter()
        while getattr(state, until) is None:
            started = time.perf_counter()
            changed = {slot for slot, version in state.versions.items() if version > seen[slot]}
            seen = state.versions.copy()
            blackboard = await _proposals([rule for rule in rules if not changed.isdisjoint(rule.watches)], turn)
            if not blackboard or len(trace.rules) == _MOST_UPDATES:
                raise RuntimeError("The rules came to no utterance.")

            winner = self.strategy(blackboard)
            proposal = blackboard.pop(winner)
            state.apply(proposal.changes)
            if trace.decision is None:  # of several requests, the trace's summary is of the first
                _summarise(state, trace)
            trace.rules.append(_fired(winner, proposal, blackboard, _ms_since(started)))

    def _usable(self, memory: Memory) -> Memory:
        """A copy without what refers to an answerer or language that `bot.yaml` has since lost."""
        members = self.bot.members
        languages = self.bot.settings.languages
        offered = memory.offered
        abandoned = {task.path[-1] for task in memory.tasks} - members.keys()  # a draft may hold sensitive values
        return memory.model_copy(
            update={
                "language": memory.language if memory.language in languages else languages[0],
                "tasks": tuple(task for task in memory.tasks if all(name in members for name in task.path)),
                "answerers": {name: state for name, state in memory.answerers.items() if name not in abandoned},
                "offered": offered if offered and offered.answerer in (None, *members) else None,
            }
        )


def apology(memory: Memory, trace: Trace) -> Outcome:
    trace.language = memory.language
    trace.replies = [say(memory.language, "dialogue.failed")]
    return Outcome(memory, [Said(Reply(text=trace.replies[0]))], (), trace, say(memory.language, "why.failed"))


async def _proposals(rules: Sequence[Rule[Any]], turn: Turn) -> Blackboard:
    blackboard: Blackboard = {}
    for rule in rules:
        if rule.precondition(turn.state) and (found := await rule.side_condition(turn)) is not None:
            blackboard[rule.name] = rule.effect(turn, found)
    return blackboard


def _summarise(state: InformationState, trace: Trace) -> None:
    trace.corrected = state.corrected
    if state.reading.text:
        trace.reading = published(state.reading)
    if (ranking := state.ranking).scores:
        best = [*ranking.scores.items()][:_SCORES_IN_A_TRACE]
        trace.scores = {name: round(score, 2) for name, score in best}
        trace.meaning = ranking.meaning
    if choice := state.choice:
        trace.basis = choice.basis
        trace.decision = choice.decision
        trace.confidence = round(choice.confidence, 3)
        trace.answerer = choice.invocation.path[-1] if choice.invocation else None


def _fired(rule: str, proposal: Proposal, losers: Blackboard, ms: float) -> Fired:
    lost = [_proposed(name, loser) for name, loser in losers.items()]
    return Fired(**vars(_proposed(rule, proposal)), sets=list(proposal.changes), error=proposal.error, lost=lost, ms=ms)


def _proposed(rule: str, proposal: Proposal) -> Proposed:
    return Proposed(rule=rule, preference=proposal.preference.name.lower(), reason=proposal.reason, note=proposal.note)


def _ms_since(started: float) -> float:
    return round((time.perf_counter() - started) * 1000, 2)
