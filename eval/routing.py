from collections import Counter
from collections.abc import Mapping, Sequence

from ..controller.dialogue.manager import Outcome
from .benchmark import Benchmark, Grade
from .cases import Case
from .report import Cell, Metric, ReportTable, Result
from .statistics import mean_of_groups, share


class RoutingBenchmark(Benchmark):
    kind, needs, until, prompt = "routing", "answerer", "choice", "redirection"

    def grade(self, case: Case, outcome: Outcome) -> Grade:
        trace = outcome.trace
        return Grade(case.answerer, trace.answerer, trace.decision != "clarify" and trace.answerer == case.answerer)

    def metrics(self, results: Sequence[Result]) -> Mapping[str, Metric | None]:
        inside, outside = [r for r in results if r.expected], [r for r in results if not r.expected]
        rights = [result.right for result in inside], [result.right for result in outside]
        bands = _bands(results)
        gap = sum(abs(sum(r.right - (r.confidence or 0) for r in band)) for band in bands) / max(
            sum(map(len, bands)), 1
        )
        return {
            "score": mean_of_groups("Score: the mean of accuracy and declines", *rights),
            "accuracy": share("Accuracy in scope", rights[0]),
            "declined": share("Outside cases declined", rights[1]),
            "wrong_declines": share("Cases in scope declined", (r.decision == "decline" for r in inside)),
            "clarified": share("Asked which was meant", (r.decision == "clarify" for r in results)),
            "calibration_error": Metric(label="Gap between confidence and accuracy", value=100 * gap),
        }

    def tables(self, results: Sequence[Result]) -> list[ReportTable]:
        pairs = Counter((r.expected or "(decline)", r.got or f"({r.decision})") for r in results)
        wanted, given = Counter(name for name, _ in pairs.elements()), Counter(name for _, name in pairs.elements())
        names = sorted(wanted | given, key=lambda name: (name.startswith("("), name))
        scores: list[list[Cell]] = []
        for name in (name for name in names if name in wanted or not name.startswith("(")):
            hits = 100 * pairs[name, name]
            precision, recall = hits / max(given[name], 1), hits / max(wanted[name], 1)
            f1 = 2 * hits / (given[name] + wanted[name])
            scores.append([name, wanted[name], round(precision, 1), round(recall, 1), round(f1, 1)])
        matrix: list[list[Cell]] = [[name, *(pairs[name, got] for got in names)] for name in names if name in wanted]
        calibration: list[list[Cell]] = [
            [
                f"{sum(r.confidence or 0 for r in band) / len(band):.0%}",
                len(band),
                round(100 * sum(r.right for r in band) / len(band), 1),
            ]
            for band in _bands(results)
        ]
        return [
            ReportTable(
                title="By answerer",
                columns=["Answerer", "Cases", "Precision", "Recall", "F1"],
                rows=scores,
                plot="bars",
            ),
            ReportTable(
                title="Calibration", columns=["Mean confidence", "Cases", "Right, %"], rows=calibration, plot="bars"
            ),
            ReportTable(title="Confusion matrix", columns=["Expected ↓ Got →", *names], rows=matrix, plot="heat"),
        ]


def _bands(results: Sequence[Result]) -> list[list[Result]]:
    """Answers and declines, by tenths of confidence."""
    decided = [result for result in results if result.decision in ("answer", "decline")]
    bands = [[r for r in decided if min(int(10 * (r.confidence or 0)), 9) == tenth] for tenth in range(10)]
    return [band for band in bands if band]
