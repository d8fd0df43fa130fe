"""The benchmarks as scores for a search. Each reads its files once, and learns afresh whenever it is called."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import geometric_mean, mean

from pydantic import BaseModel

from ...clients.encoder.cached import CachedEncoder
from ...clients.encoder.loading import load_encoder
from ...controller.dialogue.manager import DialogueManager
from ...controller.launch import load_manager
from ...faults import Fault, SetupError
from ...language.act_classifier import ActClassifier
from ...language.acts import Act, alike
from .. import labelling
from ..cases import Case, read_cases
from ..json_lines import read_json_lines
from ..kinds import KINDS
from ..passages import SKILLS, on_skills
from ..report import Report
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
    reports = _reports(kind, sets)
    return lambda: mean(report.metrics[metric].value for report in reports())


def confidence_score(sets: Sequence[tuple[Path, Path]]) -> Score:
    """How well routing's confidence foretells whether an answer or a decline is right."""
    reports = _reports("routing", sets)

    def score() -> float:
        results = [result for report in reports() for result in report.results]
        decided = [result for result in results if result.decision in ("answer", "decline")]
        if not decided:
            raise SetupError(Fault("No case was answered or declined.", "Give more cases."))
        return _foresight((result.confidence or 0, result.right) for result in decided)

    return score


def _reports(kind: str, sets: Sequence[tuple[Path, Path]]) -> Callable[[], list[Report]]:
    benchmark = KINDS[kind]
    runs = []
    for bot, file in sets:
        members = load_manager(bot, "none", None).bot.members
        runs.append((bot, read_cases(file, benchmark.needs, members)))

    def report(bot: Path, cases: Sequence[Case]) -> Report:
        return asyncio.run(benchmark.run(load_manager(bot, "none", None), cases, name="", llm="none"))

    return lambda: [report(bot, cases) for bot, cases in runs]


def review_score(bot: Path, traffic_file: Path, held_out_file: Path, labels: int) -> Score:
    """Routing's score on the held-out cases, once the first of Review's items have been labelled."""
    manager = load_manager(bot, "none", None)
    traffic = labelling.read_traffic(traffic_file, manager, labels)
    held_out = labelling.read_held_out(held_out_file, manager)

    async def score(manager: DialogueManager) -> float:
        reviewed = await labelling.in_reviews_order(manager, traffic)
        routing_score, _, _ = await labelling.figures(manager, reviewed[:labels], held_out)
        return routing_score

    return lambda: asyncio.run(score(load_manager(bot, "none", None)))


def skills_score(file: Path) -> Score:
    return lambda: on_skills(file)["Macro F1"]


def acts_score(file: Path) -> Score:
    """How well confidence foretells whether the guess of an act is right."""
    cases = read_json_lines(file, ActCase)
    encoder = load_encoder(["en"])

    def score() -> float:
        classifier = ActClassifier("en", encoder, CachedEncoder(encoder))
        guesses = [(classifier.guess(case.text), case.act) for case in cases]
        return _foresight((guess.confidence, act in alike(guess.act)) for guess, act in guesses)

    return score


def _foresight(outcomes: Iterable[tuple[float, bool]]) -> float:
    """From each confidence and whether it was borne out: the geometric mean chance of what happened, in percent."""
    chances = [confidence if is_right else 1 - confidence for confidence, is_right in outcomes]
    return 100 * geometric_mean(max(chance, _LEAST_CHANCE) for chance in chances)
