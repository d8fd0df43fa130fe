"""What is noted for operators as a turn or a rating is stored: counts, search terms, and turns to review."""

import base64
from datetime import datetime
from typing import Any, Literal, get_args

import numpy as np
from pydantic import BaseModel

from ...language.encoder import Vectors
from ...language.text import in_any_language, shorten, stem, stems, words
from ..dialogue.trace import Trace
from ..interpreter.verdict import SURE
from .connection import digest

Flag = Literal["declined", "unsure", "unanswered", "failed", "disliked", "error", "person"]
FLAGS: tuple[Flag, ...] = get_args(Flag)
Ending = Literal["well", "unanswered", "unfinished", "person", "disliked"]
ENDINGS: tuple[Ending, ...] = get_args(Ending)
LATENCY_STEPS = (10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 30_000, 180_000)
"""In milliseconds. A turn is counted under the first that it does not pass."""
KEPT_FOR_REVIEW = 1500
OF_ROUTING: tuple[Flag, ...] = ("declined", "unsure")
"""The reasons for review that a label does away with."""
_NOT_FOR_REVIEW: tuple[Flag, ...] = ("error", "person")
_RULES_OF_TALK = ("talk", "cancel", "repeat")
_RULES_THAT_TAKE_A_REPLY = ("open_question", "picked_answer", "leave_message")
_TERM_LENGTH = 16
_LONGEST_TITLE = 100
_LONGEST_REVIEWED_TEXT = 300
_MOST_CANDIDATES = 3
_LARGEST_BYTE = 127


class ReviewItem(BaseModel):
    """A turn to review. Redis keeps these under `doubts`."""

    conversation: str
    turn: int
    time: datetime
    text: str
    reason: Flag
    answerer: str | None
    is_written: bool = False
    """It got an answer that an operator wrote."""
    confidence: float
    candidates: list[str]
    meaning: str
    """Its vector, in base64 with a byte for each number."""


def term(kind: str, value: str = "") -> str:
    return digest(f"{kind} {value}")[:_TERM_LENGTH]


def word_terms(text: str) -> list[str]:
    return [term("word", word) for word in sorted(stems(text))]


def query_terms(query: str) -> tuple[list[str], list[str]]:
    """The terms to look for, and the query's words that may not have been indexed, being common in some language."""
    said = [*dict.fromkeys(words(query))]
    common = [word for word in said if word in in_any_language("function")]
    sought = [word for word in said if word not in common] or common
    return [term("word", stem(word)) for word in sought], common


def is_a_request(trace: Trace) -> bool:
    """False for the reply to a question, such as a form's value, which routing has no say in."""
    return not any(rule.rule in _RULES_THAT_TAKE_A_REPLY for rule in trace.rules)


def flags_of(trace: Trace) -> list[Flag]:
    """The most telling first."""
    is_declined = trace.basis and trace.decision == "decline"
    holds: dict[Flag, object] = {
        "declined": is_declined,
        "unanswered": trace.unanswered,
        "failed": trace.failed and not is_declined and not trace.unanswered,
        "unsure": trace.basis and (trace.decision == "clarify" or (trace.confidence or 0) < SURE),
        "error": trace.error or any(step.error for step in (*trace.rules, *trace.llm_calls)),
        "person": trace.handoff,
    }
    return [flag for flag, found in holds.items() if found]


def ending_of(trace: Trace, is_in_a_form: bool) -> Ending | None:
    """How the conversation has ended, if this turn is its last. None if it changes nothing, as "thanks" does not."""
    if trace.handoff:
        return "person"
    if trace.kind != "message":
        return None
    if trace.failed or trace.error:
        return "unanswered"
    if any(rule.rule in _RULES_OF_TALK for rule in trace.rules):
        return None
    if is_in_a_form or trace.decision == "clarify":
        return "unfinished"
    return "well" if trace.answerer else None


def notes_on_turn(conversation: str, trace: Trace, is_in_a_form: bool = False) -> dict[str, Any]:
    notes = _notes(conversation, trace)
    if ending := ending_of(trace, is_in_a_form):
        notes["ending"] = ending
    return notes


def _notes(conversation: str, trace: Trace) -> dict[str, Any]:
    if trace.kind != "message":
        return {"counts": {}, "terms": [term("flag", "person")] if trace.handoff else []}
    flags = flags_of(trace)
    asked, failed = _answerers_of(trace)
    terms = [term("all")]
    terms += [term("flag", flag) for flag in flags]
    terms += [term("answerer", name) for name in asked]
    terms += word_terms(trace.text)
    counts = _counts(trace, flags, asked, failed)
    notes = {"counts": counts, "terms": terms, "title": shorten(trace.text, _LONGEST_TITLE)}
    reason: Flag | None = next((flag for flag in flags if flag not in _NOT_FOR_REVIEW), None)
    is_the_operators_ruling = reason in OF_ROUTING and trace.basis == "example"
    if reason and not is_the_operators_ruling and is_a_request(trace) and trace.meaning is not None:
        notes |= to_review(conversation, trace, reason, trace.meaning)
    return notes


def _answerers_of(trace: Trace) -> tuple[set[str], set[str]]:
    """The answerers that were asked in this turn, and those of them that failed."""
    asked = set()
    failed = set()
    for step in trace.rules:
        if step.rule.startswith("answerer:"):
            name = step.rule.removeprefix("answerer:")
            asked.add(name)
            if step.error:
                failed.add(name)
    return asked, failed


def _counts(trace: Trace, flags: list[Flag], asked: set[str], failed: set[str]) -> dict[str, int]:
    """What this turn adds to each of the overview's counters."""
    latency_step = next((ms for ms in LATENCY_STEPS if trace.ms <= ms), LATENCY_STEPS[-1])
    counts = dict.fromkeys(["turns", f"ms:{latency_step}", *flags], 1)
    if trace.llm_calls:
        counts["llm_calls"] = len(trace.llm_calls)
    tokens = sum(call.prompt_tokens + call.output_tokens for call in trace.llm_calls)
    if tokens > 0:
        counts["tokens"] = tokens
    for name in asked:
        counts[f"asked:{name}"] = 1
    for name in failed:
        counts[f"failed:{name}"] = 1
    return counts


def to_review(conversation: str, trace: Trace, reason: Flag, meaning: Vectors) -> dict[str, Any]:
    largest = max(np.abs(meaning).max(), 1e-9)
    packed = np.round(_LARGEST_BYTE * meaning / largest).astype(np.int8)
    item = ReviewItem(
        conversation=conversation,
        turn=trace.turn,
        time=trace.time,
        text=shorten(trace.corrected or trace.text, _LONGEST_REVIEWED_TEXT),
        reason=reason,
        answerer=trace.answerer,
        is_written=trace.basis == "written",
        confidence=trace.confidence or 0,
        candidates=[*trace.scores][:_MOST_CANDIDATES],
        meaning=base64.b64encode(packed.tobytes()).decode(),
    )
    # A rating can be changed, so it is kept apart from what the turn itself noted.
    turn = f"{trace.turn}-disliked" if reason == "disliked" else str(trace.turn)
    return {"doubt": item.model_dump_json(), "turn": turn, "kept_doubts": KEPT_FOR_REVIEW}
