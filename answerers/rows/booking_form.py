"""The form that goes with a booking: what the row and the visitor's words fill in, and what must fit the row."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ...language.plurals import singular
from ...language.reading import Reading
from ...language.text import plain
from ...language.values.calendar_names import weekday_names
from ...language.values.value import Value
from ...locales import data, in_use
from ...tables.cells import read_weekdays
from ...tables.column import Column
from ...tables.notes import introduction_in
from ...tables.table import Table
from ...tables.wish import Wish
from ...tables.wishing import wish_in
from ..settings import Setup

_COUNTED = {"": "people", "night": "stay", "day": "stay"}
"""The sense of the field that a number is for, by its unit."""
_NEAR = 5
"""The most characters between a word such as "from" and its place. It leaves room for an article."""


def _loosely(name: str) -> str:
    return singular(plain(name).replace(" ", ""))


@dataclass(frozen=True)
class BookingForm:
    name: str
    fields: Mapping[str, Mapping[str, Any]]
    """The form's fields, as `bot.yaml` has them."""
    is_a_sign_up: bool = False
    """A sign-up is about the visitor and not the row, and so is filled in once."""

    @classmethod
    def of(cls, name: str, setup: Setup, is_a_sign_up: bool = False) -> "BookingForm":
        fields = setup.sections[name].get("fields")
        return cls(name, fields if isinstance(fields, dict) else {}, is_a_sign_up)

    @property
    def senses(self) -> dict[str, str]:
        """The sense of each field that a visitor may give unasked: `people`, `stay`, `day`, `time` and so on."""
        if self.is_a_sign_up:
            return {}
        known = [each for language in in_use() for each in data(language, "headers")["booking_fields"].items()]
        found = {}
        for key in (_loosely, plain):  # the exact name wins, as "day" is not "days"
            for sense, names in known:
                found |= {field: sense for field in self.fields if key(field) in map(key, names)}
        return found

    def field_for(self, *senses: str) -> str | None:
        return next((field for field, sense in self.senses.items() if sense in senses), None)

    def takes(self, *types: str) -> bool:
        """Whether it has a field of one of these types."""
        return bool(self._of_type(*types))

    def _of_type(self, *types: str) -> list[str]:
        written = {name: field.get("type", "text") for name, field in self.fields.items()}
        return [name for name, own in written.items() if set(own if isinstance(own, list) else [own]) & set(types)]

    def details(self, table: Table) -> dict[str, str]:
        return {field: sense for field, sense in self.senses.items() if field not in table.columns}

    def has_its_own_time(self, table: Table) -> bool:
        """A room is booked for a day that the form asks, so its capacity is its size, and no stock of seats."""
        is_dated = table.day or table.with_sense("weekday")
        return not is_dated and not {"day", "time", "start"}.isdisjoint(self.details(table).values())

    def given(self, table: Table, spare: Sequence[Value], reading: Reading) -> Iterator[tuple[str, str]]:
        """Fields, with the values that a message has for them."""
        for value in spare:
            if not value.ruled_out and (field := self._field_taking(value, reading)):
                yield field, self._as_text(field, value, reading.language)
        for value in (*reading.of_kind("cell"), *reading.left_over):
            field = self._led_to(value, reading)
            if field and self.details(table).get(field) in ("origin", "destination"):
                yield field, value.value if value.kind == "cell" else value.text

    def introduced(self, reading: Reading, name: str = "") -> dict[str, str]:
        """The fields for the name, e-mail and phone that a message gives. With two of a type, the form asks."""
        found = {}
        for value in [Value("name", name, name)] if name else introduction_in(reading):
            fields = self._of_type(value.kind)
            if len(fields) == 1:
                found[fields[0]] = value.value
        return found

    def fixed_by(self, table: Table, row: int) -> dict[str, str]:
        """The fields that the row itself fills. A cell that is a list leaves the choice to the visitor."""
        columns = (table.columns[field] for field in self.senses if field in table.columns)
        single = (column for column in columns if len(column.parts(column.cells[row])) == 1)
        return {column.id: column.cells[row] for column in single if self.senses[column.id] != "people"}

    def misfits(self, table: Table, row: int, values: Mapping[str, Any]) -> dict[str, str]:
        """The fields whose values the row does not have, each with the id of the column that says so."""
        found = {}
        for field, value in values.items():
            sense = self.senses.get(field)
            column = self._column_to_fit(table, field) if sense else None
            if column is None or value is None or not column.cells[row] or column.cells[row] == value:
                continue
            is_a_size = sense == "people" and column.kind == "amount" and isinstance(value, int | float)
            wish = Wish(spans=((value, None),)) if is_a_size else wish_in(column, str(value))
            if column.kind == "hour" and wish.spans:
                wish = Wish(during=wish.spans[0][0])
            if not column.holds(wish)[row]:
                found[field] = column.id
        return found

    def _column_to_fit(self, table: Table, field: str) -> Column | None:
        """The column that says which values of the field a row allows."""
        alike = []
        if self.senses[field] == "people":
            sizes = ("people", "capacity") if self.has_its_own_time(table) else ("people",)
            alike = table.with_sense(*sizes)
        elif self.senses[field] == "day":
            alike = table.with_sense("date", "weekday")
        return next(iter(alike), table.columns.get(field))

    def _field_taking(self, value: Value, reading: Reading) -> str | None:
        if value.kind == "date" and value.value.first == value.value.last:
            return self.field_for("day")
        if value.kind == "time":
            return self._led_to(value, reading) or self.field_for("time", "start")
        if value.kind in ("party", "number"):
            return self.field_for(_COUNTED.get(value.unit, ""))
        return None

    def _as_text(self, field: str, value: Value, language: str) -> str:
        if value.kind == "date":
            return self._day(field, value, language)
        if value.kind == "time":
            hour = value.value.latest if self.senses[field] == "end" else value.value.earliest
            return f"{hour:%H:%M}"
        return f"{value.value:g}"

    def _led_to(self, value: Value, reading: Reading) -> str | None:
        """The field that a word just before the value points to, as "from" does to the origin."""
        leads = (each for each in reading.aspects if each.kind == "lead" and 0 < value.start - each.end <= _NEAR)
        return next(filter(None, (self.field_for(lead.value) for lead in leads)), None)

    def _day(self, field: str, value: Value, language: str) -> str:
        day = value.value.first
        if self.fields[field].get("type") in ("date", ["date"]):
            return day.isoformat()
        options = (str(option) for option in self.fields[field].get("options", ()))
        weekday = weekday_names(language)[day.weekday()].lower()
        return next((option for option in options if read_weekdays(option) == (day.weekday(),)), weekday)
