"""Reads the documents among an explainer's sources, and passes over the rest."""

import logging
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ...clients.sources.documents import SUFFIXES, Section, read_sections
from ...clients.sources.documents.section import NoRowsError, NoTextError
from ...clients.sources.files import File, is_excluded
from ...faults import SetupError
from ...language.text import printable
from ..settings import Setup
from .settings import ExplainerSettings

log = logging.getLogger(__name__)
FileSections = tuple[File, list[Section]]
_FOR_TOOLS = re.compile(r"[A-Z][a-z]+file|LICENSE|COPYING|CNAME|CODEOWNERS|VERSION|requirements.*\.txt|robots\.txt")
_MOST_NAMED = 5


def read_documents(settings: ExplainerSettings, setup: Setup) -> list[FileSections]:
    reader = _DocumentReader(setup.folder, settings.exclude)
    documents = [*filter(None, setup.read(settings.origins, reader.read, keep=reader.keep))]
    if not documents and not reader.has_an_empty_table:
        fix = f"Check `exclude`, and that they have texts of these kinds: {' '.join(SUFFIXES)}."
        raise SetupError(setup.fault("These sources have no document.", fix, "sources"))
    if names := sorted(reader.passed_over):
        listed = ", ".join(names[:_MOST_NAMED])
        more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
        advice = "List them under `exclude` to silence this."
        log.warning("'%s' passes over what is not a document: %s%s. %s", setup.name, printable(listed), more, advice)
    return [*_distinct(documents)]


class _DocumentReader:
    """What the operator names must be a document. What is only found in a folder need not be."""

    def __init__(self, folder: Path, exclude: Sequence[str]) -> None:
        self._folder = folder
        self._exclude = exclude
        self._found: set[str] = set()
        self.passed_over: set[str] = set()
        self.has_an_empty_table = False

    def keep(self, path: Path) -> bool:
        if is_excluded(self._name(path), self._exclude):
            return False
        if path.suffix.lower() not in (*SUFFIXES, "") or _FOR_TOOLS.fullmatch(path.name):
            self.passed_over.add(self._name(path))
            return False
        self._found.add(str(path))
        return True

    def read(self, file: File) -> FileSections | None:
        try:
            return file, read_sections(file)
        except NoRowsError as error:  # its answers may yet be written, here or in the console
            log.warning("%s", error)
            self.has_an_empty_table = True
            return None
        except SetupError as error:
            is_damaged = file.suffix and not isinstance(error, NoTextError)
            if is_damaged or file.place not in self._found:
                raise
        self.passed_over.add(self._name(Path(file.place)))
        return None

    def _name(self, path: Path) -> str:
        return Path(os.path.relpath(path, self._folder)).as_posix()


def _distinct(documents: Iterable[FileSections]) -> Iterator[FileSections]:
    """A file that two sources name counts once. URLs that differ only in their query get a place each."""
    seen: set[tuple[str, bytes]] = set()
    uses = Counter[str]()
    for file, sections in documents:
        if (file.place, file.content) in seen:
            continue
        seen.add((file.place, file.content))
        uses[file.place] += 1
        if uses[file.place] > 1:
            file = replace(file, place=f"{file.place} ({uses[file.place]})")
        yield file, sections
