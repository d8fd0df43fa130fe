"""Works out which fields a message gives, and which part of it is each one's value."""

import re
from collections.abc import Collection, Sequence

from ...language import cues
from ...language.text import plain
from ...language.values import INTRODUCTION, KINDS, clauses
from .fields import FormField, InvalidValueError

_BEFORE_VALUE = re.compile(r"\s(?:to|is|are|should be|para|pra|é|são)\s|:\s", re.IGNORECASE)
_WRONG = re.compile(r"\b(wrong|incorrect|mistake|errad[oa]|incorret[oa])\b")
Mention = tuple[FormField, str]
"""A field and the text of its value, which is empty if the field is only named."""


def read_message(
    text: str, fields: Sequence[FormField], filled: Collection[str], asked: FormField | None
) -> list[Mention]:
    """A filled field is given again only if the message names it, or says that it is a change."""
    amending = cues.amends(text)
    if asked and asked.kind in ("text", "choices") and not (amending and _named(text, fields)):
        return [(asked, text)]  # its value may itself have commas, and look like anything
    if amending and (whole := _named(text, fields)) and whole[0].kind in ("text", "choices"):
        return [whole]

    found: dict[str, Mention] = {}
    unexplained = []
    for clause in clauses(text):
        unfilled = [field for field in fields if field.name not in {*filled, *found}]
        changeable = [field for field in reversed(fields) if field.name in filled] if amending or not unfilled else []
        mention = _named(clause, fields) or _by_shape(clause, [*changeable, *unfilled], asked, loosely=bool(changeable))
        if mention:
            found.setdefault(mention[0].name, mention)
        else:
            unexplained.append(clause)
    if asked and not found:
        return [(asked, next((part for part in (text, *unexplained) if _accepts(asked, part)), text))]
    if asked and asked.name not in found and (part := next((p for p in unexplained if _accepts(asked, p)), None)):
        found[asked.name] = asked, part
    return list(found.values())


def _named(clause: str, fields: Sequence[FormField]) -> Mention | None:
    """As in "my e-mail is…", "3 seats" or "the name is wrong"."""
    cut = _BEFORE_VALUE.search(clause[1:])
    lead, value = (clause[: cut.start() + 1], clause[cut.end() + 1 :]) if cut else (clause, "")
    lead = " ".join(word for word in lead.split() if "@" not in word and "/" not in word)
    matches = [(len(name), field) for field in fields for name in field.names if f" {name} " in f" {plain(lead)} "]
    if not matches:
        return None
    field = max(matches, key=lambda match: match[0])[1]
    if _WRONG.search(plain(clause)):
        return field, ""
    if value:
        return field, value
    if field.kind not in ("text", "name") and (field.has_shape_in(clause) or _accepts(field, clause)):
        return field, clause
    return (field, "") if cues.amends(clause) or plain(clause) in field.names else None


def _by_shape(clause: str, fields: Sequence[FormField], asked: FormField | None, loosely: bool) -> Mention | None:
    """A bare number or date could be any field's, so it counts only as a change, or for the field asked."""
    if asked and not loosely and asked.kind != "number" and asked.has_shape_in(clause):
        return asked, clause
    for field in sorted(fields, key=lambda field: field.kind in ("number", "phone")):
        if _looks_like(field, clause, loosely):
            return field, clause
    return None


def _looks_like(field: FormField, clause: str, loosely: bool) -> bool:
    match field.kind:
        case "text" | "yes_no":
            return False
        case "name":
            return bool(INTRODUCTION.match(clause)) and str(KINDS["name"].parse(clause) or " ")[0].isupper()
        case "number":
            return loosely and KINDS["number"].parse(clause) is not None
        case "date":
            return loosely and _accepts(field, clause)
        case "choice" | "choices":
            return not clause.strip().isdigit() and _accepts(field, clause)
    return _accepts(field, clause)


def _accepts(field: FormField, text: str) -> bool:
    try:
        field.read(text)
    except InvalidValueError:
        return False
    return True
