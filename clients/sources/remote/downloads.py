"""One request for a document, within limits on its size and time."""

import re
import time
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from email.message import Message
from email.utils import parsedate_to_datetime
from hashlib import sha256
from importlib.metadata import version
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

import httpx
from charset_normalizer.utils import any_specified_encoding
from pydantic import BaseModel, ConfigDict

from ...web import certificates
from ..files import MAX_BYTES, File, UnreachableSourceError
from ..tables import SUFFIXES as TABLE_SUFFIXES
from .addresses import google_export, place_of, public_link

AGENT = "Tertulia"
MOST_REDIRECTS = 10
_SILENT_SECONDS = 20
_LONGEST_SECONDS = 120
_LONGEST_RETRY_AFTER = 24 * 3600
_SUFFIXES = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "application/pdf": ".pdf",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": ".docx",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": ".xlsx",
    "application/vnd.oasis.opendocument.spreadsheet": ".ods",
    "text/markdown": ".md",
    "text/x-markdown": ".md",
    "text/x-rst": ".rst",
    "text/prs.fallenstein.rst": ".rst",
    "text/csv": ".csv",
    "application/csv": ".csv",
    "text/tab-separated-values": ".tsv",
    "application/json": ".json",
    "application/jsonl": ".jsonl",
    "application/x-ndjson": ".jsonl",
    "text/calendar": ".ics",
}
_KNOWN_SUFFIXES = {*_SUFFIXES.values(), ".htm", ".txt", ".ical", ".aiml", ".xml", ".yml", ".yaml", ".py"}
# Many servers give one of these two types to whatever a script prints.
_OPENINGS = {".html": re.compile(rb"^<|<html", re.IGNORECASE), ".json": re.compile(rb"^[\[{]")}
_BEFORE_THE_TEXT = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
_OPENING_BYTES = 1000


class FetchError(UnreachableSourceError):
    def __init__(self, problem: str, fix: str, status: int | None = None, retry_after: float = 0) -> None:
        super().__init__(problem, fix)
        self.status = status
        self.retry_after = retry_after


class NoAnswerError(FetchError):
    """The server is in trouble, and not just this one address."""


class RedirectError(FetchError):
    def __init__(self, place: str, status: int, onward: httpx.Request) -> None:
        super().__init__(f"{place} redirects without end.", "Check the URL.", status)
        self.onward = onward
        self.is_permanent = status in (httpx.codes.MOVED_PERMANENTLY, httpx.codes.PERMANENT_REDIRECT)


class FetchedFile(BaseModel):
    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")

    place: str
    name: str
    url: str | None = None
    suffix: str
    charset: str | None
    packed: bytes
    digest: str
    """A hash of the content."""
    etag: str
    modified: str
    robots: list[str]
    """Its X-Robots-Tag headers."""
    checked: float
    lastmod: str = ""
    """What the sitemap said when it was last checked."""
    is_wanted: bool = True
    """An unwanted page is kept only for its links, and so as not to be fetched whole again."""

    def file(self) -> File:
        content = zlib.decompress(self.packed)
        return File(self.name, self.place, content, url=self.url, served_as=self.suffix, charset=self.charset)

    def but(self, **changes: object) -> "FetchedFile":
        return self.model_copy(update=changes)


def new_client(transport: httpx.BaseTransport | None) -> httpx.Client:
    headers = {"User-Agent": f"{AGENT}/{version('tertulia')}"}
    return httpx.Client(headers=headers, verify=certificates(), timeout=_SILENT_SECONDS, transport=transport)


def download_url(url: str, known: FetchedFile | None, transport: httpx.BaseTransport | None = None) -> FetchedFile:
    """A source that is one URL. Unless the transport refuses, it may redirect anywhere, as Google's exports do."""
    place = place_of(url)
    export = google_export(url)
    with new_client(transport) as client:
        try:
            request = client.build_request("GET", export or url.replace("webcal://", "https://", 1))
            own_name = _name_in(url)
            link = public_link(url)
        except (httpx.InvalidURL, ValueError):
            raise FetchError("This is not a web address.", "Check it, and percent-encode any password.") from None
        found = _follow(client, request, place, known)
    if export and found.suffix == ".html":
        raise FetchError(f"Google shows a page in place of {place}.", "Share it with anyone who has the link.")
    # Stored bookings and plans know a table by the name in its URL.
    is_table = found.suffix in (*TABLE_SUFFIXES, ".ics")
    keeps_name = not export and (is_table or PurePosixPath(own_name).suffix)
    if keeps_name or not found.name:
        return found.but(name=own_name, url=link)
    return found.but(url=link)


