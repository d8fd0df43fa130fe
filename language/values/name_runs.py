"""Cuts a message into runs of words that could each be a person's name, by their form alone."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from ...locales import beside, data
from ..text import fold
from .value import TextSpan, offsets

# `\w` leaves out the vowel marks of Hebrew, Arabic, Indian and Thai writing, and accents that are typed apart.
_LETTER = r"[\w\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0981-\u0eff]"
_WORD = re.compile(rf"{_LETTER}+(?:['’@-]{_LETTER}+)*")
_NOT_IN_NAMES = re.compile(r"[\d_@]")
# A row of the keyboard, a key held down, or more consonants than a language puts together.
_KEY_MASH = re.compile(r"qwer|asdf|sdfg|dfgh|ghjk|hjkl|zxcv|(\w)\1\1\1|[b-df-hj-np-tvxz]{7}|^[b-df-hj-np-tv-xz]{4,}$")
_SENTENCE_END = re.compile(r"[.!?\n]")
# No name is longer than this, so a longer run is a sentence.
_MOST_WORDS = 8
_MOST_CHARACTERS = 120


@dataclass(frozen=True)
class Word:
    folded: str
    start: int
    end: int
    gap: str
    """What stands between it and the word before, without spaces."""
    capital: bool
    """Whether it has a capital. No word does in a message that is all capitals."""
    opens_sentence: bool

    @property
    def chosen_capital(self) -> bool:
        """Whether the visitor chose its capital, as opposed to a phone that puts one at the start of a sentence."""
        return self.capital and not self.opens_sentence


Run = Sequence[Word]


class NameWords:
    """A locale's lists of the words that may, or may not, be in a name."""

    def __init__(self, language: str, dictionary: Container[str]) -> None:
        def listed(name: str, language: str = language) -> frozenset[str]:
            return frozenset(fold(data(language, "names")[name]).split())

        self.titles = listed("titles")
        self.word_names = listed("word_names")
        self.months = listed("months")
        self._weekdays = listed("weekdays")
        self._suffixes = listed("suffixes")
        self._particles = listed("particles")
        self._possessive = listed("possessive")
        self._contractions = listed("contractions")
        self._verb_endings = tuple(listed("verb_endings"))
        self._rarely_names = listed("rarely_names")
        self._rarely_surnames = listed("rarely_surnames")
        self._never_names = listed("never_names")
        self._ordinary_anywhere = {word for other in beside(language) for word in listed("never_names", other)}
        self._dictionary = dictionary

    def split(self, text: str) -> list[Word]:
        words: list[Word] = []
        has_lower_case = not text.isupper()
        previous_end = 0
        for found in _WORD.finditer(text):
            stem, _, ending = found[0].replace("’", "'").rpartition("'")
            typed = stem if stem and fold(ending) in self._possessive else found[0]
            gap = text[previous_end : found.start()].replace(" ", "").replace("\xa0", "")
            if gap == "." and words and self._is_abbreviation(words[-1]):
                gap = ""
            capital = has_lower_case and not typed.islower() and typed.lower() != typed
            opens_sentence = not words or bool(_SENTENCE_END.search(gap))
            previous_end = found.start() + len(typed)
            words.append(Word(fold(typed), found.start(), previous_end, gap, capital, opens_sentence))
        return words

    def runs(self, words: Sequence[Word], taken: Sequence[TextSpan], introductions: Container[int]) -> Iterator[Run]:
        """The runs that could be names. `introductions` has the offsets of the words that lead to a name."""
        # Only a date of one word can be part of a name.
        whole_words = {(word.start, word.end) for word in words if word.folded in self.months | self._weekdays}
        in_values = offsets(span for span in taken if span not in whole_words)
        run: list[Word] = []
        for word, following in zip(words, [*words[1:], None], strict=False):
            if run and not self._joins(run, word, is_last=following is None):
                yield from self._trimmed(run)
                run = []
            is_free = word.start not in in_values and word.start not in introductions
            if is_free and self._fits(run, word, following):
                run.append(word)
            elif run:
                yield from self._trimmed(run)
                run = []
        yield from self._trimmed(run)

    def parts(self, run: Run) -> Run:
        """The words that carry the name, without those that only join them."""
        return [word for word in run if word.capital or word.folded not in self._particles] or run

    def is_known(self, word: Word) -> bool:
        return all(part in self._dictionary for part in word.folded.split("-"))

    def is_other_language(self, run: Run) -> bool:
        """Whether the run looks like a name only because its words are ordinary ones of another language."""
        return all(word.folded in self._ordinary_anywhere for word in run) and not all(map(self.is_known, run))

    def may_be_verb(self, word: Word) -> bool:
        return word.folded.endswith(self._verb_endings)

    def end(self, run: Run, text: str) -> int:
        """A full stop is part of a name only after an abbreviation."""
        last = run[-1]
        if self._is_abbreviation(last) and text.startswith(".", last.end):
            return last.end + 1
        return last.end

    def without_last(self, run: Run) -> Run:
        return self._without_loose_particles(run[:-1])

    def _is_abbreviation(self, word: Word) -> bool:
        is_initial = len(word.folded) == 1 and word.folded.isascii() and word.folded.isalpha()
        return is_initial or word.folded in self.titles or word.folded in self._suffixes

    def _joins(self, run: Run, word: Word, is_last: bool) -> bool:
        if word.gap != ",":
            return not word.gap
        # A surname and a given name may have a comma between them.
        is_other_half = len(run) == 1 and is_last and (word.capital or not self.is_known(word))
        return is_other_half or word.folded in self._suffixes

    def _fits(self, run: Run, word: Word, following: Word | None) -> bool:
        if following and following.gap:
            following = None
        name_follows = following is not None and following.folded not in self._never_names
        _, apostrophe, ending = word.folded.replace("’", "'").rpartition("'")
        if _NOT_IN_NAMES.search(word.folded) or _KEY_MASH.search(word.folded):
            return False
        if apostrophe and ending in self._contractions:
            return False
        if word.folded in self._weekdays:
            return not run and name_follows
        if word.folded in self._rarely_surnames:
            return bool(run) and word.chosen_capital
        if word.folded in self._rarely_names and not word.chosen_capital:
            if following is None:
                return bool(run) or word.folded in self.word_names
            return name_follows and (word.folded in self._particles or word.capital == following.capital)
        if word.folded in self.months:
            return len(run) <= 1 or name_follows
        is_an_initial = len(word.folded) == 1 and word.chosen_capital
        if is_an_initial and run and following and following.chosen_capital:
            return True
        return word.folded not in self._never_names

    def _trimmed(self, run: Run) -> Iterator[Run]:
        for piece in self._by_capitals(run):
            piece = self._without_loose_particles(piece)
            if not piece or len(piece) > _MOST_WORDS or piece[-1].end - piece[0].start > _MOST_CHARACTERS:
                continue
            if not all(map(self._is_abbreviation, piece)):
                yield piece

    def _by_capitals(self, run: Run) -> list[Run]:
        """Whoever gives two words of a name capitals would give the rest of it capitals too."""
        pieces: list[list[Word]] = [[]]
        for word in run:
            if word.capital or word.folded in self._particles:
                pieces[-1].append(word)
            else:
                pieces.append([])
        full_names: list[Run] = [piece for piece in pieces if sum(word.capital for word in piece) > 1]
        return full_names or [run]

    def _without_loose_particles(self, run: Run) -> Run:
        kept = list(run)
        while kept and kept[-1].folded in self._particles and not kept[-1].capital:
            kept.pop()
        # One letter at the start is an article, where a longer particle opens a surname.
        while kept and kept[0].folded in self._particles and len(kept[0].folded) == 1 and not kept[0].capital:
            kept.pop(0)
        return kept
