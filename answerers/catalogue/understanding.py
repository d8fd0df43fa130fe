"""Reads a message as acts. It needs no training: it knows the tables' own values, and the lexicon's words for them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from ...language.numbers import in_digits
from ...language.options import yes_or_no
from ...language.text import ANY_FUNCTION_WORD, plain, word_set
from .beliefs import SAME, Act, Beliefs
from .lexicon import WEEKDAYS, group_of, key, lexicon, singular
from .table import ANY, Column, Table

_LONGEST_PHRASE = 9
_ENDS = ("origin", "destination")
_TOKEN = re.compile(r"\d{1,2}:\d\d|\d+(?:[.,]\d+)?|[^\W_]+|[.?!,;]")
_INDIFFERENT = re.compile(
    r"\b((do|does) ?n ?(o ?)?t (really )?(care|matter|mind|need|have (a|an|any) (\w+ )?preference)|"
    r"no (\w+ )?preference|not (picky|important|particular)|is ?n t important|any (\w+ ){0,3}(fine|ok|okay|will do)|"
    r"whatever|anywhere|tanto faz|qualquer|nao importa)\b|^any$"
)
_ASKS = re.compile(r"\?|\b(whats?|which|how|when|where|tell|give|get|know|provide|need|have|like|please|qual|onde)\b")
_ASKS_WHETHER = re.compile(
    r"\b((do|does|is|are) (it|they|that|this|there|the)|if (it|they|there|the)|whether|(ele|ela|la) tem)\b"
)
_INTENTS = {
    "nobook": r"\b(n t|nt|not|no|nao)( \w+){0,5} (book|booking|reserv\w+)\b",
    "book": r"\b(book|booked|booking|reserv\w+|enrol+|sign me up|inscrev\w+|matricul\w+)\b",
    "pick": r"\b(pick|choose|select) (one|1|for|any)"
    r"|\b(recommend\w*|suggest\w*|surprise me|favou?rite|any ?one|recomend\w+|escolh[ae])\b",
    "more": r"\b(another (one|1|option)|other (ones|options)|something else|show more|more options|outras? opc\w+)\b"
    r"|^(more|mais|mostr\w+ mais)$",
}
_SIGNS = {
    "<=": r"(under|below|less than|up to|at most|max|maximum|cheaper than|no more than|before"
    r"|ate|menos de|antes d\w+)( r)?$",
    ">=": r"(over|above|more than|at least|minimum|after|pelo menos|mais de|acima de|depois d\w+)( r)?$",
}
_NEGATED = re.compile(r"\b(not|without|no|except|anything but|sem|nao|exceto)( (in|on|at|the|a|an|free|any|no|na|o))*$")
_ELSEWHERE = re.compile(r"\b(as|near|from|to|at|of|between|and|by|leave|leaving|than) (the|my|our|that)$")
_FOOD = re.compile(
    r"\b([a-z]{4,}) (?=food\b|cuisine\b)|\b([a-z]+(?:an|ese|ish|ch|ss|que|ek)) (?=restaurant|place)"
    r"|(?:comida|cozinha) ([a-z]{4,})\b"
)
_VAGUE = word_set("""
    good great nice best local some same any free particular specific certain different that type kind serve serves
    serving other lunch priced
