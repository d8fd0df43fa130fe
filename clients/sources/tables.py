"""Turns a CSV, TSV or JSON file into rows."""

import csv
import io
import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...faults import Fault, SetupError
from ...language.text import encodable
from .files import File


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]


def read_table(file: File) -> list[Row]:
    text = file.text()
    if file.suffix == ".json" or (not file.suffix and text.lstrip().startswith(("[", "{"))):
        return list(_json_rows(text, file))
    if file.suffix not in (".csv", ".tsv", ".txt", ""):
        raise SetupError(Fault(f"Cannot read {file.suffix} as a table.", "Save it as CSV or JSON.", file.place))
    return list(_delimited_rows(text, file))


def _delimited_rows(text: str, file: File) -> Iterator[Row]:
    delimiter = max(",;\t|", key=text.lstrip().partition("\n")[0].count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
    header: list[str] = []
    line = 1
    try:
        for record in reader:
            cells = [cell.strip() for cell in record]
            if header and any(cells[len(header) :]):
                problem = f"This row has {len(cells)} cells, but there are {len(header)} columns."
                raise SetupError(
                    Fault(problem, f"Put quotes around a cell with '{delimiter}' in it.", file.place, line)
                )
            if header and any(cells):
                yield Row(line, dict(zip(header, cells + [""] * len(header), strict=False)))
            elif any(cells):
                header = _header(cells, file, line)
            line = reader.line_num + 1
    except csv.Error as error:
        raise SetupError(Fault(f"This row is not CSV: {error}.", "Check its quotes.", file.place, line)) from None


def _header(names: list[str], file: File, line: int) -> list[str]:
    if twice := next((name for name in names if name and names.count(name) > 1), None):
        raise SetupError(Fault(f"Two columns are named '{twice}'.", "Rename one.", file.place, line))
    return names


def _json_rows(text: str, file: File) -> Iterator[Row]:
    try:
        items = json.loads(text)
    except (json.JSONDecodeError, RecursionError) as error:
        problem = f"This is not JSON: {getattr(error, 'msg', 'it is nested too deeply')}."
        raise SetupError(Fault(problem, "Correct it.", file.place, getattr(error, "lineno", 1))) from None
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise SetupError(Fault("This is not a list of objects.", "Write it as [{...}, {...}].", file.place, 1))
    position, line = 0, 1
    for item in items:
        # Only commas and spaces lie between the items, so the next brace opens this one.
        start = text.index("{", position)
        end = json.JSONDecoder().raw_decode(text, start)[1]
        line += text.count("\n", position, start)
        yield Row(line, {name: _cell(value) for name, value in item.items()})
        position, line = end, line + text.count("\n", start, end)


def _cell(value: Any) -> str:
    if isinstance(value, dict | list):
        return ", ".join(map(_cell, value.values() if isinstance(value, dict) else value))
    return "" if value is None else encodable(str(value).strip())
