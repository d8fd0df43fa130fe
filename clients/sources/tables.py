"""Turns a spreadsheet, a delimited file or JSON into rows, however it was saved."""

import csv
import io
import json
import logging
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from itertools import islice
from typing import Any, TypeVar

from ...faults import Fault, Faults, SetupError
from ...language.text import encodable, printable
from .files import File
from .workbooks import Cells, read_workbook

log = logging.getLogger(__name__)
T = TypeVar("T")
SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods", ".json", ".jsonl")
_ROWS_ABOVE_HEADER = 20
_BLOCK_BYTES = 4096
_ZIP_START = b"PK\3\4"
_PDF_START = b"%PDF"
_OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"
_SPACES = re.compile(r"\s*")
_COMMA = re.compile(r"\s*,")
_JSON_STRING = re.compile(r'(?P<string>"(?:[^"\\]|\\.)*")(?P<opens_rows>\s*:\s*\[(?=\s*{))?')
"""Any string, so that the search keeps in step with the quotes, and the start of a list of objects if one follows."""
_MOST_WARNINGS = 30
IsHeader = Callable[[Sequence[str]], int]
"""False or 0 for a row that cannot be the header. Of two that can, the likelier may score more."""
_Record = tuple[int, list[str]]


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, Any]
    """Text, except that JSON keeps its own types."""
    place: str
    misshapen: str = ""
    """Set if its cells do not match the header. It is not raised, so that other rows' faults are named too."""
    zone: tzinfo | None = None
    """The time zone of a calendar entry's hours."""
    warned: set[str] = field(default_factory=set, compare=False, repr=False)
    """Shared by a table's rows, so that a slip in every one of them is named once."""

    def warn(self, problem: str) -> None:
        if problem not in self.warned and len(self.warned) < _MOST_WARNINGS:
            self.warned.add(problem)
            log.warning("%s:%d: %s", self.place, self.line, printable(problem))

    def fault(self, problem: str, fix: str) -> SetupError:
        return SetupError(Fault(problem, fix, self.place, self.line))

    def texts(self) -> dict[str, str]:
        """The cells that are not empty."""
        if self.misshapen:
            raise self.fault(self.misshapen, "Put quotes around a cell that has the separator in it.")
        texts = {name: _text(value) for name, value in self.cells.items()}
        return {name: text for name, text in texts.items() if text}


def read_each(rows: Iterable[Row], read: Callable[[Row], T], is_feed: bool) -> list[T]:
    """A row that cannot be read is a fault. In a feed, which the operator may be unable to mend, it is left out."""
    found = list[T]()
    faults = Faults()
    for row in rows:
        with faults:
            found.append(read(row))
    if not is_feed or not found:
        faults.raise_any()
    for fault in faults.error().faults:
        left_out = replace(fault, fix="It is left out." if fault.line else "")
        log.warning("%s", printable(str(left_out)))
    return found


def read_table(file: File, is_header: IsHeader) -> list[Row]:
    """The header is the first row that `is_header` accepts, so titles above it are passed over."""
    if file.suffix in (".xlsx", ".ods") or file.content.startswith(_ZIP_START):
        return _sheet_rows(file, is_header)
    if file.content.startswith((_PDF_START, _OLD_OFFICE_START)):
        raise SetupError(Fault("This format cannot be read as a table.", "Save it as CSV or XLSX.", file.place))
    text = file.text()
    looks_like_json = file.suffix not in SUFFIXES and text.lstrip().startswith(("[", "{"))
    if file.suffix in (".json", ".jsonl") or looks_like_json:
        return _json_rows(text, file)

    delimiter = max(",;\t|", key=lambda each: _fit_of(each, text, is_header))
    records = [*_delimited(text, delimiter, file)]
    if records and not text.endswith("\n") and _is_cut_short(records, file):
        fix = "If the file is whole, end its last row with a line break."
        raise SetupError(Fault("This file stops in the middle of a row.", fix, file.place, records[-1][0]))
    return _rows(records, is_header, file.place)


def _fit_of(delimiter: str, text: str, is_header: IsHeader) -> tuple[int, int]:
    """How many of the first rows are as wide as a header above them, and that width.

    Counting the delimiters would not do, because the cells may be full of commas where the delimiter is a semicolon.
    """
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        top = list(islice(reader, _ROWS_ABOVE_HEADER))
    except csv.Error:
        return 0, 0
    widths = [len(cells) for cells in top]
    headers = [at for at, cells in enumerate(top) if is_header(cells)]
    if not headers:
        return 0, max(widths, default=0)
    return max((widths[at:].count(widths[at]), widths[at]) for at in headers)


def _is_cut_short(records: Sequence[_Record], file: File) -> bool:
    """A file that is still being written ends where one of its writer's blocks did, or lacks its last cells."""
    if len(file.content) % _BLOCK_BYTES == 0:
        return True
    widths = [len(cells) for _, cells in records[-_ROWS_ABOVE_HEADER:] if cells]
    others = widths[1:-1]  # the first may be a title
    return bool(others) and widths[-1] < min(others)


