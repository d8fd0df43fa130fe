"""The bot as it now is: its files, with what operators have published and taught over them."""

import asyncio
import logging
from dataclasses import replace

from ..faults import SetupError
from ..prompts.templates import VARIABLES, Template
from .bot.bot import Bot
from .bot.relearning import relearn
from .bot.teachings import KINDS, Label, TaughtReading, Teachings, WrittenAnswer
from .dialogue.manager import DialogueManager
from .housekeeping import repeat
from .reloading import Reloader
from .store.edits import Edits
from .store.sources import AddedSources

log = logging.getLogger(__name__)
_POLL_SECONDS = 0.5
_FILE_POLL_SECONDS = 1


class LiveBot:
    def __init__(self, manager: DialogueManager, edits: Edits, sources: AddedSources) -> None:
        self.manager = manager
        self.from_files = manager.bot
        self._edits = edits
        self._reloader = Reloader(manager.bot, sources)
        self._reloading = asyncio.Lock()
        self._taught = manager.bot
        """The files' bot, with what has been taught since."""
        self._learnt_editions = [0 for _ in KINDS]
        self._published: dict[str, Template] = {}
        self._seen_versions = dict.fromkeys(VARIABLES, 0)
        self._logged_summaries: dict[str, str] = {}
        self._learning = asyncio.Lock()
        self._compiling = asyncio.Lock()

    @property
    def fault(self) -> str | None:
        return self._reloader.fault

    async def keep_current(self) -> None:
        """Each chore has its own loop, so that a slow relearning does not hold back a prompt."""
        await asyncio.gather(
            repeat(self.take_prompts, _POLL_SECONDS),
            repeat(self.take_teachings, _POLL_SECONDS),
            repeat(self._follow_trials, _POLL_SECONDS),
            repeat(self.take_sources, _FILE_POLL_SECONDS),
        )

    async def take_prompts(self) -> None:
        async with self._compiling:
            for name, number in (await self._edits.editions()).items():
                if name not in VARIABLES or number == self._seen_versions[name]:
                    continue
                source = (await self._edits.version(name, number)).template
                try:
                    if source is None:
                        self._published.pop(name, None)
                    else:
                        self._published[name] = await asyncio.to_thread(Template, name, source, name, number)
                except SetupError as error:
                    log.error("A published prompt is not in use. %s", error)
                self._seen_versions[name] = number
                self._swap()

    async def take_teachings(self) -> None:
        async with self._learning:
            editions = await self._edits.editions()
            latest = [editions.get(kind.KIND, 0) for kind in KINDS]
            if latest != self._learnt_editions:
                teachings = await self._teachings(self.from_files)
                self._taught = await asyncio.to_thread(relearn, self._taught, teachings)
                self._learnt_editions = latest
                self._swap()

    async def _teachings(self, files: Bot) -> Teachings:
        return Teachings(
            labels=await self._edits.over(Label, files.taught.labels),
            answers=await self._edits.over(WrittenAnswer, files.taught.answers),
            readings=await self._edits.over(TaughtReading, files.taught.readings),
        )

    async def _follow_trials(self) -> None:
        """Starts the LLM's trials that are due, and logs each result once."""
        for step, result in self.manager.trial.results().items():
            if result.state != "trying" and result.summary != self._logged_summaries.get(step):
                log.info("The LLM's trial for %s: %s", step, result.summary)
                self._logged_summaries[step] = result.summary

    async def take_sources(self) -> None:
        """Takes in changes to the files, to the remote sources, and to the sources that were added in the console."""
        async with self._reloading:
            await self._reloader.reload()
            bot = self._reloader.bot
            if bot is not self.from_files:
                async with self._learning:
                    self._taught = await asyncio.to_thread(relearn, bot, await self._teachings(bot))
                    self.from_files = bot
                    self._swap()
                log.info("The bot was reloaded.")

    def _swap(self) -> None:
        new = replace(self._taught, templates={**self._taught.templates, **self._published})
        self.manager = replace(self.manager, bot=new)
