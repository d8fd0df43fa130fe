"""Makes events of a file's rows."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, time
from functools import cache

from ...clients.sources.calendars import is_calendar, read_calendar
from ...clients.sources.files import File
from ...clients.sources.tables import Row, read_table
from ...faults import Fault, Faults, SetupError, suggest
from ...language.text import ANY_FUNCTION_WORD, plain, words
from ...prompts.phrasebook import LANGUAGES
from ..settings import Setup
from . import cells
from .event import Event

COLUMNS = {
    "id": "id uid eventid codigo",
    "title": "title name event eventname eventtitle summary titulo nome evento nomeevento atividade",
    "start": (
        "start date startdate starts starton startdatetime eventdate begins day data inicio datainicio dataevento dia"
    ),
    "end": "end enddate ends enddatetime until fim datafim termino datatermino",
    "time": "time starttime hour hora horario horainicio",
    "city": "city town cidade municipio",
    "country": "country pais",
    "venue": "venue place location address room local lugar endereco",
    "topic": "topic topics subject category categories tags theme tema temas assunto categoria area",
    "description": "description details abstract descricao detalhes resumo",
    "url": "url link website site",
    "online": "online remote virtual",
    "capacity": "capacity seats places vagas capacidade lugares lotacao",
    "price": "price cost fee ticket preco valor ingresso",
}
_FIELDS = {name: field for field, names in COLUMNS.items() for name in names.split()}
_FIELDS |= {"when": "start", "quando": "start", "where": "venue", "onde": "venue", "about": "description"}
_YES = ("true", "yes", "y", "sim", "s", "1", "x", "online", "verdadeiro")


def read_events(file: File, mapping: Mapping[str, str], setup: Setup) -> list[Event]:
    return _Reader(file, {} if is_calendar(file) else mapping, setup).read()


class _Reader:
    def __init__(self, file: File, mapping: Mapping[str, str], setup: Setup) -> None:
        self._file, self._setup = file, setup
        self._mapped = {plain(column): field for field, column in mapping.items()}
        self._column = cache(self._identify)
        self._month_first: bool | None = None

    def read(self) -> list[Event]:
        file, setup = self._file, self._setup
        rows = read_calendar(file, setup.now.date()) if is_calendar(file) else read_table(file, self._is_header)
        if not rows:
            raise SetupError(Fault("There are no events here.", "Add a header and a row for each.", file.place, 1))
        names = list(dict.fromkeys(name for row in rows for name in row.cells))
        self._check_columns(names)
        dated = [name for name in names if self._column(name)[0] in ("start", "end")]
        self._month_first = cells.month_comes_first(str(row.cells.get(name)) for row in rows for name in dated)
        if self._month_first is None and (setup.locale or setup.languages[0] == "pt"):
            self._month_first = setup.month_first

        events: dict[str, Event] = {}
        faults = Faults()
        for row in rows:
            with faults:
                event = self._event(row)
                events[event.id] = _merged(events[event.id], event, row) if event.id in events else event
        faults.raise_any()
        return list(events.values())

    def _identify(self, name: str) -> tuple[str | None, str]:
        """The field that a column holds, and its language: `title_pt` is the title in Portuguese."""
        if field := self._mapped.get(plain(name)):
            return field, ""
        parts = words(name.partition("(")[0]) or [""]
        language = parts.pop() if len(parts) > 1 and parts[-1] in LANGUAGES else ""
        field = _FIELDS.get("".join(parts)) or _FIELDS.get("".join(p for p in parts if p not in ANY_FUNCTION_WORD))
        return (None if field in self._mapped.values() and not language else field), language

    def _is_header(self, names: Sequence[str]) -> bool:
        return len({self._column(name)[0] for name in names} - {None}) >= 2

    def _check_columns(self, names: list[str]) -> None:
        for column, field in self._mapped.items():
            if column not in map(plain, names):
                problem = f"{self._file.name} has no column '{column}'."
                raise SetupError(self._setup.fault(problem, suggest(column, names), "columns", field))
        for needed in ("title", "start"):
            if all(self._column(name)[0] != needed for name in names):
                fix = f"Say which does, with `columns: {{{needed}: NAME}}` in bot.yaml."
                raise SetupError(
                    Fault(f"No column holds the {needed}, among {', '.join(names)[:300]}.", fix, self._file.place, 1)
                )

    def _event(self, row: Row) -> Event:
        texts: dict[tuple[str, str], str] = {}
        for name, value in row.texts().items():
            field, language = self._column(name)
            if field:
                texts.setdefault((field, language), " ".join(value.split()))
        cell = {field: text for (field, _), text in reversed(texts.items())}
        for needed in ("title", "start"):
            if needed not in cell:
                raise row.fault(f"This event has no {needed}.", "Fill it in, or remove the row.")
        first, hour = self._moment(cell["start"], row)
        # An "end" that is only an hour ends the same day.
        last = (
            self._moment(cell["end"], row)[0] if len(cell.get("end", "")) > 4 and not _is_hour(cell["end"]) else first
        )
        if last < first:
            raise row.fault("This event ends before it starts.", "Correct its dates, or set `locale` in bot.yaml.")
        if any(map(str.isdigit, cell.get("time", ""))) and (hour := cells.read_hour(cell["time"])) is None:
            raise row.fault(f"'{cell['time']}' is not a time.", "Write it as 19:30.")
        capacity = cells.read_amount(cell["capacity"]) if any(map(str.isdigit, cell.get("capacity", ""))) else None
        if capacity is not None and (not capacity.is_integer() or cell["capacity"].startswith("-")):
            raise row.fault(f"The capacity '{cell['capacity']}' is not a count.", "Write one, or leave it empty.")

        # Two files may both number their rows from 1.
        identity = (
            (self._file.name, cell["id"])
            if "id" in cell
            else (cell["title"], first, hour, cell.get("city"), cell.get("venue"))
        )
        return Event(
            id=hashlib.sha256("|".join(map(str, identity)).encode()).hexdigest()[:16],
            first=first,
            last=last,
            hour=hour,
            online=cell.get("online", "").lower() in _YES
            or "online" in f"{cell.get('city')} {cell.get('venue')}".lower(),
            capacity=None if capacity is None else int(capacity),
            cost=cells.read_amount(cell["price"]) if "price" in cell else None,
            source=self._file.name,
            texts={
                key: text
                for key, text in texts.items()
                if key[0] not in ("id", "start", "end", "time", "capacity", "online")
            },
        )

    def _moment(self, cell: str, row: Row) -> tuple[date, time | None]:
        if self._month_first is None and cells.is_ambiguous(cell):
            fix = "Set `locale` in bot.yaml: en_GB or pt_BR if the day is first, en_US if the month is."
            raise row.fault(f"'{cell}' could have its day or its month first.", fix)
        if moment := cells.read_moment(cell, self._setup.now, bool(self._month_first)):
            return moment
        raise row.fault(f"'{cell}' is not a date.", "Write it with its year, as 2027-02-06.")


def _is_hour(cell: str) -> bool:
    return len(cell) <= 8 and ":" in cell and cells.read_hour(cell) is not None


def _merged(earlier: Event, again: Event, row: Row) -> Event:
    """A source may list one event several times, once for each of its topics."""
    if (earlier.text("title"), earlier.first) != (again.text("title"), again.first):
        raise row.fault(f"'{earlier.text('title')}' has this id too.", "Give each event its own.")
    topics = {
        key: f"{text}, {again.texts[key]}"
        for key, text in earlier.texts.items()
        if key[0] == "topic" and again.texts.get(key, text) != text
    }
    return replace(earlier, texts={**again.texts, **earlier.texts, **topics})
