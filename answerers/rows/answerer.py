"""What `events` and `catalogue` both are to the controller."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from ...language.acts import OF_A_TABLE, STEERING, Act
from ...language.schema import Schema, Slot
from ...plugin import Proposal, View
from ...tables.describing import describe
from ...tables.memory import TableMemory
from ..capabilities import Kept, Offer
from ..contract import Context, Input, State
from ..reservations import BoxOffice
from .claiming import claim
from .engine import Engine
from .seats import COLUMNS


class TableAnswerer(ABC):
    engine: Engine

    @abstractmethod
    def recall(self, state: State) -> TableMemory: ...

    def table_offer(self) -> Offer:
        slots: dict[str, Slot] = {}
        for lexicon in self.engine.lexicons.values():
            for slot in lexicon.slots():
                earlier = slots.get(slot.name)  # tables may share a column's name
                slots[slot.name] = replace(earlier, cells={**earlier.cells, **slot.cells}) if earlier else slot
        return Offer(
            schema=Schema(OF_A_TABLE | STEERING | {Act.CANCEL, Act.NO}, slots=[*slots.values()]),
            vocabulary=[text for slot in slots.values() for text in (*slot.names, *slot.cells)],
            columns=COLUMNS,
            keeps_context=True,
        )

    async def propose(self, view: View, given: Input, context: Context, state: State) -> Proposal | None:
        return await claim(self.engine, view, given.reading, context, self.recall(state))

    async def kept(self, context: Context) -> Sequence[Kept]:
        box_office = self.engine.box_office
        return await box_office.seats(box_office.tables[0], context).kept()

    def box_office(self) -> BoxOffice:
        return self.engine.box_office

    def describe(self) -> Sequence[str]:
        return [line for table in self.engine.box_office.tables for line in describe(table)]
