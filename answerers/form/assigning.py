"""Works out which field each of a reading's values is for."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ...language.acts import Act
from ...language.reading import LIKELY, SURE, Reading
from ...language.values.value import Value
from .fields import FormField

_ASIDES = (Act.NOT_NOW, Act.CANCEL, Act.RETRACT, Act.COMPLAIN, Act.WHY, Act.REPEAT, Act.PERSON)
Assigned = dict[str, list[Value]]
"""The values for each field. A field has none if the visitor only says that it is to be changed."""


@dataclass(frozen=True)
class Assigning:
    form: str
    fields: Sequence[FormField]
    filled: Collection[str]
    asked: FormField | None
    reading: Reading
    is_reviewing: bool = False
    """The summary is on show, so whatever is given is a change."""

    def assigned(self) -> Assigned:
        """A filled field is given again only if the message names it, or says that it is a change."""
        found = self._by_slot()
        spoken_for = [value for values in found.values() for value in values if value.kind != "cell"]
        for value in self._given():
            is_free = not value.slot and not any(other.overlaps(value.start, value.end) for other in spoken_for)
            if is_free and (field := self._field_for(value)):
                found.setdefault(field.name, []).append(value)
        only_names_a_field = self.asked and self.asked.kind != "text" and not self.reading.left_over
        if not found and (self._is_a_change or only_names_a_field):
            found = {name: [] for name in self._named() if name in self.filled}
        if self.asked and self.asked.kind == "text" and not self._is_only_about(found):
            return {self.asked.name: [self._whole_text()]}  # it may have commas in it, and look like anything
        return found

    @property
    def _is_a_change(self) -> bool:
        reading = self.reading
        asks_yes_or_no = self.asked and self.asked.kind == "yes_no"
        denies = reading.does(Act.NO, Act.MISHEARD) and not asks_yes_or_no and not self._answers_it
        return self.is_reviewing or reading.does(Act.CORRECT, at_least=LIKELY) or denies

    @property
    def _may_revise(self) -> bool:
        """Whether a value that no open field takes is meant for a filled one."""
        return self.reading.has_second_thoughts or any(value.ruled_out for value in self.reading.values)

    @property
    def _answers_it(self) -> bool:
        return self.asked is not None and any(map(self.asked.takes, self._given()))

    def _given(self) -> list[Value]:
        return [value for value in self.reading.given if value.owner in ("", self.form) and not value.ruled_out]

    def _named(self) -> list[str]:
        return [value.slot for value in self.reading.of_kind("slot") if value.owner == self.form]

    def _by_slot(self) -> Assigned:
        """Values that stand beside their field's name, and a choice's own options."""
        found: Assigned = {}
        for field in self.fields:
            own = [value for value in self._given() if value.slot == field.name and self._counts(value, field)]
            if own:
                found[field.name] = own
        return found

    def _counts(self, value: Value, field: FormField) -> bool:
        if value.kind != "cell" or field == self.asked or self.reading.by == "llm":
            return True
        # The "Rose" that answers the question on a name is no colour.
        answers = (each for each in self._given() if self.asked and self.asked.takes(each))
        if any(each.overlaps(value.start, value.end) for each in answers):
            return False
        return field.name in self._named() or self._is_a_change or self._may_revise or field.name not in self.filled

    def _field_for(self, value: Value) -> FormField | None:
        taking = [field for field in self.fields if field.takes(value)]
        is_sure = value.confidence >= SURE or value.kind == "time"  # only its half of the day may be a guess
        sure_takers = taking if is_sure else []
        filled = [field for field in reversed(sure_takers) if field.name in self.filled]
        if filled and self._is_a_change:
            return filled[0]
        if self.asked in taking:
            return self.asked
        for field in sure_takers:
            if field.name not in self.filled and field.invites(value):
                return field
        return filled[0] if filled and self._may_revise else None

    def _is_only_about(self, found: Assigned) -> bool:
        """Whether the message changes other fields, and says nothing that could be the text asked for."""
        if not found:
            return self.reading.does(Act.CORRECT) and not self.reading.left_over
        is_a_change = self._is_a_change or self._may_revise or all(name in self._named() for name in found)
        kinds = {value.kind for values in found.values() for value in values}
        changes_a_text = self._is_a_change and "text" in kinds
        changes_a_choice = self._may_revise and "cell" in kinds
        is_wordless = changes_a_text or changes_a_choice or not self.reading.left_over
        return is_a_change and is_wordless and all(name in self.filled for name in found)

    def _whole_text(self) -> Value:
        """The message as one value. A sensitive one is among the secrets, since the reading's text has it masked."""
        is_sensitive = self.asked is not None and self.asked.settings.sensitive
        secrets = [value for value in self.reading.secrets if value.kind == "text"]
        if is_sensitive and secrets:
            return secrets[-1]
        text = self.reading.text.strip()
        may_be_an_aside = text.endswith("?") or self.reading.does(*_ASIDES, at_least=LIKELY)
        return Value("text", text, text, confidence=LIKELY if may_be_an_aside else 1)
