"""Two requests in one message are served one after the other."""

import re
from collections.abc import Iterator
from itertools import islice

from ....language import cues
from ....language.acts import CALLING_OFF, Act
from ....language.grammar import Words, tokenize
from ....language.offload import inline_unless_heavy, offload
from ....language.text import words
from ...interpreter.verdict import decide_locally
from ...memory import Memory
from ..rule import Preference, Proposal, Rule, Turn
from ..state import InformationState
from .redirecting import taker_of

_AFTER_A_QUESTION = re.compile(r"(?<=\?) +(?=\w)")
_AFTER_A_CLAUSE = re.compile(r"[,.;!]+\s+")
_MOST_JOINTS = 3
_FEWEST_WORDS = 3


class Splitting(Rule[tuple[str, str]]):
    name = "two_requests"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> tuple[str, str] | None:
        if turn.bot.settings.mode == "always" or turn.state.reading.by == "llm":
            return None
        if parts := await _way_out_and_request(turn):
            return parts
        language = turn.state.reading.language
        for parts in await inline_unless_heavy(_pairs_of_requests, turn.state.corrected or "", language):
            first, second = [await _sure_answerer(turn, part) for part in parts]
            # Two questions for one answerer are often one thought, unless they are two sentences.
            are_two_sentences = first and parts[0].endswith("?") and turn.bot.members[first].offer.one_at_a_time
            if first and second and (first != second or are_two_sentences):
                return parts
        return None

    def effect(self, turn: Turn, found: tuple[str, str]) -> Proposal:
        first, second = found
        changes = {"request": first, "agenda": (second, *turn.state.agenda)}
        return Proposal(changes, Preference.TWO_REQUESTS, turn.say("why.two_requests"))


class NextRequest(Rule[str]):
    name = "next_request"
    watches = ("worded",)

    def precondition(self, state: InformationState) -> bool:
        return state.worded and bool(state.agenda)

    async def side_condition(self, turn: Turn) -> str:
        return turn.state.agenda[0]

    def effect(self, turn: Turn, found: str) -> Proposal:
        state = turn.state
        cleared = {
            "choice": None,
            "invocation": None,
            "answer": None,
            "least_chance": None,
            "said": (),
            "tried": (),
            "first_failure": (),
            "worded": False,
            "written_asked": False,
        }
        moved_on = {"request": found, "agenda": state.agenda[1:], "served": state.served + state.said, "pages": {}}
        return Proposal(cleared | moved_on, Preference.OVERRIDING)


async def _way_out_and_request(turn: Turn) -> tuple[str, str] | None:
    """As in "never mind, what is on in May?", but not in "never mind, make it May", which changes a value."""
    reading = turn.state.reading
    if not (turn.state.memory.has_a_live_question and reading.does(*CALLING_OFF)):
        return None
    first, *rest = _AFTER_A_CLAUSE.split(reading.text, maxsplit=1)
    if not rest or (await turn.read_alone(first)).talk not in CALLING_OFF:
        return None
    [second] = rest
    asks_something = (await turn.read_alone(second)).does(Act.SEARCH, Act.RECOMMEND, Act.ASK)
    return (first, second) if asks_something and cues.is_request(second, reading.language) else None


def _pairs_of_requests(text: str, language: str) -> list[tuple[str, str]]:
    def is_a_request(part: str) -> bool:
        return len(words(part)) >= _FEWEST_WORDS and cues.has("request", part, language)

    return [parts for parts in islice(_halves(text, language), _MOST_JOINTS) if all(map(is_a_request, parts))]


def _halves(text: str, language: str) -> Iterator[tuple[str, str]]:
    joints = cues.sentence_grammar(language).find("joint", Words(tokenize(text)))
    spans = [(joint.start, joint.end) for joint in joints]
    spans += [gap.span() for gap in _AFTER_A_QUESTION.finditer(text)]
    for start, end in spans:
        yield text[:start].rstrip(" ,;."), text[end:].lstrip(" ,")


async def _sure_answerer(turn: Turn, part: str) -> str | None:
    reading = await turn.read_alone(part)
    if reading.leans:
        return None
    ranking = await offload(turn.bot.classifier.rank, part)
    verdict = decide_locally(ranking, Memory(language=reading.language), reading, turn.bot.settings.caution, None)
    if taker := taker_of(turn.bot, reading, None):
        return taker
    return verdict.answerers[0] if verdict.decision == "answer" and verdict.sure else None
