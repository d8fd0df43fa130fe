"""Finds out how far the LLM can be trusted to route, by trying it on messages whose answer is known."""

import asyncio
import logging
import time
from dataclasses import dataclass
from itertools import zip_longest

from ...language.classifier import Example, stock_messages
from ..bot.bot import Bot
from ..dialogue.memory import Memory
from .asking import Asker
from .redirection import pick

log = logging.getLogger(__name__)
_INSIDE, _OUTSIDE = 8, 4
_RETRY_SECONDS = 60


@dataclass(frozen=True)
class Trust:
    to_pick: bool = False
    to_decline: bool = False


class Probation:
    """The trial of one LLM with one prompt. It runs when it is first needed, and never holds a turn for long."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._trial: asyncio.Task[Trust | None] | None = None
        self._started = 0.0

    async def trust(self, patience: float | None = 2) -> Trust:
        trial = self._trial
        inconclusive = trial and trial.done() and (trial.cancelled() or trial.result() is None)
        if trial is None or (inconclusive and time.monotonic() > self._started + _RETRY_SECONDS):
            trial = self._trial = asyncio.create_task(self._try())
            self._started = time.monotonic()
        if not trial.done():
            waited = time.monotonic() - self._started
            await asyncio.wait([trial], timeout=None if patience is None else max(patience - waited, 0))
        return (trial.done() and not trial.cancelled() and trial.result()) or Trust()

    async def _try(self) -> Trust | None:
        """None if the LLM could not be reached."""
        probes = await asyncio.to_thread(self._probes)
        wrong_picks = wrong_declines = 0
        descriptions = {text for member in self._bot.members.values() for text in member.description.values()}
        has_examples = any(probe.label and probe.text not in descriptions for probe, _ in probes)
        for probe, short_list in probes:
            asker = Asker(self._bot.llm, self._bot.templates, [])
            picked = await pick(
                self._bot, asker, Memory(language=self._bot.settings.languages[0]), probe.text, short_list
            )
            if asker.calls and asker.calls[0].error:
                return None
            if picked != ((probe.label,) if probe.label else ()):
                wrong_declines += picked == ()
                wrong_picks += picked != ()
            if wrong_picks > 1 or (has_examples and wrong_declines > 2):
                log.info("The LLM misroutes this bot's own examples, so it will not be asked to route.")
                return Trust()
        # One that declines too readily is still right when it does pick.
        allowed = 1 if has_examples else 0
        return Trust(to_pick=wrong_picks <= allowed, to_decline=wrong_picks + wrong_declines <= allowed)

    def _probes(self) -> list[tuple[Example, tuple[str, ...]]]:
        bot = self._bot
        # The last examples, because a prompt may show the model the first.
        texts = [
            [Example(t, m.name) for t in reversed(m.examples or [*m.description.values()][:1])]
            for m in bot.routable.values()
        ]
        inside = [example for row in zip_longest(*texts) for example in row if example][:_INSIDE]
        everyday = [text for text in stock_messages("everyday", bot.settings.languages[:1]) if text.endswith("?")][::3]
        everyday.sort(key=lambda text: max(bot.classifier.rank(text).scores.values()))
        outside = [Example(text, None) for text in everyday[:_OUTSIDE]]
        probes = [probe for pair in zip_longest(inside, outside) for probe in pair if probe]
        return [(probe, tuple(bot.classifier.rank(probe.text).scores)[:3]) for probe in probes]
