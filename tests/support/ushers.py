"""Run as a program, this is `tertulia` with one type of answerer. It takes "Book row 0, 2 seats, EMAIL"."""

import re
import sys
from pathlib import Path

from support.tables import table_of
from tertulia.answerers.capabilities import Offer
from tertulia.answerers.contract import AnswererType, Reply, Step
from tertulia.answerers.rows.box_office import TableBoxOffice
from tertulia.answerers.rows.seats import COLUMNS, BookingLimits
from tertulia.answerers.settings import Settings, Submit

PROGRAM = [
    sys.executable,
    "-c",
    f"import sys; sys.path.append({str(Path(__file__).parents[1])!r}); import {__name__} as u; u.main()",
]


class UsherSettings(Settings):
    sources: list[str]
    submit: Submit
    booking: BookingLimits = BookingLimits()


class Usher:
    def __init__(self, settings, setup):
        tables = setup.read(settings.sources, lambda file: table_of(*file.content.decode().splitlines()))
        self._office = TableBoxOffice(tables, setup.name, settings.submit, settings.booking)

    def offer(self):
        return Offer(columns=COLUMNS)

    def box_office(self):
        return self._office

    async def step(self, given, context, state):
        row, count, email = re.fullmatch(r"Book row (\d+), (\d+) seats, (.*)", given.reading.text).groups()
        seats, wanted = self._office.seats(self._office.tables[0], context), (int(row), int(count), {"email": email})
        if obstacle := await seats.obstacle(*wanted):
            return Step([Reply(text=obstacle)])
        return Step([Reply(text="booked")], requests=await seats.take(*wanted))


def main():
    from tertulia.cli.main import app
    from tertulia.controller.bot import loading

    loading.BuiltInTypes = lambda: {"usher": AnswererType(UsherSettings, Usher)}
    app()