""")
_ARTICLES, _ABOUT = (["a"], ["an"], ["any"], ["some"], ["have"]), (["on"], ["about"], ["de"], ["sobre"])
_AFRESH = re.compile(
    r"\b(start (over|again|afresh)|new search|(show|list|see)( me)? (them )?(all|everything)"
    r"|recomec\w+|nova busca|(mostr\w+|ver|list\w+) (tud|tod)[oa]s?)\b"
)


@dataclass(frozen=True)
class _Meaning:
    table: str
    slot: str = ""
    """Empty if the phrase names the table."""
    value: str = ""
    """Empty if it names the slot."""


@dataclass(frozen=True)
class _Mention:
    start: int
    end: int
    meanings: Sequence[_Meaning]


class Understanding:
    def __init__(self, tables: Mapping[str, Table], own_words: Mapping[str, Mapping[str, Sequence[str]]]) -> None:
        self._tables, self._phrases = tables, defaultdict[str, list[_Meaning]](list)
        for name, table in tables.items():
            own = {key(word): others for word, others in own_words.get(name, {}).items()}
            for word, phrases, meaning in _vocabulary(table, tables):
                for phrase in {*map(key, (word, *phrases, *own.get(key(word), ())))} - ANY_FUNCTION_WORD - {""}:
                    if meaning not in self._phrases[phrase]:
                        self._phrases[phrase].append(meaning)

    def acts(self, text: str, beliefs: Beliefs) -> list[Act]:
        tokens = _TOKEN.findall(_normal(text))
        mentions = [*self._mentions(tokens)]
        if (name := self._table_meant(tokens, mentions, beliefs)) is None:
            return []
        found: list[Act] = []
        ends = [at + 1 for at, token in enumerate(tokens) if token in ".?!"]
        for start, end in zip([0, *ends], [*ends, len(tokens)], strict=True):
            own = [_Mention(m.start - start, m.end - start, m.meanings) for m in mentions if start <= m.start < end]
            found += _Sentence(self._tables[name], tokens[start:end], own, beliefs).acts()
        told = {act.slot for act in found if act.intent == "inform"}
        found = [act for act in dict.fromkeys(found) if act.intent != "request" or act.slot not in told]
        is_named = any(_Meaning(name) in mention.meanings for mention in mentions)
        return found or ([Act(name, "inform")] if is_named or (name != beliefs.table and mentions) else [])

    def strange_wish(self, text: str, understood: Sequence[Act]) -> str | None:
        """The "knitting" of "a knitting course", if no table has it. The reply must not pass for a match."""
        tokens = _TOKEN.findall(_normal(text))
        mentions = [*self._mentions(tokens)]
        known = {tokens[at] for each in mentions for at in range(each.start, each.end)} | {a.value for a in understood}
        for each in mentions:
            before, after = tokens[max(each.start - 2, 0) : each.start], tokens[each.end : each.end + 2]
            around = [*before[1:] * (before[:1] in _ARTICLES), *after[1:] * (after[:1] in _ABOUT)]
            for word in around if any(not meaning.slot for meaning in each.meanings) else ():
                if len(word) > 3 and word.isalpha() and word not in known | ANY_FUNCTION_WORD | _VAGUE:
                    return word
        return None

    def _mentions(self, tokens: Sequence[str]) -> Iterator[_Mention]:
        at = 0
        while at < len(tokens):
            ends = range(min(at + _LONGEST_PHRASE, len(tokens)), at, -1)
            joined = ((end, singular("".join(tokens[at:end]))) for end in ends)
            phrases = ((end, phrase) for end, phrase in joined if end == at + 1 or len(phrase) > 3)  # "I'd" is no id
            end, phrase = next(((end, phrase) for end, phrase in phrases if phrase in self._phrases), (at + 1, ""))
            if phrase:
                yield _Mention(at, end, self._phrases[phrase])
            at = end

    def _table_meant(self, tokens: Sequence[str], mentions: Sequence[_Mention], beliefs: Beliefs) -> str | None:
        evidence = Counter[str]({beliefs.table: 1.2} if beliefs.table in self._tables else {})  # pyright: ignore
        current = self._tables.get(beliefs.table)
        goes_places = current is not None and "destination" in current.details.values()
        for mention in mentions:
            before = " ".join(tokens[: mention.start])
            telling = [m for m in mention.meanings if self._tables[m.table].details.get(m.slot) not in _ENDS]
            owners = {meaning.table for meaning in telling}
            for table in owners:
                own = [meaning for meaning in telling if meaning.table == table]
                is_a_row = any(meaning.slot == self._tables[table].name.id and meaning.value for meaning in own)
                if _Meaning(table) in own:
                    weight = 0.3 if _ELSEWHERE.search(before) else 3 + (table != beliefs.table)
                    weight += 2 * ("destination" in self._tables[table].details.values())  # it will name the others
                elif (column := self._tables[table].columns.get(own[0].slot)) and column.sense in _ENDS:
                    weight = 0.5  # a town is named in talk of anything
                else:
                    weight = 0.3 if is_a_row and goes_places else 2 if any(meaning.value for meaning in own) else 0.8
                evidence[table] += weight / (1 if _Meaning(table) in own else len(owners))  # pyright: ignore
        if not evidence and len(self._tables) == 1:
            return next(iter(self._tables))
        return max(evidence, key=evidence.__getitem__, default=None)


def _vocabulary(table: Table, tables: Mapping[str, Table]) -> Iterator[tuple[str, Sequence[str], _Meaning]]:
    """Each word that the table has, with others for it."""
    kind = table.id.replace("_", " ")
    yield kind, group_of(kind, "tables"), _Meaning(table.id)
    has_a_range = any(column.id == "pricerange" for column in table.columns.values())
    has_a_fee = any(column.sense == "fee" for column in table.columns.values())
    for column in table.columns.values():
        is_second_price = column.sense == "price" and (has_a_fee or (has_a_range and column.id != "pricerange"))
        if column.kind != "name" or column.sense in ("id", "car"):
            others = () if is_second_price else group_of(column.label, "columns")
            yield "" if is_second_price else column.label, others, _Meaning(table.id, column.id)
        for value in column.values if column.kind in ("name", "category") and not is_second_price else ():
            short = re.sub(rf"^(the|o|a) | ({kind}|hotel|restaurant|guest ?house|city cent(re|er))$", "", plain(value))
            others = [short] * (len(short) > 6) if column.kind == "name" else group_of(value, "values")
            if column.sense != "fee":
                yield value, others, _Meaning(table.id, column.id, value)
        if column.kind == "number" and column.sense in ("price", "fee"):
            low, high = np.nanquantile(column.quantities, (0.33, 0.67))
            for word, wanted in (("cheap", f"<={low:g}"), ("expensive", f">={high:g}"), ("free", "<=0")):
                if word != "free" or 0 in column.quantities:
                    yield word, group_of(word, "values"), _Meaning(table.id, column.id, wanted)
    for slot, sense in table.details.items():
        for day in WEEKDAYS if sense == "day" and slot not in table.columns else ():
            yield day, group_of(day, "values"), _Meaning(table.id, slot, day)
        places = (other.name for other in tables.values() if other.name.id == "name" and other is not table)
        for place in (
            (v for column in places for v in column.values) if sense in _ENDS and slot not in table.columns else ()
        ):
            yield place, [place.removeprefix("the ")] * (len(place) > 10), _Meaning(table.id, slot, place)
        if sense == "stay":
            yield "nights", (), _Meaning(table.id, slot)


def _normal(text: str) -> str:
    """With numbers in digits, but not the "one" of "that one", and with times as 19:30."""
    text = re.sub(
        r"(?i)\b(one|um|uma)\b(?! (hundred|thousand|night|day|person|ticket|star|noite|pessoa|estrela))", r"\1_", text
    )
    text = re.sub(r"(?i)\b(just )?(for )?(me|myself) (only|alone)|\bjust (for )?(me|myself)\b", "1 person", text)

    def time(found: re.Match[str]) -> str:
        hour = int(found[1]) % 12 + 12 * (found[3][0] == "p") if found[3] and int(found[1]) <= 12 else int(found[1])
        return f"{hour:02}:{found[2] or '00'}"

    return re.sub(r"\b(\d{1,2})(?:[:h](\d\d)|h\b|(?= ?[ap]\.?m\b))(?: ?([ap])\.?m\b\.?)?", time, in_digits(text))


class _Sentence:
    def __init__(self, table: Table, tokens: Sequence[str], mentions: Sequence[_Mention], beliefs: Beliefs) -> None:
        self._table, self._tokens, self._said = table, tokens, " ".join(tokens).strip(" .!")
        self._mentions = [
            _Mention(each.start, each.end, own)
            for each in mentions
            if (own := [meaning for meaning in each.meanings if meaning.table == table.id])
        ]
        self._taken = {
            at for each in mentions if any(m.value for m in each.meanings) for at in range(each.start, each.end)
        }
        self._is_current = beliefs.table == table.id
        self._search = beliefs.searches.get(table.id)
        self._asked = [act.slot for act in beliefs.said if act.intent == "request" and self._is_current]
        self._found_none = any(act.intent == "nooffer" for act in beliefs.said) and self._is_current
        self._senses = {**{slot: column.sense for slot, column in table.columns.items()}, **table.details}

    def acts(self) -> list[Act]:
        told = dict([*self._strange_food(), *self._values(), *self._numbers(), *self._the_same()])
        is_indifferent, asked = bool(_INDIFFERENT.search(self._said)), []
        for mention in self._mentions:
            for column in (
                self._table.columns[m.slot] for m in mention.meanings if m.slot in self._table.columns and not m.value
            ):
                if column.id in told:
                    continue
                if (value := self._value_by_name(column, mention, is_indifferent)) is not None:
                    told[column.id] = value
                elif not column.is_askable or (_ASKS.search(self._said) and not (told and self._is_a_cue(mention))):
                    asked.append(column.id)
        if is_indifferent and not told and self._asked and not re.search(_INTENTS["nobook"], self._said):
            told[self._asked[0]] = ANY
        if self._search and _AFRESH.search(self._said):
            told = dict.fromkeys(self._search.wants, ANY) | told
        if yes_or_no(self._said) == "no" and self._is_current:
            return [Act(self._table.id, *(("inform", self._asked[0], ANY) if self._asked else ("nobook",)))]
        intents = [intent for intent, pattern in _INTENTS.items() if re.search(pattern, self._said)]
        return [
            *(Act(self._table.id, "inform", slot, value) for slot, value in told.items()),
            *(Act(self._table.id, "request", slot) for slot in asked if slot not in told),
            *(Act(self._table.id, intent) for intent in intents if intent != "book" or "nobook" not in intents),
        ]

    def _before(self, at: int) -> str:
        return " ".join(self._tokens[max(at - 6, 0) : at])

    def _is_a_cue(self, mention: _Mention) -> bool:
        """As "leave" is in "I leave on Monday"."""
        return mention.end - mention.start == 1 and any(
            self._tokens[mention.start] in c for c in lexicon()["before"].values()
        )

    def _values(self) -> Iterator[tuple[str, str]]:
        last: tuple[str, str, int] = "", "", -9
        for mention in self._mentions:
            if not (values := {meaning.slot: meaning.value for meaning in mention.meanings if meaning.value}):
                continue
            names_the_table = _Meaning(self._table.id) in mention.meanings
            if names_the_table and (last[0] in values or not self._is_a_kind(mention)):
                continue  # "a hotel" is any lodging, unless it is set against the other kinds
            slot = self._chosen([*values], mention.start, but=last[0])
            value = values[slot]
            if _NEGATED.search(self._before(mention.start)) and value[0] not in "<>" and slot in self._table.columns:
                value = f"!={value}"
            elif last[0] == slot and self._tokens[last[2] : mention.start] in (["or"], ["ou"]):
                value = f"{last[1]}|{value}"
            elif last[0] == slot and self._before(mention.start).endswith(("instead of", "rather than", "em vez de")):
                continue
            if not (value.startswith("!=") and last[0] == slot):
                yield slot, value
                last = slot, value, mention.end

    def _is_a_kind(self, mention: _Mention) -> bool:
        before, after = self._before(mention.start), self._tokens[mention.end : mention.end + 1]
        is_marked = re.search(r"\b(type( of)?|is an?|be an?|actual)$", before) or after == ["type"]
        wants = self._search.wants if self._search and self._found_none else {}
        is_a_change = any(m.slot in wants for m in mention.meanings) and re.search(r"\ban?$", before)
        return bool(is_marked or is_a_change) and not re.search(r"\b(what|which|care)\b", before)

    def _chosen(self, slots: Sequence[str], at: int, but: str = "") -> str:
        """Of several that could take a value: the one that the nearest word before it points to, or that was asked."""
        starts = range(at - 1, -1, -1) if len(slots) > 1 else ()
        for cues, start in product((lexicon()["before"], lexicon()["loosely_before"]), starts):
            phrases = (self._tokens[start], " ".join(self._tokens[start : start + 2]))
            if pointed := [
                slot for slot in slots if any(phrase in cues.get(self._senses[slot], ()) for phrase in phrases)
            ]:
                return pointed[0]
        known = (*(self._search.wants if self._search else ()), but)
        return min(slots, key=lambda slot: (slot not in self._asked, slot in known, slot not in self._table.details))

    def _numbers(self) -> Iterator[tuple[str, str]]:
        columns = self._table.columns
        times = [
            s
            for s, sense in self._senses.items()
            if (columns[s].kind == "time" if s in columns else sense in ("time", "start", "end"))
        ]
        counts = [
            s
            for s, sense in self._senses.items()
            if (columns[s].kind == "number" if s in columns else sense in ("people", "stay"))
        ]
        for at, token in enumerate(self._tokens):
            if not token[0].isdigit() or at in self._taken:
                continue
            sign = next((sign for sign, pattern in _SIGNS.items() if re.search(pattern, self._before(at))), "")
            if ":" in token and times:
                slot = self._chosen(times, at)
                yield slot, (sign if slot in columns and len(times) == 1 else "") + token
            elif ":" not in token and (slot := self._counted(counts, at, sign)):
                sign = sign or (">=" if self._senses[slot] == "capacity" else "")
                yield slot, (sign if slot in columns else "") + token
                if self._senses[slot] == "capacity":
                    yield from ((field, token) for field, sense in self._table.details.items() if sense == "people")

    def _counted(self, slots: Sequence[str], at: int, sign: str) -> str | None:
        """What a number is of, by the word after it, or else by those before."""
        after, before = " ".join(self._tokens[at + 1 : at + 3]) + " ", self._before(at)
        names = {slot: [*group_of(slot, "details"), *group_of(slot, "columns")] for slot in slots}
        units = {
            slot: plain(re.sub(r"[\d.,]+", " ", self._table.columns[slot].values[0]))
            for slot in slots
            if slot in self._table.columns
        }
        for slot in slots:
            if any(after.startswith(f"{name} ") for name in filter(None, (*names[slot], units.get(slot)))):
                return slot
        near = {slot: max(before.rfind(name) for name in names[slot]) for slot in slots}
        if near and max(near.values()) >= max(len(before) - 20, 0):
            return max(near, key=near.__getitem__)
        wanted = (
            ("price", "fee") if sign else ("capacity", "people") if re.search(r"\b(for|para|be|are)$", before) else ()
        )
        return next((s for s in slots if self._senses[s] in wanted), next((s for s in slots if s in self._asked), None))

    def _the_same(self) -> Iterator[tuple[str, str]]:
        for found in re.finditer(
            r"\b(?:same|mesm[oa]) (\w+)(?: (\w+))?(?: (\w+))?|(\w+) (?=(?:is |be )?the same)", self._said
        ):
            said = {*map(key, filter(None, found.groups()))}
            for slot in self._senses:
                can_be_wished = slot not in self._table.columns or self._table.columns[slot].is_askable
                if can_be_wished and not said.isdisjoint(map(key, group_of(slot, "details", "columns"))):
                    yield slot, SAME

    def _value_by_name(self, column: Column, mention: _Mention, is_indifferent: bool) -> str | None:
        """What the sentence wants of a column that it names without one of its values."""
        if not column.is_askable:
            return None
        if is_indifferent:
            return ANY
        if column.kind == "yes_no":
            is_of_a_row = self._search and self._search.focus and _ASKS_WHETHER.search(self._said)
            return None if is_of_a_row else "no" if _NEGATED.search(self._before(mention.start)) else "yes"
        return None

    def _strange_food(self) -> Iterator[tuple[str, str]]:
        """Korean food is a wish even if no row has it, and the visitor should be told that none does."""
        for slot in (slot for slot, sense in self._senses.items() if sense == "food"):
            for found in _FOOD.finditer(self._said):
                word = next(filter(None, found.groups()))
                if word not in ANY_FUNCTION_WORD | _VAGUE and self._tokens.index(word) not in self._taken:
                    yield slot, word
