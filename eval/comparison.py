"""Sets a run beside an earlier one."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ..faults import Fault, SetupError
from ..language.values.masking import MASK
from .report import Cell, Report, ReportTable, Result
from .statistics import paired_p_value


def read_report(path: Path, kind: str) -> Report:
    fix = f"Give the --json file of an earlier `tertulia eval {kind}`."
    try:
        report = Report.model_validate_json(path.read_bytes())
    except (OSError, ValueError) as error:
        raise SetupError(Fault(f"{getattr(error, 'strerror', 'This is not a report')}.", fix, path)) from None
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
    metrics: list[list[Cell]] = [
        [metric.label, round(old.value, 2), round(metric.value, 2), f"{metric.value - old.value:+.2f}"]
        for name, metric in after.metrics.items()
        if (old := before.metrics.get(name))
    ]
    better, worse = sum(new.score > old.score for old, new in pairs), sum(new.score < old.score for old, new in pairs)
    p_value = paired_p_value([old.score for old, _ in pairs], [new.score for _, new in pairs])
    reading = "Could be chance" if p_value >= 0.05 else "Better" if better > worse else "Worse"
    changed: list[list[Cell]] = [
        [
            new.line,
            new.text,
            old.got or f"({old.decision})",
            new.got or f"({new.decision})",
            "fixed" if new.right else "broken",
        ]
        for old, new in pairs
        if old.right != new.right
    ]
    tables = [
        ReportTable(title="Beside the earlier run", columns=["Metric", "Before", "Now", "Change"], rows=metrics),
        ReportTable(
            title="Paired test",
            columns=["Cases", "Better", "Worse", "p", "Reading"],
            rows=[[len(pairs), better, worse, float(f"{p_value:.2g}"), reading]],
        ),
        ReportTable(title="Cases that changed", columns=["Line", "Text", "Before", "Now", ""], rows=changed),
    ]
    return after.model_copy(update={"tables": [*(t for t in tables if t.rows), *after.tables], "warnings": warnings})


def _masked_alike(before: Report, after: Report) -> list[Result]:
    """The earlier results. A report may hold in the clear a turn that is now masked, which is known by its place."""
    later = _by_turn(after)
    results = []
    for turn, result in _by_turn(before).items():
        now = later.get(turn)
        if now and now.verdict and not result.verdict and MASK in now.text:
            result = result.model_copy(update={"text": now.text})
        results.append(result)
    return results


def _by_turn(report: Report) -> dict[tuple[str | None, int], Result]:
    numbered, turns = {}, Counter[str | None]()
    for result in report.results:
        turns[result.conversation] += 1
        numbered[result.conversation, turns[result.conversation]] = result
    return numbered


def _keyed(results: Sequence[Result]) -> dict[tuple[object, int], Result]:
    """By content and not by line, so that cases may be added or reordered. Repeats pair up in order."""
    keyed, repeats = {}, Counter[object]()
    for result in results:
        case = result.conversation, result.context, result.text
        repeats[case] += 1
        keyed[case, repeats[case]] = result
    return keyed
