"""What each field asks, accepts and shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, time

from babel.dates import format_date

from ...language.cues import has
from ...language.plurals import singular
from ...language.reading import Reading
from ...language.schema import value_kinds
from ...language.text import plain, words
from ...language.values.calendar_names import write_day
from ...language.values.finding import find_values
from ...language.values.masking import MASK
from ...language.values.shapes import IDS, SHAPES, is_valid
from ...language.values.units import unit_named
from ...language.values.value import Value
from ...locales import babel_locale, in_use, say, section
from ..contract import Option
from ..settings import in_language, label_of
from .settings import PICKED_TYPES, FieldSettings

_OLDEST_YEARS = 125
_SHORT_TIMES = ("minute", "hour")
Entry = str | bool | int | float | list[str] | None
"""A field's value as it is submitted. None is a field that was skipped."""


class InvalidValueError(Exception):
    """Its message is for the visitor."""


@dataclass(frozen=True)
class FormField:
    """One field, as it is in one language."""

    name: str
    settings: FieldSettings
    language: str

    @property
    def kind(self) -> str:
        return self.settings.type[0]

    @property
    def label(self) -> str:
        if self.settings.label:
            return in_language(self.settings.label, self.language)
        return label_of(self.name, self.language)

    @property
    def names(self) -> set[str]:
        """What a visitor may call it."""
        names = {plain(self.name), plain(self.label), *(kind for kind in self.settings.type if kind in IDS)}
        unspaced = {name.replace(" ", "") for name in names}
        singulars = {singular(name) for name in names} if self.kind == "number" else set()
        return names | unspaced | singulars

    @property
    def why(self) -> str:
        return in_language(self.settings.why, self.language) if self.settings.why else ""

    @property
    def complaint(self) -> str:
        """What to say of a reply that is no value for it."""
        if self.kind in IDS:
            return self._say("invalid_id", kinds=self._say("or").join(map(str.upper, self.settings.type)))
        return self._say(f"invalid_{self.kind}")

    @property
    def expects(self) -> tuple[str, ...]:
        return () if self.kind in PICKED_TYPES else tuple(self.settings.type)

    @property
    def choices(self) -> dict[str, str]:
        if self.kind == "yes_no":
            return {"yes": self._say("answer_yes"), "no": self._say("answer_no")}
        return {value: in_language(label, self.language) for value, label in self.settings.options.items()}

    @property
    def options(self) -> tuple[Option, ...]:
        # With a typed value expected, "1" must not pick Skip. So it is a suggestion, which is read as if typed.
        skip = [Option(label=self._say("skip"))] if self.settings.optional else []
        return (*(Option(label=label, value=value) for value, label in self.choices.items()), *skip)

    @property
    def _bare_question(self) -> str:
        if self.settings.ask:
            return in_language(self.settings.ask, self.language)
        if self.kind == "yes_no":
            generic = self._say("ask_yes_no", label=self.label)
        else:
            is_an_acronym = self.label[:2].isupper()
            generic = self._say("ask", label=self.label if is_an_acronym else self.label.lower())
        return section(self.language, "form").get(f"ask_{self.name}", generic)

    @property
    def question(self) -> str:
        question = self._bare_question
        given = {"min": self.settings.min, "max": self.settings.max}
        limits = {name: f"{limit:.12g}" for name, limit in given.items() if limit is not None}
        if limits:
            return f"{question} {self._say('limits_' + '_'.join(limits), **limits)}"
        if self.settings.options:  # in the text too, for channels with no buttons
            return f"{question} {self._say(f'listed_{self.kind}', options=', '.join(self.choices.values()))}"
        return question

    def applies(self, values: Mapping[str, Entry]) -> bool:
        return all(not _spellings(values.get(other)).isdisjoint(wanted) for other, wanted in self.settings.when.items())

    def takes(self, value: Value) -> bool:
        is_of_its_kind = value.kind in value_kinds(self.settings.type) and value.slot in ("", self.name)
        return is_of_its_kind and not self._measures_something_else(value)

    def _measures_something_else(self, value: Value) -> bool:
        """ "I have waited 5 minutes" gives no number of seats."""
        units = {unit_named(word) for word in words(f"{self.name} {self.label} {self.question}")}
        return value.unit in _SHORT_TIMES and units.isdisjoint(_SHORT_TIMES)

    def invites(self, value: Value) -> bool:
        """Whether such a value is meant for it though nobody has asked yet. A bare number could be any field's."""
        if self.kind == "number":
            return value.kind == "party" and has("party_field", f"{self.name} {self.label}", self.language)
        return self.kind not in ("date_of_birth", "text") and value.value is not None

    def picked_in(self, reading: Reading) -> list[Value]:
        """Its options that the message picks by their places, as "1 and 3" does."""
        choices = [*self.choices]
        picks = (pick for pick in reading.of_kind("option") if pick.slot == "question" and pick.value < len(choices))
        return [Value("cell", choices[pick.value], pick.text, confidence=pick.confidence) for pick in picks]

    def values_in(self, text: str, today: date) -> list[Value]:
        """Reads a text that is the value and nothing else, in any language."""
        if self.kind in ("text", "name"):
            return [Value(self.kind, text, text)]
        if self.kind in PICKED_TYPES:
            named = (choice for choice, label in self.choices.items() if plain(text) in (plain(choice), plain(label)))
            return [Value("cell", text if text in self.choices else next(named, None), text)]
        for language in (self.language, *in_use()):
            found = find_values(text, language, today, expects=self.expects)
            if taken := [*filter(self.takes, found)]:
                return taken
        return [Value(self.kind, None, text)]

    def entry(self, values: Sequence[Value], today: date, earlier: Entry = None) -> Entry:
        """What to submit for the values that a message gives it."""
        if parties := [value for value in values if value.kind == "party"]:
            values = parties[-1:]  # beside "for 3 people", another number counts something else
        entries = [*dict.fromkeys(self._entry(value, today) for value in values)]
        if len(entries) > 1 and self.kind != "choices":
            if self.kind == "time":  # "in the morning, at 9" has one hour
                entries = [entry for entry in entries if entry is not None]
            if earlier is not None:  # "not annual, quarterly" has one new value
                entries = [entry for entry in entries if entry != earlier]
        is_ambiguous = len(entries) > 1 and self.kind not in ("choices", "name")
        if not entries or None in entries or is_ambiguous:
            raise InvalidValueError(self.complaint)
        if self.kind == "choices":
            return [choice for choice in self.choices if choice in entries]
        if self.kind == "number" and isinstance(entries[0], int | float):
            self._check_limits(entries[0])
        return entries[0]

    def accepts(self, entry: Entry, today: date) -> bool:
        """Whether it could be given now. The settings may have changed since it was."""
        if entry is None:
            return self.settings.optional
        if isinstance(entry, bool):
            return self.kind == "yes_no"
        if isinstance(entry, list):
            return self.kind == "choices" and all(choice in self.choices for choice in entry)
        try:
            if isinstance(entry, str):
                return self._accepts_text(entry, today)
            self._check_limits(entry)
        except (InvalidValueError, ValueError):
            return False
        return "number" in self.settings.type

    def _accepts_text(self, text: str, today: date) -> bool:
        match self.kind:
            case "text" | "name":
                return True
            case "choice":
                return text in self.choices
            case "date" | "date_of_birth":
                return self._fits(date.fromisoformat(text), today)
            case "time":
                return time.fromisoformat(text).strftime("%H:%M") == text
        return any(kind in SHAPES and SHAPES[kind].search(text) and is_valid(kind, text) for kind in self.settings.type)

    def show(self, entry: Entry) -> str:
        if entry is None:
            return self._say("skipped")
        if self.settings.sensitive:
            return MASK
        if self.kind in PICKED_TYPES:
            return ", ".join(label for choice, label in self.choices.items() if choice in _spellings(entry))
        if self.kind == "date_of_birth":
            return format_date(date.fromisoformat(str(entry)), "long", babel_locale(self.language))
        if self.kind == "date":
            return write_day(date.fromisoformat(str(entry)), self.language, date.min)
        return str(entry)

    def _entry(self, value: Value, today: date) -> str | bool | int | float | None:
        given = value.value
        if given is None:
            return None
        match value.kind:
            case "date":
                return given.first.isoformat() if given.first == given.last and self._fits(given.first, today) else None
            case "time":
                return time.strftime(given.earliest, "%H:%M") if given.earliest == given.latest else None
            case "amount":
                return _whole(given.least) if given.least == given.most else None
            case "number" | "party":
                return _whole(given)
        return given == "yes" if self.kind == "yes_no" else given

    def _fits(self, day: date, today: date) -> bool:
        return self.kind == "date" or (day <= today and today.year - day.year <= _OLDEST_YEARS)

    def _check_limits(self, value: float) -> None:
        low = self.settings.min
        high = self.settings.max
        if (low is not None and value < low) or (high is not None and value > high):
            raise InvalidValueError(self._say("out_of_range"))
        # Whole limits count things: nobody books two and a half seats.
        if isinstance(value, float) and low and high and low.is_integer() and high.is_integer():
            raise InvalidValueError(self._say("not_whole"))

    def _say(self, phrase: str, **values: object) -> str:
        return say(self.language, f"form.{phrase}", **values)


def _whole(number: float) -> int | float:
    return int(number) if number == int(number) else number


def _spellings(value: Entry) -> set[str]:
    """How a value may be written in `when`."""
    if isinstance(value, bool):
        return {"yes", "true"} if value else {"no", "false"}
    if isinstance(value, list):
        return set(value)
    return set() if value is None else {str(value)}
