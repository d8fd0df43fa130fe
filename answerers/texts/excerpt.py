"""Words a passage as a reply: around the sentence that answers, which comes first or stands out."""

from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from ...clients.sources.documents.section import BlockForm
from ...language.encoder import Encoder
from ...language.text import stems
from .evidence import Candidate, Inquiry
from .passages import Passage, Piece
from .stages import alignment, word_vectors

MOST_WORDS = 78
_MOST_WORDS_UNDER_A_HEADING = 170
_MOST_WORDS_IN_ALL = 240
_LEAST_MARGIN = -4
"""Below this the reader's span says less than the likeness of the words does."""


@dataclass(frozen=True)
class Focus:
    """The piece of a passage that is likeliest to answer."""

    piece: Piece
    is_clear: bool
    """Only then may it stand out. The wrong price in bold is worse than none."""


def focus_of(inquiry: Inquiry, candidate: Candidate, encoder: Encoder) -> Focus:
    part, pieces, span = candidate.passage.part, candidate.passage.pieces, candidate.span
    if span and span.margin >= _LEAST_MARGIN:
        ends = accumulate(len(piece.as_sentence) + 1 for piece in pieces)
        read = next(piece for piece, end in zip(pieces, ends, strict=True) if span.start < len(part.lead) + end)
        if read.form != BlockForm.ROW:  # it learnt from prose, and is often a row off
            return Focus(read, span.margin > 0)
    asked = word_vectors(inquiry.question, inquiry.language, encoder)
    scores = [alignment(asked, word_vectors(piece.words, part.language, encoder)) for piece in pieces]
    nearest = pieces[scores.index(max(scores))]
    own_words = stems(inquiry.question, inquiry.language)
    shared = [len(own_words & stems(piece.words, part.language)) for piece in pieces]
    wordiest = pieces[shared.index(max(shared))] if shared.count(max(shared)) == 1 else None
    if wordiest and wordiest.form == nearest.form == BlockForm.ROW:  # in meaning, Sunday is as near as can be to Monday
        return Focus(wordiest, is_clear=True)
    return Focus(nearest, is_clear=nearest is wordiest)


def around(focus: Focus, inquiry: Inquiry, candidate: Candidate, most_words: int) -> Passage:
    """A fact is in one sentence or row. How to do something is often spread over its section, so more is given."""
    passage, own = candidate.passage, group_of(focus.piece, candidate.passage)
    if focus.is_clear and focus.piece.form == BlockForm.ROW:
        return own
    is_pinpointed = inquiry.asks_for_a_fact and focus.is_clear and candidate.span and candidate.span.margin > 0
    if is_pinpointed or not passage.part.heading:
        return own.grown(lambda longer: is_short(longer, most_words))
    from_the_start = Passage(passage.part, range(passage.span.stop))
    fits = partial(is_short, most_words=_MOST_WORDS_UNDER_A_HEADING)
    return (from_the_start if fits(from_the_start) else passage).grown(fits)


def group_of(piece: Piece, passage: Passage) -> Passage:
    at = next(at for at in passage.span if any(each is piece for each in passage.part.groups[at]))
    return Passage(passage.part, range(at, at + 1))


def is_short(passage: Passage, most_words: int) -> bool:
    prose = sum(piece.size for piece in passage.pieces if not piece.is_a_step)
    return prose <= most_words and passage.size <= _MOST_WORDS_IN_ALL


def worded(passage: Passage, focus: Focus | None = None) -> str:
    answer = focus.piece if focus and focus.is_clear else None
    first, *rest = passage.pieces
    text = first.text
    for piece in rest:
        text += "\n" if piece.starts_line else " "
        text += _in_bold(piece) if piece is answer else piece.text
    return text


def _in_bold(piece: Piece) -> str:
    if piece.form == BlockForm.CODE or "**" in piece.text or piece.text.endswith(("*", "\\")):
        return piece.text
    if piece.form == BlockForm.LIST and piece.starts_line:
        marker, _, item = piece.text.lstrip().partition(" ")
        return f"{marker} **{item}**" if item else piece.text
    return f"**{piece.text}**"
