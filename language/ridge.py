"""Kernel ridge regression from texts to labels, on likeness of meaning and of spelling.

It has a closed form for how an example would have scored had any group of examples been left out. So a
threshold can be set from the examples with none of them held back.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .encoder import Vectors
from .ngrams import NgramIndex

RIDGE = 0.2
"""The penalty on large weights. More of it trusts each single example less."""
_SPELLING_SHARE = 0.2
"""Of two texts' likeness. The rest is their meaning."""
_REWORDING = 0.5
"""Examples of one label that share this much of their spelling are one sentence, reworded."""
_MOST_REWORDINGS = 20
"""Leaving out a group takes the cube of its size in time, and a template can make thousands."""
_INVERTED_WHOLE = 1000
"""A matrix with more rows than this is inverted by halves."""


@dataclass(frozen=True)
class Fitted:
    """Each has a row for each example and a column for each label."""

    weights: Vectors
    example_left_out: Vectors
    rewordings_left_out: Vectors
    """The example's scores had it been left out together with its rewordings."""
    label_left_out: Vectors
    summed_likeness: Vectors
    """The example's kernel, summed over the label's other examples."""


class Likeness:
    def __init__(self, texts: Sequence[str], vectors: Vectors) -> None:
        self.texts = texts
        self.vectors = vectors
        self._spelling = NgramIndex(texts)

    def kernel(self, text: str, meaning: Vectors) -> Vectors:
        """`meaning` is the text's cosine with each example."""
        return _kernel(meaning, self._spelling.similarities(text))

    def fit(self, targets: NDArray[np.bool_]) -> Fitted:
        kernel = self.vectors @ self.vectors.T
        rewordings = []
        for row, text in enumerate(self.texts):
            spelling = self._spelling.similarities(text)
            kernel[row] = _kernel(kernel[row], spelling)
            rewordings.append(_with_rewordings(row, spelling, targets))
        wanted = targets.astype(np.float32)
        np.fill_diagonal(kernel, 0)
        summed_likeness = kernel @ wanted
        np.fill_diagonal(kernel, 1 + RIDGE)
        inverse = _invert(kernel)
        weights = inverse @ wanted

        def left_out(rows: NDArray[np.intp]) -> Vectors:
            return wanted[rows] - np.linalg.solve(inverse[np.ix_(rows, rows)], weights[rows])

        label_left_out = np.zeros_like(wanted)
        for rows in map(np.flatnonzero, targets.T):
            label_left_out[rows] = left_out(rows)
        return Fitted(
            weights=weights,
            example_left_out=wanted - weights / inverse.diagonal()[:, None],
            rewordings_left_out=np.array([left_out(rows)[0] for rows in rewordings]),
            label_left_out=label_left_out,
            summed_likeness=summed_likeness,
        )


def _kernel(meaning: Vectors, spelling: Vectors) -> Vectors:
    """Squaring lets near examples outweigh many far ones."""
    likeness = (1 - _SPELLING_SHARE) * meaning + _SPELLING_SHARE * spelling
    return likeness * np.abs(likeness)


def _with_rewordings(row: int, spelling: Vectors, targets: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The row, and then the rows of its label that are spelt most like it."""
    alike = np.flatnonzero(spelling > _REWORDING)
    has_its_label = (targets[alike] == targets[row]).all(axis=1)
    others = alike[has_its_label & (alike != row)]
    nearest = others[np.argsort(-spelling[others])][:_MOST_REWORDINGS]
    return np.append(row, nearest)


def _invert(symmetric: Vectors) -> Vectors:
    """By halves, so that most of the work is single-precision products. numpy's own inverse is always double."""
    if len(symmetric) <= _INVERTED_WHOLE:
        return _symmetrised(np.linalg.inv(symmetric))
    half = len(symmetric) // 2
    top = _invert(symmetric[:half, :half])
    side = symmetric[:half, half:]
    shift = top @ side
    bottom = _invert(symmetric[half:, half:] - side.T @ shift)
    corner = -shift @ bottom
    return np.block([[_symmetrised(top - corner @ shift.T), corner], [corner.T, bottom]])


def _symmetrised(matrix: Vectors) -> Vectors:
    """Rounding leaves it a little uneven, and each further level of `_invert` would multiply that."""
    return (matrix + matrix.T) / 2
