"""The addresses of a site that are still to be visited."""

from collections import Counter, deque
from mimetypes import MimeTypes
from urllib.parse import unquote, urlsplit

from ..files import is_excluded
from .addresses import Scope, Site, family_of
from .downloads import suffix_of
from .polite import PoliteClient

KINDS = (".html", ".pdf", ".docx")
LARGEST_FAMILY = 100
"""How many addresses of one family (see `family_of`) are visited, besides those that a sitemap lists."""
_MOST_REPEATS = 3
"""How often one folder's name may be in a path. More come from a relative link that leads ever deeper."""
_TYPES = MimeTypes()  # Python's own, and not this machine's


class Frontier:
    def __init__(self, site: Site, scope: Scope, client: PoliteClient) -> None:
        self._site = site
        self._scope = scope
        self._client = client
        self._seen: set[str] = set()
        self._plain = deque[str]()
        self._doubtful = deque[str]()
        self._families = Counter[str]()
        self.endless: set[str] = set()
        """The families that had too many addresses."""

    def __len__(self) -> int:
        return len(self._plain) + len(self._doubtful)

    def pop(self) -> str:
        """Queries and dates come last, so that they cannot crowd out the other pages."""
        return (self._plain or self._doubtful).popleft()

    def add(self, link: str | None, is_listed: bool = False) -> None:
        """An address that is listed, by a sitemap or the last copy, is taken however large its family is."""
        address = self._scope.on_host(link)
        if address is None or address in self._seen:
            return
        self._seen.add(address)
        if not self.admits(address):
            return
        if family := family_of(address):
            self._families[family] += 1
        if is_listed or not family:
            self._plain.append(address)
        elif self._families[family] <= LARGEST_FAMILY:
            self._doubtful.append(address)
        else:
            self.endless.add(family)

    def admits(self, address: str) -> bool:
        path = urlsplit(address).path
        media_type, packing = _TYPES.guess_type(path)
        is_another_kind = packing or (media_type and suffix_of(media_type) not in KINDS)
        repeats = max(Counter(filter(None, path.split("/"))).values(), default=0)
        if is_another_kind or repeats > _MOST_REPEATS or not self._scope.covers(address):
            return False
        return not self.excludes(address) and self._client.may_fetch(address)

    def excludes(self, address: str) -> bool:
        spellings = (address, unquote(address), unquote(address.partition("?")[0]))
        return any(is_excluded(each, self._site.exclude) for each in spellings)
