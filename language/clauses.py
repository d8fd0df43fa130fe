"""Cuts a message into clauses, and reads the act of each and the words that it leaves over."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile

from ..locales import data
from . import cues
from .act_classifier import ActClassifier, Guess
from .act_examples import recall
from .acts import CHANGE_THE_WORLD, FOLLOW_UPS, TALK, Act
from .encoder import Encoder
from .grammar import Token, tokenize
from .left_over import runs_of
from .reading import LIKELY, SURE
from .schema import value_kinds
from .situation import Situation
from .slot_finder import SlotFinder
from .spelling import Speller
from .text import content_words, fold, is_negative, plain, vocabulary, words
from .values.names import NameFinder
from .values.spelling import spelt_out
from .values.value import TextSpan, Value

_CLAUSE_END = re.compile(r"[.,;!?…]+(?!\d)|\n|\s[-–—]\s")
_CAPITALISED = re.compile(r"(?<= )[A-ZÀ-Ý][^\W\d_A-Z]+")
_CODE = re.compile(r"\b[^\W\d]+\d\w*")
"""Such as "i7", whose letter alone would be a function word."""
_MOST_CLAUSES = 5
"""A message with more is a request of some length, and is classified whole."""
_LONGEST_SET_PHRASE = 7
_WITH_A_STRANGE_WORD = 0.7
"""What is left of the confidence in an act that has no subject, for each word that may name one."""
_PLAIN_COMPLAINT = 0.9
"""A complaint that is less sure may be one only by a word that is also a value, as "rubbish" may be."""
_WITHOUT_A_SUBJECT = (TALK | FOLLOW_UPS | {Act.MINE}) - {Act.REFUSE}
_TAKE_NO_VALUE = (Act.NOT_NOW, Act.LEAVE, Act.THANK, Act.COMPLAIN)


@dataclass(frozen=True)
class Language:
    """What has been learnt of one language."""

    code: str
    acts: ActClassifier
    names: NameFinder
    dictionary: Container[str]
    speller: Speller
    """It mends the words of the acts' examples."""
    encoder: Encoder

    def has_no_word_of(self, text: str) -> bool:
        return not any(word in self.dictionary for word in words(text))

    def recall(self, clause: str) -> Act | None:
        """The act of the example that has just these words. A way out, or a yes, is understood in every language."""
        if act := self.acts.as_taught(clause):
            return act
        if act := recall(clause, self.code) or recall(_plainer(clause, self.code), self.code):
            return act
        in_another = recall(clause)
        return in_another if in_another in TALK and self.has_no_word_of(clause) else None


@dataclass(frozen=True)
class Clause:
    guess: Guess
    values: Sequence[Value]
    left_over: Sequence[Value] = ()
    wording: Sequence[Value] = ()


