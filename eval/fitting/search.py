"""A coordinate search: each constant in turn is moved for as long as that raises a score."""

import logging
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from .constants import Constant, find_constant, holding

Score = Callable[[], float]
"""Runs a benchmark with the constants as they now stand. Higher is better."""

_FIRST_STEP = 0.25
"""A share of the constant's value. Each round halves it."""
_MOST_MOVES = 8
"""In one direction in one round, because a score may go on rising by ever less."""
_DIGITS = 3


@dataclass(frozen=True)
class FittedValue:
    constant: Constant
    value: float
    score: float
    has_effect: bool
    """Whether any of the values that were tried changed the score."""


class CoordinateSearch:
    def __init__(self, constants: Sequence[Constant], score: Score) -> None:
        self._score = score
        # The cache knows a classifier by its source's text, so it must not keep one that other values made.
        self._no_cache = {find_constant("controller.bot.learning._WORTH_KEEPING"): math.inf}
        self._values = {constant: constant.shipped for constant in constants}
        self.best_score = self._score_with(self._values)

    def round(self, number: int) -> Iterator[FittedValue]:
        """Rounds are numbered from 0."""
        step = _FIRST_STEP / 2**number
        for constant in self._values:
            start = self.best_score
            tried = self._climb(constant, step)
            if self.best_score == start:
                tried += self._climb(constant, -step)
            has_effect = any(score != start for score in tried)
            yield FittedValue(constant, self._values[constant], self.best_score, has_effect)

    def _climb(self, constant: Constant, step: float) -> list[float]:
        """Gives the score of each value that it tried."""
        scores = []
        for _ in range(_MOST_MOVES):
            value = _moved(self._values[constant], step)
            scores.append(self._score_with(self._values | {constant: value}))
            if scores[-1] <= self.best_score:
                break
            self._values[constant] = value
            self.best_score = scores[-1]
        return scores

    def _score_with(self, values: dict[Constant, float]) -> float:
        with holding(self._no_cache | values):
            return self._score()


def _moved(value: float, step: float) -> float:
    """A whole number stays whole and never becomes 0, and a share stays between 0 and 1."""
    if isinstance(value, int):
        change = math.ceil(abs(value * step))
        moved = value + change if step > 0 else value - change
        return moved or value
    room = min(value, 1 - value) if 0 < value < 1 else abs(value)
    return float(f"{value + room * step:.{_DIGITS}g}")


def print_search(constants: Sequence[Constant], score: Score, rounds: int) -> None:
    search = CoordinateSearch(constants, score)
    print(f"With the shipped values, the score is {search.best_score:.2f}.", flush=True)
    width = max(len(str(constant)) for constant in constants)
    logging.disable(logging.WARNING)  # each value loads the bot again, and its warnings have been shown
    try:
        for number in range(rounds):
            print(f"\n{f'Round {number + 1} of {rounds}':{width}}{'Shipped':>9}{'Fitted':>9}{'Score':>9}")
            for found in search.round(number):
                figures = f"{found.constant.shipped:9g}{found.value:9g}{found.score:9.2f}"
                note = "" if found.has_effect else "  the score is flat here"
                print(f"{found.constant!s:{width}}{figures}{note}", flush=True)
    finally:
        logging.disable(logging.NOTSET)
    print("\nNothing was changed. Before you take a value, check it on cases that it was not fitted to.")
