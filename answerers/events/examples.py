"""What visitors might ask of a programme, for Redirection to learn from."""

import re
from collections.abc import Sequence
from itertools import cycle, islice

from ...language.cues import sentence_grammar
from ...language.text import content_words, plain
from ...locales import say
from ...tables.table import Table

_SENSES = {"city": "place", "country": "place", "topic": "topic", "name": "title"}
_VALUES_OF_A_COLUMN = 15
_MOST_TITLES = 2000


def cue_for(table: Table, languages: Sequence[str]) -> re.Pattern[str]:
    """A word for events, or the title of one. A title of one word may as well be a subject to explain."""
    titles = {plain(title) for title in [*table.name.spellings][:_MOST_TITLES]}
    asking = (sentence_grammar(language).pattern("asks_for_events").pattern for language in languages)
    quoting = (rf"(?<!\S){title} " for title in sorted(titles) if len(content_words(title)) > 1)
    return re.compile("|".join([*asking, *quoting]))


def examples_for(table: Table, language: str) -> list[str]:
    examples = say(language, "events.examples").splitlines()
    for sense, blank in _SENSES.items():
        patterns = say(language, f"events.examples_{blank}", value="\0").splitlines()
        commonest = [
            column.translated(value, language)
            for column in table.with_sense(sense)
            for value in column.values[:_VALUES_OF_A_COLUMN]
        ]
        # Every pattern is used, however few the values.
        pairs = islice(zip(cycle(commonest), cycle(patterns)), max(len(commonest), len(patterns)))
        examples += [pattern.replace("\0", value) for value, pattern in pairs]
    return examples
