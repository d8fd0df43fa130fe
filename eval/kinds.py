from .answers import Answers
from .benchmark import Benchmark
from .conversations import Conversations
from .correction import Correction
from .routing import Routing

KINDS: dict[str, Benchmark] = {each.kind: each for each in (Conversations(), Routing(), Correction(), Answers())}
"""A file of cases is taken to be of the first kind whose field it has."""
