"""Whether a text is for beginners or for experts, and which a visitor is."""

import re
from collections.abc import Mapping
from typing import Any

from haystack import Document

from ...language.encoder import Encoder
from ...language.text import plain, stems

_MARKS = {
    "beginner": r"beginners?|simple|basics?|plain|easy|iniciantes?|simples|basic[oa]s?|leigos?",
    "expert": r"experts?|technical(ly)?|advanced|especialistas?|tecnic[oa]s?|avancad[oa]s?",
}
_MARKING = re.compile(
    rf"\b((for|in|para|em) )?(termos |nivel )?({'|'.join(_MARKS.values())})( (terms|words|version|level))?\b"
)
_RESEARCHER = re.compile(r"researcher|both|pesquisador|ambos")
_RELATED = 0.35


def level_of(*names: str) -> str:
    """From its folders, file name and headings. The innermost mark counts."""
    marked = (
        level
        for name in reversed(names)
        for level, marks in _MARKS.items()
        if re.search(rf"\b({marks})\b", plain(name))
    )
    return next(marked, "")


def without_level(name: str) -> str:
    """What two versions of one text have in common."""
    return " ".join(_MARKING.sub("", plain(name)).split())


def is_expert(profile: Mapping[str, Any], passage: Document, encoder: Encoder) -> bool:
    """A researcher is one in the fields of their interests."""
    if level := level_of(str(profile.get("level", ""))):
        return level == "expert"
    interests = profile.get("interests")
    if not interests or not _RESEARCHER.search(plain(str(profile.get("role", "")))):
        return False
    fields = interests if isinstance(interests, list) else re.split(r",| and | e ", str(interests))
    if topic := passage.meta["topic"]:
        return not stems(topic).isdisjoint(stems(" ".join(fields)))
    text, *vectors = encoder.encode([f"{passage.meta['title']}. {passage.content}", *fields[:10]])
    return any(text @ vector >= _RELATED for vector in vectors)
