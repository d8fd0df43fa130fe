"""Holds scripted conversations, and judges each to be right, wrong or refused."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ..controller import clock
from ..controller.bot.bot import Bot
from ..controller.dialogue.manager import DialogueManager, Outcome
from ..controller.dialogue.rehearsal import Rehearsal
from ..language.text import fold
from ..language.values.masking import MASK
from .benchmark import AfterCase, Benchmark, Grade
from .cases import Case
from .masking import Masker
from .report import WORST_FIRST, CaseVerdict, Cell, Metric, ReportTable, Result
from .statistics import share
from .stores import ExportedRecord, exportable, left_over

_Line = TypeVar("_Line", Case, Result)
_SHARES: dict[CaseVerdict, tuple[str, str]] = {
    "right": ("passed", "Conversations that were right"),
    "wrong": ("wrong", "Conversations that were wrong"),
    "refused": ("refused", "Conversations that were refused"),
    "error": ("with_error", "Conversations with an error"),
}
"""The name and the label of each verdict's metric."""


@dataclass(frozen=True)
class _HeldTurn:
    case: Case
    outcome: Outcome
    stored: list[ExportedRecord]
    """All that the conversation has left by the end of this turn."""


class ConversationsBenchmark(Benchmark):
    """Each case is a turn, and those with the same `conversation` are held in order."""

    kind = "conversations"
    needs = "conversation"

    async def results(self, manager: DialogueManager, cases: Sequence[Case], after_case: AfterCase) -> list[Result]:
        judged = {}
        for script in _by_conversation(cases):
            rehearsal = Rehearsal(manager, script[0].history)
            turns = []
            for case in script:
                outcome = await rehearsal.turn(case.text, clock.now())
                turns.append(_HeldTurn(case, outcome, exportable(rehearsal.records)))
                [provisional] = self._judged(turns[-1:], manager.bot)  # progress cannot wait for the last turn
                await after_case(provisional)
            judged[script[0].conversation] = iter(self._judged(turns, manager.bot))
        return [next(judged[case.conversation]) for case in cases]

    def metrics(self, results: Sequence[Result]) -> Mapping[str, Metric | None]:
        verdicts = [turns[0].verdict for turns in _by_conversation(results)]
        return {
            name: share(label, (each == verdict for each in verdicts)) for verdict, (name, label) in _SHARES.items()
        }

    def leading_tables(self, results: Sequence[Result]) -> list[ReportTable]:
        conversations = _by_conversation(results)
        return [_by_tag(conversations), _failures(conversations)]

    def _judged(self, turns: Sequence[_HeldTurn], bot: Bot) -> list[Result]:
        masker = _masker(turns, bot)
        results = [self._result(turn.case, turn.outcome, _grade(turn, masker)) for turn in turns]
        verdict = _verdict(turns, results)
        for turn, result in zip(turns, results, strict=True):
            result.verdict = verdict
            result.text = masker.text(turn.outcome.trace.text)
            result.reply = masker.text(result.reply)
            result.why = masker.text(result.why)
        return results


def _by_conversation(turns: Sequence[_Line]) -> list[list[_Line]]:
    grouped: defaultdict[str | None, list[_Line]] = defaultdict(list)
    for turn in turns:
        grouped[turn.conversation].append(turn)
    return list(grouped.values())


def _masker(turns: Sequence[_HeldTurn], bot: Bot) -> Masker:
    phrases = [phrase for turn in turns for phrase in (*turn.case.contains, *turn.case.lacks)]
    secrets = []
    for turn in turns:
        typed = turn.case.text
        shown = turn.outcome.trace.text
        if MASK in shown:  # a script may quote what was masked, to check that no reply repeats it
            secrets += [each for each in (typed, *phrases) if each in typed and each not in shown]
    return Masker(
        bot,
        stored=[record for turn in turns for record in turn.stored],
        expected=[record for turn in turns for record in turn.case.stores or ()],
        secrets=secrets,
    )


