"""Keeps the sensitive values of a scripted conversation out of its report."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..controller.bot.bot import Bot
from ..language.text import fold
from ..language.values.masking import MASK
from .stores import ANSWERER, Expected, ExportedRecord, as_text


class Masker:
    """A free-text secret has no shape to know it by, so it is also sought wherever the script or a record gives it."""

    def __init__(
        self, bot: Bot, stored: Sequence[ExportedRecord], expected: Iterable[Expected], secrets: Iterable[str]
    ) -> None:
        offers = [member.offer for member in bot.members.values()]
        hidden = {fold(column) for offer in offers for column in offer.hidden_columns}
        known = {fold(column) for offer in offers for column in offer.columns}
        known |= {name for record in stored for name in record.fields}
        self._bot = bot
        self._hidden = hidden
        self._known = {ANSWERER, *known}
        self._secrets = set(secrets)
        for record in (*expected, *(record.fields for record in stored)):
            self._secrets |= {as_text(value) for name, value in record.items() if name in hidden}

    def text(self, text: str) -> str:
        for secret in sorted(filter(str.strip, self._secrets), key=len, reverse=True):
            text = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", MASK, text, flags=re.IGNORECASE)
        return text

    def phrase(self, phrase: str) -> str:
        """Masks a phrase of the script, which the dialogue manager has not masked."""
        return self.text(self._bot.mask(phrase))

    def records(self, records: Sequence[Mapping[str, Any]]) -> str:
        """The records, masked, as they would be written in a cell."""
        return " | ".join(map(self._record, records)) or "nothing"

    def _record(self, record: Mapping[str, Any]) -> str:
        pairs = (f"{name}={self._value(name, value)}" for name, value in record.items())
        return "; ".join(pairs) or "any record"

    def _value(self, name: str, value: Any) -> str:
        text = as_text(value)
        # A field that the bot does not have may be a sensitive one, misnamed.
        may_be_sensitive = name in self._hidden or (self._hidden and name not in self._known)
        return MASK if text and may_be_sensitive else self.phrase(text)
