"""Always gives the same reply."""

from ..language.acts import ASSENT, COURTESIES, DISSENT, Act
from ..language.schema import Schema
from .capabilities import Offer
from .contract import AnswererType, Context, Courtesy, Input, Reply, State, Step
from .settings import Localized, Settings, Setup, in_language


class FixedSettings(Settings):
    reply: Localized


class Fixed:
    def __init__(self, settings: FixedSettings, setup: Setup) -> None:
        self._reply = settings.reply

    def offer(self) -> Offer:
        return Offer(schema=Schema(COURTESIES | ASSENT | DISSENT), vocabulary=[*self._reply.values()])

    async def step(self, given: Input, context: Context, state: State) -> Step:
        is_unwanted = context.spoke_last and given.reading.does(Act.MISHEARD)  # it has only that one reply
        if isinstance(given, Courtesy) or is_unwanted:
            return Step(cannot_answer=True)
        return Step([Reply(text=in_language(self._reply, context.language))])


TYPE = AnswererType(FixedSettings, Fixed)
