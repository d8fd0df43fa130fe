"""Finds the files that a source names, and reads them."""

import glob
import logging
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from itertools import takewhile
from pathlib import Path, PurePosixPath

from charset_normalizer import from_bytes

from ...faults import Fault, SetupError
from ...language.text import printable

log = logging.getLogger(__name__)
MAX_BYTES = 50_000_000
_MOST_WARNINGS = 10
_WILDCARD = re.compile(r"[*?[]")
_NOT_DATA = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".ico", ".css", ".js", ".db", ".ini", ".tmp", ".bak")
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_DEFAULT_CHARSETS = ("iso-8859-1", "latin1", "latin_1")
"""Servers' old default, which they also give to UTF-8 and Windows-1252."""
_NOT_WINDOWS = re.compile(
    rb"[\x81\x8d-\x90\x9d]|[A-Za-z][\x82-\x84\x86-\x89\x8b\x9b\x9f\xa1\xa2\xa4\xc6]"  # Mac and DOS accents
    rb"|[\xc2\xc3][\x80-\x91\x93\x95-\xbf]|\xe2[\x80\x82]|\xef\xbb"  # UTF-8, in a file that is not all UTF-8
)


class UnreachableSourceError(Exception):
    """The source cannot be found or fetched, so the fault is reported at the line of bot.yaml that names it."""

    def __init__(self, problem: str, fix: str) -> None:
        super().__init__(problem)
        self.problem = problem
        self.fix = fix


@dataclass(frozen=True)
class File:
    name: str
    place: str
    """Where to tell the operator to look: a path, or a URL without its credentials and query."""
    content: bytes
    folders: tuple[str, ...] = ()
    """From the source's own folder down to the file's."""
    url: str | None = None
    """Where a visitor may be sent to read it."""
    served_as: str = ""
    """The suffix that stands for the type which its server gave."""
    charset: str | None = None
    """The encoding that its server declared."""

    @property
    def is_remote(self) -> bool:
        return is_url(self.place)

    @property
    def suffix(self) -> str:
        return self.served_as or PurePosixPath(self.name).suffix.lower()

    def text(self) -> str:
        """The decoded content, with composed accents and plain line ends."""
        return unicodedata.normalize("NFC", self._decoded()).replace("\r\n", "\n").replace("\r", "\n")

    def _decoded(self) -> str:
        if self.charset and self.charset not in _DEFAULT_CHARSETS:
            for encoding in ("utf-8-sig", self.charset):
                with suppress(LookupError, ValueError):
                    text = self.content.decode(encoding)
                    if "\0" not in text:
                        return text
        # With a sample of one character, the first encoding that fits wins. A longer one can misjudge sound UTF-8.
        found = from_bytes(self.content, steps=1, chunk_size=1, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
        best = found.best()
        is_unicode = best is not None and best.encoding != "cp1252"
        garbled = None if is_unicode else _NOT_WINDOWS.search(self.content)
        if garbled:
            line = len(self.content[: garbled.end()].splitlines())
            fix = 'Save it as UTF-8, which Excel calls "CSV UTF-8".'
            raise SetupError(Fault("This line's accents would be garbled.", fix, self.place, line))
        if best is None or "\0" in str(best):
            raise SetupError(Fault("This is not a text file.", "Save it as UTF-8 text.", self.place))
        return str(best)


def read_file(path: Path) -> File:
    try:
        before = path.stat()
        if before.st_size > MAX_BYTES:
            raise UnreachableSourceError(f"{path} is over {MAX_BYTES // 10**6} MB.", "Split it into smaller files.")
        content = path.read_bytes()
        if path.is_file() and (len(content), path.stat().st_mtime_ns) != (before.st_size, before.st_mtime_ns):
            raise UnreachableSourceError(f"{path} changed while it was read.", "Try again once it is written.")
        return File(path.name, str(path), content)
    except OSError as error:
        raise UnreachableSourceError(
            f"Cannot read {path}: {error.strerror}.", "Check the path, which is relative to bot.yaml."
        ) from None


def is_url(source: str) -> bool:
    return source.startswith(("http://", "https://", "webcal://"))


def is_excluded(path: str, patterns: Iterable[str]) -> bool:
    """A pattern may match from any folder on, and one that matches a folder rules out all that is in it."""
    tails = (pattern.removeprefix("./").replace("**/", "*/").removeprefix("*/").strip("/") for pattern in patterns)
    return any(fnmatchcase(f"/{path}/", f"*/{tail}/*") for tail in tails)


def paths_under(path: Path) -> list[Path]:
    """The file itself, or a folder's files. Hidden ones, editors' leftovers and a page's images are left out."""
    return _data_among(path.rglob("*"), path) if path.is_dir() else [path]


def _data_among(paths: Iterable[Path], top: Path) -> list[Path]:
    files = (path for path in sorted(paths) if path.suffix.lower() not in _NOT_DATA and path.is_file())
    return [file for file in files if not any(map(_is_hidden_or_leftover, file.relative_to(top).parts))]


def _is_hidden_or_leftover(name: str) -> bool:
    return name.startswith((".", "~$", "__MACOSX")) or name.endswith("~")


def is_pattern(source: str, folder: Path) -> bool:
    return bool(_WILDCARD.search(source)) and not (folder / source).exists()


def paths_of(source: str, folder: Path) -> list[Path]:
    """The files that a file's name, a folder or a pattern stands for."""
    if not is_pattern(source, folder):
        return paths_under(folder / source)
    matches = (folder / each for each in glob.iglob(source, root_dir=folder, recursive=True))  # noqa: PTH207
    return _data_among({path for match in matches for path in paths_under(match)}, _top(source, folder))


def _top(source: str, folder: Path) -> Path:
    """The source, up to its first wildcard."""
    if not is_pattern(source, folder):
        return folder / source
    return folder.joinpath(*takewhile(lambda part: not _WILDCARD.search(part), Path(source).parts))


def read_source(source: str, folder: Path, keep: Callable[[Path], bool]) -> list[File]:
    """`keep` chooses among the files of a folder or a pattern. One that is named outright is always read."""
    top = _top(source, folder)
    named = top if top.is_dir() else top.parent
    base = named.parent if named != folder else named  # the bot's own folder says nothing of a file
    found = paths_of(source, folder)
    if not found:
        problem = f"No file matches {source}." if is_pattern(source, folder) else f"The folder {source} is empty."
        raise UnreachableSourceError(problem, "Put the files there.")
    return [
        replace(read_file(path), folders=path.relative_to(base).parts[:-1])
        for path in found
        if path == top or keep(path)
    ]


def warn_of_each(problems: Sequence[str]) -> None:
    for problem in problems[:_MOST_WARNINGS]:
        log.warning("%s", printable(problem))
    if len(problems) > _MOST_WARNINGS:
        log.warning("There are %d more such pages.", len(problems) - _MOST_WARNINGS)
