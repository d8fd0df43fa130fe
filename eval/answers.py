"""Measures whether replies and their sources are right."""

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from ..controller.dialogue.manager import Outcome
from ..language.text import words
from .benchmark import Benchmark, Grade
from .cases import Case
from .report import Metric, Result
from .statistics import mean_of_groups, overlap_f1, share


class AnswersBenchmark(Benchmark):
    """A case with no `source` is one that the texts do not cover. The right reply to it cites nothing."""

    kind = "answers"
    needs = "source"

    def grade(self, case: Case, outcome: Outcome) -> Grade:
        cited = next((source.name for said in outcome.said for source in said.reply.sources), None)
        wanted = case.source and PurePosixPath(case.source).name
        right = cited == wanted and outcome.trace.decision != "clarify"
        overlap = token_f1(" ".join(outcome.trace.replies), case.answer) if case.answer else None
        return Grade(wanted, cited, right, token_f1=overlap)

    def metrics(self, results: Sequence[Result]) -> Mapping[str, Metric | None]:
        covered = [result for result in results if result.expected]
        overlaps = [result.token_f1 for result in covered if result.token_f1 is not None]
        return {
            "source": share("First source right", (result.right for result in covered)),
            "abstained": share("Abstained, where no text has the answer", (r.right for r in results if not r.expected)),
            "wrong_abstentions": share("Abstained, where a text has it", (not (r.got or r.error) for r in covered)),
            "token_f1": mean_of_groups("Token F1", overlaps) if overlaps else None,
            "longest": Metric(
                label="Longest reply, in words", value=max(len(r.reply.split()) for r in results), unit=""
            ),
        }


def token_f1(reply: str, answer: str) -> float:
    return overlap_f1(words(reply), words(answer))
