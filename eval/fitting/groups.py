"""Which constants each subcommand of `tertulia eval fit` searches. docs/benchmarks.md says what they were fitted on."""

from collections.abc import Sequence

from .constants import Constant, find_constant

GROUPS = {
    "routing": {
        "language.classifier": "_HIGHEST_THRESHOLD _UNLIKE",
        "language.ridge": "RIDGE _SPELLING_SHARE _REWORDING",
    },
    "following": {},
    "finding": {"answerers.texts": "ENOUGH"},
    "review": {"eval.review": "ONE_LESSON _WORTH_POWER"},
    "skills": {
        "answerers.passage.skill": "_CUE_WORTH _QUESTION_IN_A_QUIZ _ANSWER_IN_THE_TEXT _ANSWER_OF_STRANGE_WORDS"
    },
    "acts": {"language.act_classifier": "_SHARPNESS"},
}
"""For each subcommand, the modules and the names in them."""


def constants_of(group: str, instead: Sequence[str] = ()) -> list[Constant]:
    paths = [f"{module}.{name}" for module, names in GROUPS[group].items() for name in names.split()]
    return [find_constant(path) for path in instead or paths]
