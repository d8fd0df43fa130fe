"""A cell means the same however it is written."""

from datetime import date, time
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.bots import NOW
from tertulia.locales import LANGUAGES, Locales, current, data, use
from tertulia.tables import cells
from tertulia.tables.cells import Moment
from tertulia.tables.headers import read_header
from tertulia.tables.loading import read_column

DAY_SPELLINGS = ["%Y-%m-%d", "%Y/%m/%d", "%d/%m/%y", "%d.%m.%Y", "%d-%b-%y", "%A, %B %d, %Y", "%d %b. %Y"]
HOUR_SPELLINGS = ["%H:%M", "%H:%M:%S", "%Hh%M", "%I:%M %p", "%I.%M%p", "%I:%M:%S %p"]
days = st.dates(date(2001, 1, 1), date(2090, 1, 1))
minutes = st.integers(1, 1439)


def written(minute, spelling):
    return time(*divmod(minute, 60)).strftime(spelling)


@given(days, st.sampled_from(DAY_SPELLINGS))
def test_any_spelling_of_a_date(day, spelling):
    assert cells.read_moment(day.strftime(spelling), NOW, month_first=False) == Moment(day, day)


@given(days, st.sampled_from(DAY_SPELLINGS), minutes, st.sampled_from(HOUR_SPELLINGS))
def test_any_spelling_of_a_date_with_its_hour(day, spelling, minute, clock):
    cell = f"{day.strftime(spelling)} {written(minute, clock)}"
    assert cells.read_moment(cell, NOW, month_first=False) == Moment(day, day, (minute, minute))


@pytest.mark.parametrize(
    ("cell", "last", "hours"),
    [
        ("6-8 February 2027", 8, None),
        ("6 a 8 de fevereiro de 2027", 8, None),
        ("06/02/2027 - 08/02/2027", 8, None),
        ("2027-02-06 to 2027-02-08", 8, None),
        ("06/02/2027 (Saturday)", 6, None),
        ("2027-02-06 10:00-12:00", 6, (600, 720)),
        ("6 February 2027, 7-9pm", 6, (1140, 1260)),
        ("7pm, 6 February 2027", 6, (1140, 1140)),
        ("6 de fevereiro de 2027 às 19h", 6, (1140, 1140)),
        ("46424.8125", 6, (1170, 1170)),
    ],
)
def test_days_and_their_ranges(cell, last, hours):
    assert cells.read_moment(cell, NOW, False) == Moment(date(2027, 2, 6), date(2027, 2, last), hours)


@pytest.mark.parametrize("cell", ["31/02/2027", "May 2027", "6 February", "2027", "soon", "6/2/2027, 9/3/2027", ""])
def test_what_is_not_one_day_or_range_is_not_read(cell):
    assert cells.read_moment(cell, NOW, False) is None


@given(minutes, minutes, st.sampled_from(HOUR_SPELLINGS), st.sampled_from(["-", " – ", " to ", " às ", " until "]))
def test_any_spelling_of_a_span_of_hours(one, other, spelling, dash):
    start, end = sorted((one, other))
    assert cells.read_hours(written(start, spelling) + dash + written(end, spelling)) == (start, end)


@pytest.mark.parametrize(
    ("start", "end", "spellings"),
    [
        (19, 19, ["19", "19.00", "7 da noite", "7 p.m.", "7pm", "19h", "às 19 horas", "7p"]),
        (19.5, 19.5, ["7.30 pm", "7:30p", "7:30:00 PM", "19h30min", "7:30 in the evening", "0.8125"]),
        (19, 21, ["7-9pm", "19 às 21h", "7:00 - 9:00 PM", "19h-21h", "das 19h a 21h"]),
        (19.5, 21, ["7:30 until 9pm", "7:30 — 9pm"]),
        (10, 14, ["10am-2pm", "10-2pm", "10:00-2:00"]),
        (22, 26, ["22:00-02:00", "10pm-2am", "10-2am"]),
        (12, 12, ["noon", "meio-dia", "12pm"]),
        (0, 0, ["midnight", "12am", "24:00"]),
    ],
)
def test_hours(start, end, spellings):
    assert {cell: cells.read_hours(cell) for cell in spellings} == dict.fromkeys(spellings, (60 * start, 60 * end))


@pytest.mark.parametrize("cell", ["25:99", "19:75", "Doors 6pm, talk 7pm", "2027-02-06", "late", "§"])
def test_what_is_not_an_hour(cell):
    assert cells.read_hours(cell) is None


