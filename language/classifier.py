"""Learns from examples which label a message belongs to, and when it belongs to none.

`tertulia eval fit routing` and `fit confidence` fit its constants again.
"""

import math
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..locales import lines
from .encoder import Encoder, Vectors
from .ridge import RIDGE, Fitted, Likeness
from .text import plain, words

_LOWEST_THRESHOLD = 0.005
_HIGHEST_THRESHOLD = 0.42
"""A score above this is in scope, however alike the examples are."""
_UNLIKE = 0.7
"""An everyday message that is less like every example than this is taken to be outside."""
_NEAR_AN_EVERYDAY = 0.6
"""A message loses score once it is more like an outside everyday message than this, and than it is like any example."""
_EVERYDAY_PENALTY = 3.0
"""The share of its score that it loses for each unit of that lead."""
_MOST_EVERYDAY_PENALTY = 0.6
"""The largest share that it can lose."""
_CUE_WORTH = 1.5
"""In thresholds. It is added to the score of a label whose cue is in the message."""
_FEWEST_TO_TELL = 3
"""A label with fewer examples is mostly its description, and says nothing of how alike its messages are."""
_BROADEST = 0.04
"""The mean kernel between examples of a subject as broad as "travel". It is assumed when the examples do not tell."""
_DESCRIPTION_WORTH = 0.4
"""In examples. A description is not worded as a message is, so it matches less."""
_SCALE_POWER = 0.75
"""Below 1, because lifting a small label all the way lifts its false matches too."""
_LEAST_KEPT = 0.5
"""The share of their score that examples keep without their rewordings. Else one template would set no threshold."""
_DILUTION = 0.25
"""A score falls with about this power of how much longer the message is than the examples."""
_MOST_DILUTED = 4
"""A message that is more times longer than this gains no more, so that length alone brings nothing into scope."""
_INSIDE_QUANTILE = 0.2
"""The threshold lies between the weaker messages that are in scope..."""
_NEAR_QUANTILE = 0.65
"""...and the stronger of those that are just outside it."""
_BY_CHANCE = 0.98
"""The share of everyday messages that a label with only a description must decline."""
_EVERYDAY_IF_GENERATED = 0.9
"""Where examples are generated, the threshold is no higher than declines this share of everyday messages."""
_EVERYDAY_IF_DESCRIBED = 0.96
"""Where there are only descriptions, the threshold declines this share of everyday messages."""
_USUAL_LABELS = 10
_CROWDING_POWER = 0.1
"""The threshold grows with this power of the number of labels."""
_USUAL_SHARPNESS = 5.0
"""How sharply the shares follow the scores, when the examples do not tell."""
_PULL_TO_THE_USUAL = 10.0
"""How much evidence it takes to move the sharpness from there."""
Fit = Callable[[Likeness, np.ndarray], Fitted]


@dataclass(frozen=True)
class Example:
    text: str
    label: str | None
    """None marks what is to be declined."""
    generated: bool = False
    is_description: bool = False


@dataclass(frozen=True)
class Ranking:
    scores: Mapping[str, float]
    """For each label, best first, in thresholds: above 1 the message is more likely in scope than not."""
    shares: Mapping[str, float]
    """How likely each label is to be the right one, if any is."""
    follow_up: float
    """About 1 for what only makes sense after an earlier turn, and -1 for an everyday request of its own."""
    nearest: Example
    likeness: float
    meaning: Vectors

    def without(self, *labels: str) -> "Ranking":
        """These come last, with a score of nothing."""
        scores = {label: score for label, score in self.scores.items() if label not in labels}
        return replace(self, scores=scores | dict.fromkeys(labels, 0.0))

    def capped(self, most: Mapping[str, float]) -> "Ranking":
        """These labels score no more than that, and are ruled out as the right one."""
        scores = {label: min(score, most.get(label, score)) for label, score in self.scores.items()}
        best_first = dict(sorted(scores.items(), key=lambda pair: -pair[1]))
        return replace(self, scores=best_first, shares={**self.shares, **dict.fromkeys(most, 0.0)})


def stock_messages(kind: str, languages: Sequence[str]) -> list[str]:
    """What people say to any assistant: `everyday` requests, or `follow_ups` to its replies."""
    return [line for language in languages for line in lines(language, kind)]