def _rows(records: Iterable[_Record], is_header: IsHeader, place: str) -> list[Row]:
    filled = [(line, cells) for line, cells in records if any(cells)]
    if not filled:
        return []
    start = _header_at([cells for _, cells in filled[:_ROWS_ABOVE_HEADER]], is_header)
    line, header = filled[start]
    for name in header:
        if name and header.count(name) > 1:
            raise SetupError(Fault(f"Two columns are named '{name}'.", "Rename one.", place, line))
    rows = []
    warned = set[str]()
    for line, cells in filled[start + 1 :]:
        if cells != header:  # a long printout repeats it
            too_many = any(cells[len(header) :])
            misshapen = f"This row has {len(cells)} cells, but there are {len(header)} columns." if too_many else ""
            named = dict(zip(header, cells + [""] * len(header), strict=False))
            rows.append(Row(line, named, place, misshapen, warned=warned))
    return rows


def _header_at(top: Sequence[list[str]], is_header: IsHeader) -> int:
    """The first row that could be the header, unless that is a title: one above a row both wider and likelier."""
    scores = [is_header(cells) for cells in top]
    widths = [sum(map(bool, cells)) for cells in top]
    first = next((at for at, score in enumerate(scores) if score), 0)
    wider = next((at for at in range(first, len(top)) if widths[at] > widths[first]), first)
    return wider if scores[wider] > scores[first] else first


def _delimited(text: str, delimiter: str, file: File) -> Iterator[_Record]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
    while True:
        line = reader.line_num + 1
        try:
            yield line, [cell.strip() for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error as error:
            # A quote that is never closed has taken other rows with it, or the file is cut short.
            is_unclosed = reader.line_num > line or "end of data" in str(error)
            if is_unclosed or not file.is_remote:
                fault = Fault(f"This row is not CSV: {error}.", "Check its quotes.", file.place, line)
                raise SetupError(fault) from None
            log.warning("%s:%d: This row is not CSV: %s. It is left out.", file.place, line, error)


def _sheet_rows(file: File, is_header: IsHeader) -> list[Row]:
    """The rows of every sheet that has the header, or else those of the first sheet."""
    sheets = {name: _as_text(cells) for name, cells in read_workbook(file).items()}
    with_header = [name for name, records in sheets.items() if _has_header(records, is_header)]
    rows = []
    for name in with_header or list(sheets)[:1]:
        place = f"{file.place}[{name}]" if len(sheets) > 1 else file.place
        rows += _rows(sheets[name], is_header, place)
    return rows


def _as_text(sheet: Cells) -> list[_Record]:
    return [(line, [*map(_text, cells)]) for line, cells in sheet]


def _has_header(records: Sequence[_Record], is_header: IsHeader) -> bool:
    return any(is_header(cells) for _, cells in records[:_ROWS_ABOVE_HEADER])


def _json_rows(text: str, file: File) -> list[Row]:
    """Reads objects one after another, a list of them, or an object that holds one such list."""
    warned = set[str]()
    decoder = json.JSONDecoder()
    found = []
    line = 1
    try:
        whole = None if file.suffix == ".jsonl" else json.loads(text)
        position = _start_of_rows(text, whole)
        line += text.count("\n", 0, position)
        while True:  # one object at a time, so that each has its line
            start = _skip(_SPACES, text, position)
            line += text.count("\n", position, start)
            if start == len(text) or (whole is not None and text[start] == "]"):
                return found
            item, position = decoder.raw_decode(text, start)
            if not isinstance(item, dict):
                raise SetupError(Fault("This is not an object.", "Write each entry as {...}.", file.place, line))
            found.append(Row(line, item, file.place, warned=warned))
            position = _skip(_COMMA, text, position)
            line += text.count("\n", start, position)
    except (ValueError, RecursionError) as error:
        problem = f"This is not JSON: {getattr(error, 'msg', 'it is too deep or too long')}."
        line = line if file.suffix == ".jsonl" else getattr(error, "lineno", line)
        raise SetupError(Fault(problem, "Correct it.", file.place, line)) from None


def _start_of_rows(text: str, whole: Any) -> int:
    """Where the first row's object starts in the text, given what the text parses to."""
    if isinstance(whole, list):
        return text.index("[") + 1
    if not isinstance(whole, dict):
        return 0
    keys = [key for key, value in whole.items() if _is_list_of_objects(value)]
    if len(keys) != 1:
        return 0
    openings = (found for found in _JSON_STRING.finditer(text) if found["opens_rows"])
    return next(found.end() for found in openings if json.loads(found["string"]) == keys[0])


def _is_list_of_objects(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    return found.end() if found else position


def _text(value: Any) -> str:
    if isinstance(value, str) and value.isascii():
        return value.strip()
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return ", ".join(filter(None, map(_text, items)))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else encodable(str(value).strip())
