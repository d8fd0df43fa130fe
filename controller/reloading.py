"""Rebuilds a bot while it serves, whenever its files, its remote sources or those added in the console change."""

import asyncio
import logging
import time

from ..clients.sources.remote.source import remote_among
from ..faults import SetupError
from ..locales import use
from . import clock
from .bot.additions import Addition
from .bot.bot import Bot
from .bot.fetching import Purpose
from .bot.loading import load_bot
from .bot.stamps import Stamp, stamp
from .logs import describe
from .store.sources import AddedSources

log = logging.getLogger(__name__)


class Reloader:
    def __init__(self, bot: Bot, sources: AddedSources) -> None:
        self.bot = bot
        self._sources = sources
        self.fault: str | None = None
        """Why the files, as they now are, are not in use."""
        self._added = bot.added
        self._tried_stamp = bot.stamp
        self._tried_additions = bot.added
        self._last_stamp = bot.stamp
        self._refreshes: dict[str, str] | None = None
        self._asked: dict[str, float] = {}
        """By answerer: when this replica heard that its sources are to be fetched again."""

    async def _take_requests(self) -> None:
        """Takes in what operators have asked for, on any replica."""
        self._added = await self._sources.all()
        refreshes = await self._sources.refreshes()
        for answerer, mark in refreshes.items():
            if self._refreshes is not None and self._refreshes.get(answerer) != mark:
                self._asked[answerer] = time.time()
        self._refreshes = refreshes

    async def reload(self) -> None:
        """Rebuilds the bot if anything has changed since the last try."""
        await self._take_requests()
        await asyncio.to_thread(self._keep_fresh)
        earlier_stamp = self._last_stamp
        self._last_stamp = await asyncio.to_thread(self._stamp)
        is_settled = self._last_stamp == earlier_stamp  # a file that is still changing may be half written
        has_new_files = is_settled and self._last_stamp != self._tried_stamp
        if has_new_files or self._added != self._tried_additions:
            self._tried_stamp = self._last_stamp
            self._tried_additions = self._added
            await self._rebuild(self._added)

    async def _rebuild(self, added: tuple[Addition, ...]) -> None:
        bot = self.bot
        try:
            newer = await asyncio.to_thread(
                load_bot, bot.file, clock.now(), bot.llm, previous=bot, purpose=Purpose.RELOAD, added=added
            )
        except Exception as error:  # whatever is in the files, the server goes on
            use(bot.locales)
            self.fault = str(error) if isinstance(error, SetupError) else describe(error)
            log.error("%s The last good version stays in use.", self.fault)
            return
        if newer.settings.namespace != bot.settings.namespace:
            log.warning("The change to 'namespace' needs a restart.")
        self.bot = newer
        self.fault = None
        self._tried_stamp = newer.stamp
        self._tried_additions = added
        self._last_stamp = newer.stamp

    def _stamp(self) -> Stamp:
        return stamp(self.bot.watched, self.bot.file.parent)

    def _keep_fresh(self) -> None:
        for answerer, asked in [*self._asked.items()]:
            if member := self.bot.members.get(answerer):
                for source in member.remote_sources:
                    source.refresh_unless_checked_since(asked)
        for source in remote_among(self.bot.watched):
            source.keep_fresh(self.bot.settings.refresh_minutes)
