"""Which remote sources a bot waits for as it loads, and what stands in for an answerer that lacks one."""

from collections.abc import Iterable
from enum import Enum, auto

from ...answerers.contract import Context, Input, State, Step
from ...answerers.texts import NEAR
from ...clients.sources.remote.source import Origin, RemoteSource, remote_among


class Purpose(Enum):
    """What a bot is loaded for."""

    CHECK = auto()
    MEASURE = auto()
    SERVE = auto()
    RELOAD = auto()

    @property
    def can_wait(self) -> bool:
        """Whether the bot runs on, and so can fetch a source later."""
        return self in (Purpose.SERVE, Purpose.RELOAD)


def fetch_for(purpose: Purpose, origins: Iterable[Origin], refresh_minutes: float) -> None:
    for source in remote_among(origins):
        if _must_fetch(source, purpose, refresh_minutes):
            source.refresh()


def _must_fetch(source: RemoteSource, purpose: Purpose, refresh_minutes: float) -> bool:
    if purpose is Purpose.RELOAD:
        return not source.stamp and source.is_due(refresh_minutes)
    if purpose is Purpose.CHECK or not source.is_site or not source.has_good_copy:
        return True
    return purpose is Purpose.MEASURE and source.is_due(refresh_minutes)


class Unavailable:
    """Stands in for an answerer whose source could not be fetched."""

    async def chance_of_answering(self, given: Input, context: Context) -> float:
        """A message that nobody else takes may have been for this answerer, so the visitor hears that it is down."""
        return NEAR

    async def step(self, given: Input, context: Context, state: State) -> Step:
        return Step(cannot_answer=True, error="Its source is down, and there is no copy of it yet.")
