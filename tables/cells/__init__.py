"""Reads one cell, in any language in use. The words are in each locale's `cells.yaml`."""

from .amounts import LEAST_BARE_MINUTES, Quantity, decimal_mark, read_length, read_quantity
from .days import AMBIGUITY_FIX, Moment, is_ambiguous, month_comes_first, read_moment, read_weekdays
from .hours import DAY_MINUTES, HOUR_MINUTES, Range, first_hour, is_hour, read_hours
from .words import any_of, as_shown, currencies_in, listed, says

__all__ = [
    "AMBIGUITY_FIX",
    "DAY_MINUTES",
    "HOUR_MINUTES",
    "LEAST_BARE_MINUTES",
    "Moment",
    "Quantity",
    "Range",
    "any_of",
    "as_shown",
    "currencies_in",
    "decimal_mark",
    "first_hour",
    "is_ambiguous",
    "is_hour",
    "listed",
    "month_comes_first",
    "read_hours",
    "read_length",
    "read_moment",
    "read_quantity",
    "read_weekdays",
    "says",
]
