"""The update rules. They meet only in the information state, so a new one needs no edit to the others."""

from typing import Any

from ...bot.bot import Bot
from ..rule import Rule
from .answering import Answering
from .built_in import Cancelling, Opening, Social
from .falling_back import FallingBack
from .handing_off import AskingForAPerson, LeavingAMessage, NobodyCame, WithAPerson
from .hearing import Hearing
from .interpreting import Classifying, Completion, Correction
from .learning import Learning
from .proposing import OwnRule
from .redirecting import CloseExample, LLMRedirection, Redirection
from .replying import OpenQuestion, PickedOption
from .speaking import Speaking
from .splitting import NextRequest, Splitting
from .timing import TakingTheInitiative
from .traits import TRAITS


def standard_rules(bot: Bot) -> list[Rule[Any]]:
    return [
        WithAPerson(),
        LeavingAMessage(),
        NobodyCame(),
        TakingTheInitiative(),
        Opening(),
        Hearing(),
        Correction(),
        Classifying(),
        # These compete over who answers.
        Cancelling(),
        OpenQuestion(),
        PickedOption(),
        Splitting(),
        CloseExample(),
        AskingForAPerson(),
        Learning(),
        Social(),
        Redirection(),
        *(OwnRule(name, member.proposer) for name, member in bot.members.items() if member.proposer),
        # These act on what won.
        LLMRedirection(),
        *map(Answering, bot.members.values()),
        FallingBack(),
        Completion(),
        NextRequest(),
        *(TRAITS[name]() for name in dict.fromkeys(bot.settings.persona.traits)),
        Speaking(),
    ]
