"""Times of day. The words are in each locale's times.yaml, which has a rule for each step here."""

import re
from dataclasses import dataclass, replace
from datetime import time

from ...locales import per_language
from ..grammar import Grammar, Match, Words, tagged
from .scan import COMMON_BLANKS, NO_VALUE, MatchReader, Scan, ScanStep, Tagged, always, first_token, widened
from .value import Hours

GUESSED = 0.7
"""The confidence in an hour whose half of the day was not said."""
_HOUR = 60
_HALF_DAY = 12 * _HOUR
_DAY = 24 * _HOUR
_FIRST_LIKELY_MINUTE = 8 * _HOUR
"""People who say "at 7" seldom mean the morning, and those who say "at 9" often do."""
_END_OF_NIGHT = 5 * _HOUR
"""An hour "at night" before this one is after midnight, and a later one is in the evening."""
_HOUR_DIGITS = r"[01]?\d|2[0-4]"


@dataclass(frozen=True)
class Clock:
    minutes: int
    """The minutes since midnight."""
    is_sure: bool = True
    """Whether its half of the day is known. If not, it may be twelve hours later."""

    def in_half(self, is_late: bool) -> "Clock":
        minutes = self.minutes % _HALF_DAY
        return Clock(minutes + _HALF_DAY if is_late else minutes)

    def likely(self) -> time:
        minutes = self.minutes
        if not self.is_sure and minutes < _FIRST_LIKELY_MINUTE:
            minutes += _HALF_DAY
        return time(*divmod(minutes % _DAY, _HOUR))


def read_clear_times(scan: Scan) -> None:
    """This runs before dates, so that the 7 of "May 5 7pm" is no day."""
    scan.read(grammar(scan.language), CLEAR_STEPS)


def read_times(scan: Scan, whole_message: Words) -> None:
    """`whole_message` still has the words, such as "tonight", that dates have taken."""
    rules = grammar(scan.language)
    is_asked = "time" in scan.expects
    scan.read(rules, LOOSE_STEPS, is_asked)
    if "'clock" in scan.words.keywords:
        is_late = rules.holds("late_in_the_day", whole_message)
        is_early = rules.holds("early_in_the_day", whole_message)
        if is_late != is_early:
            unsure = [token for token in scan.words.tokens if token.kind == "clock" and not token.meaning.is_sure]
            scan.replace([token._replace(meaning=token.meaning.in_half(is_late)) for token in unsure])
    scan.read(rules, SPAN_STEPS, is_asked)


@per_language
def grammar(language: str) -> Grammar:
    blanks = {
        **COMMON_BLANKS,
        "hour": tagged("number", "one", detail=_HOUR_DIGITS),
        "late_hour": tagged("number", detail=r"1[3-9]|2[0-3]"),
        "minute": tagged("number", detail=r"[0-5]\d"),
        "minutes": tagged("number", detail=r"[1-9]|[12]\d"),
        "round_minutes": tagged("number", detail="5|10|20|25", word="[a-z]*"),
        "with_colon": tagged("figures", detail=rf"(?:{_HOUR_DIGITS}):[0-5]\d(?::\d\d)?"),
        "without_colon": tagged("number", detail=rf"(?:{_HOUR_DIGITS})\.?[0-5]\d"),
        "clock": tagged("clock"),
        "last_clock": tagged("clock"),
        "time": tagged("time"),
    }
    return Grammar(language, "times", blanks)


def _said(match: Match) -> Clock:
    if "clock" in match.tokens:
        return match.tokens["clock"].meaning
    token = first_token(match, "hour", "late_hour", "with_colon", "without_colon")
    figures = token.tag.partition(":")[2]
    if found := re.match(r"(\d\d?)[:.]?(\d\d)(?!\d)", figures):
        hour = int(found[1])
        minute = int(found[2])
    else:
        hour = int(figures)
        minute = match.tokens["minute"].meaning if "minute" in match.tokens else 0
    return Clock(hour * _HOUR + minute, is_sure=hour * _HOUR >= _HALF_DAY or figures.startswith("0"))


def _clock(match: Match, scan: Scan) -> Tagged:
    return "clock", _said(match)


