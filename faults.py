"""Mistakes that an operator can mend. They are shown as a message, never as a traceback."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path


@dataclass(frozen=True)
class Fault:
    problem: str
    fix: str
    file: Path | str | None = None
    line: int | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{place}: {self.problem} {self.fix}".removeprefix(": ").strip()


class SetupError(Exception):
    """One or more faults, so that a single run of `tertulia check` names them all."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


def suggest(wrong: str, known: Iterable[str]) -> str:
    """The fix for a name that is not among the known ones."""
    names = sorted(known)
    nearest = get_close_matches(wrong.lower(), names, n=1)
    return f"Did you mean '{nearest[0]}'?" if nearest else f"Use one of: {', '.join(names)}."