def _grade(turn: _HeldTurn, masker: Masker) -> Grade:
    case = turn.case
    trace = turn.outcome.trace
    reply = " ".join(trace.replies)
    cited = [source.name for said in turn.outcome.said for source in said.reply.sources]
    got = f"{trace.answerer or trace.decision}: {masker.text(reply)}"
    checks = [(f"contains “{masker.phrase(phrase)}”", fold(phrase) in fold(reply)) for phrase in case.contains]
    checks += [(f"lacks “{masker.phrase(phrase)}”", fold(phrase) not in fold(reply)) for phrase in case.lacks]
    if "answerer" in case.model_fields_set:
        checks.append((f"goes to {case.answerer or 'nobody'}", trace.answerer == case.answerer))
    if case.decision:
        checks.append((f"the decision is {case.decision}", trace.decision == case.decision))
    if case.source:
        checks.append((f"cites {case.source}", cited[:1] == [case.source]))
    if case.stores is not None:
        are_stored = len(turn.stored) == len(case.stores) and not left_over(turn.stored, case.stores)
        checks.append((f"stores “{masker.records(case.stores)}”", are_stored))
        if not are_stored:
            got = f"stored “{masker.records([record.fields for record in turn.stored])}”; {got}"
    unmet = [expectation for expectation, holds in checks if not holds]
    return Grade("; ".join(unmet or [expectation for expectation, _ in checks]), got, not unmet)


def _verdict(turns: Sequence[_HeldTurn], results: Sequence[Result]) -> CaseVerdict:
    if any(result.error for result in results):
        return "error"
    failed = [turn for turn, result in zip(turns, results, strict=True) if not result.right]
    if not failed:
        return "right"
    if failed[0].outcome.trace.refused and not _stored_something_unexpected(turns, results):
        return "refused"
    return "wrong"


def _stored_something_unexpected(turns: Sequence[_HeldTurn], results: Sequence[Result]) -> bool:
    """A record is judged by the first `stores` after it. If none follows, it is judged by whether its turn was right.

    So a seat that was rightly booked is not held against a later refusal to cancel it."""
    before: list[ExportedRecord] = []
    checked: list[ExportedRecord] = []
    written_in_failure = False
    for turn, result in zip(turns, results, strict=True):
        if turn.case.stores is not None:
            old = [record for record in turn.stored if record in checked]
            new = [record for record in turn.stored if record not in checked]
            if any(record in new for record in left_over([*old, *new], turn.case.stores)):
                return True
            checked = turn.stored
            written_in_failure = False
        elif not result.right and any(record not in before for record in turn.stored):
            written_in_failure = True
        before = turn.stored
    return written_in_failure


def _by_tag(conversations: Sequence[Sequence[Result]]) -> ReportTable:
    tagged: defaultdict[str, list[CaseVerdict | None]] = defaultdict(list)
    for turns in conversations:
        for tag in {tag for turn in turns for tag in turn.tags}:
            tagged[tag].append(turns[0].verdict)
    rows: list[list[Cell]] = []
    for tag, verdicts in sorted(tagged.items()):
        shares = [round(100 * verdicts.count(verdict) / len(verdicts), 1) for verdict in _SHARES]
        rows.append([tag, len(verdicts), *shares])
    columns = ["Tag", "Conversations", *(f"{verdict.capitalize()}, %" for verdict in _SHARES)]
    return ReportTable(title="Conversations by tag", columns=columns, rows=rows)


def _failures(conversations: Sequence[Sequence[Result]]) -> ReportTable:
    firsts = [next((turn for turn in turns if not turn.right), None) for turns in conversations]
    rows: list[list[Cell]] = []
    for verdict in WORST_FIRST:
        for first in firsts:
            if first and first.verdict == verdict:
                rows.append([first.conversation or "(no name)", verdict, first.line, first.text])
    columns = ["Conversation", "Verdict", "Fails from line", "Text"]
    return ReportTable(title="Conversations that were not right", columns=columns, rows=rows)
