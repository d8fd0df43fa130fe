"""Mistakes that an operator can mend. They are shown as a message, never as a traceback."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

_MOST_SHOWN = 30
_USUAL_LIKENESS = 0.6
"""The default of difflib, which lets a short name have one or two slips."""


@dataclass(frozen=True)
class Fault:
    problem: str
    fix: str
    file: Path | str | None = None
    line: int | None = None
    may_pass: bool = False
    """A remote source could not be fetched, so the fault may go away with no edit."""

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{place}: {self.problem} {self.fix}".removeprefix(": ").strip()


class SetupError(Exception):
    """One or more faults, so that a single run of `tertulia check` names them all."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


def nearest(wrong: str, known: Iterable[str], likeness: float = _USUAL_LIKENESS) -> str | None:
    matches = get_close_matches(wrong.lower(), sorted(known), n=1, cutoff=likeness)
    return matches[0] if matches else None


def suggest(wrong: str, known: Iterable[str]) -> str:
    """The fix for a name that is not among the known ones."""
    names = sorted(known)
    if meant := nearest(wrong, names):
        return f"Did you mean '{meant}'?"
    return f"Use one of: {', '.join(names)}."


class Faults:
    """Gathers the faults of several steps, each run as `with faults:`, to raise them together."""

    def __init__(self) -> None:
        self._faults: list[Fault] = []

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, SetupError):
            self._faults += error.faults
        return isinstance(error, SetupError)

    def error(self) -> SetupError:
        faults = self._faults
        hidden = len(faults) - _MOST_SHOWN
        if hidden > 1:  # a single one takes no more room than the line that would count it
            faults = [*faults[:_MOST_SHOWN], Fault(f"There are {hidden} more faults.", "")]
        return SetupError(*faults)

    def raise_any(self) -> None:
        if self._faults:
            raise self.error()
