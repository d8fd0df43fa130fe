"""The regular expressions of a locale's files. A key has one, or a list of alternatives, or "" for none."""

import re
from collections.abc import Mapping

from ..locales import beside, data, per_language

BLANK = re.compile(r"\{([a-z_]+)\}")
_NOTHING = "(?!)"


def alternatives(language: str, file: str, key: str) -> list[str]:
    written = data(language, file)[key]
    return [each for each in ([written] if isinstance(written, str) else written) if each]


def one_of(file: str, key: str, *languages: str) -> str:
    """A group that matches what this key does in any of these languages."""
    found = [each for language in languages for each in alternatives(language, file, key)]
    return f"(?:{'|'.join(found) or _NOTHING})"


@per_language
def expression(language: str, file: str, key: str, around: str = "{}") -> re.Pattern[str]:
    """The key's expression for a text in this language, in the place of the `{}` in `around`."""
    return re.compile(around.replace("{}", one_of(file, key, *beside(language))))


def filled(written: str, blanks: Mapping[str, str]) -> str:
    return BLANK.sub(lambda blank: blanks[blank[1]], written)
