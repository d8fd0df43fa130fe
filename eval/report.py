"""What a benchmark gives. It is written as JSON, and read back for `--compare`."""

from typing import Literal

from pydantic import BaseModel, Field

Cell = str | int | float
CaseVerdict = Literal["right", "wrong", "refused", "error"]
WORST_FIRST: tuple[CaseVerdict, ...] = ("wrong", "error", "refused", "right")
_ROUNDING_ERROR = 1e-9


class Metric(BaseModel):
    label: str
    value: float
    unit: Literal["%", "ms", ""] = "%"
    low: float | None = None
    high: float | None = None
    """`low` and `high` are the ends of the 95% interval."""
    count: int | None = None
    of: int | None = None

    def __str__(self) -> str:
        text = f"{self.value:.1f}%" if self.unit == "%" else f"{self.value:.2f} {self.unit}".strip()
        if self.of is not None:
            text += f" ({self.count} of {self.of})"
        if self.low is not None:
            text += f" [{self.low:.1f}, {self.high:.1f}]"
        return text


class ReportTable(BaseModel):
    title: str
    columns: list[str]
    rows: list[list[Cell]]
    plot: Literal["bars", "heat"] | None = None
    """Bars are of the last column, which is then a percentage."""


class Result(BaseModel):
    line: int
    text: str
    tags: list[str]
    expected: str | None
    got: str | None
    right: bool
    score: float
    """From 0 to 1. Two runs are compared on it."""
    token_f1: float | None = None
    conversation: str | None = None
    verdict: CaseVerdict | None = None
    """The verdict on the turn's whole conversation. Other kinds of benchmark give none."""
    context: str = ""
    """A digest of its history, which tells apart cases with one text."""
    error: str | None
    outage: str | None = Field(default=None, exclude=True)
    """Why the LLM gave no answer to one of its calls, whatever the prompt."""
    decision: str | None
    confidence: float | None
    reply: str
    why: str
    llm_calls: int
    prompts: list[str] = []
    """The name of each call's prompt."""
    tokens: int
    ms: float


class Report(BaseModel):
    format: Literal[1] = 1
    kind: str
    bot: str
    mode: str
    llm: str
    cases: str
    headline: str
    """The metric that `--fail-under` looks at."""
    metrics: dict[str, Metric]
    tables: list[ReportTable]
    warnings: list[str]
    results: list[Result]

    @property
    def misses(self) -> list[Result]:
        """The misses of wrong conversations come first. In other kinds of benchmark, errors come first."""

        def rank(miss: Result) -> int:
            if miss.verdict:
                return WORST_FIRST.index(miss.verdict)
            return 0 if miss.error else 1

        return sorted((result for result in self.results if not result.right), key=rank)

    def reaches(self, floor: float | None) -> bool:
        """With no floor given, scripted conversations must all pass, and other kinds have none."""
        if floor is None:
            floor = 100 if self.kind == "conversations" else 0
        if floor <= 1:  # nobody means a floor of 0.9%, so it is a share
            floor *= 100
        return self.metrics[self.headline].value >= floor - _ROUNDING_ERROR

    def blank(self, result: Result | None = None) -> str:
        """What to show where nothing was expected, or a result got nothing."""
        if self.kind == "answers" and (result is None or result.decision == "answer"):
            return "(no source)"
        return f"({result.decision})" if result else "(decline)"
