"""What visitors might ask of a programme, for Redirection to learn from."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import cycle

from ...prompts.phrasebook import say
from .event import Event

_FIELDS = {"city": "place", "country": "place", "topic": "topic", "title": "title"}
_EACH = 15
CUE = re.compile(
    r"\b(events|talks|conferences|meetups|lectures|workshops|eventos|palestras|conferencias|oficinas|"
    r"(event|talk|conference|lecture|workshop) (about|on|in)|(evento|palestra|conferencia|oficina) (sobre|de|em))\b"
)


def examples_for(events: Sequence[Event], language: str) -> list[str]:
    examples = say(language, "events.examples").splitlines()
    for field, blank in _FIELDS.items():
        patterns = say(language, f"events.examples_{blank}", value="\0").splitlines()
        commonest = Counter(text for event in events if (text := event.text(field, language))).most_common(_EACH)
        examples += [pattern.replace("\0", value) for (value, _), pattern in zip(commonest, cycle(patterns))]
    return examples
