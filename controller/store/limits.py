"""The error for a client that is over a limit, and may try again after a wait."""

import math

_OF_THE_SERVER = ("queued_turns", "open_streams")


class LimitError(Exception):
    def __init__(self, limit: str, milliseconds: int) -> None:
        self.limit = limit
        self.seconds = max(1, math.ceil(milliseconds / 1000))
        self.is_overload = limit in _OF_THE_SERVER
        """The server is full, through no fault of this client's."""
