"""Reads what format 1 stored of a conversation with a catalogue."""

from dataclasses import replace
from typing import Any

from ..contract import Input, Pick, State
from .beliefs import Tables
from .notation import ANY_VALUE, read_wish


def upgraded(state: State, tables: Tables) -> dict[str, Any]:
    """Format 1 stored wishes as text, and the keys of the rows that were shown in place of their number."""
    searches = {}
    for name, search in state["searches"].items():
        if name not in tables:
            continue
        columns = tables[name].columns
        wants = {each: read_wish(columns[each], text) for each, text in search["wants"].items() if each in columns}
        searches[name] = {**search, "wants": wants, "shown": len(search["shown"])}
    return {"table": state["table"], "searches": searches, "said": state["said"], "in_form": state["in_form"]}


def upgraded_pick(given: Input) -> Input:
    if isinstance(given, Pick) and given.value.startswith("want:") and given.value.endswith(f":{ANY_VALUE}"):
        return replace(given, value=f"any:{given.value.split(':')[1]}")
    return given