def _follow(client: httpx.Client, request: httpx.Request, place: str, known: FetchedFile | None) -> FetchedFile:
    for _ in range(MOST_REDIRECTS):
        try:
            return download(client, request, place, known)
        except RedirectError as redirect:
            request = redirect.onward
    return download(client, request, place, known)


def download(
    client: httpx.Client,
    request: httpx.Request,
    place: str,
    known: FetchedFile | None = None,
    limit: Callable[[str], int] = lambda media_type: MAX_BYTES,
) -> FetchedFile:
    """Gives `known` back if the file has not changed. It follows no redirect, and keeps the server's file name."""
    conditions = {"If-None-Match": known.etag, "If-Modified-Since": known.modified} if known else {}
    request.headers.update({name: value for name, value in conditions.items() if value and value.isascii()})
    try:
        with closing(client.send(request, stream=True)) as response:
            if known and response.status_code == httpx.codes.NOT_MODIFIED:
                return known.but(checked=time.time())
            _require_success(response, place)
            described = Message()
            for header in ("Content-Type", "Content-Disposition"):
                described[header] = response.headers.get(header, "")
            content = _body(response, place, limit(described.get_content_type()))
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        problem = f"Cannot fetch {place} ({type(error).__name__})."
        raise NoAnswerError(problem, "Check the URL, and that its server is up.") from None
    name = PurePosixPath(described.get_filename("")).name
    suffix = _suffix(described.get_content_type(), [name, _name_in(place), _name_in(str(request.url))], content)
    charset = described.get_content_charset() or None
    if not charset and suffix == ".html":
        charset = any_specified_encoding(content)
    return FetchedFile(
        place=place,
        name=name,
        suffix=suffix,
        charset=charset,
        packed=zlib.compress(content),
        digest=sha256(content).hexdigest(),
        etag=response.headers.get("ETag", ""),
        modified=response.headers.get("Last-Modified", ""),
        robots=response.headers.get_list("X-Robots-Tag"),
        checked=time.time(),
    )


def _require_success(response: httpx.Response, place: str) -> None:
    status = response.status_code
    if response.next_request:
        raise RedirectError(place, status, response.next_request)
    problem = f"{place} answered {status}."
    if response.is_server_error or status == httpx.codes.TOO_MANY_REQUESTS:
        wait = _seconds(response.headers.get("Retry-After", ""))
        raise NoAnswerError(problem, "Its server is down or busy, so try again later.", status, wait)
    if status in (httpx.codes.UNAUTHORIZED, httpx.codes.FORBIDDEN):
        raise FetchError(problem, f"Make it public, or have its server let the user agent {AGENT} in.", status)
    if not response.is_success:
        raise FetchError(problem, "Check the URL.", status)


def _seconds(retry_after: str) -> float:
    with suppress(ValueError, OverflowError):
        if retry_after.isdigit():
            seconds = int(retry_after)
        else:
            seconds = parsedate_to_datetime(retry_after).timestamp() - time.time()
        return min(max(seconds, 0), _LONGEST_RETRY_AFTER)
    return 0


def _body(response: httpx.Response, place: str, limit: int) -> bytes:
    if not limit:
        return b""
    too_large = FetchError(f"{place} is over {limit // 10**6} MB.", "Split it into smaller files.")
    if int(response.headers.get("Content-Length", 0)) > limit:
        raise too_large
    content = bytearray()
    deadline = time.monotonic() + _LONGEST_SECONDS
    for chunk in response.iter_bytes():
        content += chunk
        if len(content) > limit:
            raise too_large
        if time.monotonic() > deadline:
            raise NoAnswerError(f"{place} did not end in {_LONGEST_SECONDS} s.", "Check its server.")
    return bytes(content)


def suffix_of(media_type: str) -> str:
    return _SUFFIXES.get(media_type, "")


def _suffix(media_type: str, names: list[str], content: bytes) -> str:
    """The type decides, unless it is as vague as text/plain or the content belies it. Then the names do."""
    suffixes = (PurePosixPath(name).suffix.lower() for name in names)
    named = next((each for each in suffixes if each in _KNOWN_SUFFIXES), "")
    declared = suffix_of(media_type)
    opening = content[:_OPENING_BYTES].lstrip(_BEFORE_THE_TEXT)
    is_belied = declared in _OPENINGS and opening and not _OPENINGS[declared].search(opening)
    is_json_lines = declared == ".json" and named == ".jsonl"
    if declared and not is_belied and not is_json_lines:
        return declared
    if named:
        return named
    return ".md" if media_type.startswith("text/") else ""


def _name_in(url: str) -> str:
    parts = urlsplit(url)
    return unquote(PurePosixPath(parts.path).name) or str(parts.hostname)
