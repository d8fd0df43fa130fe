"""Groups the turns to review by meaning, and orders the groups by how much one label would teach."""

import base64
from collections.abc import Sequence

import numpy as np

from ..controller.store.notes import OF_ROUTING, ReviewItem
from ..language.encoder import Vectors, unit_rows

ONE_LESSON = 0.8
"""Turns that are this alike are taught by one label."""
ONE_SUBJECT = 0.65
"""Turns that are this alike ask for the same thing."""
_WORTH_ONCE_LABELLED = 0.2
"""What is left of a turn's worth when a label that is like it has already been given."""
_LEAST_CHANCE_OF_A_MISTAKE = 0.05
_WORTH_POWER = 2
"""Above 1, so that a few likely mistakes outweigh many unlikely ones."""


def most_teaching_first(items: Sequence[ReviewItem], labelled: Vectors | None = None) -> list[list[ReviewItem]]:
    """`labelled` are the vectors of the labels given so far."""
    return _grouped(items, ONE_LESSON, labelled)


def most_asked_first(items: Sequence[ReviewItem]) -> list[list[ReviewItem]]:
    return sorted(_grouped(items, ONE_SUBJECT), key=len, reverse=True)


def _grouped(items: Sequence[ReviewItem], likeness: float, labelled: Vectors | None = None) -> list[list[ReviewItem]]:
    """Each group starts with its most typical turn."""
    if not items:
        return []
    vectors = _vectors(items)
    alike = (vectors @ vectors.T >= likeness) | np.eye(len(items), dtype=bool)
    worth = np.array([*map(_worth, items)], np.float32)
    if labelled is not None and len(labelled) and labelled.shape[1:] == vectors.shape[1:]:
        is_like_a_label = (vectors @ labelled.T).max(axis=1) >= ONE_LESSON
        is_of_routing = np.array([item.reason in OF_ROUTING for item in items])
        worth[is_like_a_label & is_of_routing] *= _WORTH_ONCE_LABELLED
        worth[is_like_a_label & ~is_of_routing] = 1  # the label did not help
    gains = alike @ worth
    free = np.ones(len(items), bool)
    groups = []
    while free.any():
        lead = int(np.where(free, gains, -np.inf).argmax())
        members = np.flatnonzero(alike[lead] & free)
        free[members] = False
        gains -= worth[members] @ alike[members]
        groups.append([items[lead], *(items[row] for row in members.tolist() if row != lead)])
    return groups


def _worth(item: ReviewItem) -> float:
    """What a label of this turn would teach, which grows with the chance that it was routed wrongly."""
    if item.reason == "disliked":
        return 1.0
    return max(1 - item.confidence, _LEAST_CHANCE_OF_A_MISTAKE) ** _WORTH_POWER


def _vectors(items: Sequence[ReviewItem]) -> Vectors:
    """A vector of another width is from an earlier encoder. It becomes zeros, so that it is like no other."""
    rows = [np.frombuffer(base64.b64decode(item.meaning), np.int8) for item in items]
    width = len(rows[0])
    return unit_rows(np.array([row if len(row) == width else np.zeros(width) for row in rows], np.float32))
