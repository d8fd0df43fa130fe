"""What the staff are told. It goes through the outbox, and holds a link and nothing that a visitor typed."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any
from urllib.parse import urlencode

from ..answerers.requests import SUBMISSIONS, Erase, Expect, Post, Request, Write
from ..clients.notifying import notify
from ..clients.web import UnusableError
from .bot.bot import Bot
from .bot.settings import BotSettings
from .dialogue.manager import Outcome
from .dialogue.rules.handing_off import MESSAGES
from .memory import HandoffStage
from .store.posts import STAFF
from .store.records import StoredRecords

_BROKEN = "broken"
"""The collection of records that lists the breaks of which the staff have been told."""
_THE_BOT = "@bot"
_ASKED_FOR_A_PERSON = {
    "waiting": "A visitor is waiting for a person",
    "leaving": "A visitor asked for a person, and nobody is available",
}


@dataclass(frozen=True)
class Notification:
    title: str
    page: str
    """The console's page that the link opens: the part of its address after the #."""

    def posts(self, settings: BotSettings) -> list[tuple[str, Request]]:
        """Each post names its address by its place in `notify`, and each address has a lane to itself."""
        places = range(1, len(settings.notify) + 1)
        return [(STAFF, Post(f"notify {place}", asdict(self), visitor=f"{STAFF} {place}")) for place in places]


def notifications_of(
    outcome: Outcome, conversation: str, handoff_before: HandoffStage | None
) -> Iterator[Notification]:
    page = f"conversation?id={conversation}"
    if handoff_before is None and outcome.memory.handoff in _ASKED_FOR_A_PERSON:
        yield Notification(_ASKED_FOR_A_PERSON[outcome.memory.handoff], page)
    for owner, request in outcome.requests:
        if isinstance(request, Write) and owner == MESSAGES:
            yield Notification("A visitor left a message", page)
        elif isinstance(request, Write) and request.collection == SUBMISSIONS:
            yield Notification(f"The form '{owner}' was submitted", f"records?{urlencode({'table': owner})}")


class Notifier:
    def __init__(self, records: StoredRecords, bot: Callable[[], Bot]) -> None:
        self._records = records
        self._bot = bot
        self._was_broken: dict[str, bool] = {}
        self.own_url = ""
        """Where this server listens, for the links of a bot that has no `public_url`."""

    async def send(self, destination: str, body: Mapping[str, Any]) -> None:
        settings = self._bot().settings
        notification = Notification(**body)
        place = int(destination.removeprefix("notify "))
        if place > len(settings.notify):
            raise UnusableError(f"'notify' no longer has an address in place {place}.")
        link = f"{(settings.public_url or self.own_url).rstrip('/')}/console#{notification.page}"
        address = settings.notify[place - 1].get_secret_value()
        await notify(address, f"{settings.name}: {notification.title}", f"{notification.title}.\n{link}")

    async def report_breaks(self, fault_in_files: str | None) -> None:
        """The first replica to see a break tells the staff. They hear of it again only if it mends and then returns."""
        bot = self._bot()
        if not bot.settings.notify:
            return
        faults = await asyncio.to_thread(_faults_of_members, bot) | {_THE_BOT: fault_in_files}
        for name, fault in faults.items():
            is_broken = fault is not None
            if is_broken == self._was_broken.get(name):
                continue
            requests = _report_of_a_break(name, bot) if is_broken else [(STAFF, Erase(_BROKEN, name))]
            await self._records.change(requests)
            self._was_broken[name] = is_broken


def _faults_of_members(bot: Bot) -> dict[str, str | None]:
    return {name: member.current_fault() for name, member in bot.members.items()}


def _report_of_a_break(name: str, bot: Bot) -> list[tuple[str, Request]]:
    if name == _THE_BOT:
        notification = Notification("The bot's files have a fault", "overview")
    else:
        notification = Notification(f"A source of '{name}' is broken", "sources")
    not_yet_told = Expect(_BROKEN, name, [None])
    told = Write(_BROKEN, name, {"told": True})
    return [(STAFF, not_yet_told), (STAFF, told), *notification.posts(bot.settings)]
