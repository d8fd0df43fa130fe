"""Wishes as labelled dialogues and format 1 write them: "north", "!=Monday", "red|blue", ">=10&<20", "dontcare"."""

import re
from collections.abc import Iterator

from ...tables.column import Column
from ...tables.table import as_time
from ...tables.wish import ANY, JUST, Wish
from ...tables.wishing import wish_in

ANY_VALUE = "dontcare"
_CONDITION = re.compile(r"(<=|>=|!=|<|>|)(.*)", re.DOTALL)


def read_wish(column: Column, text: str) -> Wish:
    """An hour with no sign is the earliest start, or the latest end."""
    if text == ANY_VALUE:
        return ANY
    if not column.is_ordered and text in column.spellings:  # a cell may itself start with a sign
        return Wish((text,))
    least = None
    most = None
    for sign, value in _conditions(text):
        wish = wish_in(column, value)
        if not wish.spans:
            values = tuple(value.split("|"))
            if sign == "!=":
                return Wish(but=values)
            return Wish(values) if len(values) > 1 else wish
        if sign == "!=":
            return Wish(not_spans=wish.spans)
        if not sign and column.kind == "hour":
            sign = "<=" if column.sense == "end" else ">="
        bound = wish.spans[0][0] or 0
        margin = JUST if sign in ("<", ">") else 0
        if "<" not in sign:
            least = bound + margin
        if ">" not in sign:
            most = bound - margin
    return Wish(spans=((least, most),))


def written(column: Column, wish: Wish) -> str:
    """The wish's value with no sign, for comparing with a label."""
    bounds = [bound for span in wish.spans for bound in span if bound is not None]
    if wish.during is not None:
        bounds.append(wish.during)
    if bounds:
        return f"{as_time(round(bounds[0])):%H:%M}" if column.kind == "hour" else f"{bounds[0]:g}"
    days = (value for value, weekdays in column.weekdays.items() if wish.weekdays and weekdays == wish.weekdays)
    return "|".join((*wish.among, *days)) or ANY_VALUE


def _conditions(text: str) -> Iterator[tuple[str, str]]:
    parts = map(_CONDITION.fullmatch, text.split("&") if text[:1] in "<>" else [text])
    return ((part[1], part[2]) for part in parts if part)
