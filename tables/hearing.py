"""What a reading asks of one table: wishes, questions, an order, and rows by their places."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from ..language import cues
from ..language.text import content_words, plain, words
from ..language.values.aspects import is_asked
from ..language.values.value import Value
from .column import Column
from .lexicon import CellMatch
from .measures import note_measures
from .names import note_names
from .notes import Heard, Mention, Notes, contains, follows, introduction_in, is_within
from .ordering import note_order, note_positions
from .phrases import note_phrases
from .prices import note_prices
from .search import Search, holds
from .stretches import note_stretches
from .weekdays import settle_a_weekday
from .wish import ANY, WORDS, Wish

_CLAUSE = re.compile(r"[^.,;!?]+[.,;!?]*")


def hear(notes: Notes) -> Heard:
    _note_an_introduction(notes)
    note_prices(notes)
    note_stretches(notes)
    cells = _cells(notes)
    taken = [*notes.used, *(same_words[0] for same_words in cells)]
    notes.mentions = list(_mentions(notes, taken))
    for same_words in cells:
        _note_cell(notes, same_words)
    note_order(notes)
    note_positions(notes)
    note_measures(notes)
    note_phrases(notes)
    _rule_out_alternatives(notes)
    note_names(notes)
    heard = notes.heard
    heard.is_faint = _has_only_chance_words(notes)
    heard.wishes = _without_a_chance_word(notes) or _wishes(notes)
    settle_a_weekday(notes)
    _add_to_earlier_words(notes)
    _note_mentions(notes)
    named = heard.wishes.get(notes.table.name.id, ANY).among
    heard.names_a_row = any(len(content_words(name)) > 1 for name in named)
    heard.strays_in_passing = _strays_in_passing(notes)
    return heard


def _strays_in_passing(notes: Notes) -> bool:
    reading = notes.reading
    strange = set(words(" ".join(notes.heard.unused)))
    if notes.heard.unknown or not strange:
        return False
    for clause in _CLAUSE.finditer(reading.text):
        has_a_wish = any(used.overlaps(*clause.span()) for used in notes.used)
        is_a_remark = not (has_a_wish or cues.is_request(clause[0].strip(), reading.language))
        if not is_a_remark and strange.intersection(words(clause[0])):
            return False
    return True


def _note_an_introduction(notes: Notes) -> None:
    """The words of "I'm Ana Lima, my e-mail is ..." wish for no speaker, and ask for no address."""
    introduction = introduction_in(notes.reading)
    kinds = {value.kind for value in introduction}
    notes.used += [*introduction, *(aspect for aspect in notes.aspects("ask") if aspect.value in kinds)]


def _has_only_chance_words(notes: Notes) -> bool:
    if notes.heard.has_amounts or notes.heard.order:
        return False
    found = sum(map(len, notes.found.values()))
    return found > 0 and found == len(notes.chance_words) and not _meet_in_a_row(notes)


def _meet_in_a_row(notes: Notes) -> bool:
    """Several words that one row has are no chance. If its name has one of them, one other word may be strange."""
    tolerated = 1 if notes.table.name.id in notes.found else 0
    if len(notes.chance_words) == 1 or len(" ".join(notes.heard.strange).split()) > tolerated:
        return False
    masks = [
        holds(notes.table, column, Wish((value.value,))) for column, found in notes.found.items() for value in found
    ]
    return bool(np.logical_and.reduce(masks).any())


def _rule_out_alternatives(notes: Notes) -> None:
    """In "no tutorials or posters" both are ruled out, though the reader knew only one of them for a value."""
    unwanted = [value for value in chain(*notes.found.values()) if value.ruled_out]
    links = [cue for cue in notes.cues("or") if any(follows(cue, value) for value in unwanted)]
    for found in notes.found.values():
        for at, value in enumerate(found):
            if any(follows(value, link) for link in links):
                found[at] = replace(value, ruled_out=True)


def _wishes(notes: Notes, without: Sequence[Value] = ()) -> dict[str, Wish]:
    kept = {}
    for column, found in notes.found.items():
        kept[column] = [value for value in found if not is_within(value, without)]
    name = notes.table.name.id
    # In "genes or volcanoes" either word will do, though only one of them is in a row's name.
    if notes.reading.has_cue("or") and name in kept and WORDS in kept:
        kept[WORDS] += kept.pop(name)
    return notes.heard.wishes | {column: _wish_of(notes, column, found) for column, found in kept.items() if found}


def _without_a_chance_word(notes: Notes) -> dict[str, Wish] | None:
    """The wishes less one chance word, if only that word keeps them from matching rows. The reply then names it."""

    def count(wishes: dict[str, Wish]) -> int:
        return len(Search(wishes, today=notes.search.today).rows(notes.table))

    if not notes.chance_words or count(_wishes(notes)):
        return None
    met = []
    for word in notes.chance_words:
        wishes = _wishes(notes, without=[word])
        if any(wish.among for wish in wishes.values()) and count(wishes):
            met.append((word, wishes))
    if not met:
        return None
    word, wishes = min(met, key=lambda each: count(each[1]))
    notes.heard.unused.append(word.text)
    return wishes


def _add_to_earlier_words(notes: Notes) -> None:
    """After "a burger", "with bacon" wants both words, if some row has them."""
    if not notes.reading.has_cue("adds"):
        return
    for column in (notes.table.name.id, WORDS):
        earlier = notes.search.wants.get(column, ANY).among
        later = notes.heard.wishes.get(column, ANY).among
        if len(earlier) == len(later) == 1:
            both = Wish((f"{earlier[0]} {later[0]}",))
            if holds(notes.table, column, both).any():
                notes.heard.wishes[column] = both


def _cells(notes: Notes) -> list[list[Value]]:
    """The cells that the reader found, grouped by phrase. The table's own name is none, though a column may have it."""
    by_phrase = defaultdict[tuple[int, str], list[Value]](list)
    stretches = list(notes.used)
    for value in notes.values("cell"):
        is_in_this_table = value.value in notes.lexicon.spellings.get(value.slot, ())
        if not is_in_this_table or is_within(value, stretches):
            continue
        if plain(value.text) == notes.table.noun:
            notes.heard.names_the_table = True
            notes.used.append(value)
        else:
            by_phrase[value.start, value.text].append(value)
    return list(by_phrase.values())


