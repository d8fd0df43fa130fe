"""What can be told from a web address alone."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from urllib.parse import parse_qs, unquote, urljoin, urlsplit

import httpx

_GOOGLE = re.compile(
    r"https?://docs\.google\.com/(spreadsheets|document)(?:/u/\d+)?/d/([\w-]{2,})(?:/(?:edit|view|preview))?/?"
)
_EXPORTED_AS = {"spreadsheets": "xlsx", "document": "docx"}
_TRACKING = re.compile(r"(utm_\w+|fbclid|gclid|msclkid|phpsessid|jsessionid|replytocom)(=|$)", re.IGNORECASE)
_PAGE_NAME = re.compile(r"[^/]*\.(x?html?|shtml|php|aspx?|jsp|cfm|cgi)$", re.IGNORECASE)
_INDEX = re.compile(r"(?<=/)index\.html?$")
_DATE = re.compile(r"(?<!\d)(\d{4}[-/]\d\d?|(19|20)\d\d)(?!\d)")
_LONGEST_ADDRESS = 2000
Networks = tuple[IPv4Network | IPv6Network, ...]


@dataclass(frozen=True)
class Site:
    """The pages at and under an address."""

    address: str
    exclude: tuple[str, ...] = ()
    max_pages: int = 3000
    max_minutes: float = 30
    private_networks: Networks | None = None
    """The private networks that a site added in the console may reach. A site in bot.yaml has None, and reaches any."""


@dataclass(frozen=True)
class AddedUrl:
    """One URL that was added in the console."""

    address: str
    private_networks: Networks


def place_of(url: str) -> str:
    """The URL without its credentials and query, which may be secret."""
    return re.sub(r"(?<=://)[^/]*@", "", _without_query(url), count=1)


def _without_query(url: str) -> str:
    return re.split(r"[?#]", url)[0]


def public_link(url: str) -> str | None:
    """None if a visitor would need the URL's credentials or query, or could edit what it opens."""
    parts = urlsplit(url)
    is_private = "@" in parts.netloc or _without_tracking(parts.query) or google_export(url)
    return None if is_private else place_of(url)


def google_export(url: str) -> str | None:
    """For the link to a Google Sheet or Doc, the address of its file."""
    if not (found := _GOOGLE.fullmatch(_without_query(url))):
        return None
    kind, key = found.groups()
    parts = urlsplit(url)
    given = parse_qs(parts.query) | parse_qs(parts.fragment)
    kept = {name: given[name][0] for name in ("gid", "resourcekey") if name in given}
    export_format = "csv" if "gid" in kept else _EXPORTED_AS[kind]  # a gid names one tab
    query = {"format": export_format, **kept}
    return str(httpx.URL(f"https://docs.google.com/{kind}/d/{key}/export", params=query))


def resolve(link: str, base: str = "") -> str | None:
    """One spelling of where a link leads, with no credentials, fragment or tracking. None if it is not on the web."""
    try:
        url = httpx.URL(urljoin(base, link.strip()))
        path, _, query = url.raw_path.partition(b"?")
        query = _without_tracking(query.decode())
        address = f"{url.scheme}://{url.netloc.decode()}{path.decode()}"
        if query:
            address += f"?{query}"
        is_on_the_web = url.scheme in ("http", "https") and url.host and len(address) <= _LONGEST_ADDRESS
    except (httpx.InvalidURL, ValueError):
        return None
    return address if is_on_the_web else None


def _without_tracking(query: str) -> str:
    return "&".join(pair for pair in query.split("&") if pair and not _TRACKING.match(pair))


def family_of(address: str) -> str | None:
    """The pattern that an address shares with possibly endless others, such as a search's or a calendar's pages.

    An address with no query and no date has None.
    """
    parts = urlsplit(address)
    return re.sub(r"\d+", "0", parts.path) if parts.query or _DATE.search(parts.path) else None


class Scope:
    """The addresses that belong to a site."""

    def __init__(self, start: str) -> None:
        self.scheme, self.host, path, *_ = urlsplit(start)
        self.folder = _PAGE_NAME.sub("", unquote(path)).rstrip("/")

    def on_host(self, address: str | None) -> str | None:
        """The address with the site's own scheme, as old links often have the other. None if on another host."""
        parts = urlsplit(address or "")
        return parts._replace(scheme=self.scheme).geturl() if parts.netloc == self.host else None

    def covers(self, address: str) -> bool:
        path = unquote(urlsplit(address).path) + "/"
        return path.startswith(f"{self.folder}/") and "/../" not in path.replace("\\", "/")

    def name_of(self, address: str) -> str:
        """The address's path, from the site's own folder on."""
        parts = urlsplit(address)
        above = self.folder.rpartition("/")[0]
        path = _INDEX.sub("", unquote(parts.path)).removeprefix(above).lstrip("/") or self.host
        return f"{path}?{unquote(parts.query)}" if parts.query else path
