"""The benchmarks that run a file of cases, by name."""

from .answers import AnswersBenchmark
from .benchmark import Benchmark
from .conversations import ConversationsBenchmark
from .correction import CorrectionBenchmark
from .routing import RoutingBenchmark

KINDS: dict[str, Benchmark] = {
    each.kind: each
    for each in (ConversationsBenchmark(), RoutingBenchmark(), CorrectionBenchmark(), AnswersBenchmark())
}
"""A file of cases is taken to be of the first kind whose field it has."""
