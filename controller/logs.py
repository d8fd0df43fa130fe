"""What the server logs. No line holds a visitor's text or a token."""

import json
import logging
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime
from pathlib import Path

TURN: ContextVar[str | None] = ContextVar("turn", default=None)
"""The turn being run, as CONVERSATION/NUMBER."""
_FRAMES_SHOWN = 3


def describe(error: BaseException) -> str:
    """Its type and where it arose. Its message is left out, because that may quote what a visitor typed."""
    frames = traceback.extract_tb(error.__traceback__)[-_FRAMES_SHOWN:]
    places = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    return f"{type(error).__name__} at {places}"


class Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info and record.exc_info[1]
        fields = {"turn": TURN.get(), **getattr(record, "fields", {}), "error": describe(error) if error else None}
        fields = {name: value for name, value in fields.items() if value is not None}
        time = datetime.fromtimestamp(record.created, UTC)
        message = record.getMessage().strip()
        if self._as_json:
            stamp = time.isoformat(timespec="milliseconds")
            return json.dumps({"time": stamp, "level": record.levelname.lower(), "message": message, **fields})
        pairs = (f"{name}={value}" for name, value in fields.items())
        return " ".join((f"{time.astimezone():%H:%M:%S}", record.levelname, message, *pairs))


def start_logging(as_json: bool = False, turns: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(as_json))
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("tertulia").setLevel(logging.INFO)
    logging.getLogger("tertulia.turns").setLevel(logging.INFO if turns else logging.WARNING)
