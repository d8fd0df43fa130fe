"""Units of measure. Their words are in each locale's `units.yaml`."""

from ...locales import data, in_use, per_language
from ..text import fold

MONEY = "money"
CENTS = 100
"""So many cents make one of any currency."""
_LONGEST_SYMBOL = 2
"""A symbol, such as "kg", has no plural."""
_SIZES = (
    {"minute": 1, "hour": 60, "day": 1440, "night": 1440, "week": 10_080, "month": 43_200, "year": 525_600},
    {"g": 1, "kg": 1000, "oz": 28.35, "lb": 453.6},
    {"mm": 1, "cm": 10, "m": 1000, "km": 10**6, "inch": 25.4, "mile": 1_609_344},
    {"mb": 1, "gb": 1000, "tb": 10**6},
    {"ml": 1, "litre": 1000},
    {"mhz": 1, "ghz": 1000},
    {"w": 1, "kw": 1000},
)
"""Each group has the units that measure one thing, with their sizes relative to each other."""


@per_language
def unit_words(language: str) -> dict[str, str]:
    """Each unit's name, by its folded words."""
    return {fold(word): unit for unit, spaced in data(language, "units").items() for word in spaced.split()}


def written_unit(unit: str, language: str, count: float = 1) -> str:
    """The unit as a reply writes it: the first of its words in the locale, or the second if that is its plural."""
    first, *others = data(language, "units").get(unit, unit).split()
    has_a_plural = others and len(first) > _LONGEST_SYMBOL and fold(others[0]).startswith(fold(first))
    return others[0] if has_a_plural and count != 1 else first


def unit_named(word: str) -> str | None:
    """The unit that a word names in any language in use, since a table need not be in the visitor's."""
    folded = fold(word)
    for language in in_use():
        if unit := unit_words(language).get(folded):
            return unit
    return None


def factor(unit: str, other: str) -> float | None:
    """How many of the other make one of the unit, if they measure the same thing."""
    if unit == other:
        return 1
    return next((sizes[unit] / sizes[other] for sizes in _SIZES if unit in sizes and other in sizes), None)
