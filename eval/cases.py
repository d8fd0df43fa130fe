"""Reads a file of cases: JSON lines, CSV or a spreadsheet."""

import json
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from ..clients.sources.files import File, UnreachableSourceError, read_file
from ..clients.sources.tables import Row, read_table
from ..controller.bot.bot import Member
from ..controller.dialogue.rules.handing_off import MESSAGES
from ..controller.memory import Utterance
from ..faults import Fault, Faults, SetupError, nearest, suggest
from ..language.text import fold
from .stores import ANSWERER, Expected, as_text, parse_stores

Answerers = Mapping[str, Member]
_LIKENESS = 0.8
"""A column whose name is at least this like a field's is taken for a misspelling of it."""


def _history(value: Any) -> Any:
    if not isinstance(value, str):
        return value or []
    try:
        return json.loads(value)
    except ValueError:
        raise ValueError('write it as JSON: [{"role": "user", "text": "..."}]') from None


def _tags(value: Any) -> Any:
    if not isinstance(value, str):
        return value or []
    return [tag.strip() for tag in value.replace(";", ",").split(",")]


def _phrases(value: Any) -> Any:
    if not isinstance(value, str):
        return value or []
    return [value]


Phrases = Annotated[list[str], BeforeValidator(_phrases)]


class Case(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    line: int
    text: Annotated[str, BeforeValidator(lambda value: value or "")] = Field(max_length=4000)
    history: Annotated[list[Utterance], BeforeValidator(_history)] = []
    tags: Annotated[list[str], BeforeValidator(_tags)] = []
    answerer: str | None = None
    corrected: str | None = None
    answer: str | None = None
    source: str | None = None
    conversation: str | None = None
    decision: Literal["answer", "clarify", "decline"] | None = None
    contains: Phrases = []
    lacks: Phrases = []
    stores: Annotated[list[Expected] | None, BeforeValidator(parse_stores)] = None


def read_cases(path: Path, needed: str, answerers: Answerers) -> list[Case]:
    """Each case must have the field `needed`, though that may be null."""
    try:
        return parse_cases(read_file(path), [needed], answerers)[1]
    except UnreachableSourceError as error:
        raise SetupError(Fault(error.problem, "Check the path.")) from None


def read_texts(path: Path, answerers: Answerers) -> list[str]:
    """The cases' texts, less the blank ones, which the API would refuse."""
    texts = [case.text for case in read_cases(path, "text", answerers) if case.text.strip()]
    if not texts:
        raise SetupError(Fault("Every text here is blank.", "Write some.", path))
    return texts


def parse_cases(file: File, telling: Sequence[str], answerers: Answerers) -> tuple[str, list[Case]]:
    """The first of the `telling` fields that the file has, and its cases, which must all have that."""
    rows = read_table(file, lambda cells: "text" in map(_name, cells))
    if not rows:
        raise SetupError(Fault("There are no cases here.", "Write one on each line.", file.place, 1))
    needed = next((name for name in telling if name in map(_name, rows[0].cells)), None)
    if needed is None and len(telling) > 1:
        raise rows[0].fault("This case expects nothing.", f"Add one of: {', '.join(telling)}.")
    needed = needed or telling[0]
    cases = []
    faults = Faults()
    for row in rows:
        with faults:
            cases.append(_case(row, needed, answerers))
    faults.raise_any()
    for earlier, case in pairwise(cases):
        case.conversation = case.conversation or earlier.conversation  # a sheet names it on its first row only
    return needed, cases


def _name(column: str) -> str:
    return column.strip().lower()


def _holds_records(cell: Any, answerers: Answerers) -> bool:
    """Whether the cell reads as a `stores` for this bot: no records, or one with a field that the bot keeps."""
    try:
        records = parse_stores(cell)
    except ValueError:
        return False
    columns = {fold(column) for member in answerers.values() for column in member.offer.columns}
    return records == [] or any(name in {ANSWERER, *columns} for record in records or () for name in record)


def _case(row: Row, needed: str, answerers: Answerers) -> Case:
    row.texts()  # refuses a misshapen row
    fields = {_name(name): None if value in ("", "null") else value for name, value in row.cells.items()}
    nulls = {_name(name) for name, value in row.cells.items() if value is None}
    if needed != "conversation":
        fields.pop("stores", None)  # no other kind checks records, so this is a column of notes
    _refuse_misspelt_fields(row, fields, needed, answerers)
    for name in ("text", needed):
        if name not in fields:
            raise row.fault(f"This case has no '{name}'.", "Add it.")
    # An empty cell says nothing, where JSON's null says "none".
    stated = {
        name: value for name, value in fields.items() if name in ("text", needed) or value is not None or name in nulls
    }
    try:
        case = Case.model_validate(stated | {"line": row.line})
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        problem = first["msg"].removeprefix("Value error, ")
        fix = "If the column holds your own notes, rename it." if field == "stores" else "Correct it."
        raise row.fault(f"'{field}' is not valid: {problem}.", fix) from None
    _refuse_unknown_answerers(row, case, answerers)
    if needed == "corrected" and not case.corrected:
        raise row.fault("This case's 'corrected' is empty.", "Repeat the text, if it needs no change.")
    return case


def _refuse_misspelt_fields(row: Row, fields: Mapping[str, Any], needed: str, answerers: Answerers) -> None:
    """Other columns are the evaluator's own notes, but a misspelt one would drop an expectation in silence."""
    for name, value in fields.items():
        if name in Case.model_fields:
            continue
        known = set(Case.model_fields)
        if needed != "conversation" or not _holds_records(value, answerers):
            known.remove("stores")  # "scores" and "stories" are as near to it as any misspelling
        meant = nearest(name, known, _LIKENESS)
        if meant and meant not in fields:
            raise row.fault(f"There is no field '{name}'.", f"Did you mean '{meant}'?")


def _refuse_unknown_answerers(row: Row, case: Case, answerers: Answerers) -> None:
    keepers = [*answerers, MESSAGES]
    named_keepers = [as_text(record[ANSWERER]) for record in case.stores or () if ANSWERER in record]
    for name in named_keepers:
        if name not in keepers:
            raise row.fault(f"'stores' names the answerer '{name}', which the bot lacks.", suggest(name, keepers))
    for name in (case.answerer, *(said.answerer for said in case.history)):
        if name is not None and name not in answerers:
            fix = f"{suggest(name, answerers)} To decline, leave it empty or null."
            raise row.fault(f"The bot has no answerer '{name}'.", fix)