@dataclass(frozen=True)
class ClauseReader:
    """Reads one message, whose values have been found."""

    text: str
    values: Sequence[Value]
    language: Language
    slots: SlotFinder
    situation: Situation

    def spans(self) -> list[TextSpan]:
        """Where the punctuation puts the clauses."""
        text = self.text
        whole = [(0, len(text))]
        if self.language.acts.as_taught(text):
            return whole
        ends = [mark.end() for mark in _CLAUSE_END.finditer(text) if not self._has_a_value_in(*mark.span())]
        spans = zip([0, *ends], [*ends, len(text)], strict=True)
        worded = [(start, end) for start, end in spans if words(text[start:end])]  # an emoji counts only alone
        return worded if 1 < len(worded) <= _MOST_CLAUSES else whole

    def read(self, spans: Sequence[TextSpan]) -> list[Clause]:
        clauses = [clause for span in spans for clause in self._clauses_in(span)]
        if any(clause.guess.act == Act.LEAVE and clause.guess.confidence >= SURE for clause in clauses):
            return [clause for clause in clauses if not self._only_says_till_when(clause)]
        return clauses

    def _has_a_value_in(self, start: int, end: int) -> bool:
        return any(value.overlaps(start, end) for value in self.values)

    def _only_says_till_when(self, clause: Clause) -> bool:
        """As "till Saturday!" does after a goodbye."""
        is_a_day = [value.kind for value in clause.values] == ["date"] and "date" not in self.situation.expects
        return is_a_day and clause.guess.act == Act.GIVE

    def _clauses_in(self, span: TextSpan) -> list[Clause]:
        """People leave out the comma after a set phrase, as in "never mind I'll call". It is cut if that helps."""
        whole = self._clause(*span)
        is_known = whole.guess.confidence >= LIKELY and whole.guess.act not in (Act.ASK, Act.GIVE)
        cut = None if is_known else self._end_of_a_set_phrase(*span)
        if cut is None:
            return [whole]
        start, end = span
        return [self._clause(start, cut), self._clause(cut, end)]

    def _end_of_a_set_phrase(self, start: int, end: int) -> int | None:
        """Of the longest example of talk that opens the clause. One word alone may as well begin a sentence."""
        code = self.language.code
        cuts = [token.end for token in self._tokens(start, end)][:-1]
        for cut in reversed(cuts[:_LONGEST_SET_PHRASE]):
            phrase = _plainer(self.text[start:cut].strip(), code)
            is_whole = " " in phrase and self.text[cut].isspace()
            if not is_whole or recall(phrase, code) not in TALK or self._has_a_value_in(start, cut):
                continue
            may_open_a_question = cues.has("question", phrase, code) and not content_words(phrase, code)
            if not may_open_a_question:
                return cut
        return None

    def _tokens(self, start: int, end: int) -> list[Token]:
        return [token for token in tokenize(self.text) if start <= token.start < end]

    def _clause(self, start: int, end: int) -> Clause:
        text = self.text
        code = self.language.code
        own = [value for value in self.values if start <= value.start < end]
        sure = [value for value in own if value.confidence >= SURE and value.kind != "slot"]
        rest = [token for token in self._tokens(start, end) if not _is_within(token, sure)]
        rest_text = " ".join(text[token.start : token.end] for token in rest)

        recalled = self.language.recall(text[start:end])
        if recalled:
            guess = Guess(recalled, 1.0)
        elif sure and not words(rest_text):
            if [(value.kind, value.ruled_out) for value in sure] == [("now", True)]:
                return Clause(Guess(Act.NOT_NOW, 1.0), ())
            guess = Guess(Act.GIVE, 1.0)
        else:
            guess = self._classified(start, end, sure)

        if guess.act == Act.LEAVE and "text" in self.situation.expects and is_negative(text, code):
            guess = replace(guess, act=Act.NONE)  # "nah, all good" to "any injuries?"
        if guess.act == Act.ABOUT_YOU and not recalled and not cues.has("on_the_assistant", text[start:end], code):
            guess = Guess(Act.ASK, LIKELY)  # robots are a subject too
        if guess.act == Act.COMPLAIN and guess.confidence < _PLAIN_COMPLAINT and self._has_a_cell_on_show(sure):
            guess = Guess(Act.GIVE, LIKELY)

        strange = set() if recalled in TALK else self._strange_words(rest_text, guess.act)
        if not recalled and not text.istitle():  # the "Costa" of "Rui Costa" has nothing to do with a cost
            strange |= {*map(fold, _CAPITALISED.findall(rest_text))} & {*content_words(rest_text, code)}
        strange |= self._words_in_codes(rest, start, end)
        strange -= {word for value in own if value.kind in ("slot", "time") for word in words(value.text)}

        guess = _doubted(guess, len(strange), text[start:end], code)
        if guess.act in TALK and guess.confidence >= LIKELY:
            own = [value for value in own if self._outlasts_talk(value, guess)]
        unusual = self._unusual_words(rest_text, guess) - strange
        return Clause(guess, own, runs_of(strange, rest, text, code), runs_of(unusual, rest, text, code))

    def _has_a_cell_on_show(self, values: Sequence[Value]) -> bool:
        return any(value.kind == "cell" and value.owner == self.situation.speaker for value in values)

    def _classified(self, start: int, end: int, values: Sequence[Value]) -> Guess:
        plainer = self._mended(self._masked(start, end, values))
        guess = self.language.acts.guess(plainer, self.situation.invited)
        return guess if plainer == self.text else replace(guess, meaning=None)

    def _mended(self, text: str) -> str:
        return self.language.speller.mend(_plainer(text, self.language.code))

    def _masked(self, start: int, end: int, values: Sequence[Value]) -> str:
        """The clause with a stand-in for each title, name and address, whose own words would mislead."""
        stand_ins = data(self.language.code, "sentences")["stand_ins"]
        parts = []
        done = start
        for value in values:
            kind = self.slots.kind_of(value)
            written = str(value.value) if kind == "name" else value.text
            at = self.text.find(written, done, end)
            # A title of one word may as well be a subject to ask about.
            if kind in stand_ins and at >= 0 and (kind != "row" or " " in value.text):
                parts += [self.text[done:at], stand_ins[kind]]
                done = at + len(written)
        return "".join([*parts, self.text[done:end]]).strip()

    def _strange_words(self, text: str, act: Act) -> set[str]:
        """Those that are no part of the act's wording, as they were typed or once they are mended."""
        strange_words = self.language.acts.strange_words
        strange = {word for word in strange_words(text, act) if strange_words(self._mended(word), act)}
        return strange - vocabulary(self.language.code, "interjections")

    def _words_in_codes(self, tokens: Sequence[Token], start: int, end: int) -> set[str]:
        found = _CODE.finditer(self.text, start, end)
        codes = [each for each in found if spelt_out(each[0], self.language.code) == each[0]]
        return {token.word for token in tokens if any(each.start() <= token.start < each.end() for each in codes)}

    def _unusual_words(self, text: str, guess: Guess) -> set[str]:
        if guess.act in TALK and guess.confidence >= SURE:
            return set()
        # An act that is only a guess accounts for none of the words.
        act = guess.act if guess.confidence >= LIKELY else Act.SEARCH
        return self.language.acts.unusual_words(text, act) - vocabulary(self.language.code, "interjections")

    def _outlasts_talk(self, value: Value, talk: Guess) -> bool:
        """The "now" of "not now" is no time, and "Cheers Mate" is no name."""
        if value.kind == "slot":
            return True
        if value.kind == "name":
            return value.confidence >= SURE and talk.confidence < 1
        if talk.act == Act.GREET and talk.confidence < 1:  # "just the afternoon"
            return True
        is_expected = value.kind in value_kinds(self.situation.expects) and not value.ruled_out
        is_an_option = value.kind == "cell" and value.owner == self.situation.asker and talk.act != Act.PERSON
        is_liked = value.kind == "cell" and talk.act == Act.APPROVE and talk.confidence < 1  # "I like music"
        if is_expected or is_an_option or is_liked:
            return True
        is_in_passing = talk.act in _TAKE_NO_VALUE and talk.confidence >= SURE  # "I must ask my wife" gives no party
        return not (is_in_passing or self.language.acts.is_wording_of(value.text, talk.act))


def _doubted(guess: Guess, strange_count: int, clause: str, language: str) -> Guess:
    """Less sure, if the clause has words that its act has no use for, or if it only asks about a change."""
    beyond_doubt = SURE if guess.act == Act.PERSON else 1
    if guess.act in _WITHOUT_A_SUBJECT and guess.confidence < beyond_doubt:
        guess = replace(guess, confidence=guess.confidence * _WITH_A_STRANGE_WORD**strange_count)
    if guess.act in CHANGE_THE_WORLD and guess.confidence < 1 and _asks_or_denies(clause, language):
        guess = replace(guess, confidence=min(guess.confidence, LIKELY))
    return guess


def _asks_or_denies(clause: str, language: str) -> bool:
    return "?" in clause or cues.has("question", clause, language) or is_negative(clause, language)


def _plainer(clause: str, language: str) -> str:
    """With its shorthand spelt out, and without the interjections that open it."""
    said = spelt_out(clause, language).split(" ")
    rest = dropwhile(lambda word: plain(word) in vocabulary(language, "interjections"), said)
    return " ".join(rest) or clause


def _is_within(token: Token, values: Sequence[Value]) -> bool:
    return any(value.overlaps(token.start, token.end) for value in values)
