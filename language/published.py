"""A reading as plain data, for traces and plug-ins. It has no sensitive value."""

from typing import Any

from pydantic_core import to_jsonable_python

from .. import plugin
from .reading import Reading
from .values.value import Value

_MOST_LISTED = 20
"""A long message's reading is cut to so many values, so that its trace stays small."""


def published(reading: Reading) -> plugin.Reading:
    asking = (aspect for aspect in reading.aspects if aspect.kind in ("ask", "order"))
    return plugin.Reading(
        acts={str(act): round(confidence, 2) for act, confidence in reading.acts.items()},
        values=tuple(map(_published_value, (*reading.values, *asking)[:_MOST_LISTED])),
        left_over=tuple(run.text for run in reading.left_over[:_MOST_LISTED]),
        by=reading.by,
    )


def _published_value(value: Value) -> plugin.Value:
    as_json: Any = to_jsonable_python(value.value)
    slot = f"{value.owner}.{value.slot}" if value.owner else None
    return plugin.Value(kind=value.kind, text=value.text, value=as_json, ruled_out=value.ruled_out, slot=slot)
