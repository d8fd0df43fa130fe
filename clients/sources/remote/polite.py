"""Asks one host for things on its own terms: what its robots.txt allows, and no faster than it wants."""

import ipaddress
import time
from collections.abc import Callable
from urllib.parse import unquote, urlsplit

import httpx
from protego import Protego
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from ..files import MAX_BYTES
from .addresses import Scope, resolve
from .downloads import AGENT, FetchedFile, FetchError, NoAnswerError, RedirectError, download

_PAUSE_SECONDS = 0.5
_LONGEST_WAIT_SECONDS = 60
_TRIES_WHEN_BUSY = 3
_MOST_REDIRECTS = 5
_ROBOTS_BYTES = 512_000
"""RFC 9309 asks that at least 500 KiB be read."""


class StopError(FetchError):
    """Nothing more is to be asked of this host for now."""


class PoliteClient:
    def __init__(self, client: httpx.Client, address: str, scope: Scope, minutes: float) -> None:
        parts = urlsplit(address)
        if parts.username:
            client.auth = (unquote(parts.username), unquote(parts.password or ""))
        self._client = client
        self._scope = scope
        self._minutes = minutes
        self._pause = 0 if _is_loopback(str(parts.hostname)) else _PAUSE_SECONDS
        self._next_turn = time.monotonic()
        self._deadline = self._next_turn + 60 * minutes
        self._robots = self._read_robots()
        if delay := self._robots.crawl_delay(AGENT):
            self._pause = max(self._pause, delay)
            self._next_turn = time.monotonic() + self._pause

    @property
    def sitemaps(self) -> list[str]:
        return [*self._robots.sitemaps]

    def may_fetch(self, address: str) -> bool:
        return self._robots.can_fetch(address, AGENT)

    def get(
        self, address: str, known: FetchedFile | None = None, limit: Callable[[str], int] = lambda media_type: MAX_BYTES
    ) -> FetchedFile:
        retrying = Retrying(
            retry=retry_if_exception(_can_be_waited_out),
            stop=stop_after_attempt(_TRIES_WHEN_BUSY),
            before_sleep=self._slow_down,  # each try waits for its own turn, so tenacity adds no wait
            reraise=True,
        )
        try:
            return retrying(self._get_once, address, known, limit)
        except NoAnswerError as error:
            if _says_it_is_busy(error):
                raise StopError(error.problem, error.fix, error.status, error.retry_after) from None
            raise

    def _get_once(self, address: str, known: FetchedFile | None, limit: Callable[[str], int]) -> FetchedFile:
        self._wait_for_turn()
        try:
            return download(self._client, self._client.build_request("GET", address), address, known, limit)
        finally:
            self._next_turn = max(self._next_turn, time.monotonic() + self._pause)

    def _slow_down(self, state: RetryCallState) -> None:
        error = state.outcome and state.outcome.exception()
        assert isinstance(error, NoAnswerError)
        self._pause = max(self._pause, _PAUSE_SECONDS * state.attempt_number)
        self._next_turn = time.monotonic() + max(error.retry_after, self._pause)

    def content_of(self, address: str) -> bytes:
        """The content of robots.txt or a sitemap. It is empty if the redirects leave the host, or do not end."""
        target = self._scope.on_host(resolve(address, f"{self._scope.scheme}://{self._scope.host}"))
        for _ in range(_MOST_REDIRECTS + 1):
            if target is None:
                break
            try:
                return self.get(target).file().content
            except RedirectError as redirect:
                target = self.target_of(redirect)
        return b""

    def target_of(self, redirect: RedirectError) -> str | None:
        """Where a redirect leads, or None if to another host. After one to HTTPS, every request uses HTTPS."""
        target = resolve(str(redirect.onward.url))
        if self._scope.on_host(target) and redirect.onward.url.scheme == "https":
            self._scope.scheme = "https"
        return self._scope.on_host(target)

    def _wait_for_turn(self) -> None:
        if self._next_turn > self._deadline:
            problem = f"{self._scope.host} could not all be read in {self._minutes:g} minutes."
            raise StopError(problem, "Name a narrower address, add to `exclude`, or raise `max_minutes`.")
        time.sleep(max(self._next_turn - time.monotonic(), 0))

    def _read_robots(self) -> Protego:
        """By RFC 9309, a 4xx allows everything, and a 5xx or no answer allows nothing."""
        try:
            return Protego.parse(self.content_of("/robots.txt")[:_ROBOTS_BYTES].decode("utf-8-sig", "replace"))
        except (NoAnswerError, StopError) as error:
            if error.status:
                error.problem += " Until robots.txt can be read, no page may be."
            raise
        except FetchError:
            return Protego.parse("")


def _says_it_is_busy(error: NoAnswerError) -> bool:
    return bool(error.retry_after) or error.status == httpx.codes.TOO_MANY_REQUESTS


def _can_be_waited_out(error: BaseException) -> bool:
    return isinstance(error, NoAnswerError) and _says_it_is_busy(error) and error.retry_after <= _LONGEST_WAIT_SECONDS


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
