"""A case's `stores`: how it is written, and whether the stored records are the ones that it expects."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from ..controller.dialogue.rehearsal import MemoryRecords
from ..language.text import fold

Expected = dict[str, Any]
"""Some of one record's fields."""
ANSWERER = "answerer"
"""In an expected record, it names the answerer that keeps the record."""

_HOW = "write 'name=Ana Lima; seats=2', with | between records, or [] for none"
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")  # a leading zero marks a code, which is compared as text
_ANOTHER_FIELD = re.compile(r"[,\s]\w+\s*=")
_TRUTHS = {True: ("true", "yes"), False: ("false", "no")}


@dataclass(frozen=True)
class ExportedRecord:
    answerer: str
    id: str
    values: Mapping[str, Any]

    @property
    def fields(self) -> dict[str, Any]:
        return {ANSWERER: self.answerer} | {fold(name): value for name, value in self.values.items()}

    def fits(self, expected: Expected) -> bool:
        return all(_is_same(value, self.fields.get(name)) for name, value in expected.items())


def exportable(records: MemoryRecords) -> list[ExportedRecord]:
    """The records that an operator could export, which leaves out an answerer's own bookkeeping."""
    found = []
    for (answerer, collection), kept in records.collections.items():
        for key, record in kept.items():
            if "values" in record:
                found.append(ExportedRecord(answerer, f"{collection}:{key}", record["values"]))
    return found


def parse_stores(cell: Any) -> list[Expected] | None:
    """Raises `ValueError`, which quotes no value, since one may be sensitive."""
    if cell is None:
        return None
    records = _from_text(cell.strip()) if isinstance(cell, str) else cell
    if isinstance(records, dict):
        records = [records]
    if not isinstance(records, list) or not all(isinstance(record, dict) for record in records):
        raise ValueError(f"it is not a list of records; {_HOW}")
    return [_checked(record) for record in records]


def left_over(stored: Sequence[ExportedRecord], expected: Sequence[Expected]) -> list[ExportedRecord]:
    """The records with no expected one of their own, once as many as can be are paired. Earlier ones pair first."""
    partners: dict[int, ExportedRecord] = {}

    def pair(record: ExportedRecord, tried: set[int]) -> bool:
        for index, wanted in enumerate(expected):
            if index in tried or not record.fits(wanted):
                continue
            tried.add(index)
            # A loose expectation may fit several records, so its partner is asked to move to another.
            if index not in partners or pair(partners[index], tried):
                partners[index] = record
                return True
        return False

    return [record for record in stored if not pair(record, set())]


def as_text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def _from_text(text: str) -> Any:
    if not text.startswith(("[", "{")):
        return [_from_pairs(record) for record in text.split("|")]
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise ValueError(f"it starts as JSON, but is not; check its quotes and brackets, or {_HOW}") from None


def _from_pairs(text: str) -> Expected:
    record: Expected = {}
    for pair in filter(str.strip, re.split(r"[;\n]", text)):
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise ValueError(f"a part of it has no '='; {_HOW}")
        if name in record:
            raise ValueError(f"a record has '{name}' twice; put | between records")
        if _ANOTHER_FIELD.search(value):
            raise ValueError(f"'{name}' runs into the next field; put ; between fields")
        record[name] = value
    if not record:
        raise ValueError(f"one of its records is empty; {_HOW}")
    return record


def _checked(record: Mapping[str, Any]) -> Expected:
    for name, value in record.items():
        if not name.strip():
            raise ValueError(f"a field has no name; {_HOW}")
        parts = value if isinstance(value, list) else [value]
        if any(isinstance(part, dict | list) for part in parts):
            raise ValueError(f"'{name}' must be a text, a number, true, false, null or a list of texts")
    return {fold(name.strip()): value for name, value in record.items()}


def _is_same(expected: Any, stored: Any) -> bool:
    wanted = _folded(expected)
    got = _folded(stored)
    if isinstance(stored, bool):
        return wanted in _TRUTHS[stored]
    if isinstance(stored, list):
        return _choices(wanted) == _choices(got)
    if _NUMBER.fullmatch(wanted) and _NUMBER.fullmatch(got):
        return Decimal(wanted) == Decimal(got)
    return wanted == got


def _folded(value: Any) -> str:
    return " ".join(fold(as_text(value)).split())


def _choices(text: str) -> set[str]:
    return {choice.strip() for choice in text.split(",")}
