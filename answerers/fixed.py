"""Always gives the same reply."""

from .contract import AnswererType, Input, Reply, State, Step
from .settings import Localized, Settings, Setup, in_language


class FixedSettings(Settings):
    reply: Localized


class Fixed:
    def __init__(self, settings: FixedSettings, setup: Setup) -> None:
        self._reply = settings.reply

    async def step(self, given: Input, state: State) -> Step:
        return Step([Reply(text=in_language(self._reply, given.language))])


TYPE = AnswererType(FixedSettings, Fixed)