@given(st.integers(0, 10**8), st.sampled_from([",.", ".,", " ,"]), st.sampled_from(["R$ {}", "{} €", "{} euros"]))
def test_any_spelling_of_an_amount(cents, marks, around):
    number = f"{cents / 100:,.2f}".translate(str.maketrans(",.", marks))
    assert cells.read_quantity(around.format(number)) == cells.Quantity(cents / 100, cents / 100, "money")


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("50p", (0.5, 0.5, "money")),
        ("R$ 1.200", (1200, 1200, "money")),
        ("1\u202f250 €", (1250, 1250, "money")),
        ("1 250,75", (1250.75, 1250.75, "")),
        ("€0 - €25", (0, 25, "money")),
        ("10-20 €", (10, 20, "money")),
        ("Free for members, €10 otherwise", (0, 10, "money")),
        ("Free (under 12s)", (0, 0, "money")),
        ("2 for $12.50", (12.5, 12.5, "money")),
        ("1.25E+01", (12.5, 12.5, "")),
        ("$45k", (45_000, 45_000, "money")),
        ("R$ 1,5 milhão", (1_500_000, 1_500_000, "money")),
        ("8-12", (8, 12, "")),
        ("Ages 6 to 9", (6, 9, "")),
        ("de 6 a 9 anos", (6, 9, "year")),
        ("18+", (18, inf, "")),
        ("up to 12", (0, 12, "")),
        ("all ages", (0, inf, "")),
        ("8GB", (8, 8, "gb")),
        ('13.3"', (13.3, 13.3, "inch")),
        ("-5", (-5, -5, "")),
        (".5 kg", (0.5, 0.5, "kg")),
        ("twenty", (20, 20, "")),
        ("#DIV/0!", None),
        ("on request", None),
        ("2 x 15", None),
    ],
)
def test_amounts(cell, expected):
    found = cells.read_quantity(cell)
    assert (found and (found.least, found.most, found.unit)) == expected


@pytest.mark.parametrize("cell", ["1:30", "01:30:00", "1h30", "1h 30m", "1 hour 30 minutes", "1 hora e 30 min", "90m"])
def test_lengths_of_time(cell):
    assert cells.read_length(cell) == cells.Quantity(90, 90, "minute")


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("Mondays", (0,)),
        ("terça-feira", (1,)),
        ("Mon-Wed", (0, 1, 2)),
        ("de segunda a quarta-feira", (0, 1, 2)),
        ("Fri to Mon", (4, 5, 6, 0)),
        ("weekends", (5, 6)),
        ("Day 1", None),
    ],
)
def test_weekdays(value, expected):
    assert cells.read_weekdays(value) == expected


@given(st.text(max_size=30) | st.lists(st.sampled_from([*"0179:.,-/ h€+e", "pm", "2027", "9999", "may"])).map("".join))
def test_any_text_is_read_in_order_or_not_at_all(cell):
    for found in filter(None, (cells.read_quantity(cell), cells.read_quantity(cell, ","), cells.read_length(cell))):
        assert found.least <= found.most
    for start, end in filter(None, (cells.read_hours(cell), cells.first_hour(cell))):
        assert 0 <= start <= end < start + 1440
    moment = cells.read_moment(cell, NOW, False)
    assert moment is None or moment.first <= moment.last
    assert set(cells.read_weekdays(cell) or ()) <= set(range(7))
    assert read_header(cell).id


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("Price_euros", ("price (euros)", "price", "money")),
        ("Weight (kg)", ("weight (kg)", "weight", "kg")),
        ("ScreenResolution", ("screen resolution", "", "")),
        ("Price per night", ("price per night", "price", "")),
        ("Preço médio", ("preço médio", "price", "")),
        ("Speaker name", ("speaker name", "person", "")),
        ("Nome do palestrante", ("nome do palestrante", "person", "")),
        ("Speaker email", ("speaker email", "email", "")),
        ("Duration in minutes", ("duration in minutes", "duration", "minute")),
        ("Release date", ("release date", "", "")),
        ("Year", ("year", "", "")),
        ("Inches", ("inches", "size", "inch")),
    ],
)
def test_headers(header, expected):
    found = read_header(header)
    assert (found.label, found.sense, found.unit) == expected


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_locale_has_every_list_and_no_sense_of_its_own(language):
    assert data(language, "cells").keys() == data("en", "cells").keys()
    for section in ("senses", "event_fields"):
        assert data(language, "headers")[section].keys() <= data("en", "headers")[section].keys()


@pytest.fixture
def in_spanish():
    earlier = current()
    use(Locales(("es",)))
    yield
    use(earlier)


def test_cells_are_read_in_a_language_that_the_bot_lists(in_spanish):
    assert cells.read_hours("de 5 a 7 de la tarde") == (17 * 60, 19 * 60)
    assert cells.read_quantity("100 a 200 pesos") == cells.Quantity(100, 200, "money")
    assert cells.read_quantity("8 a 12 años") == cells.Quantity(8, 12, "year")
    speakers = read_column(read_header("Speaker"), ["Ana Ruiz y Eva Soler"], [], NOW, False)
    assert speakers.values == ["Ana Ruiz", "Eva Soler"]
    days = read_column(read_header("Day"), ["lunes y jueves"], [], NOW, False)
    assert days.weekdays == {"lunes": (0,), "jueves": (3,)}
