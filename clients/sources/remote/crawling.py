"""Reads a site: its start page, its sitemaps, and the links under its path."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Sequence
from urllib.parse import urlsplit

import httpx

from ..files import MAX_BYTES, warn_of_each
from .addresses import Scope, Site, place_of, resolve
from .downloads import (
    AGENT,
    MOST_REDIRECTS,
    FetchedFile,
    FetchError,
    NoAnswerError,
    RedirectError,
    new_client,
    suffix_of,
)
from .frontier import KINDS, LARGEST_FAMILY, Frontier
from .polite import PoliteClient, StopError
from .sitemaps import read_sitemap
from .summaries import PageSummary, summary_of

log = logging.getLogger(__name__)
MAX_SITE_BYTES = 300_000_000
_MAX_PAGE_BYTES = 5_000_000
_MOST_SITEMAPS = 50
_MOST_FAILURES_IN_A_ROW = 10
_LASTMOD_TRUSTED_SECONDS = 24 * 3600
"""Many sitemaps give only the day, or are never brought up to date."""
_GONE = (httpx.codes.NOT_FOUND, httpx.codes.GONE)
_NO_START_PAGE = (*_GONE, httpx.codes.FORBIDDEN, httpx.codes.OK)
"""What a folder with no index answers, and the status that a page with no text is reported with."""
OnProgress = Callable[[int, int], object]
"""A callback that is told how many addresses have been visited, and how many are known of."""


class StandInError(FetchError):
    def __init__(self, place: str) -> None:
        super().__init__(f"{place} shows what looks like a maintenance or sign-in page.", "Check it in a browser.")


def crawl(
    site: Site, known: Sequence[FetchedFile], on_progress: OnProgress, transport: httpx.BaseTransport | None = None
) -> tuple[list[FetchedFile], float]:
    """The pages, the start page first, and the seconds for which the site asked to be left alone."""
    start = resolve(site.address)
    if start is None:
        raise FetchError("This is not a web address.", "Check it, and percent-encode any password.")
    scope = Scope(start)
    with new_client(transport) as http:
        client = PoliteClient(http, site.address, scope, site.max_minutes)
        crawler = _Crawler(site, scope, client, known)
        pages = crawler.run(scope.on_host(start) or start, on_progress)
    return pages, crawler.retry_after


class _Crawler:
    def __init__(self, site: Site, scope: Scope, client: PoliteClient, known: Sequence[FetchedFile]) -> None:
        self._site = site
        self._scope = scope
        self._client = client
        self._place = place_of(site.address)
        self._known = {page.place: page for page in known}
        self._frontier = Frontier(site, scope, client)
        self._lastmods: dict[str, str] = {}
        self._visited: set[str] = set()
        self._pages: dict[str, tuple[FetchedFile, PageSummary]] = {}
        self._texts: set[str] = set()
        self._detours: dict[str, str] = {}
        """Where each temporary redirect led."""
        self._problems: list[str] = []
        self._bytes = 0
        self._failures_in_a_row = 0
        self.retry_after = 0.0

    def run(self, start: str, on_progress: OnProgress) -> list[FetchedFile]:
        start_error = self._open(start)
        try:
            for address in self._known:
                self._frontier.add(address, is_listed=True)
            self._read_sitemaps()
            while self._frontier:
                address = self._frontier.pop()
                if address not in self._visited:
                    self._require_room()
                    self._visit(address)
                on_progress(len(self._visited), len(self._visited) + len(self._frontier))
        except StopError as error:
            self.retry_after = error.retry_after
            log.warning("%s The pages read so far are used. %s", error.problem, error.fix)
            for address, page in self._known.items():
                if address not in self._visited and self._frontier.admits(address):
                    self._take(page)
        if self._has_collapsed():
            raise StandInError(self._place)
        pages = self._chosen(start)
        if not any(page.is_wanted for page in pages):
            fix = "Its pages need text without JavaScript, and must not be ruled out by noindex or `exclude`."
            raise start_error or FetchError(f"{self._place} has no page that can be read.", fix)
        self._warn()
        return pages

    def _open(self, address: str) -> FetchError | None:
        """Visits the start page. A folder may lack one and still have a sitemap, so that error is only returned."""
        for _ in range(MOST_REDIRECTS):
            if not self._client.may_fetch(address):
                raise FetchError(
                    f"The site's robots.txt forbids {place_of(address)}.", f"Allow the agent {AGENT} there."
                )
            try:
                page = self._fetch(address)
                if page.suffix != ".html":
                    raise FetchError(
                        f"{self._place} is not a web page.",
                        "Name a page, or list a document as a plain URL, without `site:`.",
                    )
                self._take(page)
                return None
            except RedirectError as redirect:
                target = self._client.target_of(redirect)
                if not (target and self._scope.covers(target)):
                    elsewhere = place_of(str(redirect.onward.url))
                    problem = f"{self._place} redirects to {elsewhere}, which is outside it."
                    raise FetchError(problem, f"If that is the site, use {elsewhere} as its address.") from None
                address = target
            except FetchError as error:
                if error.status not in _NO_START_PAGE or address in self._known:
                    raise
                return error
        raise FetchError(f"{self._place} redirects without end.", "Check the address.")

    def _read_sitemaps(self) -> None:
        usual_places = ["/sitemap.xml", f"{self._scope.folder}/sitemap.xml"]
        waiting = list(dict.fromkeys([*self._client.sitemaps, *usual_places]))
        read: set[str] = set()
        root = f"{self._scope.scheme}://{self._scope.host}"
        while waiting and len(read) < _MOST_SITEMAPS:
            address = self._scope.on_host(resolve(waiting.pop(0), root))
            if address is None or address in read or not self._client.may_fetch(address):
                continue
            read.add(address)
            try:
                sitemap = read_sitemap(self._client.content_of(address))
            except StopError:
                raise
            except FetchError:
                continue
            waiting += sitemap.sitemaps
            for link, lastmod in sitemap.pages.items():
                page = self._scope.on_host(resolve(link, address))
                if page and self._scope.covers(page) and len(self._lastmods) <= self._site.max_pages:
                    self._frontier.add(page, is_listed=True)
                    if self._frontier.admits(page):
                        self._lastmods[page] = lastmod

    def _require_room(self) -> None:
        narrow = "Name a narrower address, or add to `exclude`"
        if len(self._visited) >= self._site.max_pages:
            raise StopError(
                f"{self._place} has over {self._site.max_pages:,} pages.", f"{narrow}, or raise `max_pages`."
            )
        if self._bytes > MAX_SITE_BYTES:
            raise StopError(f"{self._place} is over {MAX_SITE_BYTES // 10**6} MB.", f"{narrow}.")
        if self._failures_in_a_row >= _MOST_FAILURES_IN_A_ROW:
            raise StopError(f"{self._place} has stopped answering.", "Check that its server is up.")

    def _visit(self, address: str) -> None:
        try:
            page = self._fetch(address)
            if page.suffix in KINDS:
                self._take(page)
        except StopError:
            self._visited.remove(address)
            raise
        except RedirectError as redirect:
            target = self._client.target_of(redirect)
            self._frontier.add(target)
            if target and not redirect.is_permanent:
                self._detours[address] = target
        except FetchError as error:
            if isinstance(error, NoAnswerError):
                self._failures_in_a_row += 1
            known = None if error.status in _GONE else self._known.get(address)
            outcome = "Its last copy is used." if known else "It is left out."
            self._problems.append(f"{error.problem} {outcome}")
            if known:
                self._take(known)

    def _fetch(self, address: str) -> FetchedFile:
        self._visited.add(address)
        known = self._known.get(address)
        lastmod = self._lastmods.get(address, "")
        if known and _is_unchanged(known, lastmod):
            return known
        page = self._client.get(address, known, _size_limit)
        self._failures_in_a_row = 0
        if summary_of(page).needs_script:
            fix = "Tertulia runs none, so give it the texts as files, or have the server render the pages."
            raise FetchError(f"{address} shows no text without JavaScript.", fix, httpx.codes.OK)
        return page.but(name=self._scope.name_of(address), url=address, lastmod=lastmod)

    def _take(self, page: FetchedFile) -> None:
        summary = summary_of(page)
        self._pages[page.place] = page, summary
        self._bytes += len(page.file().content)
        if summary.text_digest not in self._texts or not summary.length:  # a duplicate leads only to more of them
            for link in summary.links:
                self._frontier.add(link)
        self._texts.add(summary.text_digest)

    def _has_collapsed(self) -> bool:
        """Whether most of the pages that differed are now one and the same."""
        before = [address for address, page in self._known.items() if page.is_wanted and page.suffix == ".html"]
        shown = Counter(map(self._shown_at, before))
        most_alike = max(shown.values(), default=0)
        return most_alike > 1 and most_alike > len(before) / 2

    def _shown_at(self, address: str) -> str:
        """The digest of the text that the address now leads to, or where it leads if that page was not read."""
        target = self._detours.get(address, address)
        if target not in self._pages:
            return target
        _, summary = self._pages[target]
        return summary.text_digest

    def _chosen(self, start: str) -> list[FetchedFile]:
        """Of the addresses that give one text, the canonical one is wanted, or else the shortest."""
        readable: dict[str, PageSummary] = {}
        for address, (page, summary) in self._pages.items():
            if summary.may_index and not _is_blank(page, summary) and not self._frontier.excludes(address):
                readable[address] = summary
        by_text: dict[str, str] = {}
        for address in sorted(readable, key=len):
            canonical = self._scope.on_host(readable[address].canonical) or address
            is_sound = canonical in readable and self._scope.on_host(readable[canonical].canonical) in (None, canonical)
            # A common slip in templates names the start page as every page's canonical one.
            is_slip = canonical == start and urlsplit(address).path != urlsplit(start).path
            if canonical == address or not is_sound or is_slip:
                by_text.setdefault(readable[address].text_digest, address)
        wanted = set(by_text.values())
        return [page.but(is_wanted=address in wanted) for address, (page, _) in self._pages.items()]

    def _warn(self) -> None:
        blank = [page.place for page, summary in self._pages.values() if _is_blank(page, summary)]
        warn_of_each([*self._problems, *(f"{address} has no text. It is left out." for address in blank)])
        if self._frontier.endless:
            log.warning(
                "%s seems endless: only %d queries or dates of a path such as %s were read. "
                "Add it to `exclude`, or list the pages that matter in a sitemap.",
                self._place,
                LARGEST_FAMILY,
                min(self._frontier.endless),
            )


def _is_unchanged(known: FetchedFile, lastmod: str) -> bool:
    """Whether the sitemap's date is the one that it gave at a recent fetch."""
    is_recent = time.time() - known.checked < _LASTMOD_TRUSTED_SECONDS
    return is_recent and bool(lastmod) and lastmod == known.lastmod


def _is_blank(page: FetchedFile, summary: PageSummary) -> bool:
    return page.suffix == ".html" and not summary.length


def _size_limit(media_type: str) -> int:
    """A type that cannot be read gets 0, so that its body is not downloaded."""
    suffix = suffix_of(media_type)
    if suffix == ".html":
        return _MAX_PAGE_BYTES
    if suffix in KINDS or media_type == "application/octet-stream":
        return MAX_BYTES
    return 0
