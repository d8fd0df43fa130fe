from collections.abc import Mapping, Sequence

from ..controller.dialogue.manager import Outcome
from ..language.text import fold
from .benchmark import Benchmark, Mark
from .cases import Case
from .report import Metric, Result
from .statistics import share


class Conversations(Benchmark):
    """Each case is a turn, and those with the same `conversation` are held in order."""

    kind, needs = "conversations", "conversation"

    def mark(self, case: Case, outcome: Outcome) -> Mark:
        trace = outcome.trace
        reply = " ".join(trace.replies)
        cited = [source.name for said in outcome.said for source in said.reply.sources]
        met = {f"contains “{phrase}”": fold(phrase) in fold(reply) for phrase in case.contains}
        met |= {f"lacks “{phrase}”": fold(phrase) not in fold(reply) for phrase in case.lacks}
        if "answerer" in case.model_fields_set:
            met[f"goes to {case.answerer or 'nobody'}"] = trace.answerer == case.answerer
        if case.decision:
            met[f"the decision is {case.decision}"] = trace.decision == case.decision
        if case.source:
            met[f"cites {case.source}"] = cited[:1] == [case.source]
        unmet = [expectation for expectation, holds in met.items() if not holds]
        return Mark("; ".join(unmet or met), f"{trace.answerer or trace.decision}: {reply}", not unmet)

    def metrics(self, results: Sequence[Result]) -> Mapping[str, Metric | None]:
        names = dict.fromkeys(result.conversation for result in results)
        passed = (all(result.right for result in results if result.conversation == name) for name in names)
        return {"passed": share("Conversations that met every expectation", passed)}
