"""For each step that calls the LLM: its probes, whose right output is known, and what a score on them earns."""

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from functools import partial
from itertools import starmap, zip_longest
from typing import Any

from ...language.acts import alike
from ...language.classifier import Example, stock_messages
from ...language.offload import offload
from ...language.reading import Reading
from ...language.schema import Schema, Slot
from ...language.situation import Situation
from ...language.spelling import Speller
from ...language.text import words
from ...locales import data
from ..bot.bot import Bot
from ..memory import Memory, Utterance
from .asking import Asker
from .completion import complete
from .correction import correct
from .redirection import DECLINING, listing, pick
from .understanding import checked, understand
from .understanding_scene import Scene
from .verdict import SHORT_LIST

_MOST_MISTAKES = 2
"""A step earns its calls if it gets no more than this many of the locale's probes wrong."""
_PROBES_IN_SCOPE = 8
_PROBES_OUT_OF_SCOPE = 4
_EVERYDAY_STRIDE = 3
"""Only every third everyday question is a candidate, since each one has to be ranked."""
_MOST_WRONG_DECLINES = 2
_PROBES_DAY = date(2027, 3, 3)
"""A Wednesday."""


class ProbeResult(Enum):
    RIGHT = auto()
    WRONG = auto()
    WRONGLY_DECLINED = auto()


Probe = Callable[[Asker], Awaitable[ProbeResult]]
Written = Mapping[str, Any]
"""A probe as a locale's `probes.yaml` has it."""


@dataclass(frozen=True)
class ProbeSet:
    material: object
    """What the probes are made from, as JSON. When this changes, the step is tried again."""
    probes: Callable[[], Sequence[Probe]]
    """Makes the probes. This may block for a second."""
    grade: Callable[[Counter[ProbeResult]], frozenset[str]]
    """The permissions that these counts earn. A further mistake never earns more."""


async def _completes(bot: Bot, asker: Asker, memory: Memory, probe: Written) -> bool:
    worded = await complete(bot, asker, memory, probe["text"], probe["answer"], is_passage=False)
    return _has_the_words(probe, worded.text)


async def _corrects(bot: Bot, asker: Asker, memory: Memory, probe: Written) -> bool:
    # With no vocabulary, so that a bot which happens to know a probe's word does not mend it for the model.
    unread = replace(bot, speller=Speller((), bot.dictionaries.values()))
    reading = await _first_reading(bot, memory, probe["text"])
    corrected = await correct(unread, asker, memory, reading)
    return _has_the_words(probe, corrected.text)


async def _understands(bot: Bot, asker: Asker, memory: Memory, probe: Written) -> bool:
    """The scene has the made-up answerers of `probes.yaml`. The reading must be what the right output would give."""
    answerers = data(memory.language, "probes")["answerers"]
    situation = Situation(language=memory.language, today=_PROBES_DAY, asker=probe.get("asker"))
    scene = Scene(
        probe["text"],
        situation,
        {name: each["description"] for name, each in answerers.items()},
        {name: Schema(slots=[*starmap(_made_up_slot, each["slots"].items())]) for name, each in answerers.items()},
        probe.get("question", ""),
    )
    first = Reading(text=probe["text"], language=memory.language)
    got = (await understand(asker, memory, scene, first)).reading
    right = checked(probe["right"], scene, first)
    if got is None or _gist(got) != _gist(right):
        return False
    return not right.talk or got.talk in alike(right.talk)


def _made_up_slot(name: str, kind: str | list[str]) -> Slot:
    """In place of a kind, a list gives the values of a category."""
    if isinstance(kind, str):
        return Slot(name, [kind])
    return Slot(name, ["category"], cells={value: value for value in kind})


def _gist(reading: Reading) -> object:
    """What two readings must share to count as the same."""
    if reading.talk:
        return "talk"
    wanted = {(value.slot, value.value) for value in reading.given if not value.ruled_out}
    return reading.answerer, wanted


async def _first_reading(bot: Bot, memory: Memory, text: str) -> Reading:
    situation = Situation(language=memory.language, today=_PROBES_DAY)
    return await offload(partial(bot.reader.read, situation=situation), text)


