"""Which constants each subcommand of `tertulia eval fit` searches. docs/evaluation.md says which data each needs."""

from collections.abc import Sequence

from .constants import Constant, find_constant

GROUPS = {
    "routing": {
        "language.classifier": """
            _HIGHEST_THRESHOLD _INSIDE_QUANTILE _NEAR_QUANTILE _LEAST_KEPT _CROWDING_POWER
            _BROADEST _DESCRIPTION_WORTH _SCALE_POWER _DILUTION _MOST_DILUTED _CUE_WORTH
            _UNLIKE _NEAR_AN_EVERYDAY _EVERYDAY_PENALTY _MOST_EVERYDAY_PENALTY
            _BY_CHANCE _EVERYDAY_IF_GENERATED _EVERYDAY_IF_DESCRIBED
        """,
        "controller.interpreter.verdict": "_TIED_RATIO _TIED_TOGETHER",
        "controller.interpreter.suitability": "_STRONG _FAIR _PLAINLY_CHAT",
        "controller.dialogue.rules.pages": "_PLAINLY_FOR_A_FORM",
        "language.ridge": "RIDGE _SPELLING_SHARE _REWORDING",
    },
    "confidence": {
        "controller.interpreter.verdict": "_STEEPNESS",
        "language.classifier": "_USUAL_SHARPNESS _PULL_TO_THE_USUAL",
    },
    "following": {
        "controller.interpreter.verdict": """
            _STAYING_BIAS _FOR_OWN_SCORE _FOR_RIVAL_SCORE _FOR_RIVAL_OVER_THE_THRESHOLD _FOR_LIKENESS_TO_A_FOLLOW_UP
            _FOR_AN_INVITED_REPLY _FOR_UNCLAIMED_IN_A_DIALOGUE _FOR_UNCLAIMED_STATEMENT_IN_A_DIALOGUE
            _FOR_A_QUESTION _FOR_LEANING _FOR_BREVITY _FOR_ECHOED_SHARE _FOR_A_REPLY_CUE _FOR_A_MOVING_ON_CUE _FAR
        """,
    },
    "subjects": {
        "language.subject": """
            _ASKED_WEIGHT _INTRODUCED_WEIGHT _REPLY_WEIGHT _FADE _FADES_AT_A_NEW_SUBJECT _FADE_BY_PLACE
        """,
    },
    "finding": {
        "language.retrieval": "_MEANING _SPELLING _UNIT_SPELLING _UNIT_COVERAGE",
        "answerers.texts.stages": "_NEARER_IN_MEANING",
        "answerers.texts.evidence": "LEAST_MEANING LEAST_FIT _WELL_CLEAR",
        "answerers.texts": "ENOUGH WELL",
    },
    "written": {
        "controller.bot.written": """
            _SAME_MEANING _IN_ENGLISH.of_the_message _IN_ENGLISH.of_each_word
            _IN_MANY_LANGUAGES.of_the_message _IN_MANY_LANGUAGES.of_each_word
        """,
        "controller.dialogue.rules.written": "_LIKE_ITS_QUESTION _PLAINLY_ITS_QUESTION _TIE",
    },
    "reading": {
        "language.clauses": "_WITH_A_STRANGE_WORD _PLAIN_COMPLAINT",
        "language.act_classifier": "_EXPECTED_ODDS _POLARITY_SHARE _QUESTION_SHARE",
    },
    "names": {
        "language.values.names": """
            _FOR_CAPITALS _FOR_UNKNOWN_WORD _FOR_TITLE _FOR_WORD_NAME
            _SURE_OF_EVERYDAY_WORDS _GAIN_TO_SHORTEN _GAIN_TO_DROP_VERB
            _NAMED.sure _NAMED.possible _ALONE.sure _ALONE.possible _PRESENTED.sure _PRESENTED.possible
            _HINTED.sure _HINTED.possible _IN_PASSING.sure
        """,
    },
    "tables": {
        "language.naming": """
            _SAME_MEANING.likeness _SAME_MEANING.lead _NEAR_MEANING.likeness _NEAR_MEANING.lead
            _LONE_MEANING.likeness _LONE_MEANING.lead _POSSIBLE_MEANING.likeness _POSSIBLE_MEANING.lead
            _SHARE_OF_NEIGHBOURS _LEAD_OVER_NEIGHBOURS
        """,
        "tables.lexicon": "_LIKE_ITS_NOUN _LEAD_OF_A_WORD",
        "tables.measures": "_LIKE_A_LABEL",
        "tables.ordering": "_LIKE_A_LABEL",
    },
    "review": {"eval.review": "ONE_LESSON _WORTH_POWER"},
    "skills": {
        "answerers.passage.skill": "_CUE_WORTH _QUESTION_IN_A_QUIZ _ANSWER_IN_THE_TEXT _ANSWER_OF_STRANGE_WORDS",
    },
    "acts": {"language.act_classifier": "_SHARPNESS"},
}
"""For each subcommand, the modules and the names in them. A name must be read in a function, and not at import."""


def constants_of(group: str, instead: Sequence[str] = ()) -> list[Constant]:
    paths = [f"{module}.{name}" for module, names in GROUPS[group].items() for name in names.split()]
    return [find_constant(path) for path in instead or paths]
