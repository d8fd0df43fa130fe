"""A URL or a site as a source. Fetching writes to its copy, and reading looks at nothing else."""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Generic, TypeVar

from filelock import FileLock, Timeout
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

from ....faults import Fault, SetupError
from ..files import File, UnreachableSourceError, is_url, warn_of_each
from ..reports import collecting
from .addresses import AddedUrl, Site, place_of
from .copies import Copy, FetchStatus
from .crawling import StandInError, crawl
from .downloads import FetchedFile, FetchError, download_url
from .fence import FencedTransport
from .summaries import summary_of

log = logging.getLogger(__name__)
T = TypeVar("T")
Origin = str | Site | AddedUrl
"""An entry of `sources`: a path, a pattern, a URL or a site."""
_STARTED = time.time()
_RETRY_SECONDS = (5, 5, 10, 20, 30, 60)
_REST_PER_SECOND_OF_CRAWLING = 10
"""A large site is left alone for longer, so that it is not being crawled all the time."""
_LONGEST_NOTICE = 300
"""A maintenance or sign-in page is taken to have fewer characters than this."""
_LARGEST_NOTICE_SHARE = 1 / 4
"""Such a page is also taken to have less than this share of the text that it replaces."""


@dataclass
class Parsed(Generic[T]):
    results: list[T] = field(default_factory=list)
    stale: list[str] = field(default_factory=list)
    """The faults for which an older version is used."""


