"""Dates as people say them. What leaves out its week, month or year looks forward.

The words are in each locale's dates.yaml, which has a rule for each step here.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

from ..grammar import Match, Token
from . import periods
from .calendar_names import month_numbers, weekday_numbers
from .date_grammar import UNIT_BLANKS, grammar, is_ordinary_word, plural_weekday_in, unit_in, weekday_of, when_in
from .numeric_dates import day_and_month, full_year
from .periods import DAY, WEEK_DAYS, WEEKEND, WORKING_DAYS, Cycle, When, days, fixed, shifted, unit_at
from .scan import MatchReader, Scan, ScanStep, Tagged, always, count_in, first_token, widened
from .value import Period

_WHOLE_BLANKS = ("months", "year", "year_number")
_KIND_OF_UNIT = {"day": "day", "week": "week", "weekend": "week", "month": "month", "year": "year"}


def is_asked(scan: Scan) -> bool:
    return "date" in scan.expects or "date_of_birth" in scan.expects


def read_dates(scan: Scan) -> None:
    scan.read(grammar(scan.language), STEPS, is_asked(scan))


def read_lone_years(scan: Scan) -> None:
    """This runs last of all, since the same digits may be an amount or a time."""
    scan.read(grammar(scan.language), LAST_STEPS)


def settle(when: When, today: date) -> Period | None:
    """The days that a date means today, or None if there is no such date."""
    try:
        period = when.upcoming(today)
    except (OverflowError, ValueError):  # beyond the years that a date can have
        return None
    if period and when.starts_today and period.first < today <= period.last:
        return Period(today, period.last)
    return period


def _month(match: Match, scan: Scan) -> Tagged:
    return "month", periods.named_month(month_numbers(scan.language)[match.tokens["month_name"].word])


def _lone_month(match: Match, scan: Scan) -> Tagged | None:
    may_be_a_person = "name" in scan.expects and not is_asked(scan)
    if may_be_a_person or is_ordinary_word(match.tokens["month_name"], scan):
        return None
    return _month(match, scan)


def _weekday(match: Match, scan: Scan) -> Tagged:
    return "weekday", periods.every_week(weekday_numbers(scan.language)[match.tokens["weekday_name"].word])


def _lone_weekday(match: Match, scan: Scan) -> Tagged | None:
    return None if is_ordinary_word(match.tokens["weekday_name"], scan) else _weekday(match, scan)


def _every_weekday(match: Match, scan: Scan) -> Tagged:
    if "weekday" in match.tokens:
        return "weekdays", (weekday_of(match.tokens["weekday"], scan),)
    return "weekdays", (plural_weekday_in(match, scan),)


def _weekdays_ahead(match: Match, scan: Scan) -> Tagged:
    days_until = (plural_weekday_in(match, scan) - scan.today.weekday()) % WEEK_DAYS
    first = scan.today + timedelta(days_until or WEEK_DAYS)
    return "day", fixed(days(shifted(first, count_in(match) - 1, "week")))


def _days_ahead(count: int) -> MatchReader:
    return lambda match, scan: ("day", fixed(days(scan.today + timedelta(count))))


def _relative(steps: int) -> MatchReader:
    """Reads "this" (0 steps), "next" (1) or "last" (-1) with a unit, a weekday or a month."""

    def read(match: Match, scan: Scan) -> Tagged:
        if not match.tokens.keys().isdisjoint(UNIT_BLANKS):
            unit = unit_in(match, scan)
            when = fixed(unit_at(shifted(scan.today, steps, unit), unit))
            return _KIND_OF_UNIT.get(unit, "days"), replace(when, starts_today=True)
        token = first_token(match, "weekday", "month")
        if token.kind == "weekday":
            return _relative_weekday(token, steps, scan.today)
        return _relative_month(token, steps, scan.today)

    return read


def _relative_weekday(token: Token, steps: int, today: date) -> Tagged:
    weekday: When = token.meaning
    if steps == 0:
        return token.tag, fixed(weekday.upcoming(today))
    if steps > 0:
        week = unit_at(shifted(today, steps, "week"), "week")
        return "weekday", periods.inside(weekday, fixed(week))
    last_possible = shifted(today - DAY, steps + 1, "week")
    return "day", fixed(weekday.latest(last_possible))


def _relative_month(token: Token, steps: int, today: date) -> Tagged:
    month: When = token.meaning
    if steps == 0:
        return token.tag, month
    this_month = unit_at(today, "month")
    if steps > 0:
        first_possible = shifted(this_month.last + DAY, steps - 1, "year")
        return "month", fixed(month.upcoming(first_possible))
    last_possible = shifted(this_month.first - DAY, steps + 1, "year")
    return "month", fixed(month.latest(last_possible))


def _coming(match: Match, scan: Scan) -> Tagged | None:
    """A "coming" weekday or weekend is the first that has not begun."""
    if "weekday" in match.tokens:
        return "day", fixed(when_in(match, "weekday").upcoming(scan.today + DAY))
    weekend = unit_at(scan.today, "weekend")
    if "unit" in match.tokens and unit_in(match, scan) == "weekend" and weekend.first > scan.today:
        return "week", fixed(weekend)
    return _relative(1)(match, scan)


def _year(match: Match, scan: Scan) -> Tagged | None:
    if "number" in scan.expects or "time" in scan.expects:
        return None
    return "year", when_in(match, "year_number", "near_year")


def _in_year(match: Match, scan: Scan) -> Tagged | None:
    part = match.tokens["date"]
    if part.meaning.cycle is not Cycle.YEARLY:
        return None
    return part.tag, periods.inside(part.meaning, when_in(match, "year", "year_number"))


def _in_short_year(match: Match, scan: Scan) -> Tagged | None:
    day = when_in(match, "calendar_day")
    if day.cycle is not Cycle.YEARLY:
        return None
    return "day", full_year(match.tokens["short_year"].meaning, day, scan)


def _nth(unit: str = "") -> MatchReader:
    """A pattern with no number means the last. One with no period means a month for days, and else a year."""

    def read(match: Match, scan: Scan) -> Tagged:
        number = match.tokens.get("ordinal") or match.tokens.get("count")
        index = number.meaning - 1 if number else -1
        weekday = weekday_of(match.tokens["weekday"], scan) if "weekday" in match.tokens else None
        own_unit = unit
        if not own_unit:
            own_unit = unit_in(match, scan) if weekday is None else "day"
        if not match.tokens.keys().isdisjoint(_WHOLE_BLANKS):
            whole = when_in(match, *_WHOLE_BLANKS)
        else:
            whole = periods.every_month() if own_unit == "day" else periods.every_year()
        return _KIND_OF_UNIT.get(own_unit, "days"), periods.nth(whole, index, own_unit, weekday)

    return read


def _day_of_month(match: Match, scan: Scan) -> Tagged:
    number = first_token(match, "day_number", "day_ordinal").meaning
    if "month_number" in match.tokens:
        return "day", periods.day_in(periods.named_month(match.tokens["month_number"].meaning), number)
    return "day", periods.day_in(when_in(match, "month"), number)


def _days_of_month(match: Match, scan: Scan) -> Tagged:
    month = when_in(match, "month") if "month" in match.tokens else periods.every_month()
    last = periods.day_in(month, match.tokens["last_day_number"].meaning)
    return "days", periods.between(when_in(match, "day_number", "day_ordinal"), last, scan.today)


def _two_figures(match: Match, scan: Scan) -> Tagged | None:
    figures = [int(digits) for digits in re.findall(r"\d+", scan.text[match.start : match.end])]
    if len(figures) != 2:
        return None
    day = day_and_month(figures[0], figures[1], scan.month_first)
    return ("day", day) if day else None


def _lone_day(match: Match, scan: Scan) -> Tagged:
    return "day", when_in(match, "day_number", "day_ordinal", "day_in_digits", "late_day")


def _weekday_and_day(match: Match, scan: Scan) -> Tagged:
    """The weekday only chooses among the next months, when no month is said."""
    day = when_in(match, "calendar_day", "day_number", "day_ordinal")
    if day.cycle is Cycle.MONTHLY:
        weekday = weekday_of(match.tokens["weekday"], scan)
        for period in day.around(scan.today):
            if period.first >= scan.today and period.first.weekday() == weekday:
                return "day", fixed(period)
    return "day", day


def _weekday_in_week(match: Match, scan: Scan) -> Tagged:
    whole_week = when_in(match, "week").each(lambda period: unit_at(period.first, "week"))
    return "day", periods.inside(when_in(match, "weekday"), whole_week)


def _unit_of_day(match: Match, scan: Scan) -> Tagged:
    unit = unit_in(match, scan)
    return _KIND_OF_UNIT.get(unit, "days"), when_in(match, "date").each(lambda period: unit_at(period.first, unit))


def _part(name: str) -> MatchReader:
    def read(match: Match, scan: Scan) -> Tagged:
        whole = _this_unit(match, scan) if "unit" in match.tokens else when_in(match, "period", "year_number")
        part = whole.each(lambda period: periods.part_of(period, name))
        return "days", replace(part, starts_today=whole.starts_today)

    return read


def _this_unit(match: Match, scan: Scan) -> When:
    return replace(fixed(unit_at(scan.today, unit_in(match, scan))), starts_today=True)


def _rest(match: Match, scan: Scan) -> Tagged:
    whole = _this_unit(match, scan) if "unit" in match.tokens else when_in(match, "date")
    return "days", replace(whole, starts_today=True)


def _counted(kind: str, direction: int, period: Callable[[date, date], Period]) -> MatchReader:
    """A length of time from a day, or from today. `period` is given where it starts and where it lands."""

    def read(match: Match, scan: Scan) -> Tagged:
        count = direction * count_in(match)
        unit = unit_in(match, scan)
        origin = settle(when_in(match, "day"), scan.today) if "day" in match.tokens else days(scan.today)

        def land(start: Period) -> Period | None:
            landed = period(start.first, shifted(start.first, count, unit))
            return landed if landed.first <= landed.last else None

        return kind, fixed(origin).each(land)

    return read


def _in_weeks(match: Match, scan: Scan) -> Tagged | None:
    """A phrase such as "in two weeks" loosely means that week, unless the visitor was asked for one day."""
    if is_asked(scan):
        return None
    read = _counted("week", 1, lambda start, end: unit_at(end, "week"))
    return read(match, scan)


def _range(match: Match, scan: Scan) -> Tagged:
    start = when_in(match, "date", "calendar_day", "day_number", "year_number")
    end = when_in(match, "last_date", "last_day_number", "last_year_number")
    return "days", periods.between(start, end, scan.today)


def _bound(period: Callable[[Period, date], Period]) -> MatchReader:
    def read(match: Match, scan: Scan) -> Tagged:
        limit = fixed(settle(when_in(match, "date"), scan.today))
        return "days", limit.each(lambda own: period(own, scan.today))

    return read


def _up_to(last: date, today: date) -> Period:
    return Period(today if today <= last else date.min, last)


STEPS: list[ScanStep] = [
    ("month", _month),
    ("lone_month", _lone_month),
    ("weekday", _weekday),
    ("lone_weekday", _lone_weekday),
    ("weekday", _weekday),  # again, as a doubtful name may stand by one that is now known
    ("weekdays_ahead", _weekdays_ahead),
    ("every_weekday", _every_weekday),
    ("weekends", always("weekdays", WEEKEND)),
    ("working_days", always("weekdays", WORKING_DAYS)),
    ("day_after_tomorrow", _days_ahead(2)),
    ("day_before_yesterday", _days_ahead(-2)),
    ("tomorrow", _days_ahead(1)),
    ("yesterday", _days_ahead(-1)),
    ("today", _days_ahead(0)),
    ("after_next", _relative(2)),
    ("before_last", _relative(-2)),
    ("coming", _coming),
    ("next", _relative(1)),
    ("last", _relative(-1)),
    ("this", _relative(0)),
    ("in_year", _in_year),
    ("year", _year),
    ("nth_quarter", _nth("quarter")),
    ("nth_half_year", _nth("half_year")),
    ("nth", _nth()),
    ("first_half", _part("early")),
    ("second_half", _part("late")),
    ("days_of_month", _days_of_month),
    ("month_then_day", _day_of_month),
    ("day_of_month", _day_of_month),
    ("two_figures", _two_figures),
    ("in_year", _in_year),
    ("in_short_year", _in_short_year),
    ("weekday_and_day", _weekday_and_day),
    ("open_range", _range),
    ("lone_day", _lone_day),
    ("weekday_and_day", _weekday_and_day),
    ("unit_of_day", _unit_of_day),
    ("the_current", _relative(0)),
    ("weekday_in_week", _weekday_in_week),
    ("rest", _rest),
    ("early", _part("early")),
    ("middle", _part("middle")),
    ("late", _part("late")),
    ("within", _counted("days", 1, Period)),
    ("following", _counted("days", 1, lambda start, end: Period(start + DAY, end))),
    ("past", _counted("days", -1, lambda start, end: Period(end, start))),
    ("lasting", _counted("days", 1, lambda start, end: Period(start, end - DAY))),
    ("later", _counted("day", 1, lambda start, end: days(end))),
    ("in_weeks", _in_weeks),
    ("in_length", _counted("day", 1, lambda start, end: days(end))),
    ("earlier", _counted("day", -1, lambda start, end: days(end))),
    ("range", _range),
    ("in_year", _in_year),
    ("from", _bound(lambda own, today: Period(own.first, date.max))),
    ("until", _bound(lambda own, today: _up_to(own.last, today))),
    ("before", _bound(lambda own, today: _up_to(own.first - DAY, today))),
    ("after", _bound(lambda own, today: Period(own.last + DAY, date.max))),
    ("whole_date", widened("date")),
]
LAST_STEPS: list[ScanStep] = [("lone_year", _year)]
