"""Values that are known by their shape, in any language: addresses, phone numbers and ids."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence

from stdnum.br import cnpj, cpf
from stdnum.us import ein, ssn

from ...locales import across_languages
from ..text import in_any_language
from .numeric_dates import WITH_YEAR
from .value import TextSpan, Value, offsets

_EMAIL = re.compile(r"(?<![^\s<(\[\"“:,;])[^\s@<>()\[\],;:\"“”]+@[^\s<>()\[\],;:\"“”]*(?<![.!?])")
_CPF = re.compile(r"(?<!\d)\d{3}(?:[ .,-]?\d{3}){2}(?:[ .,/-]?\d{1,3})?(?!\d)")
_CNPJ = re.compile(
    r"(?<!\w)(?:\d{13,15}|\d\d \d{3} \d{3} \d{4} \d\d|"
    r"(?i:[a-z\d]{2}\.?[a-z\d]{3}\.?[a-z\d]{3}/?[a-z\d]{4}-?\d\d))(?!\w)"
)
_SSN = re.compile(r"(?<!\d)\d{3}[ .-]?\d\d[ .-]?\d{4}(?!\d)")
_EIN = re.compile(r"(?<!\d)\d\d[ -]?\d{7}(?!\d)")
_PHONE = re.compile(r"(?<![\w+(])[+(]{0,2}\d(?:[ .()-]{0,2}\d){7,14}(?!\d)")
_URL = re.compile(
    r"(?<![\w@.+-])(?:https?://)?(?:[\w-]{1,63}\.){1,8}[a-z]{2,}(?::\d+)?(?:[/?#]\S*)?(?<![.,;!?)])(?![\w@]|[.+-]\S*@)",
    re.IGNORECASE,
)
SHAPES = {"email": _EMAIL, "url": _URL, "cpf": _CPF, "cnpj": _CNPJ, "ssn": _SSN, "ein": _EIN, "phone": _PHONE}
"""What looks like one of each kind, valid or not. Of two that fit the same digits, the earlier is taken."""

IDS = ("cpf", "cnpj", "ssn", "ein")
_IN_DIGITS = (*IDS, "phone")
# Written like this, it is of its kind though nobody asked for it, and though it is not valid.
_UNMISTAKABLE = {
    "email": re.compile(r".+"),
    "cpf": re.compile(r"\d{3}\.\d{3}\.\d{3}-\d\d"),
    "cnpj": re.compile(r"\w\w\.\w{3}\.\w{3}/\w{4}-\d\d"),
    "ssn": re.compile(r"\d{3}-\d\d-\d{4}"),
    "ein": re.compile(r"\d\d-\d{7}"),
    "phone": re.compile(r"\+.+"),
}
CHECKED_BY_DIGITS = ("cpf", "cnpj")
# Two years, two times, a large number or a row of small ones.
_NO_PHONE = re.compile(
    r"(?:19|20)\d\d ?- ?(?:19|20)\d\d|\d\d?\.\d\d ?- ?\d\d?\.\d\d|\d{1,3}(?:\.\d{3})+|\d+(?: 000)+"
    r"|\d\d? (?:19|20)\d\d\D.*|(?:19|20)\d\d\. .*|\d(?: \d\d?)+"
)
_SOME_DIGITS = re.compile(r"(?<![\w+(])[+(]{0,2}\d(?:[ .()-]{0,2}\d){3,}(?!\w)")
_DIGITS_IN_A_DATE = 8
_DIGIT = re.compile(r"\d")


def is_valid(kind: str, typed: str) -> bool:
    """Whether text that has the kind's shape is also a valid one."""
    return _CHECKS[kind](typed)


def is_unmistakable(kind: str, typed: str) -> bool:
    pattern = _unmistakable_url() if kind == "url" else _UNMISTAKABLE[kind]
    return bool(pattern.fullmatch(typed))


@across_languages
def _unmistakable_url() -> re.Pattern[str]:
    """Two words with a dot between them may only lack a space, unless the second is a well-known domain."""
    domains = "|".join(sorted(in_any_language("domains")))
    return re.compile(rf"(?:https?://|www\.).+|[^/]+\.(?:{domains})\b.*", re.IGNORECASE)