class Classifier:
    def __init__(
        self,
        examples: Sequence[Example],
        cues: Mapping[str, re.Pattern[str]],
        languages: Sequence[str],
        encoder: Encoder,
        corpus_encoder: Encoder,
        fit: Fit = Likeness.fit,
    ) -> None:
        self.examples = examples
        self._cues = cues
        self._encoder = encoder
        self._labels = list(dict.fromkeys(example.label for example in examples if example.label is not None))
        self._has_generated = any(example.generated for example in examples)
        texts = [example.text for example in examples]
        self._likeness = Likeness(texts, corpus_encoder.encode(texts))
        self._targets = np.array([[example.label == label for label in self._labels] for example in examples])
        fitted = fit(self._likeness, self._targets)
        self._usual_length = self._fit_usual_length()

        scale = self._label_scale(fitted)
        everyday = stock_messages("everyday", languages)
        follow_ups = stock_messages("follow_ups", languages)
        stock = Likeness([*everyday, *follow_ups], corpus_encoder.encode([*everyday, *follow_ups]))
        kernels = map(self._likeness.kernel, everyday, stock.vectors @ self._likeness.vectors.T)
        outside = np.array([*kernels]) @ fitted.weights
        scale *= self._threshold(fitted, scale, (outside / scale).max(axis=1))
        if self._has_generated:  # those set a low threshold, which a mere description would pass by chance
            is_only_described = self._targets.sum(axis=0) < _FEWEST_TO_TELL
            by_chance = np.where(is_only_described, np.quantile(outside, _BY_CHANCE, axis=0), 0)
            scale = np.maximum(scale, by_chance).astype(np.float32)
        self._weights = fitted.weights / scale
        self._left_out = fitted.example_left_out / scale
        self._sharpness = self._fit_sharpness()

        is_follow_up = np.arange(len(stock.texts)) >= len(everyday)
        in_scope = self._likeness.vectors[self._targets.any(axis=1)]
        self._stock = stock
        self._unlike = ~is_follow_up & ((stock.vectors @ in_scope.T).max(axis=1) < _UNLIKE)
        self._stock_weights = fit(stock, np.stack([is_follow_up, ~is_follow_up], axis=1)).weights @ np.array([1, -1])

    def rank(self, text: str, encoded: Vectors | None = None) -> Ranking:
        """`encoded` is the text's vector, if it has one already."""
        vector: Vectors = self._encoder.encode([text])[0] if encoded is None else encoded
        meaning = self._likeness.vectors @ vector
        scores = self._likeness.kernel(text, meaning) @ self._weights
        stock = self._stock.vectors @ vector
        # "Will it rain tomorrow?" is a little like "What's on tomorrow?", but much more like an everyday message.
        lead = stock[self._unlike].max(initial=0) - max(meaning.max(), _NEAR_AN_EVERYDAY)
        scores *= 1 - np.clip(_EVERYDAY_PENALTY * lead, 0, _MOST_EVERYDAY_PENALTY)
        # "Sir, since Monday my refund has not come" is a weak match for "Refund status", for its other words alone.
        times_longer = max(len(words(text)) / self._usual_length, 1)
        scores *= min(times_longer, _MOST_DILUTED) ** _DILUTION
        for label, cue in self._cues.items():
            if cue.search(f"{plain(text)} "):
                scores += np.where(np.array(self._labels) == label, _CUE_WORTH, -scores / 2)
        order = np.argsort(-scores).tolist()
        shares = _softmax(self._sharpness * _damped(scores))
        return Ranking(
            scores={self._labels[i]: float(scores[i]) for i in order},
            shares={self._labels[i]: float(shares[i]) for i in order},
            follow_up=float(self._stock.kernel(text, stock) @ self._stock_weights),
            nearest=self.examples[int(meaning.argmax())],
            likeness=float(meaning.max()),
            meaning=vector,
        )

    def vectors_of(self, texts: Collection[str]) -> Vectors:
        """Of the examples that have these texts."""
        return self._likeness.vectors[[example.text in texts for example in self.examples]]

    def mistaken(self) -> list[tuple[Example, str]]:
        """The examples that, left out, would go to another label, each with that label."""
        guesses = zip(self.examples, self._left_out.argmax(axis=1), self._left_out.max(axis=1), strict=True)
        return [(e, self._labels[guess]) for e, guess, top in guesses if top >= 1 and e.label != self._labels[guess]]

    def _evidence(self) -> Vectors:
        """How much each left-out example tells. All labels count alike, but one with a lone example tells nothing."""
        counts = self._targets.sum(axis=0)
        return self._targets @ np.where(counts >= _FEWEST_TO_TELL, 1 / counts, 0)

    def _quantile(self, values: np.ndarray, share: float) -> float:
        """Of a value for each example, each counting for as much as it tells."""
        return float(np.quantile(values, share, weights=self._evidence(), method="inverted_cdf"))

    def _fit_usual_length(self) -> float:
        """Of an example, in words. Where everyday messages set the threshold, it is too low to lift any message."""
        if self._has_generated or not self._evidence().any():
            return math.inf
        lengths = np.array([len(words(example.text)) for example in self.examples])
        return max(self._quantile(lengths, 0.5), 1)

    def _label_scale(self, fitted: Fitted) -> Vectors:
        """A label with few examples scores low even on its own messages. Dividing by this puts all on one scale.

        With n examples that are all equally alike, the ridge gives one more n / (n + half). So a broad subject
        needs about thirty examples to reach half of its full score, and a narrow one about three.
        """
        counts = self._targets.sum(axis=0)
        tells = counts >= _FEWEST_TO_TELL
        alike = _BROADEST
        if tells.any():
            within = (fitted.summed_likeness * self._targets).sum(axis=0)
            pairs = counts * (counts - 1)
            alike = max(np.median(within[tells] / pairs[tells]), _BROADEST)
        half = (1 + RIDGE - alike) / alike
        worth = np.array([_DESCRIPTION_WORTH if example.is_description else 1 for example in self.examples])
        known = worth @ self._targets
        scale = (known / (known + half)) ** _SCALE_POWER
        return (scale / scale.mean()).astype(np.float32)

    def _threshold(self, fitted: Fitted, scale: Vectors, everyday: Vectors) -> float:
        def top_score(left_out: Vectors, share: float) -> float:
            return self._quantile((left_out / scale).max(axis=1), share)

        # Each further label is one more chance of a false match.
        crowding = (len(self._labels) / _USUAL_LABELS) ** _CROWDING_POWER
        if self._evidence().any():
            # An author rewords their own sentences. A visitor has not seen them, so those are left out too.
            inside = max(
                top_score(fitted.rewordings_left_out, _INSIDE_QUANTILE),
                _LEAST_KEPT * top_score(fitted.example_left_out, _INSIDE_QUANTILE),
            )
            # A left-out label's examples stand in for requests that are near the bot's subject but outside it.
            near = top_score(fitted.label_left_out, _NEAR_QUANTILE)
            threshold = crowding * math.sqrt(max(inside, 0) * max(near, np.median(everyday), 0))
            if self._has_generated:
                # Those are more like each other than like what visitors type, and would set it too high.
                threshold = min(threshold, np.quantile(everyday, _EVERYDAY_IF_GENERATED))
        else:
            threshold = max(crowding, 1) * np.quantile(everyday, _EVERYDAY_IF_DESCRIBED)
        return float(np.clip(threshold, _LOWEST_THRESHOLD, _HIGHEST_THRESHOLD))

    def _fit_sharpness(self) -> float:
        """What makes the shares of left-out examples match how often they are right."""
        rows = self._evidence() > 0
        damped = _damped(self._left_out[rows])
        targets = self._targets[rows]

        def likelihood(sharpness: float) -> float:
            pull = _PULL_TO_THE_USUAL * math.log(sharpness / _USUAL_SHARPNESS) ** 2
            return np.log(_softmax(sharpness * damped)[targets] + 1e-3).sum() - pull

        return max(np.geomspace(2, 12, 20).tolist(), key=likelihood)


def _damped(scores: Vectors) -> Vectors:
    return np.log1p(np.maximum(scores, -0.5))


def _softmax(logits: Vectors) -> Vectors:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)
