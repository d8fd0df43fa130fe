"""Makes a table of each file. Stored plans and policies name its id and its columns' ids."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import PurePosixPath

from ...clients.models.dictionary import is_listed
from ...clients.sources.files import File
from ...clients.sources.tables import Row, read_each, read_table
from ...faults import Fault, SetupError, suggest
from ...language.plurals import possible_singulars
from ...language.text import in_any_language, plain
from ...tables.cells import as_shown, listed
from ...tables.column import Column
from ...tables.headers import among, identifier, look_up, read_header
from ...tables.loading import read_availability, read_column
from ...tables.table import RowFacts, RowStatus, Table
from ..settings import Setup
from .settings import CatalogueSettings, TableSettings

_LEAST_SHARE_FILLED = 0.2
_LONGEST_NAME = 80
_NEARLY_ALL = 0.9
_FEWEST_COLUMNS = 2
_CUT_FROM_AN_ID = re.compile(r"(?<=..[^sui])s$")
"""It is part of what is stored, and so no language may change it. Bookings, plans and policies name a table's id."""


def load_tables(settings: CatalogueSettings, setup: Setup) -> dict[str, Table]:
    tables = setup.read(settings.sources, lambda file: _table(file, settings, setup))
    ids = [table.id for table in tables]
    if twice := next((each for each in ids if ids.count(each) > 1), None):
        raise SetupError(setup.fault(f"Two files make a table named '{twice}'.", "Rename one.", "sources"))
    for key in settings.tables:
        if not any(_is_the_key_of(key, table.id, table.noun) for table in tables):
            raise SetupError(setup.fault(f"There is no table '{key}'.", suggest(key, ids), "tables", key))
    return dict(zip(ids, tables, strict=True))


def settings_of(table: str, noun: str, settings: CatalogueSettings) -> TableSettings:
    return next((own for key, own in settings.tables.items() if _is_the_key_of(key, table, noun)), TableSettings())


def _is_the_key_of(key: str, table: str, noun: str) -> bool:
    """A key of `tables` may be the name of the table's file, its id or its noun."""
    return _CUT_FROM_AN_ID.sub("", key) == table or key.replace("_", " ") == noun


def table_id(file: File) -> str:
    """The table of the file Restaurants_db.json has the id "restaurant"."""
    return _CUT_FROM_AN_ID.sub("", _name_of(file))


def _name_of(file: File) -> str:
    ending = "|".join(sorted(in_any_language("file_endings")))
    return re.sub(f"_({ending})$", "", identifier(PurePosixPath(file.name).stem))


def noun_of(file: File, languages: Sequence[str]) -> str:
    """What visitors call one row: the file's name in the singular. If no dictionary has that, the id serves."""
    *leading, last = _name_of(file).split("_")
    for language in languages:
        for singular in possible_singulars(last, language):
            if is_listed(singular, language):
                return " ".join([*leading, singular])
    return table_id(file).replace("_", " ")


