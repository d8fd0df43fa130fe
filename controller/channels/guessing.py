"""Limits how fast a stranger can guess at a token."""

import logging

from ..store.connection import Database, digest
from ..store.limits import LimitError

log = logging.getLogger(__name__)
SHORTEST_SECRET = 20
_FEWEST_DIFFERENT_CHARACTERS = 8
_WRONG_TOKENS_PER_MINUTE = 10


def is_guessable(secret: str) -> bool:
    return len(secret) < SHORTEST_SECRET or len(set(secret)) < _FEWEST_DIFFERENT_CHARACTERS


async def limit_guesses(database: Database, address: str, token: str, is_right: bool) -> None:
    """Past the limit a right token is refused too, or the refusal would tell a guesser all that they need."""
    if is_right and not is_guessable(token):
        return  # it cannot be a guess, and a stranger at the same address must not lock its owner out
    wrong = None if is_right else digest(token)
    wait, is_new = await database.run("attempt", address=digest(address), limit=_WRONG_TOKENS_PER_MINUTE, wrong=wrong)
    if wait:
        raise LimitError("wrong_tokens_per_minute", wait)
    if is_new:
        log.warning("A wrong operator's token or API key came from %r.", address)
