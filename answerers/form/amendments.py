"""Reads which field a message such as "change my e-mail to…" or "make it 3" is about."""

import re
from collections.abc import Sequence

from ...language.text import plain
from ...language.values import KINDS
from .fields import FormField

_BEFORE_VALUE = re.compile(r"\s(?:to|is|should be|para|pra|é)\s|:\s", re.IGNORECASE)


def find_amendment(text: str, filled: Sequence[FormField], language: str) -> tuple[FormField, str] | None:
    """The field, and the part of the text that holds its new value, which is empty if none is given."""
    for field in filled:
        names = {plain(field.name), plain(field.label(language))}
        names |= {name.replace(" ", "") for name in names}
        for cut in [*_BEFORE_VALUE.finditer(text), None]:
            lead, value = (text[: cut.start()], text[cut.end() :]) if cut else (text, "")
            if any(f" {name} " in f" {plain(lead)} " for name in names):
                return field, value or (text if _has_its_shape(field, text) else "")
    return next(((field, text) for field in reversed(filled) if _has_its_shape(field, text)), None)


def _has_its_shape(field: FormField, text: str) -> bool:
    kind = KINDS[field.settings.type]
    return kind.shape is not None and (bool(kind.shape.search(text)) or kind.parse(text) is not None)
