"""Kernel ridge regression from texts to labels, on likeness of meaning and of spelling.

It has a closed form for how an example would have scored had it, or its whole label, been left out. So a
threshold can be set from the examples with none of them held back.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .encoder import Vectors
from .ngrams import NgramIndex

_RIDGE = 0.2
_SPELLING_SHARE = 0.2


@dataclass(frozen=True)
class Fitted:
    """Each has a row for each example and a column for each label."""

    weights: Vectors
    example_left_out: Vectors
    label_left_out: Vectors


class Likeness:
    def __init__(self, texts: Sequence[str], vectors: Vectors) -> None:
        self.texts, self.vectors, self._spelling = texts, vectors, NgramIndex(texts)

    def kernel(self, text: str, meaning: Vectors) -> Vectors:
        """`meaning` is the text's cosine with each example. Squaring lets near examples outweigh many far ones."""
        likeness = (1 - _SPELLING_SHARE) * meaning + _SPELLING_SHARE * self._spelling.similarities(text)
        return likeness * np.abs(likeness)

    def fit(self, targets: NDArray[np.bool_]) -> Fitted:
        kernel = self.vectors @ self.vectors.T
        for row, text in enumerate(self.texts):
            kernel[row] = self.kernel(text, kernel[row])
            kernel[row, row] = 1 + _RIDGE
        inverse = _invert(kernel)
        wanted = targets.astype(np.float32)
        weights = inverse @ wanted
        label_left_out = np.zeros_like(wanted)
        for rows in map(np.flatnonzero, targets.T):
            label_left_out[rows] = wanted[rows] - np.linalg.solve(inverse[np.ix_(rows, rows)], weights[rows])
        return Fitted(weights, wanted - weights / inverse.diagonal()[:, None], label_left_out)


def _invert(symmetric: Vectors) -> Vectors:
    """By halves, so that most of the work is single-precision products. numpy's own inverse is always double."""
    if len(symmetric) <= 1000:
        return np.linalg.inv(symmetric)
    half = len(symmetric) // 2
    top, side = _invert(symmetric[:half, :half]), symmetric[:half, half:]
    shift = top @ side
    bottom = _invert(symmetric[half:, half:] - side.T @ shift)
    corner = -shift @ bottom
    return np.block([[top - corner @ shift.T, corner], [corner.T, bottom]])