def _has_the_words(probe: Written, output: str) -> bool:
    said = set(words(output))
    return said.issuperset(words(probe["has"])) and said.isdisjoint(words(probe.get("lacks", "")))


def _from_locale(step: str, passes: Callable[[Bot, Asker, Memory, Written], Awaitable[bool]], bot: Bot) -> ProbeSet:
    language = bot.settings.languages[0]
    written = data(language, "probes")[step]

    async def put(probe: Written, asker: Asker) -> ProbeResult:
        history = []
        for asked, replied in probe.get("history", ()):
            history += [Utterance(role="user", text=asked), Utterance(role="assistant", text=replied)]
        memory = Memory(language=language, history=tuple(history))
        return ProbeResult.RIGHT if await passes(bot, asker, memory, probe) else ProbeResult.WRONG

    def grade(counts: Counter[ProbeResult]) -> frozenset[str]:
        mistakes = counts.total() - counts[ProbeResult.RIGHT]
        return frozenset([step] if mistakes <= _MOST_MISTAKES else [])

    return ProbeSet(written, lambda: [partial(put, probe) for probe in written], grade)


def _redirection(bot: Bot) -> ProbeSet:
    """The probes are the bot's own examples, and the everyday questions that are least like them."""
    language = bot.settings.languages[0]
    questions = [text for text in stock_messages("everyday", [language]) if text.endswith("?")]
    everyday = questions[::_EVERYDAY_STRIDE]
    has_examples = any(member.examples for member in bot.routable.values())

    async def put(example: Example, short_list: Sequence[str], asker: Asker) -> ProbeResult:
        picked = await pick(bot, asker, Memory(language=language), example.text, short_list)
        right = (example.label,) if example.label else ()
        if picked == right:
            return ProbeResult.RIGHT
        return ProbeResult.WRONGLY_DECLINED if picked == () else ProbeResult.WRONG

    def probes() -> list[Probe]:
        return [partial(put, example, _short_list(bot, example.text)) for example in _examples_to_route(bot, everyday)]

    return ProbeSet([listing(bot, bot.routable, language), everyday], probes, partial(_grade_routing, has_examples))


def _short_list(bot: Bot, text: str) -> list[str]:
    return [*bot.classifier.rank(text).scores][:SHORT_LIST]


def _examples_to_route(bot: Bot, everyday: Sequence[str]) -> list[Example]:
    by_answerer = []
    for member in bot.routable.values():
        texts = member.examples or [*member.description.values()][:1]
        # The last examples come first, because a prompt may show the model the first ones.
        by_answerer.append([Example(text, member.name) for text in reversed(texts)])
    inside = _in_turns(*by_answerer)[:_PROBES_IN_SCOPE]
    least_alike = sorted(everyday, key=lambda text: max(bot.classifier.rank(text).scores.values()))
    outside = [Example(text, None) for text in least_alike[:_PROBES_OUT_OF_SCOPE]]
    return _in_turns(inside, outside)


def _in_turns(*lists: Sequence[Example]) -> list[Example]:
    """The first of each list, then the second of each, and so on."""
    return [example for row in zip_longest(*lists) for example in row if example]


def _grade_routing(has_examples: bool, counts: Counter[ProbeResult]) -> frozenset[str]:
    allowed = 1 if has_examples else 0
    wrong_picks = counts[ProbeResult.WRONG]
    wrong_declines = counts[ProbeResult.WRONGLY_DECLINED]
    if wrong_picks + wrong_declines <= allowed:
        return frozenset(["redirection", DECLINING])
    if wrong_picks > allowed or (has_examples and wrong_declines > _MOST_WRONG_DECLINES):
        return frozenset()
    return frozenset(["redirection"])  # one that declines too readily is still right when it does pick


PROBE_SETS: Mapping[str, Callable[[Bot], ProbeSet]] = {
    "completion": partial(_from_locale, "completion", _completes),
    "understanding": partial(_from_locale, "understanding", _understands),
    "redirection": _redirection,
    "correction": partial(_from_locale, "correction", _corrects),
}
"""By the name of the step's prompt, in the order in which they are tried."""
