"""Measures who gets each message, and what is declined."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from ..controller.dialogue.manager import Outcome
from .benchmark import Benchmark, Grade
from .cases import Case
from .report import Cell, Metric, ReportTable, Result
from .statistics import mean_of_groups, share

_BANDS = 10


class RoutingBenchmark(Benchmark):
    kind = "routing"
    needs = "answerer"
    until = "choice"
    prompt = "redirection"

    def grade(self, case: Case, outcome: Outcome) -> Grade:
        trace = outcome.trace
        return Grade(case.answerer, trace.answerer, trace.decision != "clarify" and trace.answerer == case.answerer)

    def metrics(self, results: Sequence[Result]) -> Mapping[str, Metric | None]:
        inside = [result for result in results if result.expected]
        right_inside = [result.right for result in inside]
        right_outside = [result.right for result in results if not result.expected]
        return {
            "score": mean_of_groups("Score: the mean of accuracy and declines", right_inside, right_outside),
            "accuracy": share("Accuracy in scope", right_inside),
            "declined": share("Outside cases declined", right_outside),
            "wrong_declines": share("Cases in scope declined", (result.decision == "decline" for result in inside)),
            "clarified": share("Asked which was meant", (result.decision == "clarify" for result in results)),
            "calibration_error": Metric(label="Gap between confidence and accuracy", value=_calibration_error(results)),
        }

    def tables(self, results: Sequence[Result]) -> list[ReportTable]:
        confusion = _Confusion(results)
        return [confusion.by_answerer(), _calibration(results), confusion.matrix()]


class _Confusion:
    """Counts who was expected and who got each case. A name in brackets is a decision, and not an answerer."""

    def __init__(self, results: Sequence[Result]) -> None:
        expected = [result.expected or "(decline)" for result in results]
        got = [result.got or f"({result.decision})" for result in results]
        self._expected = Counter(expected)
        self._got = Counter(got)
        self._pairs = Counter(zip(expected, got, strict=True))
        self._names = sorted({*expected, *got}, key=lambda name: (name.startswith("("), name))

    def by_answerer(self) -> ReportTable:
        rows: list[list[Cell]] = []
        for name in self._names:
            if name.startswith("(") and name not in self._expected:
                continue
            hits = self._pairs[name, name]
            precision = 100 * hits / max(self._got[name], 1)
            recall = 100 * hits / max(self._expected[name], 1)
            f1 = 100 * 2 * hits / (self._got[name] + self._expected[name])
            rows.append([name, self._expected[name], round(precision, 1), round(recall, 1), round(f1, 1)])
        columns = ["Answerer", "Cases", "Precision", "Recall", "F1"]
        return ReportTable(title="By answerer", columns=columns, rows=rows, plot="bars")

    def matrix(self) -> ReportTable:
        rows: list[list[Cell]] = []
        for name in self._names:
            if name in self._expected:
                rows.append([name, *(self._pairs[name, got] for got in self._names)])
        return ReportTable(title="Confusion matrix", columns=["Expected ↓ Got →", *self._names], rows=rows, plot="heat")


def _calibration(results: Sequence[Result]) -> ReportTable:
    rows: list[list[Cell]] = []
    for band in _bands(results):
        confidence = _expected_right(band) / len(band)
        accuracy = 100 * sum(result.right for result in band) / len(band)
        rows.append([f"{confidence:.0%}", len(band), round(accuracy, 1)])
    return ReportTable(title="Calibration", columns=["Mean confidence", "Cases", "Right, %"], rows=rows, plot="bars")


def _calibration_error(results: Sequence[Result]) -> float:
    """The expected calibration error, as a percentage."""
    bands = _bands(results)
    gaps = [abs(sum(result.right for result in band) - _expected_right(band)) for band in bands]
    decided = sum(map(len, bands))
    return 100 * sum(gaps) / max(decided, 1)


def _expected_right(band: Sequence[Result]) -> float:
    return sum(result.confidence or 0 for result in band)


def _bands(results: Sequence[Result]) -> list[list[Result]]:
    """Answers and declines, grouped by their confidence from low to high."""
    bands = defaultdict[int, list[Result]](list)
    for result in results:
        if result.decision in ("answer", "decline"):
            number = min(int(_BANDS * (result.confidence or 0)), _BANDS - 1)
            bands[number].append(result)
    return [bands[number] for number in sorted(bands)]
