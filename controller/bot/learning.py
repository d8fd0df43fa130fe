"""Trains a bot's classifier, and keeps what it learnt."""

import hashlib
import logging
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...clients.encoder.cached import CachedEncoder
from ...clients.encoder.loading import load_encoder
from ...clients.models.cache import cached
from ...language import ngrams, ridge
from ...language.classifier import Classifier, Example, Fit
from ...language.ridge import Fitted, Likeness
from ...language.text import plain
from .bot import Bot, Member
from .teachings import Label, stranded

log = logging.getLogger(__name__)
_MOST_EXAMPLES = 8000
"""Fitting takes the square of their number in memory, and the cube in time."""
_MOST_LABELS = 2000
_WORTH_KEEPING = 300
"""With fewer examples than this, fitting is quick enough to repeat at each start."""
_DIGEST_LENGTH = 24


def examples_of(members: Mapping[str, Member], declined: Sequence[str]) -> list[Example]:
    texts: dict[str | None, list[str]] = {
        name: [*dict.fromkeys([*member.description.values(), *member.examples, *member.offer.examples])]
        for name, member in members.items()
    }
    texts[None] = [*declined]
    generated = {text for member in members.values() for text in member.offer.examples}
    described = {text for member in members.values() for text in member.description.values()}
    most = _most_for_each([len(each) for each in texts.values()])
    return [
        Example(text, label, generated=text in generated, is_description=text in described)
        for label, all_of_its_texts in texts.items()
        for text in _evenly_spaced(all_of_its_texts, most)
    ]


def _most_for_each(sizes: Sequence[int]) -> int:
    """A cap on each label's examples that keeps their total in bounds. The largest lose a tenth at a time."""
    most = max(sizes)
    while sum(min(size, most) for size in sizes) > _MOST_EXAMPLES:
        most = most * 9 // 10
    return most


def _evenly_spaced(texts: Sequence[str], most: int) -> list[str]:
    positions = np.linspace(0, len(texts) - 1, min(len(texts), most))
    return [texts[int(row)] for row in positions.round()]


def learn_also(bot: Bot, labels: Sequence[Label]) -> Classifier:
    if not labels:
        return bot.classifier
    return learn(bot.examples, [*bot.taught.labels, *labels], bot.routable, bot.settings.languages, Likeness.fit)


def learn(
    examples: Sequence[Example],
    labels: Sequence[Label],
    members: Mapping[str, Member],
    languages: Sequence[str],
    fit: Fit,
) -> Classifier:
    """A label replaces an example, or an earlier label, of the same text."""
    for name, count in stranded(labels, members).items():
        fix = "If it was renamed, move them in the console's Review, or rename it in labels.jsonl."
        log.warning("The labels for %r are not in use (%d), as routing has no such answerer. %s", name, count, fix)
    usable = [label for label in labels if label.answerer in (None, *members)][-_MOST_LABELS:]
    taught = {plain(label.learnt): Example(label.learnt, label.answerer) for label in usable}
    kept = [example for example in examples if example.is_description or plain(example.text) not in taught]
    cues = {name: member.offer.cue for name, member in members.items() if member.offer.cue}
    encoder = load_encoder(languages)
    return Classifier([*kept, *taught.values()], cues, languages, encoder, CachedEncoder(encoder), fit)


def fit_once(likeness: Likeness, targets: NDArray[np.bool_]) -> Fitted:
    """A large fit is kept in the cache, under a name that changes with its data and with the code that fits it."""
    if len(targets) < _WORTH_KEEPING:
        return likeness.fit(targets)
    method = b"".join(Path(str(module.__file__)).read_bytes() for module in (ridge, ngrams))
    data = likeness.vectors.tobytes() + targets.tobytes() + repr(likeness.texts).encode()
    name = f"classifier-{hashlib.sha256(method + data).hexdigest()[:_DIGEST_LENGTH]}.npy"

    def fit_and_save(path: Path) -> None:
        arrays = vars(likeness.fit(targets)).values()
        np.save(path, [*arrays])

    return Fitted(*np.load(cached(name, fit_and_save)))
