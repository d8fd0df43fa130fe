from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tertulia.language.dates import ImpossibleDateError, Period, find_period, write_day

WEDNESDAY = date(2026, 3, 4)
days = st.dates(date(2001, 1, 1), date(2098, 12, 31))


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("tonight", "2026-03-04", None),
        ("depois de amanhã", "2026-03-06", None),
        ("Tuesday", "2026-03-10", None),
        ("next Tuesday", "2026-03-10", None),
        ("on Wednesday", "2026-03-04", None),
        ("next Wednesday", "2026-03-11", None),
        ("quinta que vem", "2026-03-05", None),
        ("na sexta-feira", "2026-03-06", None),
        ("this weekend", "2026-03-07", "2026-03-08"),
        ("semana que vem", "2026-03-09", "2026-03-15"),
        ("next month", "2026-04-01", "2026-04-30"),
        ("eventos em 06/02/2027", "2027-02-06", None),
        ("25/12", "2026-12-25", None),
        ("Saturday 6 February", "2027-02-06", None),
        ("May 5th", "2026-05-05", None),
        ("de 1 a 10 de maio", "2026-05-01", "2026-05-10"),
        ("between 28 April and 3 May", "2026-04-28", "2026-05-03"),
        ("in May", "2026-05-01", "2026-05-31"),
        ("em janeiro", "2027-01-01", "2027-01-31"),
        ("February 2026", "2026-02-01", "2026-02-28"),
        ("the next two weeks", "2026-03-04", "2026-03-18"),
        ("between Monday and Friday", "2026-03-09", "2026-03-13"),
        ("from 1 March to 10 March", "2026-03-01", "2026-03-10"),
        ("from 28 December to 3 January 2028", "2027-12-28", "2028-01-03"),
        ("Saturday next week", "2026-03-14", None),
        ("last weekend", "2026-02-28", "2026-03-01"),
        ("in two weeks", "2026-03-16", "2026-03-22"),
        ("before June", "2026-03-04", "2026-05-31"),
        ("dia 2", "2026-04-02", None),
    ],
)
def test_reads_dates_as_people_say_them(text, first, last):
    assert find_period(text, WEDNESDAY)[0] == Period(date.fromisoformat(first), date.fromisoformat(last or first))


@pytest.mark.parametrize("text", ["May I see the events?", "eventos sobre o mar", "the 2nd one", "python 3.12"])
def test_words_that_only_look_like_dates(text):
    assert find_period(text, WEDNESDAY)[0] is None


def test_a_locale_may_put_the_month_first():
    assert find_period("06/02/2027", WEDNESDAY, month_first=True)[0].first == date(2027, 6, 2)


def test_an_impossible_date_is_named():
    with pytest.raises(ImpossibleDateError, match="31/02"):
        find_period("on 31/02", WEDNESDAY)


@given(days, st.sampled_from(["en", "pt"]))
def test_reads_back_what_it_writes(day, language):
    written = write_day(day, language, date(2000, 1, 1))
    assert find_period(written, WEDNESDAY)[0] == Period(day, day)


@given(st.lists(st.sampled_from("0 9 31 2026 / - . de to next may sexta dia week ² ٣".split())), days)  # noqa: SIM905
def test_any_jumble_gives_an_ordered_period_or_a_named_error(parts, today):
    for text in (" ".join(parts), "".join(parts)):
        try:
            period, _ = find_period(text, today)
        except ImpossibleDateError as error:
            assert str(error)
        else:
            assert period is None or period.first <= period.last
