"""The time, as the bot sees it."""

import os
from datetime import UTC, date, datetime, time

from ..faults import Fault, SetupError

_NOON = time(12)


def now() -> datetime:
    """TERTULIA_TODAY pins the time to a day's noon or to a moment, for trying a bot on a programme that is past."""
    if not (pinned := os.environ.get("TERTULIA_TODAY")):
        return datetime.now(UTC)
    try:
        has_an_hour = ":" in pinned
        moment = datetime.fromisoformat(pinned) if has_an_hour else datetime.combine(date.fromisoformat(pinned), _NOON)
    except ValueError:
        raise SetupError(Fault(f"TERTULIA_TODAY is '{pinned}'.", "Write a date, as 2026-03-04.")) from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
