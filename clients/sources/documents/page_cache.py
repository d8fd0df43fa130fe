"""Keeps the sections of each page of a site, so that a start or a refresh reads only the pages that changed."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from ....language.text import in_any_language
from ....locales import across_languages, in_use
from ...models.cache import cache_folder
from ..files import File
from .section import Section

_NAME_LENGTH = 32


class _CachedPage(BaseModel):
    digest: str
    sections: list[Section]


def cached_sections(file: File, read: Callable[[File], list[Section]]) -> list[Section]:
    """A page has one entry, which is replaced, because many pages differ a little at every fetch."""
    name = hashlib.sha256(str(file.url).encode()).hexdigest()[:_NAME_LENGTH]
    path = cache_folder() / "pages" / f"{name}.json"
    digest = hashlib.sha256(_readers_digest() + file.content).hexdigest()
    with suppress(FileNotFoundError, ValidationError):  # an entry that is half written is not valid
        entry = _CachedPage.model_validate_json(path.read_bytes())
        if entry.digest == digest:
            return entry.sections
    entry = _CachedPage(digest=digest, sections=read(file))
    path.parent.mkdir(mode=0o700, exist_ok=True)  # the pages may be behind a password
    path.write_text(entry.model_dump_json(), encoding="utf-8")
    return entry.sections


@across_languages
def _readers_digest() -> bytes:
    """A release that reads pages differently, or a bot with other languages, reads them all again."""
    labels = [in_use(), sorted(in_any_language("faq_question")), sorted(in_any_language("faq_answer"))]
    code = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return hashlib.sha256(code + repr(labels).encode()).digest()