class RemoteSource:
    def __init__(self, origin: Origin) -> None:
        self._origin = origin
        self.is_site = isinstance(origin, Site)
        self._address = origin if isinstance(origin, str) else origin.address
        self._networks = None if isinstance(origin, str) else origin.private_networks
        self.place = place_of(self._address)
        identity = [self._address]
        if isinstance(origin, Site):
            identity += ["site", *origin.exclude]
        if self._networks is not None:  # so that it is never served what was fetched with more rights
            identity += ["fenced", *map(str, self._networks)]
        self._copy = Copy(*identity)

    @property
    def status(self) -> FetchStatus:
        return self._copy.status.load() or FetchStatus()

    @property
    def has_good_copy(self) -> bool:
        return self._copy.good.path.exists()

    @property
    def stamp(self) -> str:
        return self.status.digest if self._copy.latest.path.exists() else ""

    def is_due(self, minutes: float) -> bool:
        status = self.status
        interval = 60 * minutes
        if not self.has_good_copy:
            step = min(status.tries, len(_RETRY_SECONDS) - 1)
            interval = min(interval, _RETRY_SECONDS[step])
        return time.time() - status.checked >= max(interval, status.rest)

    def keep_fresh(self, minutes: float) -> None:
        """Returns at once. A copy from before this process started is checked as soon as the server may be asked."""
        is_checked_since_start = self.status.checked > _STARTED
        if self.is_due(minutes if is_checked_since_start else 0):
            self._start_refresh(thoroughly=False)

    def refresh_unless_checked_since(self, asked: float) -> None:
        """Returns at once. An operator asked, so it waits for no interval and believes no sitemap."""
        if self.status.checked < asked:
            self._start_refresh(thoroughly=True)

    def _start_refresh(self, thoroughly: bool) -> None:
        # A daemon, so that a crawl holds up neither another source nor the end of the process.
        threading.Thread(target=self._refresh_alone, args=(self.status, thoroughly), daemon=True).start()

    def _refresh_alone(self, seen: FetchStatus, thoroughly: bool) -> None:
        with suppress(Timeout, OSError, SetupError):
            self._copy.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self._copy.folder / "lock", blocking=False):
                if self.status == seen:
                    # If the fetch breaks, that counts as a try, and is not repeated every second.
                    self._copy.status.save(seen.model_copy(update={"checked": time.time()}))
                    try:
                        self.refresh(quietly=True, thoroughly=thoroughly)
                    except SetupError as error:
                        log.error("%s", error)

    def refresh(self, quietly: bool = False, thoroughly: bool = False) -> None:
        """Fetches what has changed. A failure is noted in the status, and leaves the copy as it was."""
        before = self.status
        status = FetchStatus(digest=before.digest, tries=0 if self.has_good_copy else before.tries + 1)
        try:
            with collecting(status.warnings):
                found, status.rest = self._fetch(quietly, thoroughly)
            if _is_stand_in(found[0], self._copy.good.load() or []):
                raise StandInError(self.place)
            self._copy.latest.save(found)
            status.digest = _digest(found)
        except FetchError as error:
            status.problem = error.problem
            status.fix = error.fix
            status.rest = error.retry_after
            if isinstance(error, StandInError):
                status.fix += f" If the change is meant, delete {self._copy.folder}."
            if self.has_good_copy:
                log.warning("%s The last good copy of %s is in use. %s", status.problem, self.place, status.fix)
        status.checked = time.time()
        self._copy.status.save(status)

    def _fetch(self, quietly: bool, thoroughly: bool) -> tuple[list[FetchedFile], float]:
        known = self._copy.latest.load() or []
        fence = None if self._networks is None else FencedTransport(self._networks)
        if not isinstance(self._origin, Site):
            previous = known[0] if known else None
            return [download_url(self._address, previous, fence)], 0
        if thoroughly:
            known = [page.but(lastmod="") for page in known]
        began = time.monotonic()
        console = Console(stderr=True)
        columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn())
        if not quietly:
            log.info("Reading the site %s", self.place)
        with Progress(*columns, console=console, transient=True, disable=quietly or not console.is_terminal) as bar:
            task = bar.add_task("Pages", total=None)

            def on_progress(done: int, total: int) -> None:
                bar.update(task, completed=done, total=total)

            pages, asked_rest = crawl(self._origin, known, on_progress, fence)
        if not quietly:
            log.info("Pages found at %s: %d", self.place, sum(page.is_wanted for page in pages))
        own_rest = _REST_PER_SECOND_OF_CRAWLING * (time.monotonic() - began)
        return pages, max(asked_rest, own_rest)

    def first_download(self) -> FetchedFile:
        """For a site, its start page."""
        return self._downloads()[0]

    def read(self, parse: Callable[[File], T]) -> Parsed[T]:
        """Parses each file, or else its last good version. Those that parse become the good copy."""
        latest = [each for each in self._downloads() if each.is_wanted]
        good = {each.place: each for each in self._copy.good.load() or []}
        parsed = Parsed[T]()
        used = list[FetchedFile]()
        left_out = list[Fault]()
        for newest in latest:
            faults: Sequence[Fault] = ()
            for version in filter(None, (newest, good.get(newest.place))):
                try:
                    parsed.results.append(parse(version.file()))
                except SetupError as error:
                    faults = faults or error.faults
                else:
                    used.append(version)
                    if faults:
                        parsed.stale.append(f"{faults[0]} Its last good copy is in use.")
                    break
            else:
                left_out += faults
        if not used and latest[0].suffix == ".html":
            problem = f"{self.place} gave a web page that cannot be used: {left_out[0].problem}"
            raise UnreachableSourceError(
                problem, "Check in a browser that it is up and needs no sign-in or JavaScript."
            )
        if not used:
            raise SetupError(*left_out)
        warn_of_each([*parsed.stale, *(f"{fault.file}: {fault.problem} It is left out." for fault in left_out)])
        if [each.packed for each in used] != [each.packed for each in good.values()]:
            self._copy.good.save(used)
        return parsed

    def _downloads(self) -> list[FetchedFile]:
        if not self.status.checked:
            self.refresh()
        if found := self._copy.latest.load() or self._copy.good.load():
            return found
        status = self.status
        raise UnreachableSourceError(status.problem or f"The copy of {self.place} is lost.", status.fix or "Try again.")


def is_remote(origin: Origin) -> bool:
    return not isinstance(origin, str) or is_url(origin)


def remote_among(origins: Iterable[Origin]) -> list[RemoteSource]:
    return [RemoteSource(origin) for origin in dict.fromkeys(origins) if is_remote(origin)]


def _digest(found: Sequence[FetchedFile]) -> str:
    marks = sorted(f"{each.place} {summary_of(each).digest}" for each in found if each.is_wanted)
    return sha256("\n".join(marks).encode()).hexdigest()


def _is_stand_in(new: FetchedFile, good: Sequence[FetchedFile]) -> bool:
    """Whether it is a web page where there was a file, or a short notice where there was a long page."""
    old = next((each for each in good if each.place == new.place), None)
    if old is None or new.suffix != ".html":
        return False
    if old.suffix != ".html":
        return True
    now = summary_of(new)
    before = summary_of(old)
    shares_links = bool({*now.links} & {*before.links})
    is_short = now.length < min(_LONGEST_NOTICE, before.length * _LARGEST_NOTICE_SHARE)
    return is_short and not shares_links
