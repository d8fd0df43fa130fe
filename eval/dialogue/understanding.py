"""Scores a catalogue's understanding of real sentences."""

from collections.abc import Sequence

from ...answerers.catalogue.agent import Agent
from ...answerers.catalogue.beliefs import WITH_A_SLOT, Act, Beliefs
from ...answerers.catalogue.lexicon import key
from ...answerers.catalogue.understanding import Understanding
from ..report import Metric
from ..statistics import share
from .corpus import Turn


def understanding_f1(
    agent: Agent, understanding: Understanding, dialogues: Sequence[Sequence[Turn]]
) -> dict[str, Metric | None]:
    """Over the acts that have a column, with their values. A sentence is read after the labelled turns before it."""

    def compared(acts: Sequence[Act]) -> set[tuple[str, ...]]:
        return {
            (*act[:3], key(act.value).lstrip("0")) for act in acts if act.intent in WITH_A_SLOT and act.slot != "none"
        }

    found, labelled = [], []
    for turns in dialogues:
        beliefs = Beliefs()
        for turn in turns:
            read = [
                act._replace(value=beliefs.meant(act, agent.tables)) for act in understanding.acts(turn.text, beliefs)
            ]
            got, wanted = compared(read), compared(turn.visitor)
            found += [act in wanted for act in got]
            labelled += [act in got for act in wanted]
            beliefs.perceive(turn.visitor, agent.tables)
            agent.act(beliefs, turn.agent)
    f1 = 200 * sum(found) / max(len(found) + len(labelled), 1)
    return {
        "understanding_precision": share("Understanding: precision", found),
        "understanding_recall": share("Understanding: recall", labelled),
        "understanding_f1": Metric(label="Understanding: F1", value=f1),
    }
