"""Finds every value in a message, in one language."""

from collections.abc import Collection, Sequence
from datetime import date

from ..grammar import Token, Words
from . import dates, parties, quantities, shapes, times
from .numerals import with_numerals
from .numeric_dates import read_numeric_dates
from .scan import DATE_KINDS, NO_VALUE, Scan
from .spelling import respelt
from .value import Value

_KINDS_AS_TAGGED = ("weekdays", "now", "amount", "party", "position")


def find_values(
    text: str,
    language: str,
    today: date,
    month_first: bool = False,
    expects: Collection[str] = (),
    taken: Sequence[tuple[int, int]] = (),
) -> list[Value]:
    """In the order of the message, and none overlapping another or a span that is `taken`.

    `expects` has the field types of the open question, which settle what could be read in two ways.
    """
    shaped = shapes.find_shapes(text, expects, taken)
    closed = [Token("", start, end, "taken") for start, end in taken]
    closed += [Token("", value.start, value.end, NO_VALUE) for value in shaped]
    tokens = respelt(text, language)
    if closed:
        tokens = Words(tokens).replacing(sorted(closed, key=lambda token: token.start)).tokens
    scan = Scan(text, language, today, month_first, expects, with_numerals(tokens, language))
    _read(scan)
    _mark_failed_attempts(scan)
    found = [value for token in scan.words.tokens if token.tag and (value := _value(token, scan))]
    return sorted([*shaped, *found], key=lambda value: value.start)


def _read(scan: Scan) -> None:
    """What names its own kind, as "3 people" and "7pm" do, takes its number before a looser rule can."""
    whole_message = scan.words
    quantities.read_fixed_phrases(scan)
    read_numeric_dates(scan, dates.is_asked(scan))
    quantities.read_money(scan)
    times.read_clear_times(scan)
    parties.read_clear_parties(scan)
    dates.read_dates(scan)
    quantities.read_measures(scan)
    times.read_times(scan, whole_message)
    parties.read_loose_parties(scan)
    quantities.read_amounts_and_positions(scan)
    dates.read_lone_years(scan)


def _mark_failed_attempts(scan: Scan) -> None:
    attempts = shapes.failed_attempts(scan.text, scan.expects)
    if not attempts:
        return
    others = (token for token in scan.words.tokens if token.kind not in ("", "number", "figures", "year"))
    used = {offset for token in others for offset in range(token.start, token.end)}
    free = [value for value in attempts if used.isdisjoint(range(value.start, value.end))]
    scan.replace([Token("", value.start, value.end, "attempt", value) for value in free])


def _value(token: Token, scan: Scan) -> Value | None:
    kind = token.kind
    meaning = token.meaning
    confidence = 1.0
    unit = ""
    if kind == "attempt":
        return meaning
    if kind in DATE_KINDS:
        period = dates.settle(meaning, scan.today)
        needs_year = "date_of_birth" in scan.expects and "date" not in scan.expects
        if period and needs_year and not meaning.has_year:
            return None
        kind = "date" if period else "impossible_date"
        meaning = period
    elif kind == "time":
        meaning, confidence = meaning
    elif kind == "measure":
        kind = "number"
        unit = meaning.unit
        meaning = meaning.least
    elif kind == "number":
        if quantities.is_part_of_a_code(scan, token.start, token.end):
            return None
    elif kind not in _KINDS_AS_TAGGED:
        return None
    written = scan.text[token.start : token.end]
    return Value(kind, meaning, written, token.start, token.end, confidence=confidence, unit=unit)
