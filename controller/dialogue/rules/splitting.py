"""Two requests in one message are served one after the other."""

import re

from ....language import cues
from ....language.offload import offload
from ....language.text import words
from ...interpreter.verdict import decide_locally
from ..memory import Memory
from ..rule import Preference, Proposal, Rule, Turn
from ..state import Heard, InformationState

_JOINT = re.compile(
    r"(?:[,;.]|(?<=\?))? (?:and|e|also|também)(?: also| then| também| depois)?,? |(?<=\?) (?=\w)", re.IGNORECASE
)
_MOST_JOINTS = 3


class Splitting(Rule[tuple[str, str]]):
    name = "two_requests"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> tuple[str, str] | None:
        if turn.bot.settings.mode == "always":
            return None
        text = turn.state.corrected or ""
        for joint in [*_JOINT.finditer(text)][:_MOST_JOINTS]:
            parts = text[: joint.start()], text[joint.end() :]
            if all(len(words(part)) >= 3 and cues.is_request(part.rstrip("?")) for part in parts):
                first, second = [await _sure_answerer(turn, part) for part in parts]
                # Two questions for one answerer are often one thought, unless they are two sentences.
                apart = first and parts[0].endswith("?") and turn.bot.members[first].offer.one_at_a_time
                if first and second and (first != second or apart):
                    return parts
        return None

    def effect(self, turn: Turn, found: tuple[str, str]) -> Proposal:
        changes = {"heard": Heard(found[0], found[0]), "agenda": (found[1], *turn.state.agenda)}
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
        cleared = dict.fromkeys(("choice", "invocation", "answer")) | {
            "worded": False,
            "said": (),
            "tried": (),
            "excuse": (),
        }
        moved_on = {"heard": Heard(found, found), "agenda": state.agenda[1:], "served": state.served + state.said}
        return Proposal(cleared | moved_on)


async def _sure_answerer(turn: Turn, part: str) -> str | None:
    if cues.leans_on_history(part):
        return None
    ranking = await offload(turn.bot.classifier.rank, part)
    verdict = decide_locally(ranking, Memory(language=turn.state.memory.language), part, turn.bot.settings.caution)
    return verdict.answerers[0] if verdict.decision == "answer" and verdict.sure else None
