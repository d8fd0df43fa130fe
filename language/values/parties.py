"""How many people, seats or tickets. The words are in each locale's parties.yaml."""

from dataclasses import dataclass

from ...locales import per_language
from ..grammar import Grammar, Match, Words, tagged, tokenize
from .scan import COMMON_BLANKS, Scan, ScanStep, Tagged, always, count_in, widened
from .value import Amount, Value

_COMPANIONS = ("one_companion", "two_companions", "uncounted_companions")


@dataclass(frozen=True)
class Members:
    """Some of a party, such as "my two kids"."""

    size: int | None
    """None if it was not said, as in "my kids"."""
    has_speaker: bool = False
    is_a_party: bool = False
    """To mention "my wife" is not to say how many are coming."""


def read_clear_parties(scan: Scan) -> None:
    rules = grammar(scan.language)
    scan.read(rules, MEMBER_STEPS)
    while scan.apply(rules, "together", _together):
        pass
    scan.read(rules, PARTY_STEPS)


def read_loose_parties(scan: Scan) -> None:
    """This runs after dates and times, which have the first claim on "for 3 May" and "for 7pm"."""
    scan.read(grammar(scan.language), LOOSE_STEPS)


def find_companions(text: str, language: str) -> list[Value]:
    """The words for whom the visitor is asking, such as "my daughter", whether or not they make a party."""
    said = Words(tokenize(text))
    found = (match for rule in _COMPANIONS for match in grammar(language).find(rule, said))
    return [
        Value("words", text[each.start : each.end], text[each.start : each.end], each.start, each.end) for each in found
    ]


@per_language
def grammar(language: str) -> Grammar:
    blanks = {
        **COMMON_BLANKS,
        "number": tagged("number", detail=r"\d{1,3}"),
        "last_count": COMMON_BLANKS["count"],
        "group": tagged("group"),
        "next_group": tagged("group"),
        "later_group": tagged("group"),
        "party": tagged("party"),
    }
    return Grammar(language, "parties", blanks)


def _members(match: Match, scan: Scan) -> Tagged:
    return "group", Members(count_in(match), is_a_party=True)


def _together(match: Match, scan: Scan) -> Tagged:
    first = match.tokens["group"].meaning
    second = match.tokens["next_group"].meaning
    has_speaker = first.has_speaker or second.has_speaker
    if first.size is None or second.size is None:
        return "group", Members(None, has_speaker)
    if first.has_speaker and second.has_speaker:  # "my wife and I, and I…"
        return "group", first
    return "group", Members(first.size + second.size, has_speaker, is_a_party=True)


def _with_speaker(match: Match, scan: Scan) -> Tagged | None:
    group = match.tokens["group"].meaning
    if group.size is None or group.has_speaker:
        return None
    return "party", group.size + 1


def _whole_group(match: Match, scan: Scan) -> Tagged | None:
    group = match.tokens["group"].meaning
    return ("party", group.size) if group.is_a_party else None


def _total(match: Match, scan: Scan) -> Tagged:
    return "party", count_in(match)


def _undecided(match: Match, scan: Scan) -> Tagged:
    least, most = sorted((count_in(match), match.tokens["last_count"].meaning))
    return "amount", Amount(least, most, "people")


MEMBER_STEPS: list[ScanStep] = [
    ("undecided", _undecided),
    ("members", _members),
    ("one_companion", always("group", Members(1))),
    ("another_companion", always("group", Members(1))),
    ("two_companions", always("group", Members(2))),
    ("uncounted_companions", always("group", Members(None))),
    ("speaker", always("group", Members(1, has_speaker=True))),
    ("others", _members),
]
PARTY_STEPS: list[ScanStep] = [
    ("with_speaker", _with_speaker),
    ("whole_group", _whole_group),
    ("total", _total),
    ("alone", always("party", 1)),
    ("pair", always("party", 2)),
]
LOOSE_STEPS: list[ScanStep] = [("loose_total", _total), ("whole_party", widened("party"))]
