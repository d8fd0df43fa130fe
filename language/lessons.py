"""What a visitor teaches the assistant about themselves, and how their own terms are put into a message."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ..locales import across_languages, babel_locale, beside, for_this_turn, in_use, per_language, say
from .expressions import alternatives, expression, filled, one_of
from .text import function_words, plain

LessonKind = Literal["term", "nickname", "level", "language", "recall", "forget_all", "forget"]
TERM = "term:"
"""The prefix of a taught term's key in the profile. With a key each, two conversations do not undo each other's."""
_QUOTES = "\"'“”‘’"
_LONGEST_LESSON = 300
"""In characters. A longer message is not matched against the wordings, which would be slow."""
_LONGEST_MEANING = 200
_LONGEST_EXPANSION = 4000
"""Terms may use each other, so a message is cut here to keep it from growing without bound."""
_EXPANSIONS = 2
"""A second round lets one term use another."""
_LONGEST_PARTICLE = 3
"""A function word this short may be part of a name, as "de" is."""
_COMMON_CODE_LENGTH = 2
_WORD = re.compile(r"[^\W_]+")
_QUOTED = r"[\"'“‘](?P<quoted>[^\"“”]{1,40}?)[\"'”’],?"
_BLANKS = {
    "term": rf"(?:{_QUOTED}|(?P<term>[^,]{{1,40}}?),?)",
    "marked_term": rf"(?:{_QUOTED}|(?P<term>[^,]{{1,40}}),)",
    "meaning": r"(?P<meaning>.+)",
    "name": r"(?P<name>[^\d,]{1,40}?)",
    "thing": r"(?P<thing>.{1,50}?)",
    "language": r"(?P<language>\w+)",
}
_NAME = re.compile(r"[^\W\d_]+(?:[ '’.-]+[^\W\d_]+){0,7}\.?")


@dataclass(frozen=True)
class Lesson:
    kind: LessonKind
    value: str = ""
    term: str = ""


@for_this_turn
def lesson_in(text: str) -> Lesson | None:
    """The lesson, if that is the whole message. The wordings are in each locale's `lessons.yaml`."""
    if len(text) > _LONGEST_LESSON:
        return None
    said = _opening().sub("", " ".join(text.split())).lstrip("¡").rstrip(".! ")
    return next(filter(None, (_lesson_in(said, language) for language in in_use())), None)


def _lesson_in(said: str, language: str) -> Lesson | None:
    for found in _matches("term", said, language):
        term = found["quoted"] or found["term"]
        if plain(term):
            meaning = found["meaning"].strip(_QUOTES)[:_LONGEST_MEANING]
            return Lesson("term", meaning, term.strip(_QUOTES))
    for found in _matches("nickname", said, language):
        name = found["name"].strip(_QUOTES)
        return Lesson("nickname", name) if _is_a_nickname(name, language) else None
    folded = plain(said)
    for level in ("beginner", "expert"):
        if _matches(level, folded, language):
            return Lesson("level", level)
    if wanted := _wanted_language(folded, language):
        return Lesson("language", wanted)
    for kind in ("recall", "forget_all"):
        if _matches(kind, folded, language):
            return Lesson(kind)
    for found in _matches("forget", said, language):
        thing = found["thing"].strip(_QUOTES)
        own = (key for key in ("nickname", "level", "language") if _matches(f"own_{key}", plain(thing), language))
        return Lesson("forget", next(own, ""), thing)
    return None


def _wanted_language(folded: str, language: str) -> str | None:
    for found in _matches("language", folded, language):
        return _language_codes(language).get(found["language"])
    for found in _matches("preferred_language", folded, language):
        code = _language_codes(language).get(found["language"])
        return code if code in in_use() else None
    return None


@across_languages
def _language_codes(language: str) -> dict[str, str]:
    """Language codes by folded name. Long codes are left out, as many have names that are ordinary words."""
    names = [each for code in beside(language) for each in babel_locale(code).languages.items()]
    known = {plain(name): str(code) for code, name in names if len(str(code)) == _COMMON_CODE_LENGTH}
    return known | {plain(say(code, "learning.language_name")): code for code in reversed(in_use())}


def _is_a_nickname(name: str, language: str) -> bool:
    """Capitals mark a name even when it is also a common word."""
    longer_words = [word for word in name.split() if len(word) > _LONGEST_PARTICLE]
    is_ordinary = not function_words(language).isdisjoint(longer_words)
    is_ruled_out = expression(language, "lessons", "not_a_nickname").match(name)
    return bool(_NAME.fullmatch(name)) and not is_ordinary and not is_ruled_out


def _matches(key: str, said: str, language: str) -> list[re.Match[str]]:
    return [found for pattern in _patterns(language, key) if (found := pattern.fullmatch(said))]


@per_language
def _patterns(language: str, key: str) -> list[re.Pattern[str]]:
    return [re.compile(filled(each, _BLANKS), re.IGNORECASE) for each in alternatives(language, "lessons", key)]


@across_languages
def _opening() -> re.Pattern[str]:
    return re.compile(f"^(?:{one_of('lessons', 'opening', *in_use())}[,:]? )*", re.IGNORECASE)


def terms_of(profile: Mapping[str, Any]) -> dict[str, str]:
    return {key.removeprefix(TERM): meaning for key, meaning in profile.items() if key.startswith(TERM)}


def expand(text: str, terms: Mapping[str, str]) -> str:
    """Puts each taught term's meaning in its place. A term is used in one round only, so none can loop."""
    unused = {plain(term): meaning for term, meaning in terms.items()}
    for _ in range(_EXPANSIONS):
        text, used = _expand_once(text, unused)
        unused = {term: meaning for term, meaning in unused.items() if term not in used}
    return text


def _expand_once(text: str, meanings: Mapping[str, str]) -> tuple[str, set[str]]:
    """The new text, and the terms that it had. Of two that begin at one word, the longer is taken."""
    tokens = list(_WORD.finditer(text))
    folded = [plain(token[0]) for token in tokens]
    words_of = {term: term.split(" ") for term in meanings if term}
    used = set()
    parts = []
    done = 0
    for at, token in enumerate(tokens):
        fitting = [term for term, own in words_of.items() if folded[at : at + len(own)] == own]
        if fitting and token.start() >= done:
            term = max(fitting, key=len)
            last = tokens[at + len(words_of[term]) - 1]
            parts += [text[done : token.start()], meanings[term]]
            done = last.end()
            used.add(term)
    expanded = "".join([*parts, text[done:]])
    return expanded[:_LONGEST_EXPANSION], used
