"""Learns from examples which label a message belongs to, and when it belongs to none.

It is kernel ridge regression, on likeness of meaning plus likeness of spelling. That has a closed form for
how each example would score had it been left out, so the threshold is set with no data held back.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .encoder import Encoder, Vectors
from .ngrams import NgramIndex

_RIDGE = 0.3
_SPELLING_WEIGHT = 0.5
_TOO_LIKE_AN_EXAMPLE = 0.6


@dataclass(frozen=True)
class Example:
    text: str
    label: str | None
    """None marks what is to be declined."""


@dataclass(frozen=True)
class Ranking:
    confidences: Mapping[str, float]
    """For each label, best first: how likely it is to be right."""
    in_scope: float
    """How likely it is that any label is."""
    nearest: Example
    likeness: float


def everyday_messages(languages: Sequence[str]) -> list[str]:
    """What people say to any assistant. Those unlike a bot's examples show it what to decline."""
    files = (Path(__file__).parent / "outside" / f"{language}.txt" for language in languages)
    return [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]


class Classifier:
    def __init__(
        self, examples: Sequence[Example], everyday: Sequence[str], encoder: Encoder, corpus_encoder: Encoder
    ) -> None:
        self._encoder = encoder
        self._labels = list(dict.fromkeys(e.label for e in examples if e.label is not None))
        given, others = corpus_encoder.encode([e.text for e in examples]), corpus_encoder.encode(everyday)
        in_scope = given[[example.label is not None for example in examples]]
        unlike = (others @ in_scope.T).max(axis=1) < _TOO_LIKE_AN_EXAMPLE
        self._given = len(examples)
        self._examples = [*examples, *(Example(everyday[row], None) for row in np.flatnonzero(unlike).tolist())]
        self._vectors = np.vstack([given, others[unlike]])
        self._spelling = NgramIndex([example.text for example in self._examples])

        targets = np.array([[e.label == label for label in self._labels] for e in self._examples], np.float32)
        kernel = np.array([self._kernel(e.text, v) for e, v in zip(self._examples, self._vectors, strict=True)])
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        inverse = np.linalg.inv(kernel)
        self._weights = inverse @ targets
        left_out = (targets - self._weights / inverse.diagonal()[:, None]).max(axis=1)
        self._threshold = _threshold(left_out[targets.any(axis=1)], left_out[~targets.any(axis=1)])

    def rank(self, text: str) -> Ranking:
        vector = self._encoder.encode([text])[0]
        scores = self._kernel(text, vector) @ self._weights
        in_scope = float(1 / (1 + np.exp(-4 * (scores.max() / self._threshold - 1))))
        shares = np.exp(10 * (scores - scores.max()))
        confidences = {self._labels[i]: float(in_scope * shares[i] / shares.sum()) for i in np.argsort(-scores)}
        likeness = self._vectors[: self._given] @ vector
        return Ranking(confidences, in_scope, self._examples[likeness.argmax()], float(likeness.max()))

    def _kernel(self, text: str, vector: Vectors) -> Vectors:
        meaning = self._vectors @ vector
        return (meaning + meaning**2) / 2 + _SPELLING_WEIGHT * self._spelling.similarities(text)


def _threshold(inside: Vectors, outside: Vectors) -> float:
    """Between the scores of what is outside and of what is inside, as far as the examples show them."""
    ceiling = float(np.quantile(outside, 0.95)) if len(outside) else 0.1
    return float(np.clip((ceiling + max(ceiling, np.quantile(inside, 0.1))) / 2, 0.08, 0.4))
