"""Which language a message is in."""

import re
from collections.abc import Container, Mapping
from unicodedata import normalize

from ..locales import across_languages, data
from .expressions import one_of
from .spelling import Speller
from .text import fold, in_any_language, vocabulary, words

FEWEST_FOREIGN_WORDS = 2
"""One unknown word among others is more likely jargon or a slip."""
_SHARE_UNKNOWN = 0.35
"""It is low, because related languages share many words."""


def detect(text: str, current: str, dictionaries: Mapping[str, Container[str]]) -> str:
    """One of the dictionaries' languages. The current one holds unless the message speaks against it."""
    if dictionaries.keys() == {current}:
        return current
    votes = dict.fromkeys(dictionaries, 0.0)
    for typed in _telling_words(text):
        word = fold(typed)
        common = [
            code for code in votes if word in vocabulary(code, "function") or word in vocabulary(code, "everyday")
        ]
        common = [code for code in common if typed.isascii() or _has_accents(code)]  # "só" is not "so"
        owners = common or [code for code in votes if word in dictionaries[code]]
        for code in owners:  # a word of two related languages still speaks against a third
            votes[code] += 1 if common else 0.5
    best = max(votes, key=lambda code: (votes[code], _has_a_mark(text, code)))
    return best if votes[best] >= votes.get(current, 0) + 1 else current


def is_in_none_of(text: str, dictionaries: Mapping[str, Container[str]], speller: Speller, fewest: int = 1) -> bool:
    """Whether each of these languages lacks many of its words, and the `fewest` at least. The bot's own are known."""
    said = [word for word in map(fold, _telling_words(text)) if not speller.is_the_bots(word)]
    if len(said) < fewest:
        return False
    total = len(words(text))
    if total > 1:
        fewest = max(fewest, FEWEST_FOREIGN_WORDS)
    for language, dictionary in dictionaries.items():
        unknown = [word for word in said if word not in vocabulary(language, "function") and word not in dictionary]
        if len(unknown) < max(fewest, _SHARE_UNKNOWN * total):
            return False
    return True


def _telling_words(text: str) -> list[str]:
    typed = re.findall(r"[^\W\d_]{2,}", normalize("NFC", _name().sub(" ", text)))
    return [word for word in typed if fold(word) not in in_any_language("borrowed")]


@across_languages
def _name() -> re.Pattern[str]:
    """A run of capitalised words, one after the first word, or an address. A name says nothing of the language."""
    joiner = "|".join(sorted(in_any_language("within_a_name")))
    return re.compile(rf"[A-ZÀ-Ý]\w+((\s({joiner}))?\s[A-ZÀ-Ý]\w+)+|(?<=\w\s)[A-ZÀ-Ý]\w+|\S+[@/]\S+")


def _has_a_mark(text: str, language: str) -> bool:
    return bool(re.search(one_of("words", "marks", language), normalize("NFC", text), re.IGNORECASE))


def _has_accents(language: str) -> bool:
    return not data(language, "words")["everyday"].isascii()
