"""What is wanted of one column."""

from dataclasses import dataclass, replace
from typing import Self

Interval = tuple[float | None, float | None]
"""The least and the most, both included. A day is its ordinal, and an hour its minutes from midnight."""


@dataclass(frozen=True)
class Wish:
    """A wish with nothing in it says that any value will do."""

    among: tuple[str, ...] = ()
    """Values, or words of them. Any one will do."""
    but: tuple[str, ...] = ()
    """Values, or words of them, that are ruled out."""
    spans: tuple[Interval, ...] = ()
    not_spans: tuple[Interval, ...] = ()
    weekdays: tuple[int, ...] = ()
    during: float | None = None
    """An hour at which the row is to be under way, or about to be."""

    @classmethod
    def exactly(cls, number: float) -> Self:
        return cls(spans=((number, number),))

    @classmethod
    def at_least(cls, number: float) -> Self:
        return cls(spans=((number, None),))

    @classmethod
    def at_most(cls, number: float) -> Self:
        return cls(spans=((None, number),))

    def then(self, later: "Wish") -> "Wish":
        """The wish that stands after a later one. What that rules out narrows this one, and all else replaces it."""
        if later.among or later.spans or later.weekdays or later.during is not None or later == ANY:
            return later
        return replace(
            self,
            among=tuple(value for value in self.among if value not in later.but),
            spans=tuple(span for span in self.spans if span not in later.not_spans),
            but=(*self.but, *later.but),
            not_spans=(*self.not_spans, *later.not_spans),
        )

    def affirmed(self) -> "Wish":
        """The wish that wants what this one rules out."""
        return replace(self, among=self.among or self.but, spans=self.spans or self.not_spans, but=(), not_spans=())


ANY = Wish()
WORDS = "_words"
"""Stands for a column in a wish for words that any column may have."""
JUST = 1e-6
"""A bound that is not itself included is moved in by this much."""
