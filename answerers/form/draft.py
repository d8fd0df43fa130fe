"""What a form remembers of one visitor until it is submitted."""

from collections.abc import Sequence

from pydantic import BaseModel

from .fields import Entry, FormField


class FormDraft(BaseModel):
    values: dict[str, Entry] = {}
    changing: str | None = None
    """A filled field that is being asked again. Its value stays until a valid one replaces it."""
    extras: dict[str, str] = {}
    """What a caller wants submitted with the fields, such as the row that is booked."""
    shown_as: dict[str, str] = {}
    """What the summary calls an extra, if not by its name."""
    doubted: str | None = None
    """What may or may not be the value that was asked for, until the visitor says."""
    due: str | None = None
    """The field that was next when the form last spoke, or "" at the summary. Earlier versions did not note it."""

    def applying(self, fields: Sequence[FormField]) -> list[FormField]:
        """The fields whose conditions hold. A value counts towards a condition only while its own field applies."""
        found = []
        counted: dict[str, Entry] = {}
        for field in fields:
            if field.applies(counted):
                found.append(field)
                counted[field.name] = self.values.get(field.name)
        return found

    def next_among(self, fields: Sequence[FormField]) -> FormField | None:
        """The field to ask for: the one that is being changed, or else the first that has no value."""
        changing = [field for field in fields if field.name == self.changing]
        empty = [field for field in fields if field.name not in self.values]
        return next(iter(changing + empty), None)
