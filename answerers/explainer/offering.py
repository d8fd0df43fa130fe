"""What routing and the visitor are told of an explainer's texts."""

from collections.abc import Mapping, Sequence
from itertools import cycle

from ...language.acts import Act
from ...language.markup import unmarked
from ...language.schema import Schema
from ...language.text import shorten
from ...locales import section
from ..capabilities import Offer
from ..texts.passages import Part, cut

_MOST_EXAMPLES = 600
_EXAMPLES_OF_A_TITLE = 2
_LONGEST_EXAMPLE = 160
_MOST_SUGGESTED = 30


def offer_of(texts: Mapping[str, Sequence[Part]], languages: Sequence[str]) -> Offer:
    examples: list[str] = []
    patterns = {code: cycle(section(code, "explainer")["examples"].splitlines()) for code in languages}
    for parts in texts.values():
        title = parts[0].section.title
        language = parts[0].language
        if title and language in patterns:
            examples += [next(patterns[language]).format(title=title.lower()) for _ in range(_EXAMPLES_OF_A_TITLE)]
        examples += [example for part in parts for example in _examples(part)]
    examples = list(dict.fromkeys(examples))
    stride = len(examples) // _MOST_EXAMPLES + 1
    every_part = [part for parts in texts.values() for part in parts]
    return Offer(
        schema=Schema(frozenset({Act.MORE, Act.SIMPLER, Act.DEEPER})),
        examples=examples[::stride],
        suggestions={language: _subjects(every_part, language) for language in languages},
        vocabulary=[part.lead + unmarked(part.section.text) for part in every_part],
        one_at_a_time=True,
    )


def _examples(part: Part) -> list[str]:
    if part.question:
        return [part.question]
    return [shorten(passage.pieces[0].words, _LONGEST_EXAMPLE) for passage in cut(part)]


def _subjects(parts: Sequence[Part], language: str) -> list[str]:
    """The titles of its texts, or the headings if it has only one."""
    own = [part for part in parts if part.language == language]
    titles = [*dict.fromkeys(part.section.title for part in own if part.section.title)]
    headings = [*dict.fromkeys(part.heading for part in own if part.heading)]
    subjects = headings if headings and len(titles) <= 1 else titles
    return subjects[:_MOST_SUGGESTED]
