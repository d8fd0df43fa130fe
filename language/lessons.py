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
"""Each is a key of its own in the profile, so that two conversations do not undo each other's."""
_QUOTES = "\"'“”‘’"
_LONGEST_LESSON, _LONGEST_MEANING = 300, 200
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
    """Only when that is the whole message. The wordings are in each locale's `lessons.yaml`."""
    if len(text) > _LONGEST_LESSON:
        return None
    said = _opening().sub("", " ".join(text.split())).lstrip("¡").rstrip(".! ")
    return next(filter(None, (_lesson_in(said, language) for language in in_use())), None)


def _lesson_in(said: str, language: str) -> Lesson | None:
    for found in _matches("term", said, language):
        if plain(term := found["quoted"] or found["term"]):
            return Lesson("term", found["meaning"].strip(_QUOTES)[:_LONGEST_MEANING], term.strip(_QUOTES))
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
    """By folded name. Languages with longer codes are left out, as many have names that are ordinary words."""
    names = [each for code in beside(language) for each in babel_locale(code).languages.items()]
    known = {plain(name): str(code) for code, name in names if len(str(code)) == 2}
    return known | {plain(say(code, "learning.language_name")): code for code in reversed(in_use())}


def _is_a_nickname(name: str, language: str) -> bool:
    """Capitals mark a name even when it is also a common word."""
    is_ordinary = not function_words(language).isdisjoint(word for word in name.split() if len(word) > 3)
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
    """Twice, so that one term may use another. None is used in both, so none can loop."""
    unused = {plain(term): meaning for term, meaning in terms.items()}
    for _ in range(2):
        used, tokens, parts, done = set[str](), [*re.finditer(r"[^\W_]+", text)], [], 0
        folded = [plain(token[0]) for token in tokens]
        for at, token in enumerate(tokens):
            fitting = (term for term in unused if folded[at : at + term.count(" ") + 1] == term.split())
            if token.start() >= done and (term := max(fitting, key=len, default=None)):
                parts += [text[done : token.start()], unused[term]]
                done = tokens[at + term.count(" ")].end()
                used.add(term)
        text, unused = "".join([*parts, text[done:]])[:4000], {t: m for t, m in unused.items() if t not in used}
    return text
