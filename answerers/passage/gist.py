"""A text's summary and its topic, both in its own words."""

import re
from collections import Counter
from itertools import pairwise, takewhile

import numpy as np

from ...language.expressions import expression, one_of
from ...language.text import fold, function_words, stem, word_list, words
from ...locales import beside, per_language
from .text import Text

_SHORTER_BY = 3
"""A summary is at most a third of its text."""
_LEAD = 3
"""The words that the reply puts before a summary, which count towards that third."""
_MOST_WORDS = 80
_FEWEST_WORDS = 4
_FEWEST_CHARACTERS = 24
_CHARACTERS_OF_A_WORD = 6
_SHORTEST_CLAUSE = 7
_SENTENCES_TRIED = 8
_PHRASES_TRIED = 40
_LONGEST_TITLE = 12
_LONGEST_TOPIC = 3
# What is added to the likeness of a sentence to the whole text.
_FOR_COMING_FIRST = 0.15
_FOR_LEANING = -0.15
# What is added to the likeness of a phrase to the whole text.
_FOR_REPEATS = 0.06
_FOR_THE_OPENING = 0.06
_FOR_SEVERAL_WORDS = 0.03
_MOST_LOG_REPEATS = 2
"""A word gains nothing from being said more than about seven times."""


def summary(text: Text) -> str:
    """At most a third of the text: the sentences nearest to its gist, cut at a clause where they must be."""
    budget = max(min(len(text.content.split()) // _SHORTER_BY - _LEAD, _MOST_WORDS), _FEWEST_WORDS)
    room = max(len(text.content) // _SHORTER_BY - _CHARACTERS_OF_A_WORD * _LEAD, _FEWEST_CHARACTERS)
    leans = [_leans(each, text.language) for each in text.sentences]
    central = text.vectors @ text.gist + _FOR_COMING_FIRST / (1 + np.arange(len(text.sentences)))
    central += np.where(leans, _FOR_LEANING, 0)
    rows = np.argsort(-central)[:_SENTENCES_TRIED].tolist()
    chosen: dict[int, str] = {}
    for row in rows:
        if leans[row] and chosen and row - 1 not in chosen:
            continue
        parts = _shortenings(text.sentences[row], text.language)
        fitting = (part for part in parts if len(part.split()) <= budget and len(part) < room)
        if part := next(fitting, None):
            chosen[row] = part
            budget -= len(part.split())
            room -= len(part) + 1
    if chosen:
        return " ".join(chosen[row] for row in sorted(chosen))
    best = _shortenings(text.sentences[rows[0]], text.language)[0]
    start = " ".join(best.split()[:budget])
    if len(start) >= room:
        start = start[:room].rpartition(" ")[0] or start[: room - 1]
    return start.rstrip(",;:.") + "…"


def _leans(sentence: str, language: str) -> bool:
    """Whether the sentence needs the one before it, as one that begins with "he" or "this" does."""
    first = re.match(r"\w+", fold(sentence))
    return first is not None and first[0] in word_list(language, "passage", "leaning")


def _aside(language: str) -> re.Pattern[str]:
    return expression(language, "passage", "editors_note", r"\s*(\([^()]*\)|\[(\w{1,3}|{})\])")


def _verb(language: str) -> re.Pattern[str]:
    return expression(language, "passage", "verb", r"\b{}\b")


@per_language
def _new_clause(language: str) -> re.Pattern[str]:
    after_a_comma = one_of("passage", "clause_after_a_comma", *beside(language))
    anywhere = one_of("passage", "clause", *beside(language))
    return re.compile(rf"[;:] | [—–] |—|,(?= {after_a_comma}\b)| (?={anywhere} )")


def _shortenings(sentence: str, language: str) -> list[str]:
    """The sentence without its asides, and then ever shorter beginnings of it that end where a clause does."""
    connective = expression(language, "passage", "connective", "(?i)^{},? ")
    whole = connective.sub("", _aside(language).sub("", sentence)).strip() or sentence
    whole = whole[0].upper() + whole[1:]
    starts = (whole[: cut.start()] for cut in _new_clause(language).finditer(whole))
    clauses = [start for start in starts if len(start.split()) >= _SHORTEST_CLAUSE and _verb(language).search(start)]
    outside_quotes = [clause for clause in clauses if clause.count('"') % 2 == 0]
    return [whole, *(clause.rstrip(", ") + "." for clause in reversed(outside_quotes))]


def topic(text: Text) -> str:
    """Its title, or else the phrase of up to three words that is most like the whole, and is said early and often."""
    if 0 < len(text.title.split()) <= _LONGEST_TITLE:
        return text.title
    counts = Counter(map(stem, words(text.content)))
    first_said: dict[str, int] = {}
    for row, sentence in enumerate(text.sentences):
        for phrase in _noun_phrases(_aside(text.language).sub(",", sentence), text.language):
            first_said.setdefault(phrase, row)

    def weight(phrase: str) -> float:
        often = np.mean([np.log(max(counts[stem(word)], 1)) for word in words(phrase)])
        for_place = _FOR_THE_OPENING if first_said[phrase] == 0 else 0
        for_length = _FOR_SEVERAL_WORDS if " " in phrase else 0
        return _FOR_REPEATS * min(float(often), _MOST_LOG_REPEATS) + for_place + for_length

    phrases = sorted(first_said, key=weight, reverse=True)[:_PHRASES_TRIED]
    if not phrases:
        return " ".join(text.sentences[0].split()[:_LONGEST_TOPIC])
    scores = text.encoder.encode(phrases) @ text.gist + [*map(weight, phrases)]
    return phrases[int(scores.argmax())]


def _noun_phrases(sentence: str, language: str) -> list[str]:
    """Roughly: the words after an article or preposition, up to one that looks like a verb."""
    tokens = re.findall(r"[^\W\d_][\w'’-]*|\S", sentence)
    found = []
    for start in range(len(tokens)):
        if start and fold(tokens[start - 1]) not in word_list(language, "passage", "before_a_noun"):
            continue
        possible = takewhile(lambda token: _may_be_in_a_topic(token, language), tokens[start:])
        run = _up_to_a_plural([*possible], language)
        if 0 < len(run) <= _LONGEST_TOPIC and not _is_a("adjective", run[-1], language):
            found.append(expression(language, "passage", "possessive", "{}$").sub("", " ".join(run)))
    return found


def _may_be_in_a_topic(token: str, language: str) -> bool:
    if token.islower() and (_is_a("verb", token, language) or _is_a("adverb", token, language)):
        return False
    is_common = fold(token) in function_words(language) or fold(token) in word_list(language, "passage", "not_topics")
    return len(token) > 1 and not is_common


def _up_to_a_plural(run: list[str], language: str) -> list[str]:
    """A word in lower case after a plural is likely to be its verb."""
    for length, (word, following) in enumerate(pairwise(run), 1):
        if _is_a("plural", word, language) and following.islower():
            return run[:length]
    return run


def _is_a(kind: str, word: str, language: str) -> bool:
    return bool(expression(language, "passage", kind).fullmatch(word))
