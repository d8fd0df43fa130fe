"""A report in the terminal, as JSON, and as one HTML file."""

import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import jinja2
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table as Grid
from rich.text import Text

from ..faults import Fault, SetupError
from ..language.text import printable, shorten
from .report import Report, Result

_MOST_ROWS = 15
_MOST_LETTERS_GOT = 300
_MOST_LETTERS_ASKED = 80


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[object], Awaitable[None]]]:
    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(title, total=total)

        async def advance(done: object) -> None:
            bar.advance(task)

        yield advance


def show(report: Report) -> None:
    console = Console(highlight=False, markup=False, soft_wrap=True)
    console.print(
        f"{report.kind.capitalize()}: {report.bot}, {report.cases}, mode {report.mode}, LLM {report.llm}", style="bold"
    )
    width = max(len(metric.label) for metric in report.metrics.values())
    for metric in report.metrics.values():
        console.print(f"  {metric.label:{width}}  {metric}")
    for table in report.tables:
        if table.plot != "heat" and len(table.rows) <= _MOST_ROWS:
            grid = Grid(*table.columns, title=table.title, title_justify="left", box=box.SIMPLE_HEAD)
            for row in table.rows:
                grid.add_row(*(Text(printable(str(cell))) for cell in row))
            console.print(grid)
    misses = report.misses
    for miss in misses[:_MOST_ROWS]:
        console.print(printable(_describe_miss(report, miss)))
    if len(misses) > _MOST_ROWS:
        console.print(f"There are {len(misses) - _MOST_ROWS} more misses. --html and --json have them all.")
    for warning in report.warnings:
        console.print(f"Warning: {warning}", style="yellow")


def _describe_miss(report: Report, miss: Result) -> str:
    place = f"line {miss.line} ({miss.verdict})" if miss.verdict else f"line {miss.line}"
    expected = miss.expected or report.blank()
    got = shorten(miss.got or report.blank(miss), _MOST_LETTERS_GOT)
    outcome = f"error: {miss.error}" if miss.error else f"got {got}"
    return f"{place}: “{shorten(miss.text, _MOST_LETTERS_ASKED)}”: expected {expected}; {outcome}"


def as_html(report: Report) -> str:
    source = Path(__file__).with_name("report.j2").read_text(encoding="utf-8")
    return jinja2.Template(source, autoescape=True, trim_blocks=True, lstrip_blocks=True).render(report=report)


def present(report: Report, json: Path | None, html: Path | None, fail_under: float | None) -> bool:
    """Shows the report and writes its files. Gives whether its first figure reaches `fail_under`."""
    show(report)
    if json:
        write(json, report.model_dump_json(indent=1))
    if html:
        write(html, as_html(report))
    reaches = report.reaches(fail_under)
    if not reaches:
        headline = report.metrics[report.headline]
        print(f"Failed. {headline.label} is {headline.value:.1f}, which is too low.", file=sys.stderr)
    return reaches


def check_writable(path: Path) -> None:
    """Names a bad path before a long run, and leaves what the file already holds."""
    write(path, "", "a")


def write(path: Path, content: str | bytes, mode: str = "w") -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open(f"{mode}b") as file:
            file.write(content.encode() if isinstance(content, str) else content)
    except OSError as error:
        raise SetupError(Fault(f"Cannot write this file: {error.strerror}.", "Choose another.", path)) from None
