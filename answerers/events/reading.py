"""Makes events of a table's rows."""

import re
from collections import defaultdict
from datetime import date, datetime, time, timedelta

from ...clients.sources.files import File
from ...clients.sources.tables import Row, read_table
from ...faults import Fault, SetupError
from ...language.dates import ImpossibleDateError, find_period
from ...language.text import fold, plain, words
from ...prompts.phrasebook import LANGUAGES
from ..settings import Setup
from .event import Event

_COLUMNS = {
    "id": "id uid",
    "title": "title name event eventname summary titulo nome evento",
    "start": "date start startdate starts when day data inicio datainicio datadeinicio quando dia",
    "end": "end enddate ends until fim datafim datadefim termino",
    "time": "time starttime hour hora horario",
    "city": "city town cidade",
    "country": "country pais",
    "venue": "venue place location where address local lugar onde endereco",
    "topic": "topic topics subject category tags tema assunto categoria",
    "description": "description details about descricao detalhes resumo",
    "url": "url link website site",
    "online": "online remote virtual",
    "capacity": "capacity seats vagas capacidade lugares",
    "price": "price cost fee preco valor",
}
_FIELDS = {name: field for field, names in _COLUMNS.items() for name in names.split()}
_HOUR = re.compile(r"(?<![\d:+-])(\d\d?)(?:[:h](\d\d)(?::\d\d)?|h|(?= ?[ap]m)) ?([ap]m)?\b")
_MOST_FAULTS = 20


class _CellError(Exception):
    def __init__(self, problem: str, fix: str) -> None:
        self.problem, self.fix = problem, fix


def read_events(file: File, setup: Setup) -> list[Event]:
    rows = read_table(file, lambda cells: True)
    if not rows:
        raise SetupError(Fault("There are no events here.", "Add a header and a row for each.", file.place, 1))
    columns = {name: _column(name) for row in rows for name in row.cells}
    for needed in ("title", "start"):
        if all(field != needed for field, _ in columns.values()):
            fix = f"Name one of them: {', '.join(_COLUMNS[needed].split()[:3])}."
            raise SetupError(Fault(f"No column holds the {needed}, among {', '.join(columns)}.", fix, file.place, 1))
    events, faults = [], []
    for row in rows:
        try:
            events.append(_event(row, columns, file.name, setup))
        except _CellError as error:
            faults.append(Fault(error.problem, error.fix, file.place, row.line))
    if faults:
        raise SetupError(*faults[:_MOST_FAULTS])
    return events


def _column(name: str) -> tuple[str | None, str]:
    """The field that a column holds, and its language: `title_pt` is the title in Portuguese."""
    parts = words(name)
    language = parts.pop() if len(parts) > 1 and parts[-1] in LANGUAGES else ""
    return _FIELDS.get("".join(parts)), language


def _event(row: Row, columns: dict[str, tuple[str | None, str]], source: str, setup: Setup) -> Event:
    texts: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for name, value in row.texts().items():
        field, language = columns[name]
        if field and value:
            texts[field].setdefault(language, " ".join(value.split()))
    cell = {field: next(iter(versions.values())) for field, versions in texts.items()}
    for needed in ("title", "start"):
        if needed not in cell:
            raise _CellError(f"This event has no {needed}.", "Fill it in, or remove the row.")
    first, hour = _moment(cell["start"], setup)
    last = _moment(cell["end"], setup)[0] if "end" in cell else first
    if last < first:
        raise _CellError("This event ends before it starts.", "Correct its dates.")
    if "time" in cell and (hour := _hour(cell["time"])) is None:
        raise _CellError(f"'{cell['time']}' is not a time.", "Write it as 19:30.")
    if not cell.get("capacity", "0").isdecimal():
        raise _CellError(f"The capacity '{cell['capacity']}' is not a whole number.", "Write one, or leave it empty.")
    online = plain(cell.get("online", "")) in ("true", "yes", "sim", "1", "x", "online")
    online |= "online" in words(f"{cell.get('city')} {cell.get('venue')}")
    capacity = int(cell["capacity"]) if "capacity" in cell else None
    return Event(first, last, hour, online, capacity, source, dict(texts))


def _moment(cell: str, setup: Setup) -> tuple[date, time | None]:
    today = setup.now.date()
    relative = re.fullmatch(r"(today|[a-z]+day)([+-]\d{1,4})?", cell.lower().replace(" ", ""))
    if relative and (base := find_period(relative[1], today)[0]):
        return base.first + timedelta(int(relative[2] or 0)), None
    try:
        moment = datetime.fromisoformat(cell)
    except ValueError:
        pass
    else:
        moment = moment.astimezone(setup.now.tzinfo) if moment.tzinfo else moment
        return moment.date(), moment.time() if ":" in cell else None
    try:
        period, _ = find_period(_HOUR.sub("", fold(cell)), today, setup.month_first)
    except ImpossibleDateError:
        period = None
    if period is None or period.first != period.last or not re.search(r"\d{4}|\d+[/.-]\d+[/.-]\d+", cell):
        raise _CellError(f"'{cell}' is not a date.", "Write it with its year, as 2027-02-06.")
    return period.first, _hour(cell)


def _hour(cell: str) -> time | None:
    if not (found := _HOUR.search(cell.lower())):
        return None
    hour, minute = int(found[1]), int(found[2] or 0)
    if found[3]:
        hour = hour % 12 + 12 * (found[3] == "pm")
    return time(hour, minute) if hour < 24 and minute < 60 else None
