"""Fits the weights that order and accept passages.

A folder has a bot of one explainer, and `cases.jsonl`. A case has its `text`, and either `any_of`, phrases of which a
right passage has one, or the right `source`. With neither it has no answer. It may have a `weight`.
The folders in `eval/data/pages` are always used. docs/benchmarks.md names the others.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from pydantic import BaseModel, PositiveFloat

from ...answerers.explainer.answerer import Explainer
from ...answerers.texts.evidence import WEIGHTS, Features, Inquiry, features_to_accept, features_to_order, ordered
from ...answerers.texts.passages import Passage
from ...controller import clock
from ...controller.bot.loading import load_answerer, read_settings
from ...faults import Fault, SetupError
from ...language.markup import unmarked
from ...language.text import plain
from .. import output
from ..json_lines import read_json_lines

PAGES = Path(__file__).parents[1] / "data" / "pages"
_TO_ORDER = "meaning meaning_by_size alignment fit as_question"
_TO_ACCEPT = "constant constant_by_size meaning meaning_by_size alignment lead in_an_faq as_question question_length"
_FOR_A_FACT = "constant_for_a_fact meaning_for_a_fact question_length_for_a_fact"
_FURTHER_FEATURES = {
    "none": ("", "fit question_length_by_size misses_the_subject"),
    "reranker": ("relevance", "relevance_by_size question_length_by_size misses_the_subject"),
    "reader": (
        "relevance relevance_by_size margin positive_margin",
        f"{_FOR_A_FACT} relevance_for_a_fact relevance_by_size margin_for_a_fact positive_margin",
    ),
}
"""For each set of judges, the features that it adds to `_TO_ORDER` and to `_TO_ACCEPT`."""
_ORDER_PENALTY = 10
_ACCEPT_PENALTY = 2
_LEAST_PENALTY = 1e-6
_NEWTON_STEPS = 25
_WEIGHT_OF_A_SMALL_SITES_GAP = 2
"""A few pages leave more questions unanswered than these cases suggest."""


class AnswerCase(BaseModel):
    text: str
    any_of: list[str] = []
    source: str | None = None
    weight: PositiveFloat = 1


@dataclass(frozen=True)
class Sample:
    inquiry: Inquiry
    any_of: Sequence[str] = ()
    source: str | None = None
    weight: float = 1

    def is_answered_by(self, passage: Passage) -> bool:
        part = passage.part
        if self.source:
            return part.source is not None and part.source.name == self.source
        said = unmarked(part.section.text) if part.question else passage.words.removeprefix(part.lead)
        return any(f" {plain(phrase)} " in f" {plain(said)} " for phrase in self.any_of)

    def unjudged(self) -> "Sample":
        candidates = [replace(each, relevance=0, span=None) for each in self.inquiry.candidates]
        return replace(self, inquiry=replace(self.inquiry, candidates=candidates, judges="none"))


def gather(folder: Path) -> Iterator[Sample]:
    settings = read_settings(folder)
    explainer = load_answerer(folder, next(iter(settings.answerers)), clock.now())
    if not isinstance(explainer, Explainer):
        raise SetupError(Fault("This bot's first answerer is not an explainer.", "Give a bot of one.", folder))
    for case in read_json_lines(folder / "cases.jsonl", AnswerCase):
        inquiry = explainer.collection.finder.inquire(case.text, settings.languages[0])
        sample = Sample(inquiry, case.any_of, case.source, case.weight)
        if folder.parent == PAGES and not sample.any_of:
            sample = replace(sample, weight=_WEIGHT_OF_A_SMALL_SITES_GAP)
        if inquiry.candidates:
            yield sample


def fit(samples: Sequence[Sample]) -> dict[str, dict[str, Features]]:
    weights = {}
    for judges, (to_order, to_accept) in _FURTHER_FEATURES.items():
        seen = [each for each in samples if each.inquiry.judges == judges]
        if judges == "none":
            seen = [each.unjudged() for each in samples]
        if not seen:
            print(f"The weights for '{judges}' were not fitted, because that model is not in use.")
            continue
        order = _fit_order(seen, f"{_TO_ORDER} {to_order}".split())
        weights[judges] = {"order": order, "accept": _fit_accept(seen, order, f"{_TO_ACCEPT} {to_accept}".split())}
    return weights


def _fit_order(samples: Sequence[Sample], names: Sequence[str]) -> Features:
    """Fits on the difference between each right passage and each wrong one."""
    differences = []
    for sample in samples:
        right = []
        wrong = []
        for each in sample.inquiry.candidates:
            features = features_to_order(sample.inquiry, each)
            row = [features[name] for name in names]
            if sample.is_answered_by(each.passage):
                right.append(row)
            else:
                wrong.append(row)
        differences += [np.subtract(better, worse) for better in right for worse in wrong]
    ones = np.ones(len(differences))
    return _logistic_regression(names, np.array(differences), ones, ones, _ORDER_PENALTY)


def _fit_accept(samples: Sequence[Sample], order_weights: Features, names: Sequence[str]) -> Features:
    rows = []
    outcomes = []
    for sample in samples:
        order = ordered(sample.inquiry, order_weights)
        features = features_to_accept(sample.inquiry, order)
        rows.append([features[name] for name in names])
        _, best = order[0]
        outcomes.append(sample.is_answered_by(best.passage))
    counts = np.array([sample.weight for sample in samples])
    return _logistic_regression(names, np.array(rows), np.array(outcomes), counts, _ACCEPT_PENALTY)


def _logistic_regression(
    names: Sequence[str], rows: np.ndarray, outcomes: np.ndarray, counts: np.ndarray, penalty: float
) -> Features:
    """Each weight is held back in proportion to its feature's spread, so a constant is not."""
    ridge = np.diag(penalty * rows.var(axis=0) + _LEAST_PENALTY)
    weights = np.zeros(len(names))
    for _ in range(_NEWTON_STEPS):
        chances = (1 + np.tanh(rows @ weights / 2)) / 2
        slope = rows.T @ (counts * (chances - outcomes)) + ridge @ weights
        curvature = (rows.T * (counts * chances * (1 - chances))) @ rows + ridge
        weights -= np.linalg.solve(curvature, slope)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def fit_answers(folders: Sequence[Path], write: bool) -> None:
    samples = []
    for folder in (*folders, *sorted(PAGES.iterdir())):
        samples += gather(folder)
    fitted = fit(samples)
    shipped = json.loads(WEIGHTS.read_bytes())
    print(f"{WEIGHTS.name:48}{'Shipped':>9}{'Fitted':>9}")
    for judges, steps in fitted.items():
        for step, weights in steps.items():
            for name, weight in weights.items():
                print(f"{f'{judges}.{step}.{name}':48}{shipped[judges][step].get(name, 0):9g}{weight:9g}")
    if write:
        output.write(WEIGHTS, json.dumps(shipped | fitted, indent=2) + "\n")
