"""Numbers that are written in words, in English or Portuguese."""

import re

from .text import NUMBER_WORDS, fold

_TEENS = (
    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
    "treze catorze quinze dezesseis dezessete dezoito dezenove",
)
_TENS = (
    "twenty thirty forty fifty sixty seventy eighty ninety",
    "vinte trinta quarenta cinquenta sessenta setenta oitenta noventa",
)
_HUNDREDS = "cento duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos"
_VALUES = {
    **NUMBER_WORDS,
    **{word: n for names in _TEENS for n, word in enumerate(names.split(), 13)},
    **{word: 10 * n for names in _TENS for n, word in enumerate(names.split(), 2)},
    **{word: 100 * n for n, word in enumerate(_HUNDREDS.split(), 1)},
    "cem": 100,
}
_ONE = rf"\b(?:{'|'.join([*_VALUES, 'hundred', 'thousand', 'mil'])})\b"
_RUN = re.compile(rf"{_ONE}(?:(?:[ -]| and | e ){_ONE})*")


def in_digits(text: str) -> str:
    """Folded, with "twenty-one" as 21, and "nineteen eighty" as 1980."""
    return _RUN.sub(lambda run: " ".join(map(str, _read(re.findall(_ONE, run[0])))), fold(text))


def _read(names: list[str]) -> list[int]:
    numbers, thousands, part = [], 0, None
    for name in names:
        if name in ("thousand", "mil"):
            thousands, part = thousands + 1000 * (part or 1), 0
        elif name == "hundred":
            part = 100 * (part or 1)
        elif part is None or (part % 10 ** len(str(_VALUES[name])) == 0 and part != 10 and (part or thousands)):
            part = (part or 0) + _VALUES[name]
        elif 10 <= part <= 20 and _VALUES[name] >= 10 and not thousands:
            part = 100 * part + _VALUES[name]  # a year
        else:
            numbers.append(thousands + part)
            thousands, part = 0, _VALUES[name]
    return [*numbers, thousands + (part or 0)]
