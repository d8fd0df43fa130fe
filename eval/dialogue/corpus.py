"""Reads labelled dialogues: JSON lines of turns with their acts, or MultiWOZ's own file."""

import io
import json
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from ...answerers.catalogue.beliefs import AGENTS_INTENTS, VISITORS_INTENTS, WITH_A_SLOT, CatalogueTable, Tables
from ...answerers.catalogue.notation import ANY_VALUE
from ...clients.sources.archives import check_archive
from ...clients.sources.files import File, UnreachableSourceError, read_file
from ...faults import Fault, SetupError, suggest
from ...tables.column import value_key
from ...tables.moves import Move

_SHAPE = 'Write {"turns": [{"text": "...", "visitor": [[TABLE, INTENT, COLUMN, VALUE]], "agent": [...]}]} on each line.'
_MULTIWOZ_INTENTS = {"select": "offer", "offerbooked": "book"}
_MULTIWOZ_SLOTS = {
    "Addr": ["address"],
    "Arrive": ["arrive_by"],
    "Car": ["car"],
    "Depart": ["departure"],
    "Dest": ["destination"],
    "Fee": ["entrance_fee"],
    "Id": ["train_id"],
    "Leave": ["leave_at"],
    "Open": ["openhours"],
    "Post": ["postcode"],
    "Price": ["pricerange"],
    "Ticket": ["price"],
    "Time": ["time", "duration"],
}
"""MultiWOZ's short names for the columns of its own tables, where those differ."""
_MULTIWOZ_BOOKING = {"inform": "offerbook", "request": "book", "book": "book", "nobook": "book"}


class LabelledTurn(BaseModel):
    text: str = ""
    visitor: list[Move]
    agent: list[Move] = []


class _LabelledDialogue(BaseModel):
    turns: list[LabelledTurn]


def read_dialogues(path: Path, tables: Tables) -> list[list[LabelledTurn]]:
    try:
        file = read_file(path)
        if zipfile.is_zipfile(io.BytesIO(file.content)):
            check_archive(file)
            archive = zipfile.ZipFile(io.BytesIO(file.content))
            name = archive.namelist()[0]
            file = File(name, file.place, archive.read(name))
        dialogues = _of_multiwoz(json.loads(file.text()), tables) if file.suffix == ".json" else _of_lines(file, tables)
    except UnreachableSourceError as error:
        raise SetupError(Fault(error.problem, "Check the path.")) from None
    except (ValueError, LookupError, TypeError, AttributeError, zipfile.BadZipFile):
        raise SetupError(Fault("This is not MultiWOZ's JSON.", f"For your own, use .jsonl. {_SHAPE}", path)) from None
    if not any(turn.visitor for turns in dialogues for turn in turns):
        raise SetupError(Fault("No dialogue here is about this catalogue's tables.", _SHAPE, path))
    return dialogues


def _of_lines(file: File, tables: Tables) -> list[list[LabelledTurn]]:
    dialogues = []
    for number, line in enumerate(file.text().split("\n"), 1):
        try:
            turns = _LabelledDialogue.model_validate_json(line).turns if line.strip() else []
        except ValidationError:
            raise SetupError(Fault("This is not a dialogue.", _SHAPE, file.place, number)) from None
        for turn in turns:
            _check(turn.visitor, VISITORS_INTENTS, tables, file, number)
            _check(turn.agent, AGENTS_INTENTS, tables, file, number)
        if turns:
            dialogues.append(turns)
    return dialogues


def _check(acts: Sequence[Move], intents: Sequence[str], tables: Tables, file: File, line: int) -> None:
    for act in acts:
        table = tables.get(act.table)
        slots = ["none", *table.slots] if table else []
        for name, known in ((act.table, tables), (act.intent, intents), (act.slot, slots)):
            if name not in known:
                raise SetupError(Fault(f"In {act}, there is no '{name}'.", suggest(name, known), file.place, line))


def _of_multiwoz(data: dict[str, Any], tables: Tables) -> list[list[LabelledTurn]]:
    dialogues = []
    for dialogue in data.values():
        log = dialogue["log"]
        turns = []
        current = ""
        for visitor, agent in zip(log[::2], log[1::2], strict=False):
            heard = [*_moves(visitor["dialog_act"], tables, current, is_agent=False)]
            if heard:
                current = heard[-1].table
            said = [*_moves(agent["dialog_act"], tables, current, is_agent=True)]
            turns.append(LabelledTurn(text=visitor["text"], visitor=heard, agent=said))
        dialogues.append(turns)
    return dialogues


def _moves(labels: dict[str, list[list[str]]], tables: Tables, current: str, is_agent: bool) -> Iterator[Move]:
    """MultiWOZ's `booking` and `general` acts name no table, so they are taken to be about the `current` one."""
    for label, pairs in labels.items():
        domain, intent = label.lower().split("-")
        table = tables.get(current if domain in ("booking", "general") else domain)
        if table is None:
            continue
        for short_name, value in pairs:
            if domain == "general":
                if is_agent and intent in ("reqmore", "bye", "welcome"):
                    yield Move(table.id, "reqmore")
            elif domain == "booking":
                yield Move(table.id, _MULTIWOZ_BOOKING[intent])
            elif is_agent:
                yield from _agents_moves(table, intent, short_name)
            elif slot := slot_named(short_name, table):
                has_value = intent == "inform" and slot != "none"
                yield Move(table.id, intent, slot, _visitors_value(value) if has_value else "")


def _visitors_value(value: str) -> str:
    if value_key(value) in ("dontcare", "doncare"):
        return ANY_VALUE
    return "yes" if value == "none" else value


def _agents_moves(table: CatalogueTable, intent: str, short_name: str) -> Iterator[Move]:
    slot = slot_named(short_name, table)
    if short_name == "Choice":
        yield Move(table.id, "count")
    elif intent in ("inform", "recommend") and slot == table.name.id and table.name.sense != "id":
        yield Move(table.id, "recommend")
    elif intent in WITH_A_SLOT and slot in table.columns:
        yield Move(table.id, intent, slot)
    elif intent == "request" and slot in table.details:
        yield Move(table.id, "book")
    elif intent not in WITH_A_SLOT:
        yield Move(table.id, _MULTIWOZ_INTENTS.get(intent, intent))


def slot_named(name: str, table: CatalogueTable) -> str | None:
    """The column or field that MultiWOZ's short name stands for."""
    slots = {value_key(slot): slot for slot in ("none", *table.slots)}
    keys = map(value_key, (*_MULTIWOZ_SLOTS.get(name, ()), name))
    return next((slots[key] for key in keys if key in slots), None)
