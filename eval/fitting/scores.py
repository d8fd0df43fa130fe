"""The benchmarks as scores for a search. Each reads its files once, and learns afresh whenever it is called."""

import asyncio
import math
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from pydantic import BaseModel

from ...clients.encoder.cached import CachedEncoder
from ...clients.encoder.loading import load_encoder
from ...controller.launch import load_manager
from ...language.act_classifier import ActClassifier
from ...language.acts import Act, alike
from .. import labelling
from ..cases import read_cases
from ..json_lines import read_json_lines
from ..kinds import KINDS
from ..passages import SKILLS, on_skills
from .search import Score

ACT_CASES = SKILLS.with_name("acts.jsonl")
SKILL_CASES = SKILLS / "dev.jsonl"
_LEAST_CHANCE = 1e-3
"""One confident mistake would otherwise outweigh every other case."""


class ActCase(BaseModel):
    text: str
    act: Act


def benchmark_score(kind: str, metric: str, sets: Sequence[tuple[Path, Path]]) -> Score:
    """The mean of one of a benchmark's metrics, over pairs of a bot and its cases."""
    benchmark = KINDS[kind]
    runs = []
    for bot, file in sets:
        members = load_manager(bot, "none", None).bot.members
        runs.append((bot, read_cases(file, benchmark.needs, members)))

    def score() -> float:
        values = []
        for bot, cases in runs:
            report = asyncio.run(benchmark.run(load_manager(bot, "none", None), cases, name="", llm="none"))
            values.append(report.metrics[metric].value)
        return mean(values)

    return score


def review_score(bot: Path, traffic_file: Path, held_out_file: Path, labels: int) -> Score:
    """Routing's score on the held-out cases, once the first of Review's items have been labelled."""
    manager = load_manager(bot, "none", None)
    traffic = labelling.read_traffic(traffic_file, manager, labels)
    held_out = labelling.read_held_out(held_out_file, manager)

    async def score() -> float:
        reviewed = await labelling.in_reviews_order(manager, traffic)
        routing_score, _, _ = await labelling.figures(manager, reviewed[:labels], held_out)
        return routing_score

    return lambda: asyncio.run(score())


def skills_score(file: Path) -> Score:
    return lambda: on_skills(file)["Macro F1"]


def acts_score(file: Path) -> Score:
    """How well confidence foretells whether a guess is right: the geometric mean of its chances, as a percentage."""
    cases = read_json_lines(file, ActCase)
    encoder = load_encoder(["en"])

    def score() -> float:
        classifier = ActClassifier("en", encoder, CachedEncoder(encoder))
        logs = []
        for case in cases:
            guess = classifier.guess(case.text)
            chance = guess.confidence if case.act in alike(guess.act) else 1 - guess.confidence
            logs.append(math.log(max(chance, _LEAST_CHANCE)))
        return 100 * math.exp(mean(logs))

    return score
