"""Plans in AgentSpeak's form: `@label +trigger : context <- body.`"""

import operator
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ...faults import Fault, Faults, SetupError, suggest
from .beliefs import AGENTS_INTENTS, FLAGS, VISITORS_INTENTS, WITH_A_SLOT, Tables

_TOKEN = re.compile(r'"[^"\n]*"|//[^\n]*|/\*.*?\*/|<-|[<>]=?|\\?==|!=|\w+|\S', re.DOTALL)
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "!=": operator.ne,
    "==": operator.eq,
    "\\==": operator.ne,
}
_FACTS = ("table", "matches", "narrowing", *FLAGS, "true")
Bindings = dict[str, str]


class Literal(NamedTuple):
    name: str
    argument: str = ""
    source: str = ""
    negated: bool = False


class Comparison(NamedTuple):
    left: str
    sign: str
    right: str


@dataclass(frozen=True)
class Plan:
    label: str
    trigger: Literal
    context: Sequence[Literal | Comparison]
    body: Sequence[Literal]


def intentions(plans: Sequence[Plan], base: Sequence[str], table: str) -> list[tuple[str, list[Literal]]]:
    """For each belief of this turn, the first plan that applies. If none does, the first for the goal `!respond`."""
    beliefs = [form for belief in base for form in _forms(belief, table)]
    events = [_forms(belief, table) for belief in base if _was_just_said(belief)]
    chosen = [found for event in events if (found := _first(plans, event, beliefs))]
    if chosen:
        return chosen
    responding = _first(plans, [Literal("!respond")], beliefs)
    return [responding] if responding else []


def _was_just_said(belief: str) -> bool:
    """Such a belief has its table's name before its intent, and no annotation: `hotel_inform(area)`."""
    return "_" in belief.partition("(")[0] and "[" not in belief


def _first(
    plans: Sequence[Plan], event: Sequence[Literal], beliefs: Sequence[Literal]
) -> tuple[str, list[Literal]] | None:
    for plan in plans:
        for triggered in _solutions([plan.trigger], event, {}):
            for bound in _solutions(plan.context, beliefs, triggered):
                return plan.label, [Literal(step.name, bound.get(step.argument, step.argument)) for step in plan.body]
    return None


@lru_cache(maxsize=4096)
def _forms(belief: str, table: str) -> tuple[Literal, ...]:
    """`hotel_request(phone)` is also `request(phone)` while the talk is of hotels."""
    found = re.fullmatch(r"(\w+)(?:\((.*)\))?(?:\[(\w+)\])?", belief)
    assert found
    whole = Literal(found[1], found[2] or "", found[3] or "")
    short = whole._replace(name=whole.name.removeprefix(f"{table}_"))
    return (whole,) if short == whole else (whole, short)


def _is_variable(term: str) -> bool:
    return term[:1].isupper() or term == "_"


def _solutions(
    context: Sequence[Literal | Comparison], beliefs: Sequence[Literal], bound: Bindings
) -> Iterator[Bindings]:
    if not context:
        yield bound
        return
    first, *rest = context
    if isinstance(first, Comparison):
        found = [bound] if _compares(first, bound) else []
    elif first.negated:
        found = [] if _unified(first, beliefs, bound) else [bound]
    else:
        found = _unified(first, beliefs, bound)
    for each in found:
        yield from _solutions(rest, beliefs, each)


def _compares(comparison: Comparison, bound: Bindings) -> bool:
    left = bound.get(comparison.left, comparison.left)
    right = bound.get(comparison.right, comparison.right)
    compare = _COMPARE[comparison.sign]
    if left.isdecimal() and right.isdecimal():
        return compare(int(left), int(right))
    return compare(left, right)


def _unified(literal: Literal, beliefs: Sequence[Literal], bound: Bindings) -> list[Bindings]:
    """The bindings with which each belief that fits the literal makes it true."""
    wanted = bound.get(literal.argument, literal.argument)
    found = []
    for belief in (*beliefs, Literal("true")):
        if belief.name != literal.name or belief.source != literal.source:
            continue
        if wanted[:1].isupper():
            found.append(bound | {wanted: belief.argument})
        elif wanted in ("", "_", belief.argument):
            found.append(bound)
    return found


def read_plans(text: str, place: str, tables: Tables) -> list[Plan]:
    tokens = [(found[0], text.count("\n", 0, found.start()) + 1) for found in _TOKEN.finditer(text)]
    tokens = [(token, line) for token, line in tokens if not token.startswith(("//", "/*"))]
    plans = []
    faults = Faults()
    start = 0
    while start < len(tokens):
        after_full_stops = (at + 1 for at in range(start, len(tokens)) if tokens[at][0] == ".")
        end = next(after_full_stops, len(tokens))
        with faults:
            plans.append(_Parser(tokens[start:end], place, tables).plan())
        start = end
    faults.raise_any()
    return plans


