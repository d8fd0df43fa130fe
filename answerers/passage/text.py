"""One text, and where in it a question is answered."""

import math
import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from ...clients.encoder.reader import Reader
from ...language.encoder import Encoder, unit_rows
from ...language.ngrams import NgramIndex
from ...language.text import FUNCTION_WORDS, content_words, plain, sentences, shorten, stems, words

_LONGEST_SENTENCE = 700
_ENOUGH, _ENOUGH_TO_READ = 0.2, 0.12
_READ_AROUND = 6
"""Sentences, so that a long text costs the reader no more than a short one."""
_WANTS = {
    r"^when|(what|which) (year|century|decade|date|month)|^quando|que (ano|seculo|data)": r"\d{3,4}|\dth|centur|sécul",
    r"how (many|much|long|old|far|large|tall|high|big|deep)|percent|quant[oa]s?": (
        r"(?i)\d|\b(two|three|four|five|six|seven|eight|nine|ten|twelve|\w+ty|hundred|thousand|million|dois|duas|três)\b"
    ),
}


@dataclass(frozen=True)
class Found:
    sentence: str
    span: str | None = None


class Text:
    def __init__(self, content: str, title: str, encoder: Encoder, corpus_encoder: Encoder) -> None:
        first, _, rest = content.partition("\n")
        if (
            not title
            and words(rest)
            and len(first.split()) <= 12
            and first[-1:].isalnum()
            and rest.lstrip()[0].isupper()
        ):
            title, content = first, rest.strip()  # plain text has no other mark for a title
        self.content, self.title, self.encoder = content, title, encoder
        parts = (sentence for paragraph in re.split(r"\n\s*\n", content) for sentence in sentences(paragraph))
        self.sentences = [shorten(part, _LONGEST_SENTENCE) for part in parts if words(part)] or [
            shorten(content, _LONGEST_SENTENCE)
        ]
        self.vectors = corpus_encoder.encode(self.sentences)
        self.gist = unit_rows(self.vectors.mean(axis=0))
        said = words(content[:5000])
        self.language = max(FUNCTION_WORDS, key=lambda code: sum(word in FUNCTION_WORDS[code] for word in said))
        self._spelling = NgramIndex([" ".join(content_words(each)) for each in self.sentences])
        self._stems = [*map(stems, self.sentences)]
        self._spread = Counter(word for each in self._stems for word in each)

    def has_share_of(self, message: str) -> float:
        """How many of the message's own words are in the text."""
        own = stems(message)
        return sum(word in self._spread for word in own) / max(len(own), 1)

    def fits(self, question: str) -> np.ndarray:
        """For each sentence, from 0 to about 1."""
        rarity = {word: math.log(1 + len(self._stems) / max(self._spread[word], 1)) for word in stems(question)}
        covered = np.array([sum(rarity[word] for word in each & rarity.keys()) for each in self._stems])
        covered = covered / max(sum(rarity.values()), 1e-9)
        meaning = self.vectors @ self.encoder.encode([question])[0]
        fits = 0.3 * covered + 0.4 * meaning + 0.3 * self._spelling.similarities(" ".join(content_words(question)))
        for asks, gives in _WANTS.items():
            if re.search(asks, plain(question)):
                fits *= np.where([bool(re.search(gives, each)) for each in self.sentences], 1, 0.75)
        return fits

    def answer(self, question: str, reader: Reader | None) -> Found | None:
        best = int((fits := self.fits(question)).argmax())
        if reader is None or self.language != "en":
            return Found(self.sentences[best]) if fits[best] >= _ENOUGH else None
        if fits[best] < _ENOUGH_TO_READ:
            return None
        near = [self.sentences[row] for row in sorted(np.argsort(-fits)[:_READ_AROUND].tolist())]
        if (span := reader.find(question, context := " ".join(near))) is None:
            return None
        ends = np.cumsum([len(each) + 1 for each in near])
        return Found(near[int(ends.searchsorted(span.start, "right"))], context[span])
