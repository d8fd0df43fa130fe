"""What the form of a message says, whatever its subject. The words are in each locale's `sentences.yaml`."""

import re

from ..locales import for_this_turn, per_language
from .grammar import Grammar, Words
from .text import content_words, vocabulary, words
from .values.spelling import respelt

_FEW_WORDS = 3
"""With more words of its own, a message's pronoun more likely points within it."""


@per_language
def sentence_grammar(language: str) -> Grammar:
    return Grammar(language, "sentences")


@for_this_turn
def _unpunctuated(text: str, language: str) -> Words:
    return Words([token for token in respelt(text, language) if token.word[:1].isalnum()])


@for_this_turn
def has(cue: str, text: str, language: str) -> bool:
    return sentence_grammar(language).holds(cue, _unpunctuated(text, language))


def is_request(text: str, language: str) -> bool:
    """Whether it asks for something, as opposed to giving a value."""
    return text.rstrip().endswith("?") or has("request", text, language)


def is_question(text: str, language: str) -> bool:
    last_clause = re.split(r"[,;.!] ", text)[-1]
    return text.rstrip().endswith("?") and any(has("question", each, language) for each in (text, last_clause))


def continues(text: str, language: str) -> bool:
    """Whether it adds to the last request, as "and in Porto?" does."""
    # Patterns ignore accents, but on a word of one letter the accent is all that tells "and" from "is".
    first = text.lstrip().partition(" ")[0]
    return has("continuation", text, language) and (len(first) > 1 or first.isascii())


def leans_on_history(text: str, language: str) -> bool:
    """Whether it cannot be understood without the turns before it."""
    said = words(text)
    own_subject = len(content_words(text, language))
    if continues(text, language) or (own_subject == 0 and is_request(text, language)):
        return True
    has_a_pronoun = not vocabulary(language, "pronouns").isdisjoint(said) or has("points_back", text, language)
    if own_subject <= _FEW_WORDS and has_a_pronoun:
        return True
    # "This weekend" points at nothing said before, and "how big is that?" does.
    ends_by_pointing = bool(said) and said[-1] in vocabulary(language, "pointers")
    return own_subject < _FEW_WORDS and ends_by_pointing and not has("no_pointer", text, language)


def asks_for_a_reply(utterance: str, language: str) -> bool:
    """Of an answerer's words. "Anything else?" does not."""
    return "?" in utterance and not has("in_passing", utterance, language)


def is_yes_or_no_question(question: str, language: str) -> bool:
    return "?" in question and not has("open_question", question, language)
