import os
from datetime import UTC, date, datetime, time

from ..faults import Fault, SetupError


def now() -> datetime:
    """TERTULIA_TODAY pins it to a day's noon or to a moment, for trying a bot on a programme that is past."""
    if not (pinned := os.environ.get("TERTULIA_TODAY")):
        return datetime.now(UTC)
    try:
        moment = (
            datetime.fromisoformat(pinned) if ":" in pinned else datetime.combine(date.fromisoformat(pinned), time(12))
        )
    except ValueError:
        raise SetupError(Fault(f"TERTULIA_TODAY is '{pinned}'.", "Write a date, as 2026-03-04.")) from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
