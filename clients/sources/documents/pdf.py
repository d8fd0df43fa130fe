"""Reads a PDF's text page by page, and mends what typesetting did to it."""

import hashlib
import io
import json
import logging
import re
import unicodedata
from collections import Counter
from dataclasses import replace

from ....faults import Fault, SetupError
from ....language.markup import escaped
from ....language.text import encodable
from ....locales import in_use
from ...models.cache import cached
from ...models.dictionary import load_dictionary
from ..files import File
from .lines import blocks_of, unwrapped, usual_width
from .outline import outline
from .section import Section

log = logging.getLogger(__name__)
_ACCENTS = {"´": "\u0301", "`": "\u0300", "ˆ": "\u0302", "˜": "\u0303", "¨": "\u0308"}
_WORD = re.compile(r"[^\W\d]+(?:-[^\W\d]+)*")
# Portuguese repeats a word's own hyphen at the start of the next line.
_BROKEN_WORD = re.compile(r"\b(?P<start>[^\W\d]+)(?P<hyphen>[-\u00ad]) ?\n(?P<repeated>-)?(?P<end>[^\W\d]+)")
_SIGN_OF_TEXT = re.compile(r"[^\W\d]{3}")
_NAME_LENGTH = 32
_MOST_PAGES_NAMED = 20
_RUNNING_LINE_LIMIT = 60
"""A header or a footer has fewer characters than this. A longer line is more likely to be text."""
_FEWEST_RUNNING_PAGES = 3
"""Two pages may start or end alike by chance."""


def read_pdf(file: File) -> list[Section]:
    pages = _cached_pages(file)
    _check_for_scans(pages, file.place)
    running = _running_lines(pages)
    texts = [_mend(_without_lines(page, running)) for page in pages]
    own_words = set(_WORD.findall(" ".join(texts).lower()))
    sections = []
    for number, text in enumerate(texts, 1):
        sections += [replace(section, page=number) for section in _read_page(text, own_words)]
    return sections


def _cached_pages(file: File) -> list[str]:
    digest = hashlib.sha256(file.content).hexdigest()[:_NAME_LENGTH]
    path = cached(f"pdf-{digest}.json", lambda target: target.write_text(json.dumps(_extract(file))))
    return json.loads(path.read_text())


def _check_for_scans(pages: list[str], place: str) -> None:
    blank = [str(number) for number, page in enumerate(pages, 1) if not _SIGN_OF_TEXT.search(page)]
    if len(blank) == len(pages):
        problem = "This PDF is unreadable: it has no text, as with a scan."
        raise SetupError(Fault(problem, "Run OCR on it, or remove it.", place))
    if blank:
        numbers = ", ".join(blank[:_MOST_PAGES_NAMED])
        log.warning("%s has no text on page %s. If that is a scan, run OCR on it.", place, numbers)


def _read_page(text: str, own_words: set[str]) -> list[Section]:
    lines = unwrapped(escaped(_join_broken_words(text, own_words)), usual_width(text))
    return outline(blocks_of(lines))


def _extract(file: File) -> list[str]:
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.ERROR)  # it warns of every oddity that it copes with
    try:
        return [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(file.content)).pages]
    except Exception as error:  # a damaged file can make it raise anything
        problem = f"This PDF is unreadable. It may be damaged, or have a password ({type(error).__name__})."
        raise SetupError(Fault(problem, "Save it again, without one.", file.place)) from None


def _running_lines(pages: list[str]) -> set[str]:
    """Headers and footers: a short first or last line that most pages have, give or take a number."""
    counts = Counter[str]()
    for page in pages:
        lines = page.strip().split("\n")
        has_body = bool(lines[1:-1])
        if has_body:
            counts.update({_pattern(line) for line in (lines[0], lines[-1]) if len(line) < _RUNNING_LINE_LIMIT})
    enough = max(_FEWEST_RUNNING_PAGES, len(pages) / 2)
    return {pattern for pattern, count in counts.items() if count >= enough}


def _without_lines(page: str, patterns: set[str]) -> str:
    return "\n".join(line for line in page.split("\n") if _pattern(line) not in patterns)


def _pattern(line: str) -> str:
    return re.sub(r"\d+", "0", line.strip())


def _mend(text: str) -> str:
    """TeX and some printers draw an accent as a character of its own, before its letter or after it."""
    text = text.replace("ı", "i")  # an accent is drawn over an i that has no dot
    text = re.sub(r" ?¸ ?([cC])|([cC]) ?¸ ?", lambda found: f"{found[1] or found[2]}\u0327", text)
    # A backtick is more often code, unless the text has other split accents.
    marks = "".join(_ACCENTS) if re.search("[´ˆ˜]", text) else "¨"
    accent_first = rf"(?: (?=[ˆ˜]))?([{marks}]) ?([aeiouAEIOU])(?<!˜[eiu])"
    vowel_first = rf"([aeiouAEIOU]) ?([{marks}])"
    text = re.sub(accent_first, lambda found: found[2] + _ACCENTS[found[1]], text)
    text = re.sub(vowel_first, lambda found: found[1] + _ACCENTS[found[2]], text)
    text = re.sub(r" (?=[\u0300-\u036f])", "", text)
    text = re.sub("[\ufb00-\ufb06]", lambda found: unicodedata.normalize("NFKC", found[0]), text)  # ligatures
    return encodable(unicodedata.normalize("NFC", text))


def _join_broken_words(text: str, own_words: set[str]) -> str:
    def joined(found: re.Match[str]) -> str:
        start = found["start"]
        end = found["end"]
        is_compound = found["repeated"] or (found["hyphen"] == "-" and _is_compound(start, end, own_words))
        return f"{start}-{end}" if is_compound else start + end

    return _BROKEN_WORD.sub(joined, text)


def _is_compound(start: str, end: str, own_words: set[str]) -> bool:
    """Whether a hyphen at the end of a line is the word's own. The document's spelling counts before a dictionary's."""
    if not end.islower():
        return not (start + end).isupper()
    start = start.lower()
    if f"{start}-{end}" in own_words:
        return True
    if start + end in own_words:
        return False
    dictionaries = [load_dictionary(language) for language in in_use()]
    if any(start + end in words for words in dictionaries):
        return False
    return any(start in words and end in words for words in dictionaries)