def _table(file: File, settings: CatalogueSettings, setup: Setup) -> Table:
    name = table_id(file)
    noun = noun_of(file, setup.languages)
    own = settings_of(name, noun, settings)
    read = read_each(read_table(file, _header_score), lambda row: (row, _texts(row)), file.is_remote)
    headers = [*dict.fromkeys(header for _, texts in read for header in texts)]
    _check(headers, own, file, setup)
    cells = {header: [texts.get(header, "") for _, texts in read] for header in headers}
    shown = {header: column for header, column in cells.items() if header not in own.ignore}
    naming = own.name or _naming(shown)
    if naming is None:
        raise SetupError(Fault("No column here names its row.", "Add one called 'name'.", file.place, 1))

    own_id = next((header for header in headers if identifier(header) == "id"), "")
    capacity = _header_with_sense(headers, "capacity")
    status = _header_with_sense(headers, "status")
    kept: list[tuple[Row, dict[str, str], tuple[int | None, RowStatus]]] = []
    for row, texts in read:
        if plain(texts.get(naming, "")) in listed("total") | {""}:
            row.warn("This row has no name of its own, so it is left out.")
        elif availability := read_availability(texts.get(capacity, ""), texts.get(status, ""), row):
            kept.append((row, texts, availability))
    if not kept:
        raise SetupError(Fault("This table has no rows.", "Write a row for each thing.", file.place, 1))
    kept.sort(key=lambda each: -len(each[1].keys() & shown.keys()))  # rows that say most are the ones to recommend

    columns: list[Column] = []
    rows = [row for row, _, _ in kept]
    for text, all_cells in shown.items():
        header = among(text, shown)
        column = [texts.get(text, "") for _, texts, _ in kept]
        if text == naming:
            columns.append(Column(header.id, header.label, "name", header.sense or "name", column))
        elif text != own_id and sum(map(bool, all_cells)) >= _LEAST_SHARE_FILLED * len(all_cells):
            columns.append(read_column(header, column, rows, setup.now, setup.known_month_first))
    facts: list[RowFacts] = []
    table = Table(name, {column.id: column for column in columns}, facts, called=noun)
    uses = Counter(cells.get(own_id, ()))
    for key, (_, texts, availability) in zip(table.keys, kept, strict=True):
        has_own_id = own_id in texts and uses[texts[own_id]] == 1
        facts.append(RowFacts(texts[own_id] if has_own_id else key, file.name, has_own_id, *availability))
    return table


def _header_with_sense(headers: Sequence[str], sense: str) -> str:
    return next((header for header in headers if read_header(header).sense == sense), "")


def _check(headers: Sequence[str], own: TableSettings, file: File, setup: Setup) -> None:
    if len(headers) < _FEWEST_COLUMNS:
        problem = "This table has only one column." if headers else "This table has no rows."
        raise SetupError(Fault(problem, "Write a header, and a row for each thing.", file.place, 1))
    named = filter(None, (own.name, *own.ignore))
    if unknown := next((header for header in named if header not in headers), None):
        problem = f"{file.name} has no column '{unknown}'."
        raise SetupError(setup.fault(problem, suggest(unknown, headers), "tables", table_id(file)))
    ids = {header: identifier(header) for header in headers if header not in own.ignore}
    if alike := [header for header, each in ids.items() if [*ids.values()].count(each) > 1]:
        raise SetupError(Fault(f"'{alike[0]}' and '{alike[1]}' have the same words.", "Rename one.", file.place, 1))


def _header_score(cells: Sequence[str]) -> int:
    filled = [*filter(None, cells)]
    if len(filled) < _FEWEST_COLUMNS or len(filled) <= len(cells) / 2:
        return 0
    return 1 + sum(bool(look_up("senses", cell)) for cell in filled)


def _texts(row: Row) -> dict[str, str]:
    texts = {header: as_shown(text) for header, text in row.texts().items() if text.lower() not in listed("unknown")}
    for header, value in row.cells.items():
        if isinstance(value, dict):
            texts[header] = ", ".join(f"{part} {amount}" for part, amount in value.items())
        elif isinstance(value, list) and all(isinstance(part, float) for part in value):
            texts.pop(header, None)  # coordinates
    return {header: text for header, text in texts.items() if plain(header)}


def _could_be_names(values: Collection[str]) -> bool:
    """A few may be numbers, as a Peugeot 208 is, or too long."""
    fitting = [value for value in values if re.search(r"[^\W\d]", value) and len(value) <= _LONGEST_NAME]
    return len(fitting) >= _NEARLY_ALL * len(values)


def _naming(cells: Mapping[str, list[str]]) -> str | None:
    """A column called "name" or "title", or else the first of those whose words differ most."""
    for header in cells:
        known = look_up("senses", header)
        if known and known[0] == "name":
            return header
    values = {header: {*column} for header, column in cells.items()}
    worded = [header for header in cells if _could_be_names(values[header] - {""})]
    most = max((len(values[header]) for header in worded), default=0)
    return next((header for header in worded if len(values[header]) >= _NEARLY_ALL * most), None)
