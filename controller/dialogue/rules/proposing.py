"""The update rule that an answerer or plug-in adds."""

import logging
from copy import deepcopy
from types import MappingProxyType

from .... import plugin
from ....answerers.capabilities import Proposing
from ....answerers.contract import Message
from ....language.published import published
from ....language.text import encodable
from ...logs import describe
from ..rule import Preference, Proposal, Rule, Turn
from ..state import Choice, Invocation
from .answering import context_for, input_for

log = logging.getLogger(__name__)


class OwnRule(Rule[plugin.Proposal]):
    watches = ("ranking",)

    def __init__(self, name: str, proposer: Proposing) -> None:
        self.name = f"rule:{name}"
        self._owner = name
        self._proposer = proposer

    async def side_condition(self, turn: Turn) -> plugin.Proposal | None:
        try:
            given = input_for(turn.bot.members[self._owner], _message(turn))
            state = turn.state.memory.answerers.get(self._owner, {})
            found = await self._proposer.propose(_view(turn), given, context_for(turn, (self._owner,)), state)
            if found is None or (isinstance(found, plugin.Proposal) and found.answerer in turn.bot.members):
                return found
            log.warning("The rule %s was left out: it gave no Proposal that names an answerer.", self.name)
        except (Exception, SystemExit) as error:
            log.warning("The rule %s was left out: %s", self.name, describe(error))
        return None

    def effect(self, turn: Turn, found: plugin.Proposal) -> Proposal:
        choice = Choice("answer", Invocation((found.answerer,), _message(turn)))
        reason = encodable(str(found.reason)) or turn.say("why.plugin", name=found.answerer)
        preference = Preference.PLUGIN if found.sure else Preference.HINT
        score = turn.state.ranking.scores.get(found.answerer, 0)
        return Proposal({"choice": choice}, preference, reason, evidence=score)


def _message(turn: Turn) -> Message:
    return Message(turn.state.corrected or "", turn.state.reading)


def _view(turn: Turn) -> plugin.View:
    state = turn.state
    memory = turn.state.memory
    return plugin.View(
        text=state.corrected or "",
        language=memory.language,
        history=tuple(plugin.Utterance(**said.model_dump()) for said in memory.history),
        waiting=memory.tasks[-1].question.asker if memory.tasks else None,
        scores=MappingProxyType(dict(state.ranking.scores)),
        profile=MappingProxyType(deepcopy(memory.profile)),
        reading=published(state.reading),
    )
