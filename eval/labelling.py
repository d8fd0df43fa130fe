"""What labels gain when taken in Review's order, and at random.

The traffic's right answers stand in for an operator.
"""

import random
import statistics
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..controller import clock
from ..controller.bot.learning import learn_also
from ..controller.bot.teachings import Label
from ..controller.dialogue.manager import DialogueManager
from ..controller.dialogue.rehearsal import Rehearsal
from ..controller.launch import load_manager
from ..controller.store.notes import KEPT_FOR_REVIEW, ReviewItem, notes_on_turn
from ..faults import Fault, SetupError
from .alias import run_subcommand
from .cases import Case, read_cases
from .kinds import KINDS
from .review import most_teaching_first


async def in_reviews_order(manager: DialogueManager, traffic: Sequence[Case]) -> list[Case]:
    items = []
    for index, case in enumerate(traffic):
        outcome = await Rehearsal(manager, case.history).turn(case.text, clock.now(), "choice")
        if item := notes_on_turn(str(index), outcome.trace).get("doubt"):
            items.append(ReviewItem.model_validate_json(item))
    groups = most_teaching_first(items[-KEPT_FOR_REVIEW:])
    return [traffic[int(group[0].conversation)] for group in groups]


async def figures(manager: DialogueManager, labelled: Sequence[Case], held_out: Sequence[Case]) -> list[float]:
    classifier = learn_also(manager.bot, [Label(text=case.text, answerer=case.answerer) for case in labelled])
    taught = DialogueManager(replace(manager.bot, classifier=classifier))
    report = await KINDS["routing"].run(taught, held_out, name="", llm="")
    return [report.metrics[name].value for name in ("score", "accuracy", "declined")]


def read_traffic(path: Path, manager: DialogueManager, labels: int) -> list[Case]:
    """Blank texts are left out, because the API would refuse them."""
    traffic = [case for case in read_cases(path, "answerer", manager.bot.members) if case.text.strip()]
    if len(traffic) < labels:
        problem = f"{labels} labels cannot be taken from {len(traffic)} cases."
        raise SetupError(Fault(problem, "Add cases, or lower --labels.", path))
    return traffic


def read_held_out(path: Path, manager: DialogueManager) -> list[Case]:
    cases = read_cases(path, "answerer", manager.bot.members)
    in_scope = [case for case in cases if case.answerer]
    if not 0 < len(in_scope) < len(cases):
        raise SetupError(Fault("The score needs cases both in scope and outside.", "Add the missing kind.", path))
    return cases


async def measure_labelling(bot: Path, traffic_file: Path, held_out_file: Path, labels: int, draws: int) -> None:
    manager = load_manager(bot, "none", None)
    traffic = read_traffic(traffic_file, manager, labels)
    held_out = read_held_out(held_out_file, manager)
    samples = [random.Random(seed).sample(traffic, labels) for seed in range(draws)]
    at_random = [await figures(manager, sample, held_out) for sample in samples]
    reviewed = await in_reviews_order(manager, traffic)
    rows = {
        "No labels": await figures(manager, [], held_out),
        "At random, the mean": [*map(statistics.mean, zip(*at_random, strict=True))],
        "At random, the best": max(at_random),
        "In Review's order": await figures(manager, reviewed[:labels], held_out),
    }
    for name, (score, accuracy, declined) in rows.items():
        print(f"{name:20} score {score:.1f}, accuracy in scope {accuracy:.1f}, outside declined {declined:.1f}")


if __name__ == "__main__":
    run_subcommand("labelling")
