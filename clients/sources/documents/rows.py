"""Turns an HTML table into rows that can each be read alone."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import takewhile

from ....language.markup import inline_code, unmarked
from .elements import Element, holds, text_of
from .inline import markup_of_text
from .outline import Heading, OutlinePart, Panel, flattened, is_question
from .section import Block, BlockForm

_Row = list[Element | None]
_LARGEST_SPAN = 100
"""A cell spans no more rows or columns than this, so that a false `colspan` cannot fill the memory."""
_LONGEST_LABEL = 80
_LONGEST_DATUM = 400
"""A table with no header and a longer cell is taken to lay out prose."""
_PAIR = 2
"""A row of two cells is read as a name and its value, or as a question and its answer."""


def is_layout(table: Element) -> bool:
    """Whether the table only places things on the page."""
    if table.get("role") == "presentation":
        return True
    rows = _own_rows(table)
    cells = [cell for row in rows for cell in row]
    has_several_rows = len(rows) > 1
    if not has_several_rows and not holds(table, "p", "pre"):
        return any(len(text_of(cell)) > _LONGEST_LABEL for cell in cells)
    if not has_several_rows or all(len(row) == 1 for row in rows):
        return True
    if any(cell.tag == "th" for cell in cells) or any(is_question(text_of(row[0])) for row in rows):
        return False
    has_structure = any(holds(child, "table", "h1", "h2") for child in table)
    return has_structure or any(len(text_of(cell)) > _LONGEST_DATUM for cell in cells)


def read_rows(table: Element, parts_of: Callable[[Element], list[OutlinePart]]) -> Iterator[OutlinePart]:
    grid = _grid(table)
    texts: dict[Element, str] = {}
    for row in grid:
        texts |= {cell: _on_one_line(parts_of(cell)) or _icon_name(cell) for cell in row if cell is not None}
    caption = " ".join(_on_one_line(parts_of(each)) for each in table.findall("caption"))
    if len(grid) > 1 and _is_banner(grid[0]):
        banner = grid.pop(0)[0]
        caption = f"{caption} {texts[banner]}".strip()
    header = _header(grid)
    width = len(grid[0]) if grid else 0
    names = [_column_name(header, column, texts) for column in range(width)]
    group = ""
    for row in grid[len(header) :]:
        cells = [cell for cell in dict.fromkeys(row) if cell is not None and texts[cell]]
        if _is_banner(row):
            if len(texts[row[0]]) <= _LONGEST_LABEL and row is not grid[-1]:
                group = texts[row[0]]
            else:
                yield from parts_of(row[0])
        elif len(cells) == _PAIR and is_question(texts[cells[0]]):
            yield Panel(Heading(unmarked(texts[cells[0]])), parts_of(cells[1]))
        elif cells and [texts[cell] for cell in cells] != names:
            entries = [_entry(cell, row, names, texts[cell]) for cell in cells]
            if not header and len(entries) == _PAIR:
                entries = [f"{entries[0].rstrip(' :')}: {entries[1]}"]
            yield Block(" · ".join(filter(None, [caption, group, *entries])), BlockForm.ROW)


def _column_name(header: Sequence[_Row], column: int, texts: Mapping[Element, str]) -> str:
    """The texts above the column, from the top down. A cell that spans several of the header's rows counts once."""
    above = [texts[row[column]] for row in header if row[column] is not None]
    return " ".join(dict.fromkeys(above)).strip(" :")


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
            across = _span(cell, "colspan") if column < _LARGEST_SPAN else 1
            for spanned in places[number : number + _span(cell, "rowspan")]:
                spanned.update(dict.fromkeys(range(column, column + across), cell))
    width = max((max(row) + 1 for row in places), default=0)
    return [[row.get(column) for column in range(width)] for row in places]


def _span(cell: Element, attribute: str) -> int:
    found = re.match(r"\s*([1-9]\d{0,3})", cell.get(attribute, ""))
    return min(int(found[1]), _LARGEST_SPAN) if found else 1


def _is_banner(row: _Row) -> bool:
    """Whether the row is one cell across the table: its title, the name of a group of rows, or a note."""
    return len(row) > 1 and row[0] is row[1] and all(cell is row[0] or cell is None for cell in row)


def _header(grid: Sequence[_Row]) -> list[_Row]:
    marked = list(takewhile(_is_marked_as_header, grid))
    if len(marked) == len(grid):
        return marked[:1] if len(grid) > 1 else []
    if marked:
        return marked
    return [grid[0]] if _looks_like_header(grid) else []


def _is_marked_as_header(row: _Row) -> bool:
    filled = [cell for cell in row if cell is not None and text_of(cell)]
    return bool(filled) and not _is_banner(row) and all(map(_is_header_cell, filled))


def _is_header_cell(cell: Element) -> bool:
    if cell.tag == "th" or cell.getparent().getparent().tag == "thead":
        return True
    return any(text_of(bold) == text_of(cell) for bold in cell.iter("b", "strong"))


def _looks_like_header(grid: Sequence[_Row]) -> bool:
    """Whether the first row has different words above a column of figures. Two columns read well without a header."""
    first, *others = map(_texts_in, grid)
    if len(first) <= _PAIR or len(set(first)) < len(first) or any(map(_has_figure, first)):
        return False
    return any(all(map(_has_figure, column)) for column in zip(*others, strict=True))


def _texts_in(row: _Row) -> list[str]:
    return ["" if cell is None else text_of(cell) for cell in row]


def _has_figure(text: str) -> bool:
    return any(map(str.isdigit, text))


def _entry(cell: Element, row: _Row, names: Sequence[str], text: str) -> str:
    spanned = dict.fromkeys(name for name, each in zip(names, row, strict=True) if each is cell and name)
    return f"{', '.join(spanned)}: {text}" if spanned else text


def _on_one_line(parts: list[OutlinePart]) -> str:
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
    labels = cell.xpath(".//@alt | .//@aria-label | .//@title")
    return markup_of_text(labels[0]).strip() if labels else ""
