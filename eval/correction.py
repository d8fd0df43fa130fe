"""Measures how messages are made to stand alone."""

from collections.abc import Mapping, Sequence

from ..controller.dialogue.manager import Outcome
from ..language.text import plain
from .benchmark import Benchmark, Grade
from .cases import Case
from .report import Metric, Result
from .statistics import share


class CorrectionBenchmark(Benchmark):
    kind = "correction"
    needs = "corrected"
    until = "corrected"
    prompt = "correction"

    def grade(self, case: Case, outcome: Outcome) -> Grade:
        from sacrebleu.metrics.bleu import BLEU  # here, because every server imports this module

        wanted = case.corrected or ""
        got = outcome.trace.corrected or ""
        likeness = BLEU(lowercase=True, effective_order=True).sentence_score(got, [wanted]).score / 100
        return Grade(wanted, got, plain(got) == plain(wanted), round(likeness, 4))

    def metrics(self, results: Sequence[Result]) -> Mapping[str, Metric | None]:
        from sacrebleu.metrics.bleu import BLEU

        wanted = [result.expected or "" for result in results]

        def bleu(label: str, texts: list[str]) -> Metric:
            return Metric(label=label, value=BLEU(lowercase=True).corpus_score(texts, [wanted]).score, unit="")

        unchanged = [result.text for result in results]
        needed_no_change = (plain(text) == plain(right) for text, right in zip(unchanged, wanted, strict=True))
        return {
            "bleu": bleu("BLEU", [result.got or result.text for result in results]),
            "bleu_unchanged": bleu("BLEU of the unchanged text", unchanged),
            "exact": share("Exact match", (result.right for result in results)),
            "exact_unchanged": share("Exact match of the unchanged text", needed_no_change),
        }
