"""Holds all of a bot's replicas to one allowance of LLM calls and tokens a day."""

from collections.abc import Callable
from contextlib import suppress
from zoneinfo import ZoneInfo

from redis.exceptions import RedisError

from ...clients.llm.contract import LLM, LLMError, Output, Prompt, profile_of
from .. import clock
from ..bot.settings import BotSettings
from .connection import Database

_CHARACTERS_PER_TOKEN = 4


class WithAllowance:
    def __init__(self, llm: LLM, database: Database, settings: Callable[[], BotSettings]) -> None:
        self._llm = llm
        self._database = database
        self._settings = settings
        self.profile = profile_of(llm)

    async def complete(self, prompt: Prompt) -> Output:
        settings = self._settings()
        caps = settings.limits.model_dump(include={"llm_calls_per_day", "llm_tokens_per_day"}, exclude_none=True)
        day = clock.now().astimezone(ZoneInfo(settings.timezone)).date().isoformat()
        try:
            reached = await self._database.run("spend", day=day, **caps)
        except RedisError:
            raise LLMError("The day's use of the LLM cannot be counted, as Redis is down.") from None
        if reached:
            raise LLMError(f"The limit {reached} is reached for {day}.")
        output = await self._llm.complete(prompt)
        with suppress(RedisError):
            await self._database.redis.hincrby(self._database.key("usage", day), "tokens", _tokens(prompt, output))
        return output


def _tokens(prompt: Prompt, output: Output) -> int:
    """Some servers report no usage, and then it is estimated from the length."""
    if reported := output.prompt_tokens + output.output_tokens:
        return reported
    characters = sum(len(message.content) for message in prompt.messages) + len(output.text)
    return characters // _CHARACTERS_PER_TOKEN
