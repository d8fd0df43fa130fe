"""Runs cases through the dialogue manager, and adds what every kind of report has."""

import asyncio
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy as np

from ..controller import clock
from ..controller.bot.bot import Bot
from ..controller.dialogue.manager import DialogueManager, Outcome
from ..controller.dialogue.rehearsal import Rehearsal
from ..language.text import plain
from .cases import Case
from .report import Cell, Metric, Report, ReportTable, Result
from .statistics import share

AfterCase = Callable[[Result], Awaitable[None]]
_MOST_LINES_NAMED = 10


async def _do_nothing(result: Result) -> None:
    pass


@dataclass(frozen=True)
class Grade:
    expected: str | None
    got: str | None
    right: bool
    score: float | None = None
    """From 0 to 1, for a kind in which a case can be partly right."""
    token_f1: float | None = None


class Benchmark(ABC):
    kind: str
    needs: str
    """The field that each case must have."""
    until = "next_utterance"
    prompt: str | None = None
    """The prompt under test. If its call fails, the case is an error, though a visitor would get a fallback."""

    def grade(self, case: Case, outcome: Outcome) -> Grade:
        """Grades a case that stands alone. A kind whose cases depend on each other overrides `results` instead."""
        raise NotImplementedError

    async def results(self, manager: DialogueManager, cases: Sequence[Case], after_case: AfterCase) -> list[Result]:
        """One result for each case, in the cases' order."""
        results = []
        for case in cases:
            outcome = await Rehearsal(manager, case.history).turn(case.text, clock.now(), self.until)
            results.append(self._result(case, outcome, self.grade(case, outcome)))
            await after_case(results[-1])
        return results

    @abstractmethod
    def metrics(self, results: Sequence[Result]) -> Mapping[str, Metric | None]:
        """The first metric is the headline."""

    def leading_tables(self, results: Sequence[Result]) -> list[ReportTable]:
        """These tables go before the ones that every kind has, and `tables` go after them."""
        return []

    def tables(self, results: Sequence[Result]) -> list[ReportTable]:
        return []

    async def run(
        self, manager: DialogueManager, cases: Sequence[Case], name: str, llm: str, after_case: AfterCase = _do_nothing
    ) -> Report:
        bot = manager.bot
        learnt = await asyncio.to_thread(_learnt_lines, cases, manager) if self.needs != "conversation" else set()
        warnings = _overlap_warnings(learnt)
        if blank := [str(case.line) for case in cases if not case.text.strip()]:
            warnings.append(
                f"The text is blank on line {', '.join(blank[:_MOST_LINES_NAMED])}. The API would refuse it."
            )
        for step, standing in (await manager.trial.settled()).items():
            if standing.state != "earned" or standing.withheld:
                warnings.append(f"The LLM's trial for {step}: {standing.summary}")

        results = await self.results(manager, cases, after_case)
        return await asyncio.to_thread(self._report, bot, name, llm, results, learnt, warnings)

    def _report(
        self, bot: Bot, name: str, llm: str, results: list[Result], learnt: set[int], warnings: list[str]
    ) -> Report:
        measured = {**self.metrics(results), **_common(results)}
        metrics = {key: metric for key, metric in measured.items() if metric}
        tables = [*self.leading_tables(results), _by_learning(results, learnt), _by_tag(results), *self.tables(results)]
        return Report(
            kind=self.kind,
            bot=bot.settings.name,
            mode=bot.settings.mode,
            llm=llm,
            cases=name,
            headline=next(iter(metrics)),
            metrics=metrics,
            tables=[table for table in tables if table.rows],
            warnings=warnings,
            results=results,
        )

    def _result(self, case: Case, outcome: Outcome, grade: Grade) -> Result:
        trace = outcome.trace
        failed_calls = (call.error for call in trace.llm_calls if call.prompt == self.prompt)
        errors = (trace.error, *(rule.error for rule in trace.rules), *failed_calls)
        error = next(filter(None, errors), None)
        score = float(grade.right) if grade.score is None else grade.score
        history = repr([said.text for said in case.history])
        return Result(
            line=case.line,
            text=case.text,
            tags=case.tags,
            expected=grade.expected,
            got=None if error else grade.got,
            right=grade.right and not error,
            score=0 if error else score,
            token_f1=grade.token_f1,
            conversation=case.conversation,
            context=f"{crc32(history.encode()):x}",
            error=error,
            outage=next((call.error for call in trace.llm_calls if call.is_outage), None),
            decision="error" if error else trace.decision,
            confidence=None if error else trace.confidence,
            reply="\n".join(trace.replies),
            why=outcome.why,
            llm_calls=len(trace.llm_calls),
            prompts=[call.prompt for call in trace.llm_calls],
            tokens=sum(call.prompt_tokens + call.output_tokens for call in trace.llm_calls),
            ms=trace.ms,
        )


def _common(results: Sequence[Result]) -> dict[str, Metric | None]:
    median, slow = np.quantile([result.ms for result in results], (0.5, 0.95)).tolist()
    return {
        "right": share("Right, of all cases", (result.right for result in results)),
        "errors": share("Ended in an error", (bool(result.error) for result in results)),
        "llm_calls": Metric(label="LLM calls a turn", value=sum(r.llm_calls for r in results) / len(results), unit=""),
        "tokens": Metric(label="Tokens a turn", value=sum(r.tokens for r in results) / len(results), unit=""),
        "median_ms": Metric(label="Median time", value=median, unit="ms"),
        "p95_ms": Metric(label="95th percentile time", value=slow, unit="ms"),
    }


def _by_tag(results: Sequence[Result]) -> ReportTable:
    tagged: defaultdict[str, list[bool]] = defaultdict(list)
    for result in results:
        for tag in result.tags:
            tagged[tag].append(result.right)
    return _shares("By tag", "Tag", dict(sorted(tagged.items())))


def _by_learning(results: Sequence[Result], learnt: set[int]) -> ReportTable:
    rights = {}
    if learnt:
        rights["Learnt from"] = [result.right for result in results if result.line in learnt]
        rights["Not learnt from"] = [result.right for result in results if result.line not in learnt]
    return _shares("Apart from what routing has learnt", "Part", rights)


def _shares(title: str, heading: str, groups: Mapping[str, Sequence[bool]]) -> ReportTable:
    rows: list[list[Cell]] = []
    for name, rights in groups.items():
        if metric := share(name, rights):
            rows.append([name, len(rights), f"{metric.low:.1f} to {metric.high:.1f}", round(metric.value, 1)])
    return ReportTable(title=title, columns=[heading, "Cases", "95% interval", "Right, %"], rows=rows, plot="bars")


def _learnt_lines(cases: Sequence[Case], manager: DialogueManager) -> set[int]:
    """The lines of the cases that are among the examples or labels."""
    texts = {plain(example.text) for example in manager.bot.classifier.examples}
    lines = set()
    for case in cases:
        is_correction_learnt = case.answerer and plain(case.corrected or "") in texts
        if plain(case.text) in texts or is_correction_learnt:
            lines.add(case.line)
    return lines


def _overlap_warnings(learnt: set[int]) -> list[str]:
    if not learnt:
        return []
    lines = sorted(learnt)
    listed = ", ".join(map(str, lines[:_MOST_LINES_NAMED]))
    if len(lines) > _MOST_LINES_NAMED:
        listed += ", …"
    return [f"{len(lines)} of the cases are among the bot's examples, which flatters the result. See line {listed}."]
