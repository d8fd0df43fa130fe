"""Files as people save them give the same events as clean ones."""

import io
import json
import zipfile
from datetime import date, datetime, time

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.bots import NOW, Talk, make_bot
from tertulia.answerers.events.cells import read_hour, read_moment, read_price
from tertulia.faults import SetupError

EXPECTED = [("Café; ciência", "2026-05-06", "19:30", 12.5), ("Owls", "2026-05-21", "09:00", 0)]


def workbook(*rows):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Events")
    for row in rows:
        sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def open_document(*rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        table = f'<office:spreadsheet><table:table table:name="A">{body}</table:table></office:spreadsheet>'
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body>{table}</office:body></office:document-content>",
        )
    return content.getvalue()


def load(folder, settings="", section="", **file):
    name = ".".join(next(iter(file)).rsplit("_", 1))
    return make_bot(
        folder,
        f"{settings}\nanswerers:\n  e: {{type: events, description: Events., sources: [{name}], {section}}}",
        **file,
    )


def events_of(bot):
    return bot.members["e"].answerer._programme.events


@pytest.mark.parametrize(
    "file",
    [
        {"a_csv": "title,date,time,price\nCafé; ciência,2026-05-06,19:30,12.50\nOwls,2026-05-21,09:00,free"},
        {
            "a_csv": (
                "Agenda, 2026\r\n\r\nTÍTULO;Data de início;Hora;Preço (€)\r\n"
                '"Café; ciência";06/05/2026;19h30;12,50\r\n;;;\r\nOwls;21/05/26;9h;grátis'
            ).encode("cp1252")
        },
        {
            "a_tsv": "Event\tWhen\tCost\nCafé; ciência\t5/6/2026 7:30 PM\t$12.50\nOwls\t5/21/2026 9am\t0".encode(
                "utf-16"
            )
        },
        {"a_csv": "\ufeffname,start,time,fee\nCafé; ciência,46148,0.8125,1.25E+01\nOwls,21-May-26,9,0"},
        {
            "a_json": json.dumps(
                {"count": 2, "items": [{"name": t, "startDate": f"{d}T{h}", "price": p} for t, d, h, p in EXPECTED]}
            )
        },
        {
            "a_xlsx": workbook(
                ["Programme"],
                [],
                ["Title", "Date", "Time", "Price"],
                ["Café; ciência", date(2026, 5, 6), time(19, 30), 12.5],
                ["Owls", datetime(2026, 5, 21, 9), None, 0],
            )
        },
        {
            "a_csv": "Name,Event,Day,Date,Start,End,Cost\nAna,Café; ciência,Wednesday,2026-05-06,7.30pm,21h30,"
            "2 for $12.50\nBo,Owls,Thursday,2026-05-21,9:00,11:00,"
            "Free (under 12s)"
        },
        {"a_ods": open_document(["title", "date", "price"], *((t, f"{d} {h}", p) for t, d, h, p in EXPECTED))},
    ],
    ids=["clean", "european", "american", "serial", "json", "xlsx", "rival columns", "ods"],
)
def test_every_form_of_one_table(tmp_path, file):
    assert [
        (e.text("title"), str(e.first), f"{e.hour:%H:%M}", e.cost) for e in events_of(load(tmp_path, **file))
    ] == EXPECTED


def test_an_ambiguous_date_names_the_setting_that_settles_it(tmp_path):
    table = "title,date\nOwls,06/05/2026"
    with pytest.raises(SetupError, match=r"a\.csv:2: .*`locale`"):
        load(tmp_path, a_csv=table)
    assert [
        events_of(load(tmp_path, f"locale: {name}", a_csv=table))[0].first.month for name in ("en_GB", "en_US")
    ] == [5, 6]


def test_columns_are_mapped_where_they_are_not_recognised(tmp_path):
    table = "Was,Wann\nOwls,2026-05-06"
    with pytest.raises(SetupError, match="columns: "):
        load(tmp_path, a_csv=table)
    assert (
        events_of(load(tmp_path, section="columns: {title: Was, start: Wann}", a_csv=table))[0].text("title") == "Owls"
    )


