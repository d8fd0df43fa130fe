"""The kinds of value that a question can ask for: how to find one in a message, and how to mask one."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum

from stdnum.br import cpf

from .cues import is_request
from .text import ANY_FUNCTION_WORD, word_set, words

Value = str | int | float
MASK = "••••••"

_NUMBER_NAMES = (
    "zero one two three four five six seven eight nine ten eleven twelve",
    "zero um dois tres quatro cinco seis sete oito nove dez onze doze",
    "zero uma duas",
)
NUMBER_WORDS = {word: number for names in _NUMBER_NAMES for number, word in enumerate(names.split())}
_NUMBER = re.compile(r"(?<![\w@.,/:-])-?\d{1,15}(?:[.,]\d{1,6})?(?![\w@/:-]|[.,]\d)")
_EMAIL = re.compile(r"(?<![^\s<(\[\"“:,;])[^\s@<>()\[\],;:\"“”]+@[^\s<>()\[\],;:\"“”]*(?<![.!?])")
_CPF = re.compile(r"(?<!\d)\d(?:[ .\-/]{0,2}\d){8,13}(?!\d)")
_INTRODUCTION = re.compile(
    r"^\s*((hi|hello|ok|sure|oi|ol[aá])\W+)?(my (full )?name(['’]s| is)|i['’]?m|i am|it['’]?s|it is|this is|call me|"
    r"(o )?meu nome [ée]|me chamo|chamo-me|(eu )?sou( [oa])?|é)\s+",
    re.IGNORECASE,
)
_NAME = re.compile(r"[^\W\d_]([^\W\d_]|[ '’.\-\u0300-\u036f]){0,119}")
# Words that may be part of a name, though they are function words too.
_NAME_PARTS = word_set("a d da das de do dos e o la del will he an so ela")
_NOT_NAMES = (ANY_FUNCTION_WORD - _NAME_PARTS) | word_set("ok okay sure thanks skip back events eventos")


class Fit(IntEnum):
    """How well a message fits a question."""

    NONE = 0
    WEAK = 1
    """It asks for nothing else, so it may be a failed attempt."""
    LOOSE = 2
    """It could be the value, but so could most short messages."""
    EXACT = 3


@dataclass(frozen=True)
class Kind:
    parse: Callable[[str], Value | None]
    shape: re.Pattern[str] | None = None
    """What looks like one, valid or not. Kinds without a shape are free text."""


def _name(text: str) -> str | None:
    name = _INTRODUCTION.sub("", text).strip().rstrip("!")
    name = re.sub(r"(?<=\w{3})\.$", "", name)  # a full stop, but not the one of "Jr."
    said = words(name)
    # Capitals mark a name even when it is also a common word.
    ordinary = [word for word in name.split() if not word[0].isupper() or len(said) == 1]
    is_name = _NAME.fullmatch(name) and len(said) <= 8 and _NOT_NAMES.isdisjoint(words(" ".join(ordinary)))
    return name if is_name else None


def _email(text: str) -> str | None:
    from email_validator import EmailNotValidError, validate_email

    found = _EMAIL.findall(text)
    if len(found) != 1:
        return None
    try:
        validate_email(found[0], check_deliverability=False, test_environment=True)
    except EmailNotValidError:
        return None
    return found[0] if "." in found[0].partition("@")[2] else None


def _number(text: str) -> int | float | None:
    found = [float(digits.replace(",", ".")) for digits in _NUMBER.findall(text)]
    found = found or [float(NUMBER_WORDS[word]) for word in words(text) if word in NUMBER_WORDS]
    if len(found) != 1:
        return None
    return int(found[0]) if found[0].is_integer() else found[0]


def _cpf(text: str) -> str | None:
    found = _CPF.findall(text)
    valid = len(found) == 1 and cpf.is_valid(found[0]) and len(set(cpf.compact(found[0]))) > 1
    return found[0] if valid else None


KINDS = {
    "text": Kind(lambda text: text.strip() or None),
    "name": Kind(_name),
    "email": Kind(_email, _EMAIL),
    "number": Kind(_number, _NUMBER),
    "cpf": Kind(_cpf, _CPF),
}


def fit(kind: str, text: str) -> Fit:
    shape, found = KINDS[kind].shape, KINDS[kind].parse(text) is not None
    if shape is None:
        if is_request(text):
            return Fit.WEAK if kind == "text" else Fit.NONE  # "I need a ramp" may well be the value
        return Fit.LOOSE if found else Fit.WEAK
    if kind == "number":
        # Many a request has a number in it, so only a short message is surely the answer.
        if is_request(text):
            return Fit.WEAK if found else Fit.NONE
        return Fit.EXACT if found and len(words(text)) <= 4 else Fit.WEAK
    return Fit.EXACT if shape.search(text) else Fit.NONE if is_request(text) else Fit.WEAK


def mask(text: str, kinds: Iterable[str]) -> str:
    for kind in kinds:
        # Masking every number would hide each date and hour too.
        if kind != "number" and (shape := KINDS[kind].shape):
            text = shape.sub(MASK, text)
    return text
