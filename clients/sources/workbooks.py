"""Reads what a spreadsheet shows: its visible sheets, rows and columns."""

import io
import logging
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from lxml import etree  # pyright: ignore[reportAttributeAccessIssue]

from ...faults import Fault, SetupError
from ...language.text import printable
from .archives import check_archive
from .files import File

log = logging.getLogger(__name__)
_MOST_CELLS = 5_000_000
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
Cells = list[tuple[int, list[Any]]]
"""Each row, with its number."""


@dataclass
class _Layout:
    """What a sheet hides and merges. Rows and columns count from 0."""

    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    merged: list[tuple[range, int]] = field(default_factory=list)
    """The rows and the first column of each merged cell."""


def read_workbook(file: File) -> dict[str, Cells]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    check_archive(file)
    sheets: dict[str, Cells] = {}
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(file.content))
        with zipfile.ZipFile(io.BytesIO(file.content)) as archive:
            is_ods = "content.xml" in archive.namelist()
            layouts = dict(_ods_layouts(archive) if is_ods else _xlsx_layouts(archive))
        for each in workbook.sheets_metadata:
            if each.visible != SheetVisibleEnum.Visible:
                log.warning("%s: The sheet '%s' is hidden, so it is left out.", file.place, printable(each.name))
                continue
            sheet = workbook.get_sheet_by_name(each.name)
            layout = layouts[each.name]
            if sheet.total_height * sheet.total_width > _MOST_CELLS:
                problem = f"The sheet '{each.name}' is too large."
                raise SetupError(Fault(problem, "Delete its unused cells.", file.place))
            for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
                layout.merged.append((range(top, bottom + 1), left))
            sheets[each.name] = _shown(sheet.to_python(skip_empty_area=False), layout, f"{file.place}[{each.name}]")
    except (CalamineError, etree.XMLSyntaxError, KeyError, ValueError) as error:
        raise SetupError(Fault(f"This is not a spreadsheet: {error}.", "Save it again as XLSX.", file.place)) from None
    return sheets


def _shown(rows: list[list[Any]], layout: _Layout, place: str) -> Cells:
    width = len(rows[0]) if rows else 0
    # A merged cell fills its rows but not its columns, or a title across the top would look like a header.
    for span, column in layout.merged:
        if column < width:
            for row in rows[span.start + 1 : span.stop]:
                row[column] = rows[span.start][column]
    hidden_rows = _covered_by(layout.hidden_rows, len(rows))
    hidden_columns = _covered_by(layout.hidden_columns, width)
    for name, hidden in (("rows", hidden_rows), ("columns", hidden_columns)):
        if hidden:
            log.warning("%s: Hidden %s are left out: %d, from number %d.", place, name, len(hidden), min(hidden) + 1)
    columns = [at for at in range(width) if at not in hidden_columns]
    return [(at + 1, [row[column] for column in columns]) for at, row in enumerate(rows) if at not in hidden_rows]


def _covered_by(spans: list[range], count: int) -> set[int]:
    """The numbers below `count` that are in a span. A span may run on to the end of the largest possible sheet."""
    return {at for span in spans for at in range(count)[span.start : span.stop]}


def _elements(archive: zipfile.ZipFile, path: str, *tags: str) -> Iterator[Any]:
    """Each element is emptied once it has been read, as a whole sheet's tree would fill the memory."""
    with archive.open(path) as member:
        for _, element in etree.iterparse(member, tag=tags, resolve_entities=False):
            yield element
            element.clear()


def _xlsx_layouts(archive: zipfile.ZipFile) -> Iterator[tuple[str, _Layout]]:
    """Calamine does not say which rows and columns are hidden."""
    links = _elements(archive, "xl/_rels/workbook.xml.rels", "{*}Relationship")
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    for sheet in _elements(archive, "xl/workbook.xml", "{*}sheet"):
        link_id = next((value for name, value in sheet.items() if name.endswith("}id")), "")
        target = targets[link_id]
        path = target.removeprefix("/") if target.startswith("/") else f"xl/{target}"
        yield sheet.get("name"), _xlsx_layout(archive, path)


def _xlsx_layout(archive: zipfile.ZipFile, path: str) -> _Layout:
    layout = _Layout()
    row = 0
    for element in _elements(archive, path, "{*}row", "{*}col"):
        has_no_size = "0" in (element.get("ht"), element.get("width"))
        is_hidden = has_no_size or element.get("hidden") in ("1", "true")
        if element.tag.endswith("row"):
            row = int(element.get("r", row + 1))
            if is_hidden:
                layout.hidden_rows.append(range(row - 1, row))
        elif is_hidden:
            first = int(element.get("min", ""))
            last = int(element.get("max", ""))
            layout.hidden_columns.append(range(first - 1, last))
    return layout


def _ods_layouts(archive: zipfile.ZipFile) -> Iterator[tuple[str, _Layout]]:
    layout = _Layout()
    rows = range(0)
    columns = range(0)
    tags = (f"{_TABLE}table", f"{_TABLE}table-row", f"{_TABLE}table-column")
    for element in _elements(archive, "content.xml", *tags):
        is_hidden = element.get(f"{_TABLE}visibility", "visible") != "visible"
        if element.tag == f"{_TABLE}table":
            yield element.get(f"{_TABLE}name"), layout
            layout = _Layout()
            rows = range(0)
            columns = range(0)
        elif element.tag == f"{_TABLE}table-column":
            columns = range(columns.stop, columns.stop + _count(element, "columns-repeated"))
            if is_hidden:
                layout.hidden_columns.append(columns)
        else:
            rows = range(rows.stop, rows.stop + _count(element, "rows-repeated"))
            if is_hidden:
                layout.hidden_rows.append(rows)
            column = 0
            for cell in element:
                height = _count(cell, "rows-spanned")
                if height > 1:
                    layout.merged.append((range(rows.start, rows.start + height), column))
                column += _count(cell, "columns-repeated")


def _count(element: Any, name: str) -> int:
    return int(element.get(f"{_TABLE}number-{name}", 1))