def _note_cell(notes: Notes, same_words: Sequence[Value]) -> None:
    """Notes a phrase in one of the columns that have it for a value."""
    by_column = {notes.table.columns[value.slot]: value for value in same_words}

    def rank(column: Column) -> tuple[bool, bool, int]:
        """A name goes first only in a comparison. Then goes a column with no value yet, and then the most rows."""
        is_less_likely = (column.kind == "name") != notes.reading.has_cue("compare")
        rows = column.holds(Wish((by_column[column].value,)))
        return is_less_likely, column.id in notes.found, -int(rows.sum())

    columns = sorted(by_column, key=rank) if len(by_column) > 1 else list(by_column)
    column = notes.chosen_for(same_words[0], columns) or columns[0]
    value = by_column[column]
    notes.note(value, CellMatch(value.slot, value.value))


def _mentions(notes: Notes, taken: Sequence[Value]) -> Iterator[Mention]:
    lexicon = notes.lexicon
    columns = notes.table.columns
    slots = [value for value in notes.values("slot") if value.slot in columns and not is_within(value, taken)]
    yield from (Mention(value, [columns[value.slot]]) for value in slots)
    for aspect in notes.aspects("ask", "lead"):
        asks = aspect.kind == "ask"
        is_a_label = asks and any(contains(slot, aspect) for slot in slots)
        leads_its_own = not asks and is_within(aspect, notes.values("date", "time"))  # "at 9:30"
        if not (is_a_label or leads_its_own or is_within(aspect, taken) or lexicon.is_its_noun(aspect.text)):
            columns_meant = lexicon.with_sense(aspect.value, or_else=asks)
            yield Mention(aspect, notes.without_other_prices(columns_meant))
    explained = [*slots, *taken, *notes.aspects("ask")]
    for word in notes.loose_words:
        if not is_within(word, explained) and (labelled := lexicon.labelled(word.value)):
            yield Mention(word, labelled)


def _note_mentions(notes: Notes) -> None:
    """A column that is named with no value is asked about, unless its name is a wish of its own."""
    heard = notes.heard
    is_indifferent = notes.reading.has_cue("indifferent")
    leads = notes.aspects("lead") if heard.wishes else []  # "leaving on Monday" asks for no hour
    leading = {(lead.start, lead.end) for lead in leads}
    for mention in notes.mentions:
        said = mention.said
        if said.kind == "lead" or (said.start, said.end) in leading:
            continue
        if not mention.columns and not is_within(said, notes.used):
            heard.lacking.append(said.value)
        asks_the_price = is_asked("price", [said])  # a column "Free" answers that with a no too
        for column in mention.columns:
            if column.id in heard.wishes:
                continue
            if is_indifferent:
                heard.wishes[column.id] = ANY
            elif column.kind == "yes_no" and len(mention.columns) == 1 and not asks_the_price:
                heard.wishes[column.id] = Wish(("yes" if _wants_it(column, said) else "no",))
            elif column.id not in heard.asked:
                heard.asked.append(column.id)
    if is_indifferent and notes.asking and not heard.wishes:
        heard.wishes[notes.asking] = ANY


def _wants_it(column: Column, said: Value) -> bool:
    """To rule out gluten is to want a yes in the column "Without gluten"."""
    return not said.ruled_out or column.names_a_lack


def _wish_of(notes: Notes, column: str, found: Sequence[Value]) -> Wish:
    """Words such as "black" and "holes" are one wish if a row has both. Otherwise any one of them will do."""
    wanted = tuple(dict.fromkeys(value.value for value in found if not value.ruled_out))
    together = Wish((" ".join(wanted),))
    between = range(min(value.end for value in found), max(value.start for value in found))
    are_alternatives = any(cue.start in between for cue in notes.cues("or"))
    are_several_rows = notes.reading.has_cue("compare") or are_alternatives
    if len(wanted) > 1 and not are_several_rows and holds(notes.table, column, together).any():
        wanted = together.among
    return Wish(wanted, tuple(value.value for value in found if value.ruled_out))
