"""Makes a table of a file, and finds out what its columns hold."""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any

from ...clients.sources.files import File
from ...clients.sources.tables import Row, read_table
from ...faults import Fault, Faults, SetupError, suggest
from ...language.text import plain, word_set
from ..settings import Setup
from .lexicon import group_of, identifier, sense_of, singular, spaced
from .settings import CatalogueSettings, TableSettings
from .table import Column, Kind, Table, is_time, quantity

_UNKNOWN = word_set("? - n/a na null unknown")
_NO_THING = ("", "total", "totals", "subtotal", "grand total", "total geral")
_NAMES = word_set("name nome title titulo")
_YES, _NO = word_set("yes y true sim s"), word_set("no n false nao")
_CODES = ("phone", "postcode", "id", "address")
_DETAILS = ("people", "stay", "day", "time", "start", "end", "origin", "destination")
_MOST_VALUES = 60


def table_id(file: File) -> str:
    """That of Restaurants_db.json is "restaurant"."""
    return singular(re.sub(r"_(db|data|list|table|lista)$", "", identifier(PurePosixPath(file.name).stem)))


def read_tables(settings: CatalogueSettings, setup: Setup) -> dict[str, Table]:
    tables = setup.read(settings.sources, lambda file: _table(file, settings, setup))
    ids = [table.id for table in tables]
    if twice := next((each for each in ids if ids.count(each) > 1), None):
        raise SetupError(setup.fault(f"Two files make a table named '{twice}'.", "Rename one.", "sources"))
    if unknown := next((name for name in settings.tables if singular(name) not in ids), None):
        raise SetupError(setup.fault(f"There is no table '{unknown}'.", suggest(unknown, ids), "tables", unknown))
    return dict(zip(ids, tables, strict=True))


def settings_of(table: str, settings: CatalogueSettings) -> TableSettings:
    return next((own for name, own in settings.tables.items() if singular(name) == table), TableSettings())


def _table(file: File, settings: CatalogueSettings, setup: Setup) -> Table:
    name, cells = table_id(file), _cells(file)
    own = settings_of(name, settings)
    if unknown := next((header for header in filter(None, (own.name, *own.ignore)) if header not in cells), None):
        raise SetupError(
            setup.fault(f"{file.name} has no column '{unknown}'.", suggest(unknown, cells), "tables", name)
        )
    cells = {header: column for header, column in cells.items() if header not in own.ignore}
    if alike := [header for header in cells if [*map(identifier, cells)].count(identifier(header)) > 1]:
        raise SetupError(Fault(f"'{alike[0]}' and '{alike[1]}' have the same words.", "Rename one.", file.place, 1))
    naming = own.name or _naming(cells)
    if naming is None:
        raise SetupError(Fault("No column here names its row.", "Add one called 'name'.", file.place, 1))
    # Rows that say most come first, as they are the ones to recommend.
    order = sorted(
        (row for row, cell in enumerate(cells[naming]) if plain(cell) not in _NO_THING),
        key=lambda row: sum(not c[row] for c in cells.values()),
    )
    if not order:
        raise SetupError(Fault("This table has no rows.", "Write a row for each thing.", file.place, 1))
    columns = [
        _column(header, [column[row] for row in order], header == naming)
        for header, column in cells.items()
        if header == naming or (identifier(header) != "id" and 5 * sum(map(bool, column)) >= len(column))
    ]
    form = own.form or settings.form
    form = setup.colleague("form", "form", form) if form else None
    return Table(name, columns, form, _details(setup.sections[form].get("fields")) if form else {})


def _cells(file: File) -> dict[str, list[str]]:
    rows, faults, read = read_table(file, _is_header), Faults(), []
    for row in rows:
        with faults:
            read.append(_texts(row))
    faults.raise_any()
    headers = [header for header in dict.fromkeys(header for row in read for header in row) if plain(header)]
    if len(headers) < 2:
        problem = "This table has only one column." if headers else "This table has no rows."
        raise SetupError(Fault(problem, "Write a header, and a row for each thing.", file.place, 1))
    return {header: [row.get(header, "") for row in read] for header in headers}


def _is_header(cells: Sequence[str]) -> bool:
    return len(filled := [*filter(None, cells)]) >= 2 and 2 * len(filled) > len(cells)


def _texts(row: Row) -> dict[str, str]:
    texts = {header: " ".join(text.split()) for header, text in row.texts().items() if text.lower() not in _UNKNOWN}
    for header, value in row.cells.items():
        if isinstance(value, dict):
            texts[header] = ", ".join(f"{part} {amount}" for part, amount in value.items())
        elif isinstance(value, list) and all(isinstance(part, float) for part in value):
            texts.pop(header, None)  # coordinates
    return texts


def _naming(cells: Mapping[str, list[str]]) -> str | None:
    if named := next((header for header in cells if plain(header) in _NAMES), None):
        return named
    worded = [h for h, c in cells.items() if all(re.search(r"[^\W\d]", cell) and len(cell) <= 80 for cell in c if cell)]
    most = max((len({*cells[header]}) for header in worded), default=0)
    return next((header for header in worded if len({*cells[header]}) >= 0.9 * most), None)


def _column(header: str, cells: list[str], names_rows: bool) -> Column:
    sense = sense_of(header)
    kind = "name" if names_rows else _kind({*filter(None, cells)}, len(cells), sense)
    if kind == "yes_no":
        cells = [cell and ("yes" if plain(cell) in _YES else "no") for cell in cells]
    return Column(identifier(header), spaced(header), kind, sense, cells)


def _kind(values: set[str], rows: int, sense: str) -> Kind:
    if sense in _CODES or not values:
        return "text"
    if {*map(plain, values)} <= _YES | _NO:
        return "yes_no"
    numeric = [value for value in values if not math.isnan(quantity(value))]
    if len(numeric) >= 0.75 * len(values):  # "on request" among prices meets no wish, and spoils none
        return "time" if all(map(is_time, numeric)) else "number"
    repeats = len(values) < rows if rows <= 30 else len(values) <= min(0.6 * rows, _MOST_VALUES)
    return "category" if repeats and len(values) > 1 and all(len(value.split()) <= 4 for value in values) else "text"


def _details(fields: Any) -> dict[str, str]:
    senses = {name: group_of(name, "details", "columns")[0] for name in fields} if isinstance(fields, dict) else {}
    return {name: sense for name, sense in senses.items() if sense in _DETAILS}