def _clock_of_24_hours(match: Match, scan: Scan) -> Tagged:
    return "clock", replace(_said(match), is_sure=True)


def _off_the_hour(direction: int, minutes: int = 0) -> MatchReader:
    def read(match: Match, scan: Scan) -> Tagged:
        clock = _said(match)
        offset = minutes or first_token(match, "minutes", "round_minutes", "minute").meaning
        return "clock", replace(clock, minutes=(clock.minutes + direction * offset) % _DAY)

    return read


def _in_half(is_late: bool) -> MatchReader:
    def read(match: Match, scan: Scan) -> Tagged:
        clock = _said(match)
        return "clock", clock if clock.minutes >= _HALF_DAY + _HOUR else clock.in_half(is_late)

    return read


def _at_night(match: Match, scan: Scan) -> Tagged:
    clock = _said(match)
    if clock.minutes >= _HALF_DAY + _HOUR:
        return "clock", clock
    return "clock", clock.in_half(is_late=clock.minutes % _HALF_DAY >= _END_OF_NIGHT)


def _span(hours: Hours, *clocks: Clock) -> Tagged:
    return "time", (hours, 1.0 if any(clock.is_sure for clock in clocks) else GUESSED)


def _between(match: Match, scan: Scan) -> Tagged:
    """An end with no half of the day takes the one that makes the span shortest."""
    start = _said(match)
    end = match.tokens["last_clock"].meaning
    first = start.likely()
    last = end.likely()
    if not end.is_sure:
        morning = end.in_half(is_late=False).likely()
        last = morning if morning > first else end.in_half(is_late=True).likely()
    if not start.is_sure:
        afternoon = start.in_half(is_late=True).likely()
        first = afternoon if afternoon < last or last == time.min else start.in_half(is_late=False).likely()
    return _span(Hours(first, last if last >= first else time.max), start, end)


def _after(match: Match, scan: Scan) -> Tagged:
    return _span(Hours(earliest=_said(match).likely()), _said(match))


def _before(match: Match, scan: Scan) -> Tagged:
    latest = _said(match).likely()
    return _span(Hours(latest=time.max if latest == time.min else latest), _said(match))


def _exactly(match: Match, scan: Scan) -> Tagged:
    moment = _said(match).likely()
    return _span(Hours(moment, moment), _said(match))


def _greeting(match: Match, scan: Scan) -> Tagged | None:
    return None if "time" in scan.expects else (NO_VALUE, None)


def _part_of_day(first_hour: int, last_hour: int) -> MatchReader:
    return always("time", (Hours(time(first_hour), time(last_hour, 59)), 1.0))


_HALVES: list[ScanStep] = [("am", _in_half(is_late=False)), ("pm", _in_half(is_late=True)), ("at_night", _at_night)]
CLEAR_STEPS: list[ScanStep] = [
    ("midnight", always("clock", Clock(0))),
    ("noon", always("clock", Clock(_HALF_DAY))),
    ("half_past", _off_the_hour(1, 30)),
    ("quarter_past", _off_the_hour(1, 15)),
    ("quarter_to", _off_the_hour(-1, 15)),
    ("minutes_past", _off_the_hour(1)),
    ("minutes_to", _off_the_hour(-1)),
    ("clock_of_24_hours", _clock_of_24_hours),
    ("clock", _clock),
    *_HALVES,
]
LOOSE_STEPS: list[ScanStep] = [
    ("loose_minutes_to", _off_the_hour(-1)),
    ("loose_clock", _clock),
    ("other_end", _clock),
    *_HALVES,
]
SPAN_STEPS: list[ScanStep] = [
    ("greeting", _greeting),
    ("between", _between),
    ("after", _after),
    ("before", _before),
    ("exactly", _exactly),
    ("small_hours", _part_of_day(0, 5)),
    ("morning", _part_of_day(0, 11)),
    ("lunchtime", _part_of_day(12, 13)),
    ("afternoon", _part_of_day(12, 17)),
    ("long_afternoon", _part_of_day(12, 20)),
    ("evening", _part_of_day(18, 23)),
    ("whole_time", widened("time")),
    ("now", always("now")),
]