def test_no_row_is_dropped_in_silence(tmp_path):
    with pytest.raises(SetupError) as raised:
        load(
            tmp_path,
            a_csv="id,title,date\n1,A,2026-05-06,x\n2,B,31/02/2026\n3,,2026-05-06\n4,C,2026-05-06\n4,D,2026-05-07",
        )
    assert [fault.line for fault in raised.value.faults] == [2, 3, 4, 6]


def test_a_file_too_large_or_an_archive_that_unpacks_past_that_is_refused_by_name(tmp_path):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 51_000_000)
    for file in ({"big_xlsx": content.getvalue()}, {"big_csv": b" " * 50_000_001}):
        with pytest.raises(SetupError, match=r"big\..*over 50 MB"):
            load(tmp_path, **file)


CALENDAR = """BEGIN:VCALENDAR
VERSION:2.0
BEGIN:VEVENT
UID:choir
SUMMARY:Choir
DTSTART;TZID=Europe/Lisbon:20260317T190000
RRULE:FREQ=WEEKLY;COUNT=4
EXDATE;TZID=Europe/Lisbon:20260324T190000
END:VEVENT
BEGIN:VEVENT
UID:choir
SUMMARY:Choir
RECURRENCE-ID;TZID=Europe/Lisbon:20260407T190000
DTSTART;TZID=Europe/Lisbon:20260408T200000
END:VEVENT
BEGIN:VEVENT
UID:bones
SUMMARY:Bones
DTSTART;VALUE=DATE:20260501
DTEND;VALUE=DATE:20260511
END:VEVENT
BEGIN:VEVENT
UID:off
SUMMARY:Called off
STATUS:CANCELLED
DTSTART:20260601T120000Z
END:VEVENT
END:VCALENDAR
"""


def test_a_calendar_keeps_its_local_hour_its_exceptions_and_its_last_day(tmp_path):
    found = [(str(e.first), str(e.last), e.hour and e.hour.hour) for e in events_of(load(tmp_path, a_ics=CALENDAR))]
    days = [("2026-03-17", 19), ("2026-03-31", 19), ("2026-04-08", 20)]
    assert found == [*((day, day, hour) for day, hour in days), ("2026-05-01", "2026-05-10", None)]


@pytest.mark.parametrize(
    ("old", "new"), [("DATE:20260501", "DATE:soon"), ("WEEKLY;COUNT=4", "SECONDLY"), ("END:VCALENDAR", "")]
)
def test_a_damaged_calendar_is_named(tmp_path, old, new):
    with pytest.raises(SetupError, match=r"a\.ics:\d+: "):
        load(tmp_path, a_ics=CALENDAR.replace(old, new))


async def test_a_calendar_at_a_url_and_its_download(tmp_path, service):
    service.answer = lambda body: CALENDAR.encode()
    bot = make_bot(
        tmp_path, f"answerers:\n  e: {{type: events, description: Events., sources: ['{service.url}/feed']}}"
    )
    talk = Talk(bot)
    await talk.say("any events on 31 March?", "yes")
    assert b"DTSTART:20260331T180000Z" in bot.members["e"].answerer.file(talk.reply.attachments[0].name, "en")


@given(
    st.dates(date(2001, 1, 1), date(2090, 1, 1)),
    st.sampled_from(["%Y-%m-%d", "%Y/%m/%d", "%d/%m/%y", "%d.%m.%Y", "%d-%b-%y", "%A, %B %d, %Y", "%d %b. %Y"]),
)
def test_any_spelling_of_a_date(day, spelling):
    assert read_moment(day.strftime(spelling), NOW, month_first=False) == (day, None)


@given(st.integers(0, 10**8), st.booleans())
def test_any_spelling_of_an_amount(cents, european):
    written = f"{cents / 100:,.2f}".translate(str.maketrans(",.", ".,") if european else {})
    assert read_price(f"R$ {written}") == cents / 100


@pytest.mark.parametrize(
    "cell", ["19", "19.00", "7-9pm", "19 às 21h", "7:00 - 9:00 PM", "7 da noite", "7 p.m.", "19h-21h"]
)
def test_any_spelling_of_an_hour(cell):
    assert read_hour(cell) == time(19)


def test_an_event_that_is_moved_in_its_calendar_keeps_its_seats(tmp_path):
    ids = [
        events_of(load(tmp_path, a_ics=text))[-1].id for text in (CALENDAR, CALENDAR.replace("20260501", "20260502"))
    ]
    assert ids[0] == ids[1]
