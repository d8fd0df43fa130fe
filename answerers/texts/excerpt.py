"""Words a passage as a reply: around the sentence that answers, which comes first or stands out."""

from dataclasses import dataclass
from functools import partial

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
    passage = candidate.passage
    span = candidate.span
    if span and span.margin >= _LEAST_MARGIN:
        piece = _piece_at(span.start, passage)
        if piece.form != BlockForm.ROW:  # the reader learnt from prose, and is often a row off
            return Focus(piece, is_clear=span.margin > 0)
    by_meaning = _nearest_in_meaning(inquiry, passage, encoder)
    by_words = _sharing_most_words(inquiry, passage)
    # Between rows the words decide, because in meaning Sunday is as near as can be to Monday.
    if by_words and by_words.form == by_meaning.form == BlockForm.ROW:
        return Focus(by_words, is_clear=True)
    return Focus(by_meaning, is_clear=by_meaning is by_words)


def _piece_at(offset: int, passage: Passage) -> Piece:
    """The piece that has this character of the passage's `words`."""
    pieces = passage.pieces
    end = len(passage.part.lead)
    for piece in pieces:
        end += len(piece.as_sentence) + len(" ")
        if offset < end:
            return piece
    return pieces[-1]


def _nearest_in_meaning(inquiry: Inquiry, passage: Passage, encoder: Encoder) -> Piece:
    asked = word_vectors(inquiry.question, inquiry.language, encoder)
    language = passage.part.language
    return max(passage.pieces, key=lambda piece: alignment(asked, word_vectors(piece.words, language, encoder)))


def _sharing_most_words(inquiry: Inquiry, passage: Passage) -> Piece | None:
    """The piece that has most of the question's words. None if several tie."""
    asked = stems(inquiry.question, inquiry.language)
    pieces = passage.pieces
    shared = [len(asked & stems(piece.words, passage.part.language)) for piece in pieces]
    most = max(shared)
    return pieces[shared.index(most)] if shared.count(most) == 1 else None


def around(focus: Focus, inquiry: Inquiry, candidate: Candidate, most_words: int) -> Passage:
    """A fact is in one sentence or row. How to do something is often spread over its section, so more is given."""
    passage = candidate.passage
    own = group_of(focus.piece, passage)
    if focus.is_clear and focus.piece.form == BlockForm.ROW:
        return own
    is_pinpointed = inquiry.asks_for_a_fact and focus.is_clear and candidate.span and candidate.span.margin > 0
    if is_pinpointed or not passage.part.heading:
        return own.grown(lambda longer: is_short(longer, most_words))
    from_the_start = Passage(passage.part, range(passage.span.stop))
    fits = partial(is_short, most_words=_MOST_WORDS_UNDER_A_HEADING)
    if fits(from_the_start):
        passage = from_the_start
    return passage.grown(fits)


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
