"""A reply as it should be read aloud."""

import re

from .markup import unmarked
from .values.masking import MASK

_LINK = re.compile(r"!?\[([^\[\]\n]*)\]\([^()\s]*\)")
_ADDRESS = re.compile(r"\(?\b(https?://|www\.)\S*[^\s.,;:!?]")
_MARKUP = re.compile(
    r"\*\*+|`+|</?[a-z]+( [^<>]*)?/?>|^[ \t]*([-•*]|#+)[ \t]+|[\U0001f000-\U0001faff\u2600-\u27bf\ufe0f]", re.MULTILINE
)
_QUIZ_GAP = re.compile(r"_{3,}")
_SEPARATOR = re.compile(r" [·›|] ")
_SPACE_BEFORE_A_STOP = re.compile(r" (?=[.,;!?])")


def speakable(text: str, gap: str, hidden: str) -> str:
    """`gap` and `hidden` are the words for a quiz's gap and for a masked value."""
    text = _LINK.sub(r"\1", unmarked(text))
    text = _ADDRESS.sub("", text)
    text = _MARKUP.sub("", text)
    text = text.replace(MASK, hidden)
    text = _QUIZ_GAP.sub(gap, text)
    text = _SEPARATOR.sub(", ", text).replace("·", "")
    lines = [line for line in text.split("\n") if any(map(str.isalnum, line))]
    return " ".join(map(_as_sentence, lines))


def _as_sentence(line: str) -> str:
    """A voice pauses at a full stop, and not at the end of a line."""
    line = _SPACE_BEFORE_A_STOP.sub("", " ".join(line.split()))
    return line if line[-1] in ".!?:…”" else f"{line}."
