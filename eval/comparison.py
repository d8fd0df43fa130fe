"""Sets a run beside an earlier one."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ..faults import Fault, SetupError
from ..language.values.masking import MASK
from .report import Cell, Report, ReportTable, Result
from .statistics import paired_p_value

_SIGNIFICANCE = 0.05
_Pair = tuple[Result, Result]
"""One case's earlier result, and its later one."""


def read_report(path: Path, kind: str) -> Report:
    fix = f"Give the --json file of an earlier `tertulia eval {kind}`."
    try:
        report = Report.model_validate_json(path.read_bytes())
    except OSError as error:
        raise SetupError(Fault(f"{error.strerror}.", fix, path)) from None
    except ValueError:
        raise SetupError(Fault("This is not a report.", fix, path)) from None
    if report.kind != kind:
        raise SetupError(Fault(f"This is a report on {report.kind}.", fix, path))
    return report


def compare(before: Report, after: Report) -> Report:
    """The later report, with the comparison added."""
    earlier = _keyed(_masked_alike(before, after))
    pairs = [(earlier[key], result) for key, result in _keyed(after.results).items() if key in earlier]
    warnings = list(after.warnings)
    if not len(pairs) == len(before.results) == len(after.results):
        warnings.append(f"The two runs share only {len(pairs)} cases, and the paired test is on those.")
    tables = [_metrics_beside(before, after), _paired_test(pairs), _changed_cases(pairs)]
    filled = [table for table in tables if table.rows]
    return after.model_copy(update={"tables": [*filled, *after.tables], "warnings": warnings})


def _metrics_beside(before: Report, after: Report) -> ReportTable:
    rows: list[list[Cell]] = []
    for name, new in after.metrics.items():
        if old := before.metrics.get(name):
            rows.append([new.label, round(old.value, 2), round(new.value, 2), f"{new.value - old.value:+.2f}"])
    return ReportTable(title="Beside the earlier run", columns=["Metric", "Before", "Now", "Change"], rows=rows)


def _paired_test(pairs: Sequence[_Pair]) -> ReportTable:
    better = sum(new.score > old.score for old, new in pairs)
    worse = sum(new.score < old.score for old, new in pairs)
    p_value = paired_p_value([old.score for old, _ in pairs], [new.score for _, new in pairs])
    if p_value >= _SIGNIFICANCE:
        reading = "Could be chance"
    elif better > worse:
        reading = "Better"
    else:
        reading = "Worse"
    row: list[Cell] = [len(pairs), better, worse, float(f"{p_value:.2g}"), reading]
    return ReportTable(title="Paired test", columns=["Cases", "Better", "Worse", "p", "Reading"], rows=[row])


def _changed_cases(pairs: Sequence[_Pair]) -> ReportTable:
    rows: list[list[Cell]] = []
    for old, new in pairs:
        if old.right != new.right:
            got = [result.got or f"({result.decision})" for result in (old, new)]
            rows.append([new.line, new.text, *got, "fixed" if new.right else "broken"])
    return ReportTable(title="Cases that changed", columns=["Line", "Text", "Before", "Now", ""], rows=rows)


def _masked_alike(before: Report, after: Report) -> list[Result]:
    """The earlier results, with the later report's masked text wherever an old report holds that turn in the clear."""
    later = _by_turn(after)
    results = []
    for turn, result in _by_turn(before).items():
        now = later.get(turn)
        if now and now.verdict and not result.verdict and MASK in now.text:
            result = result.model_copy(update={"text": now.text})
        results.append(result)
    return results


def _by_turn(report: Report) -> dict[tuple[str | None, int], Result]:
    numbered = {}
    turns = Counter[str | None]()
    for result in report.results:
        turns[result.conversation] += 1
        numbered[result.conversation, turns[result.conversation]] = result
    return numbered


def _keyed(results: Sequence[Result]) -> dict[tuple[object, int], Result]:
    """Keys results by content and not by line, so that cases may be added or reordered. Repeats pair up in order."""
    keyed = {}
    repeats = Counter[object]()
    for result in results:
        case = result.conversation, result.context, result.text
        repeats[case] += 1
        keyed[case, repeats[case]] = result
    return keyed
