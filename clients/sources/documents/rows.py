"""Turns an HTML table into rows that can each be read alone."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from ....language.markup import inline_code, unmarked
from .elements import HEADINGS, Element, text_of
from .inline import markup_of_text
from .outline import Heading, Panel, Part, flattened, is_question
from .section import Block, BlockForm

_Row = list[Element | None]
_WIDEST = 100
_LONGEST_LABEL = 80
_LONGEST_DATUM = 400


def is_layout(table: Element) -> bool:
    """Whether it only places things on the page."""
    if table.get("role") == "presentation":
        return True
    rows = _own_rows(table)
    if len(rows) < 2 and table.find(".//p") is None and table.find(".//pre") is None:
        return any(len(text_of(cell)) > _LONGEST_LABEL for row in rows for cell in row)
    if len(rows) < 2 or max(map(len, rows)) < 2:
        return True
    if any(cell.tag == "th" for row in rows for cell in row) or any(is_question(text_of(row[0])) for row in rows):
        return False
    has_structure = next(table.iterdescendants("table", *HEADINGS[:2]), None) is not None
    return has_structure or any(len(text_of(cell)) > _LONGEST_DATUM for row in rows for cell in row)


def read_rows(table: Element, parts_of: Callable[[Element], list[Part]]) -> Iterator[Part]:
    grid = _grid(table)
    texts = {cell: _on_one_line(parts_of(cell)) or _icon_name(cell) for row in grid for cell in row if cell is not None}
    caption = " ".join(_on_one_line(parts_of(each)) for each in table.findall("caption"))
    if len(grid) > 1 and _is_banner(grid[0]):
        caption = f"{caption} {texts[grid.pop(0)[0]]}".strip()
    header = _header(grid)
    names = [
        " ".join(dict.fromkeys(texts[row[column]] for row in header if row[column] is not None)).strip(" :")
        for column in range(len(grid[0]) if grid else 0)
    ]
    group = ""
    for row in grid[len(header) :]:
        cells = [cell for cell in dict.fromkeys(row) if cell is not None and texts[cell]]
        if _is_banner(row):
            if len(texts[row[0]]) <= _LONGEST_LABEL and row is not grid[-1]:
                group = texts[row[0]]
            else:
                yield from parts_of(row[0])
        elif len(cells) == 2 and is_question(texts[cells[0]]):
            yield Panel(Heading(unmarked(texts[cells[0]])), parts_of(cells[1]))
        elif cells and [texts[cell] for cell in cells] != names:
            entries = [_entry(cell, row, names, texts[cell]) for cell in cells]
            if not header and len(entries) == 2:
                entries = [f"{entries[0].rstrip(' :')}: {entries[1]}"]
            yield Block(" · ".join(filter(None, [caption, group, *entries])), BlockForm.ROW)


def _own_rows(table: Element) -> list[list[Element]]:
    rows = (row.xpath("td | th") for row in table.xpath("tr | */tr"))
    return [cells for cells in rows if cells]


def _grid(table: Element) -> list[_Row]:
    """Rows of one length, in which a cell stands in every place that it spans."""
    rows = _own_rows(table)
    places: list[dict[int, Element]] = [{} for _ in rows]
    for number, cells in enumerate(rows):
        column = 0
        for cell in cells:
            while column in places[number]:
                column += 1
            across = _span(cell, "colspan") if column < _WIDEST else 1
            for spanned in places[number : number + _span(cell, "rowspan")]:
                spanned.update(dict.fromkeys(range(column, column + across), cell))
    width = max((max(row) + 1 for row in places), default=0)
    return [[row.get(column) for column in range(width)] for row in places]


def _span(cell: Element, attribute: str) -> int:
    found = re.match(r"\s*([1-9]\d{0,3})", cell.get(attribute, ""))
    return min(int(found[1]), _WIDEST) if found else 1


def _is_banner(row: _Row) -> bool:
    """One cell across the table: its title, the name of a group of rows, or a note."""
    return len(row) > 1 and row[0] is row[1] and all(cell is row[0] or cell is None for cell in row)


def _header(grid: Sequence[_Row]) -> list[_Row]:
    marked = list(takewhile(_is_marked_as_header, grid))
    if len(marked) == len(grid):
        return marked[:1] if len(grid) > 1 else []
    return marked or ([grid[0]] if _looks_like_header(grid) else [])


def _is_marked_as_header(row: _Row) -> bool:
    filled = [cell for cell in row if cell is not None and text_of(cell)]
    return bool(filled) and not _is_banner(row) and all(map(_is_header_cell, filled))


def _is_header_cell(cell: Element) -> bool:
    if cell.tag == "th" or cell.getparent().getparent().tag == "thead":
        return True
    return any(text_of(bold) == text_of(cell) for bold in cell.iter("b", "strong"))


def _looks_like_header(grid: Sequence[_Row]) -> bool:
    """Three or more different words above a column of figures. Two columns read well without a header."""
    first, *others = [["" if cell is None else text_of(cell) for cell in row] for row in grid]
    if len(first) < 3 or len(set(first)) < len(first) or any(map(_has_figure, first)):
        return False
    return any(all(map(_has_figure, column)) for column in zip(*others, strict=True))


def _has_figure(text: str) -> bool:
    return any(map(str.isdigit, text))


def _entry(cell: Element, row: _Row, names: Sequence[str], text: str) -> str:
    spanned = dict.fromkeys(name for name, each in zip(names, row, strict=True) if each is cell and name)
    return f"{', '.join(spanned)}: {text}" if spanned else text


def _on_one_line(parts: list[Part]) -> str:
    lines = []
    for block in flattened(parts):
        if block.form == BlockForm.CODE:
            lines.append(inline_code(" ".join(unmarked(block.text).split())))
        else:
            lines += [line.removeprefix("- ") for line in block.text.split("\n")]
    ended = [line if line.endswith((".", ":", ";", ",", "!", "?")) else f"{line};" for line in lines[:-1]]
    return " ".join([*ended, *lines[-1:]])


def _icon_name(cell: Element) -> str:
    """A tick or a cross is often a picture."""
    return markup_of_text(next(iter(cell.xpath(".//@alt | .//@aria-label | .//@title")), "")).strip()
