"""Learns one language's acts from their examples, with the ridge regression that routing uses."""

from collections import Counter
from collections.abc import Collection, Container, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from . import cues
from .act_examples import LEARNT, ActExample, act_examples, key_of
from .acts import OF_A_TABLE, TALK, Act, alike
from .classifier import Fit
from .encoder import Encoder, Vectors
from .ridge import Likeness
from .text import content_words, is_negative, stem, words

_POLARITY_SHARE = 0.08
"""Of two texts' likeness. An encoder alone hardly tells "I want to sign up" from "I don't want to"."""
_QUESTION_SHARE = 0.05
"""Of two texts' likeness, for both being questions or neither."""
_SHARPNESS = 16
"""How sharply the acts' shares follow their scores. `tertulia eval fit acts` fits it again."""
_COMMON = 3
"""A word in fewer examples of other acts may be there by an idiom, as "sea" is in "I'm all at sea"."""
_EXPECTED_ODDS = 2
"""How much likelier an act is when the conversation invites it."""


@dataclass(frozen=True)
class Guess:
    act: Act
    confidence: float
    meaning: Vectors | None = None


class ActClassifier:
    def __init__(
        self,
        language: str,
        encoder: Encoder,
        corpus_encoder: Encoder,
        fit: Fit = Likeness.fit,
        taught: Sequence[ActExample] = (),
    ) -> None:
        """An example that was `taught` replaces the language's own of the same words."""
        self._language = language
        self._encoder = encoder
        self._taught = {key_of(example.text): example.act for example in taught}
        examples = [*(each for each in act_examples(language) if not self.as_taught(each.text)), *taught]
        texts = [example.text for example in examples]
        vectors = self._with_form(texts, corpus_encoder.encode(texts))
        self._likeness = Likeness(texts, vectors)
        targets = np.array([[example.act == act for act in LEARNT] for example in examples])
        self._weights = fit(self._likeness, targets).weights

        used = {act: Counter[str]() for act in LEARNT}
        for example in examples:
            used[example.act].update({stem(word, language) for word in words(example.wording)})
        in_talk = _common(used, TALK)
        at_a_table = _common(used, TALK | OF_A_TABLE)
        self._own = {act: {word for each in alike(act) for word in used[each]} for act in LEARNT}
        self._wording = {act: self._own[act] | (in_talk if act in TALK else at_a_table) for act in LEARNT}
        self._usual = {act: _common(used, alike(act)) for act in LEARNT}
        self._wording[Act.ASK] = at_a_table  # its own examples are about anything

    def as_taught(self, text: str) -> Act | None:
        return self._taught.get(key_of(text)) if self._taught else None

    def guess(self, text: str, expected: Collection[Act] = ()) -> Guess:
        meaning = self._encoder.encode([text])[0]
        likeness = self._likeness.vectors @ self._with_form([text], meaning[None])[0]
        odds = np.exp(_SHARPNESS * (self._likeness.kernel(text, likeness) @ self._weights))
        odds *= [_EXPECTED_ODDS if act in expected else 1 for act in LEARNT]
        shares = dict(zip(LEARNT, (odds / odds.sum()).tolist(), strict=True))
        best = LEARNT[odds.argmax()]
        return Guess(best, min(sum(shares[act] for act in alike(best)), 1), meaning)

    def strange_words(self, text: str, act: Act) -> set[str]:
        """Those that are no part of how people word this act, and so may name a subject."""
        return self._words_outside(self._wording[act], text)

    def unusual_words(self, text: str, act: Act) -> set[str]:
        """The strange ones, and those that few of this act's own examples have."""
        return self._words_outside(self._usual[act], text)

    def is_wording_of(self, text: str, act: Act) -> bool:
        """As "today" is of "not today, thanks", where it is no date."""
        return all(stem(word, self._language) in self._own[act] for word in words(text))

    def _words_outside(self, stems: Container[str], text: str) -> set[str]:
        return {word for word in content_words(text, self._language) if stem(word, self._language) not in stems}

    def _with_form(self, texts: Sequence[str], meanings: Vectors) -> Vectors:
        """The vectors, with places for whether each text is negative and whether it is a question."""
        negative = np.array([is_negative(text, self._language) for text in texts])
        question = np.array([text.endswith("?") or cues.has("question", text, self._language) for text in texts])
        parts = (
            (1 - _POLARITY_SHARE - _QUESTION_SHARE, meanings),
            (_POLARITY_SHARE, np.column_stack([negative, ~negative])),
            (_QUESTION_SHARE, np.column_stack([question, ~question])),
        )
        return np.hstack([np.sqrt(share) * part for share, part in parts]).astype(np.float32)


def _common(used: Mapping[Act, Counter[str]], acts: Collection[Act]) -> set[str]:
    counts = Counter[str]()
    for act in acts:
        counts.update(used[act])
    return {word for word, count in counts.items() if count >= _COMMON}
