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
from .report import Metric, Report, ReportTable, Result
from .statistics import share

AfterCase = Callable[[Result], Awaitable[None]]
"""Awaited after each case."""


async def _at_once(result: Result) -> None:
    pass


@dataclass(frozen=True)
class Grade:
    expected: str | None
    got: str | None
    right: bool
    score: float | None = None
    """For a kind in which a case can be partly right."""
    token_f1: float | None = None


class Benchmark(ABC):
    kind: str
    needs: str
    """The field that each case must have."""
    until = "next_utterance"
    prompt: str | None = None
    """The prompt under test. If its call fails, the case is an error, though a visitor would get a fallback."""

    def grade(self, case: Case, outcome: Outcome) -> Grade:
        """For a kind whose cases stand alone. Any other gives its own `results`."""
        raise NotImplementedError

    async def results(self, manager: DialogueManager, cases: Sequence[Case], each: AfterCase) -> list[Result]:
        """One for each case, in their order."""
        results = []
        for case in cases:
            outcome = await Rehearsal(manager, case.history).turn(case.text, clock.now(), self.until)
            results.append(self._result(case, outcome, self.grade(case, outcome)))
            await each(results[-1])
        return results

    @abstractmethod
    def metrics(self, results: Sequence[Result]) -> Mapping[str, Metric | None]:
        """The first is the headline."""

    def leading_tables(self, results: Sequence[Result]) -> list[ReportTable]:
        """They go before the tables that every kind has, and `tables` go after."""
        return []

    def tables(self, results: Sequence[Result]) -> list[ReportTable]:
        return []

    async def run(
        self, manager: DialogueManager, cases: Sequence[Case], name: str, llm: str, each: AfterCase = _at_once
    ) -> Report:
        bot = manager.bot
        learnt = await asyncio.to_thread(_learnt, cases, manager) if self.needs != "conversation" else set()
        warnings = _overlap(learnt)
        if blank := [str(case.line) for case in cases if not case.text.strip()]:
            warnings.append(f"The text is blank on line {', '.join(blank[:10])}. The API would refuse it.")
        for step, standing in (await manager.trial.settled()).items():
            if standing.state != "earned" or standing.withheld:
                warnings.append(f"The LLM's trial for {step}: {standing.summary}")

        results = await self.results(manager, cases, each)
        return await asyncio.to_thread(self._report, bot, name, llm, results, learnt, warnings)

    def _report(
        self, bot: Bot, name: str, llm: str, results: list[Result], learnt: set[int], warnings: list[str]
    ) -> Report:
        metrics = {name: metric for name, metric in {**self.metrics(results), **_common(results)}.items() if metric}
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
        error = next(filter(None, (trace.error, *(rule.error for rule in trace.rules), *failed_calls)), None)
        return Result(
            line=case.line,
            text=case.text,
            tags=case.tags,
            expected=grade.expected,
            got=None if error else grade.got,
            right=grade.right and not error,
            score=0 if error else grade.right if grade.score is None else grade.score,
            token_f1=grade.token_f1,
            conversation=case.conversation,
            context=f"{crc32(repr([said.text for said in case.history]).encode()):x}",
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
    parts = {"Learnt from": True, "Not learnt from": False} if learnt else {}
    rights = {name: [r.right for r in results if (r.line in learnt) == among] for name, among in parts.items()}
    return _shares("Apart from what routing has learnt", "Part", rights)


def _shares(title: str, heading: str, groups: Mapping[str, Sequence[bool]]) -> ReportTable:
    shares = [metric for name, rights in groups.items() if (metric := share(name, rights))]
    rows = [[m.label, m.of or 0, f"{m.low:.1f} to {m.high:.1f}", round(m.value, 1)] for m in shares]
    return ReportTable(title=title, columns=[heading, "Cases", "95% interval", "Right, %"], rows=rows, plot="bars")


def _learnt(cases: Sequence[Case], manager: DialogueManager) -> set[int]:
    """The lines of the cases that are among the examples or labels."""
    texts = {plain(example.text) for example in manager.bot.classifier.examples}
    return {c.line for c in cases if plain(c.text) in texts or (c.answerer and plain(c.corrected or "") in texts)}


def _overlap(learnt: set[int]) -> list[str]:
    if not (lines := [*map(str, sorted(learnt))]):
        return []
    listed = ", ".join(lines[:10]) + (", …" if len(lines) > 10 else "")
    return [f"{len(lines)} of the cases are among the bot's examples, which flatters the result. See line {listed}."]
