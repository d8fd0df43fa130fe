"""Whether a text is for beginners or for experts, and which a visitor is."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from ...clients.sources.files import File
from ...language.encoder import Encoder
from ...language.text import in_any_language, plain, stems, words
from ..texts.passages import Part

BEGINNER = "beginner"
EXPERT = "expert"
_RELATED = 0.35
"""An interest that is this near to a text in meaning is in the text's field."""
_MOST_INTERESTS = 10


def level_of(*names: str) -> str:
    """The level that a text's folders, file name or headings name, or "". The innermost name counts."""
    for name in reversed(names):
        for level in (BEGINNER, EXPERT):
            if not in_any_language(level).isdisjoint(words(name)):
                return level
    return ""


def _without_level(name: str) -> str:
    """What two versions of one text have in common."""
    marks = in_any_language(BEGINNER) | in_any_language(EXPERT) | in_any_language("around_a_level")
    return " ".join(word for word in words(name) if word not in marks)


class _Version(NamedTuple):
    subject: str
    level: str = ""


class Versions:
    """The parts that tell one subject at each level."""

    def __init__(self) -> None:
        self._versions: dict[Part, _Version] = {}
        self._parts: defaultdict[_Version, list[Part]] = defaultdict(list)

    def add(self, file: File, parts: Sequence[Part]) -> None:
        name = PurePosixPath(file.name).stem
        subject = f"{parts[0].language} {_without_level(' '.join([*file.folders, name]))}"
        # On a site, "Basic plan" and "Advanced plan" are not two wordings of one text.
        is_a_page = file.is_remote and file.suffix == ".html"
        for part in parts:
            level = level_of(*file.folders, name, *part.section.headings)
            version = _Version(file.place) if is_a_page else _Version(subject, level)
            self._versions[part] = version
            self._parts[version].append(part)

    def subject(self, part: Part) -> str:
        return self._versions[part].subject

    def level(self, part: Part) -> str:
        return self._versions[part].level

    def at_level(self, part: Part, level: str) -> list[Part]:
        """The parts on this part's subject at that level, or else those that have no level."""
        subject = self.subject(part)
        return self._parts.get(_Version(subject, level)) or self._parts.get(_Version(subject)) or []


def is_expert(profile: Mapping[str, Any], part: Part, encoder: Encoder) -> bool:
    """The profile's level decides. Without one, a researcher is an expert in the fields of their interests."""
    if level := level_of(str(profile.get("level", ""))):
        return level == EXPERT
    interests = profile.get("interests")
    role = plain(str(profile.get("role", "")))
    if not interests or not any(word in role for word in in_any_language("researcher")):
        return False
    between = "|".join([",", *(f" {word} " for word in in_any_language("and"))])
    fields = interests if isinstance(interests, list) else re.split(between, str(interests))
    if topic := part.section.topic:
        return not stems(topic).isdisjoint(stems(" ".join(fields)))
    text, *vectors = encoder.encode([part.lead + part.section.text, *fields[:_MOST_INTERESTS]])
    return any(text @ vector >= _RELATED for vector in vectors)
