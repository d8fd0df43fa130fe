"""What an answerer can be told. The reader and the LLM's prompt are both made from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from .acts import Act

_GIVEN_BY = {
    "number": ("party", "number", "amount"),
    "date": ("date", "impossible_date"),
    "date_of_birth": ("date", "impossible_date"),
    "days": ("date", "impossible_date", "weekdays"),
    "choice": ("cell",),
    "choices": ("cell",),
    "row": ("cell",),
    "category": ("cell",),
}


def value_kinds(slot_kinds: Sequence[str]) -> tuple[str, ...]:
    """The kinds of `Value` that can fill a slot, the best first."""
    return tuple(kind for slot_kind in slot_kinds for kind in _GIVEN_BY.get(slot_kind, (slot_kind,)))


@dataclass(frozen=True)
class Slot:
    """A form's field, or a table's column."""

    name: str
    kinds: Sequence[str]
    """A field's types. A column's is `row` (for the rows' names), `category`, `days`, `time`, `amount` or `text`."""
    names: Sequence[str] = ()
    """What a visitor may call it."""
    cells: Mapping[str, str] = field(default_factory=dict)
    """Its own values, by each way of writing them."""
    sensitive: bool = False


@dataclass(frozen=True)
class Schema:
    acts: frozenset[Act] = frozenset()
    """The acts that the answerer takes. Any answerer takes `ask`."""
    answers: frozenset[Act] = frozenset()
    """The acts that reply to a question of its own, as "skip" does to a form's."""
    slots: Sequence[Slot] = ()