class _Parser:
    def __init__(self, tokens: Sequence[tuple[str, int]], place: str, tables: Tables) -> None:
        self._tokens = tokens
        self._place = place
        self._tables = tables
        self._at = 0
        self._bound: set[str] = set()

    def plan(self) -> Plan:
        label = self._word() if self._takes("@") else f"line {self._tokens[0][1]}"
        self._expect("+")
        if self._takes("!"):
            self._one_of(self._word(), ["respond"], "goal")
            trigger = Literal("!respond")
        else:
            trigger = self._belief()
        if trigger.source or trigger.name in _FACTS:
            problem = "Only what the visitor has just said can trigger a plan."
            raise self._fault(problem, "Use +!respond, and a context.")
        context = []
        while self._takes("&" if context else ":"):
            context.append(self._condition())
        self._expect("<-")
        body = [self._action()]
        while self._takes(";"):
            body.append(self._action())
        self._expect(".")
        return Plan(label, trigger, context, body)

    def _condition(self) -> Literal | Comparison:
        if self._takes("not"):
            return self._belief(binds=False)._replace(negated=True)
        if self._peek(1) not in _COMPARE:
            return self._belief()
        left = self._known(self._word())
        sign = self._peek()
        self._at += 1
        return Comparison(left, sign, self._known(self._word()))

    def _belief(self, binds: bool = True) -> Literal:
        name = self._word()
        argument = self._enclosed("(", ")")
        source = self._enclosed("[", "]")
        self._one_of(source, ["", "earlier", "self"], "annotation")
        intents = AGENTS_INTENTS if source == "self" else VISITORS_INTENTS
        owners = {f"{table}_{intent}": [table] for table in self._tables for intent in intents}
        facts = () if source else _FACTS
        self._one_of(name, [*intents, *owners, *facts], "belief")
        if _is_variable(argument):
            if binds and argument != "_":
                self._bound.add(argument)
        elif name == "table":
            self._one_of(argument, self._tables, "table")
        elif name == "matches" and not argument.isdecimal():
            raise self._fault("matches takes a number or a variable.", "Write matches(0), or matches(N) & N > 3.")
        elif argument and name != "matches":
            self._one_of(argument, ["none", *self._slots(owners.get(name, self._tables))], "column")
        return Literal(name, argument, source)

    def _action(self) -> Literal:
        name = self._word()
        argument = self._enclosed("(", ")")
        self._one_of(name, [*AGENTS_INTENTS, "say", "policy"], "action")
        needs_an_argument = name in (*WITH_A_SLOT, "say")
        needs_quotes = name == "say"
        if bool(argument) != needs_an_argument or argument.startswith('"') != needs_quotes:
            fix = 'Write inform(COLUMN), request(COLUMN), say("…"), or none.'
            raise self._fault(f"'{name}' has the wrong argument.", fix)
        if name in WITH_A_SLOT and not _is_variable(self._known(argument)):
            columns = [column for table in self._tables.values() for column in table.columns.values()]
            self._one_of(argument, [column.id for column in columns], "column")
            if name == "request" and not any(argument in table.open_to_plans for table in self._tables.values()):
                fix = "Ask for one with a few values that repeat."
                raise self._fault(f"Visitors cannot be asked to choose a '{argument}'.", fix)
        return Literal(name, argument)

    def _slots(self, tables: Sequence[str] | Tables) -> list[str]:
        return [slot for name in tables for slot in self._tables[name].slots]

    def _known(self, term: str) -> str:
        if _is_variable(term) and term not in self._bound:
            raise self._fault(f"The variable {term} has no value yet.", "Use it first in the trigger or a belief.")
        return term

    def _one_of(self, name: str, known: Sequence[str] | Tables, what: str) -> None:
        if name not in known:
            raise self._fault(f"There is no {what} '{name}'.", suggest(name, {*filter(None, known)}))

    def _enclosed(self, opening: str, closing: str) -> str:
        if not self._takes(opening):
            return ""
        inside = self._word()
        self._expect(closing)
        return inside

    def _word(self) -> str:
        word = self._peek()
        if not re.match(r'\w|".', word):
            self._expect("a name")
        self._at += 1
        return word

    def _peek(self, ahead: int = 0) -> str:
        return self._tokens[self._at + ahead][0] if self._at + ahead < len(self._tokens) else ""

    def _takes(self, token: str) -> bool:
        if self._peek() != token:
            return False
        self._at += 1
        return True

    def _expect(self, token: str) -> None:
        if not self._takes(token):
            found = f"'{self._peek()}'" if self._peek() else "the end"
            raise self._fault(
                f"Expected '{token}', and found {found}.", "A plan is: +trigger : context <- action; action."
            )

    def _fault(self, problem: str, fix: str) -> SetupError:
        return SetupError(Fault(problem, fix, self._place, self._tokens[max(self._at - 1, 0)][1]))
