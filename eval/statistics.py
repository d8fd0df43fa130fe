"""Intervals and tests."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from .report import Metric

Z_95 = 1.96
"""The standard deviations on each side of a 95% interval."""
_RESAMPLES = 2000


def share(label: str, outcomes: Iterable[bool]) -> Metric | None:
    """The share of true outcomes, or None if there are none. Wilson's interval holds up near 0 and 100%."""
    seen = list(outcomes)
    if not seen:
        return None
    total = len(seen)
    count = sum(seen)
    centre = (count + Z_95**2 / 2) / (total + Z_95**2)
    margin = Z_95 * math.sqrt(count * (total - count) / total + Z_95**2 / 4) / (total + Z_95**2)
    low = max(0, 100 * (centre - margin))
    high = min(100, 100 * (centre + margin))
    return Metric(label=label, value=100 * count / total, low=low, high=high, count=count, of=total)


def mean_of_groups(label: str, *groups: Sequence[float]) -> Metric:
    """The mean of the groups' means, as a percentage, with a seeded interval."""
    random = np.random.default_rng(0)
    filled = [np.array(group, float) for group in groups if group]
    resampled = np.mean([_plausible_means(group, random) for group in filled], axis=0)
    low, high = (100 * np.quantile(resampled, (0.025, 0.975))).tolist()
    value = 100 * float(np.mean([group.mean() for group in filled]))
    return Metric(label=label, value=value, low=min(low, value), high=max(high, value))


def _plausible_means(group: np.ndarray, random: np.random.Generator) -> np.ndarray:
    if np.isin(group, (0, 1)).all():
        # Jeffreys's interval, because resampling a few cases that are all right would show no uncertainty.
        return random.beta(group.sum() + 0.5, len(group) - group.sum() + 0.5, _RESAMPLES)
    return np.array([random.choice(group, len(group)).mean() for _ in range(_RESAMPLES)])


def overlap_f1(given: Iterable[str], wanted: Iterable[str]) -> float:
    """The F1 of the tokens that were given against those that were wanted, in any order."""
    given_counts = Counter(given)
    wanted_counts = Counter(wanted)
    shared = (given_counts & wanted_counts).total()
    return 2 * shared / max(given_counts.total() + wanted_counts.total(), 1)


def paired_p_value(before: Sequence[float], after: Sequence[float]) -> float:
    """A two-sided sign test on the cases that changed. On right-or-wrong cases it is McNemar's exact test."""
    better = sum(new > old for old, new in zip(before, after, strict=True))
    worse = sum(new < old for old, new in zip(before, after, strict=True))
    tail = sum(math.comb(better + worse, count) for count in range(min(better, worse) + 1))
    return min(1.0, 2 * tail / 2 ** (better + worse))
