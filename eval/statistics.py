"""Intervals and tests."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from .report import Metric

_Z = 1.96
_RESAMPLES = 2000


def share(label: str, outcomes: Iterable[bool]) -> Metric | None:
    """With Wilson's interval, which holds up near 0 and 100%. None if there are no outcomes."""
    seen = list(outcomes)
    if not (total := len(seen)):
        return None
    count = sum(seen)
    centre = (count + _Z**2 / 2) / (total + _Z**2)
    margin = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    low, high = max(0, 100 * (centre - margin)), min(100, 100 * (centre + margin))
    return Metric(label=label, value=100 * count / total, low=low, high=high, count=count, of=total)


def mean_of_groups(label: str, *groups: Sequence[float]) -> Metric:
    """The mean of the groups' means, as a percentage, with a seeded interval."""
    random, filled = np.random.default_rng(0), [np.array(group, float) for group in groups if group]
    resampled = np.mean([_plausible_means(group, random) for group in filled], axis=0)
    low, high = (100 * np.quantile(resampled, (0.025, 0.975))).tolist()
    value = 100 * float(np.mean([group.mean() for group in filled]))
    return Metric(label=label, value=value, low=min(low, value), high=max(high, value))


def _plausible_means(group: np.ndarray, random: np.random.Generator) -> np.ndarray:
    if np.isin(group, (0, 1)).all():  # Jeffreys's, as resampling a few cases that are all right finds no doubt
        return random.beta(group.sum() + 0.5, len(group) - group.sum() + 0.5, _RESAMPLES)
    return np.array([random.choice(group, len(group)).mean() for _ in range(_RESAMPLES)])


def paired_p_value(before: Sequence[float], after: Sequence[float]) -> float:
    """A two-sided sign test on the cases that changed. On right-or-wrong cases it is McNemar's exact test."""
    better = sum(new > old for old, new in zip(before, after, strict=True))
    worse = sum(new < old for old, new in zip(before, after, strict=True))
    tail = sum(math.comb(better + worse, count) for count in range(min(better, worse) + 1))
    return min(1.0, 2 * tail / 2 ** (better + worse))
