"""Always gives the same reply."""

from .contract import AnswererType, Input, Offer, Reply, State, Step
from .settings import Localized, Settings, Setup, in_language


class FixedSettings(Settings):
    reply: Localized


class Fixed:
    def __init__(self, settings: FixedSettings, setup: Setup) -> None:
        self._reply = settings.reply

    def offer(self) -> Offer:
        return Offer(vocabulary=[*self._reply.values()], courtesies=True)

    async def step(self, given: Input, state: State) -> Step:
        if given.courtesy:
            return Step(cannot_answer=True)
        return Step([Reply(text=in_language(self._reply, given.language))])


TYPE = AnswererType(FixedSettings, Fixed)