def is_mobile(number: str, region: str) -> bool:
    """Whether the number is a mobile phone's, as it is dialled within that country."""
    import phonenumbers

    try:
        return phonenumbers.number_type(phonenumbers.parse(number, region)) == phonenumbers.PhoneNumberType.MOBILE
    except phonenumbers.NumberParseException:
        return False


def find_shapes(text: str, expects: Collection[str], taken: Sequence[TextSpan] = ()) -> list[Value]:
    """The values in the order of the message. One that is not valid has the value None."""
    candidates = [value for kind in _possible_kinds(text) for value in _candidates(kind, text, expects)]
    if not candidates:
        return []
    used = offsets(taken)
    found = []
    for value in sorted(candidates, key=lambda value: _rank(value, expects)):
        if used.isdisjoint(range(value.start, value.end)):
            used.update(range(value.start, value.end))
            found.append(value)
    return sorted(found, key=lambda value: value.start)


def failed_attempts(text: str, expects: Collection[str]) -> list[Value]:
    """Runs of digits that do not even have the shape of the phone number or id that was asked for."""
    kind = next((kind for kind in expects if kind in _IN_DIGITS), None)
    if kind is None or "number" in expects:
        return []
    return [Value(kind, None, found[0], *found.span()) for found in _SOME_DIGITS.finditer(text)]


def _possible_kinds(text: str) -> Iterator[str]:
    if "@" in text:
        yield "email"
    if "." in text:
        yield "url"
    if _DIGIT.search(text):
        yield from _IN_DIGITS


def _candidates(kind: str, text: str, expects: Collection[str]) -> Iterator[Value]:
    searched = WITH_YEAR.sub(lambda date: "|" * len(date[0]), text) if kind in _IN_DIGITS else text
    for found in SHAPES[kind].finditer(searched):
        typed = found[0]
        if kind in expects or is_unmistakable(kind, typed) or _is_likely(kind, found, expects):
            yield Value(kind, typed if is_valid(kind, typed) else None, typed, *found.span())


def _is_likely(kind: str, found: re.Match[str], expects: Collection[str]) -> bool:
    """Whether digits that nobody asked for are of this kind."""
    neighbours = found.string[found.start() - 1 : found.start()] + found.string[found.end() : found.end() + 1]
    if any(map(str.isalpha, neighbours)):
        return False
    if found[0].isdecimal() and "number" in expects:
        return False
    if len(_digits(found[0])) == _DIGITS_IN_A_DATE and ("date" in expects or "date_of_birth" in expects):
        return False
    if kind == "phone":
        return not _NO_PHONE.fullmatch(found[0])
    return kind in CHECKED_BY_DIGITS and is_valid(kind, found[0])


def _rank(value: Value, expects: Collection[str]) -> tuple[bool, ...]:
    """An address may have digits in it, so it goes first. A stable sort keeps the order of SHAPES."""
    is_sure = value.value is not None or value.kind == "email"
    if value.kind not in expects:
        is_sure = is_sure or is_unmistakable(value.kind, value.text)
    return value.kind in _IN_DIGITS, value.kind != "email", value.kind not in expects, not is_sure


def _is_email(address: str) -> bool:
    from email_validator import EmailNotValidError, validate_email

    try:
        validate_email(address, check_deliverability=False, test_environment=True)
    except EmailNotValidError:
        return False
    return "." in address.partition("@")[2]


def _is_phone(number: str) -> bool:
    """Without a country's code, any number of the right length may be one somewhere."""
    if "+" not in number:
        return True
    import phonenumbers

    try:
        return phonenumbers.is_possible_number(phonenumbers.parse(number))
    except phonenumbers.NumberParseException:
        return False


def _digits(number: str) -> str:
    return re.sub(r"\D", "", number)


_CHECKS: dict[str, Callable[[str], bool]] = {
    "email": _is_email,
    "url": bool,
    "phone": _is_phone,
    "cpf": lambda number: cpf.is_valid(number) and len(set(cpf.compact(number))) > 1,
    "cnpj": cnpj.is_valid,
    "ssn": lambda number: ssn.is_valid(_digits(number)),
    "ein": lambda number: ein.is_valid(_digits(number)),
}
