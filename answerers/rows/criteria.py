"""Repeats wishes in words, so that the visitor sees what was understood."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from ...language.text import shorten
from ...language.values.calendar_names import weekday_names, write_day
from ...language.values.units import MONEY, written_unit
from ...locales import say
from ...tables.column import Column
from ...tables.lexicon import LONGEST_CODE, PLACES
from ...tables.search import Wants
from ...tables.table import Table, as_time
from ...tables.wish import WORDS, Interval, Wish

_LONGEST_VALUE = 60
_DAYS_OF_A_WEEK = 7
_MINUTES_OF_AN_HOUR = 60
_WRITTEN_DECIMALS = 4
"""A bound with more decimals than this was moved in by a little, to leave out the value that the visitor wrote."""
_VALUE_PHRASES = {**dict.fromkeys(PLACES, "in"), "topic": "about", "description": "about", "name": "about"}


@dataclass(frozen=True)
class Criteria:
    table: Table
    language: str
    today: date

    def of(self, wants: Wants) -> str:
        """The wishes in words. The text begins with a space, unless it is empty."""
        known = (each for each in wants if each in self.table.columns or each == WORDS)
        parts = [part for each in known for part in self._parts(self.table.columns.get(each), wants[each])]
        return f" {', '.join(parts)}" if parts else ""

    def quoted(self, texts: Sequence[str]) -> str:
        return self._say("or").join(f"“{shorten(text, _LONGEST_VALUE)}”" for text in texts)

    def days(self, first: float, last: float) -> str:
        since = write_day(date.fromordinal(int(first)), self.language, self.today)
        until = write_day(date.fromordinal(int(last)), self.language, self.today)
        return since if first == last else self._say("span", first=since, last=until)

    def _parts(self, column: Column | None, wish: Wish) -> Iterator[str]:
        if wish.among and not self._is_a_key(column, wish.among[0]):
            yield self._values(column, wish.among, is_negated=False)
        if wish.but and not self._is_a_key(column, wish.but[0]):
            yield self._values(column, wish.but, is_negated=True)
        if column and wish.spans:
            yield self._say("or").join(self._span(column, span) for span in wish.spans)
        if column:
            yield from (self._say("except", criteria=self._span(column, span)) for span in wish.not_spans)
        if wish.weekdays:
            yield self._weekdays(wish.weekdays)
        if wish.during is not None:
            yield self._say("around", hour=_clock(wish.during))

    def _is_a_key(self, column: Column | None, value: str) -> bool:
        """A name with the marks that tell it from its namesakes, which no visitor wrote."""
        return column is self.table.name and value in self.table.row_of and value not in self.table.name.spellings

    def _weekdays(self, wanted: Sequence[int]) -> str:
        names = weekday_names(self.language)
        others = [day for day in range(_DAYS_OF_A_WEEK) if day not in wanted]
        is_shorter = 0 < len(others) < len(wanted)
        named = others if is_shorter else wanted
        said = self._say("weekdays", days=self._say("or").join(names[day] for day in named))
        return self._say("except", criteria=said) if is_shorter else said

    def _values(self, column: Column | None, values: Sequence[str], is_negated: bool) -> str:
        label = column and column.label_in(self.language)
        if column and column.kind == "yes_no":
            is_wanted = values[0] != "yes" if is_negated else values[0] == "yes"
            if is_wanted and column.names_a_lack:
                return column.label_in(self.language)  # "without gluten" is a phrase already
            return self._say("having" if is_wanted else "not_having", column=label)
        phrase = "about" if column is None else _VALUE_PHRASES.get(column.sense, "with")
        if phrase == "in" and len(values[0]) <= LONGEST_CODE:
            phrase = "with"
        shown = [column.translated(value, self.language) if column else value for value in values]
        listed = self.quoted(shown) if phrase == "about" else self._say("or").join(shown)
        return self._say(f"not_{phrase}" if is_negated else phrase, column=label, value=listed)

    def _span(self, column: Column, span: Interval) -> str:
        least, most = span
        if column.kind == "day" and least is not None:
            days = self.days(least, most or least)
            if most is None:
                return self._say("since", days=days)
            return self._say("on" if least == most else "from", days=days)
        if column.sense == "price" and most == 0:
            return self._say("free")
        first, last = (None if bound is None else self._bound(column, bound) for bound in span)
        if first == last:
            return self._say("with", column=column.label_in(self.language), value=first)
        is_included = all(bound is None or bound == round(bound, _WRITTEN_DECIMALS) for bound in span)
        if first and last:
            phrase = "between"
        elif column.kind == "hour":
            phrase = "after" if first else "before"
        elif is_included:
            phrase = "at_least" if first else "at_most"
        else:
            phrase = "over" if first else "under"
        if column is self.table.hour and self.table.day:
            phrase = f"starting_{phrase}"
        return self._say(phrase, column=column.label_in(self.language), least=first, most=last)

    def _bound(self, column: Column, bound: float) -> str:
        if column.kind == "hour":
            return _clock(bound)
        number = round(bound, 2)
        if column.unit in ("", MONEY):
            return f"{number:.10g}"
        unit = self._say("unit", unit=written_unit(column.unit, self.language, number))
        return f"{number:.10g}{unit}"

    def _say(self, phrase: str, **values: object) -> str:
        return say(self.language, f"criteria.{phrase}", **values)


def _clock(minutes: float) -> str:
    """The morning ends at 12:00, and not at 11:59."""
    minute = round(minutes)
    if (minute + 1) % _MINUTES_OF_AN_HOUR == 0:
        minute += 1
    return f"{as_time(minute):%H:%M}"
