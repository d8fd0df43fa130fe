"""Words and sentences, in English and Portuguese."""

import re
import unicodedata
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+")
_ACCENT = re.compile("[\u0300-\u036f]")
_ENDING = re.compile(r"(?<=...)(ies|ings?|ed|oes|aes|aos?|[mn]s?|[aeoy]s?|(?<!s)s)$")
_SENTENCE_END = re.compile(r"(?<=[.!?…])(?<!\b[A-Z]\.)(?<!\b(?:Dr|Sr|Mr|St|al)\.)(?<!e\.g\.)\s+(?=[\"“(¿]?[A-ZÀ-Ý0-9])")
for_this_turn = lru_cache(maxsize=64)
"""For what several rules ask of one message."""


def word_set(spaced: str) -> frozenset[str]:
    return frozenset(spaced.split())


# Folded, like everything that `words` returns.
FUNCTION_WORDS = {
    "en": word_set("""
        a about after again all also am an and any anything are as at be because been before being but by
        can could d did do does doing don for from get give had has have he her here him his how i if in
        into is isn it its just know let like ll m many me more most much my need no not of on one ones or
        our please re s she should show so some something t tell than that the their them then there these
        they this those to too up us ve very want was we were what whats when where which who whom whose
        why will with would yes you your hi hello hey ok okay wait explain
    """),
    "pt": word_set("""
        a agora ai ainda algo algum alguma algumas alguns ao aos aquela aquele aquilo as ate com como da das
        de dela delas dele deles dessa desse disso do dos e ela elas ele eles em entre era essa essas esse
        esses esta estao este estou eu fala fale favor foi foram gostaria ha isso isto ja la mais mas me meu
        meus minha minhas mostra mostre muito na nao nas nisso no nos num numa o onde os ou para pela pelo
        pode por porque posso pra qual quais quando quantas quanto quantos que quem quero saber sao se sem
        ser seu seus sim sobre sou sua suas tambem tem tenho ter um uma umas uns vai voce voces
        oi ola pera espera oq vc pq explique explica
    """),
}
ANY_FUNCTION_WORD = frozenset[str]().union(*FUNCTION_WORDS.values())
_NUMBER_NAMES = (
    "zero one two three four five six seven eight nine ten eleven twelve",
    "zero um dois tres quatro cinco seis sete oito nove dez onze doze",
    "zero uma duas",
)
NUMBER_WORDS = {word: number for names in _NUMBER_NAMES for number, word in enumerate(names.split())}


def fold(text: str) -> str:
    """Lower case and no accents, for comparing what people type."""
    if text.isascii():
        return text.lower()
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold()))


def words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def content_words(text: str) -> list[str]:
    return [word for word in words(text) if word not in ANY_FUNCTION_WORD]


@for_this_turn
def plain(text: str) -> str:
    """The folded words alone: "Olá, tudo bem?" is "ola tudo bem"."""
    return " ".join(words(text))


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(" ".join(text.split())) if sentence]


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """A folded word without its plural and commonest endings. Crude, but the same for both languages."""
    return _ENDING.sub("", word)[:7] if len(word) > 3 else word


def stems(text: str) -> set[str]:
    return {stem(word) for word in content_words(text)}


def encodable(text: str) -> str:
    """JSON can carry half of a surrogate pair, which no store or page can."""
    return text.encode(errors="replace").decode()


def printable(text: str) -> str:
    """Text from a file or a remote bot must not drive a terminal."""
    return "".join(c for c in text if c == "\n" or unicodedata.category(c) != "Cc")
