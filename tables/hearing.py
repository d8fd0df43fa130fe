"""What a reading asks of one table: wishes, questions, an order, and rows by their places."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..language.text import plain
from ..language.values.value import Value
from .column import Column
from .lexicon import CellMatch
from .measures import note_measures
from .notes import Heard, Mention, Notes, is_within, single_words
from .ordering import note_order, note_positions
from .phrases import note_phrases
from .prices import note_prices
from .search import Search, holds
from .stretches import note_stretches
from .wish import ANY, WORDS, Wish


def hear(notes: Notes) -> Heard:
    note_prices(notes)
    note_stretches(notes)
    cells = _cells(notes)
    notes.mentions = [*_mentions(notes, [*notes.used, *(same_words[0] for same_words in cells)])]
    for same_words in cells:
        _note_cell(notes, same_words)
    note_order(notes)
    note_positions(notes)
    note_measures(notes)
    note_phrases(notes)
    _rule_out_alternatives(notes)
    heard, found = notes.heard, [value for values in notes.found.values() for value in values]
    heard.is_faint = bool(found) and len(found) == len(notes.stray) and not (heard.has_amounts or heard.order)
    heard.wishes = _without_a_stray_word(notes) or _wishes(notes)
    _add_to_earlier_words(notes)
    _note_mentions(notes)
    return heard


def _rule_out_alternatives(notes: Notes) -> None:
    """ "No tutorials or posters" rules out both, though the reader knew only one of them for a value."""
    unwanted = [value for found in notes.found.values() for value in found if value.ruled_out]
    ors = [cue for cue in notes.aspects("cue") if cue.value == "or"]
    starts = {cue.end + 1 for cue in ors if any(value.end + 1 == cue.start for value in unwanted)}
    for found in notes.found.values():
        found[:] = [replace(value, ruled_out=True) if value.start in starts else value for value in found]


def _wishes(notes: Notes, without: Sequence[Value] = ()) -> dict[str, Wish]:
    kept = {column: [each for each in found if not is_within(each, without)] for column, found in notes.found.items()}
    name = notes.lexicon.table.name.id
    if (
        notes.reading.has_cue("or") and name in kept and WORDS in kept
    ):  # "genes or volcanoes", though only one is in a name
        kept[WORDS] += kept.pop(name)
    return notes.heard.wishes | {column: _wish_of(notes, column, found) for column, found in kept.items() if found}


def _without_a_stray_word(notes: Notes) -> dict[str, Wish] | None:
    """If that word alone stands between the message's other values and some rows. The reply then names it."""

    def count(wishes: dict[str, Wish]) -> int:
        return len(Search(wishes, today=notes.search.today).rows(notes.lexicon.table))

    if not notes.stray or count(_wishes(notes)):
        return None
    trials = ((word, _wishes(notes, without=[word])) for word in notes.stray)
    met = [(word, wishes) for word, wishes in trials if any(w.among for w in wishes.values()) and count(wishes)]
    if not met:
        return None
    word, wishes = min(met, key=lambda each: count(each[1]))
    notes.heard.unused.append(word.text)
    return wishes


def _add_to_earlier_words(notes: Notes) -> None:
    """After "a burger", "with bacon" wants both words, if some row has them."""
    table, wishes = notes.lexicon.table, notes.heard.wishes
    for column in (table.name.id, WORDS) if notes.reading.has_cue("adds") else ():
        earlier, later = notes.search.wants.get(column, ANY).among, wishes.get(column, ANY).among
        if len(earlier) == len(later) == 1 and holds(table, column, both := Wish((f"{earlier[0]} {later[0]}",))).any():
            wishes[column] = both


def _cells(notes: Notes) -> list[list[Value]]:
    """Those of one phrase together. The table's own name is none, though a column of kinds may have it."""
    by_phrase = defaultdict[tuple[int, str], list[Value]](list)
    stretches = [*notes.used]
    for value in (each for each in notes.values("cell") if each.value in notes.lexicon.spellings.get(each.slot, ())):
        if is_within(value, stretches):
            continue
        if plain(value.text) == notes.lexicon.table.id:
            notes.heard.names_the_table = True
            notes.used.append(value)
        else:
            by_phrase[value.start, value.text].append(value)
    return [*by_phrase.values()]


def _note_cell(notes: Notes, same_words: Sequence[Value]) -> None:
    by_column = {notes.lexicon.table.columns[value.slot]: value for value in same_words}

    def rank(column: Column) -> tuple[bool, bool, int]:
        rows = column.holds(Wish((by_column[column].value,)))
        return (column.kind == "name") != notes.reading.has_cue("compare"), column.id in notes.found, -int(rows.sum())

    columns = sorted(by_column, key=rank) if len(by_column) > 1 else [*by_column]
    value = by_column[notes.chosen_for(same_words[0], columns) or columns[0]]
    notes.note(value, CellMatch(value.slot, value.value))


def _mentions(notes: Notes, cells: Sequence[Value]) -> Iterator[Mention]:
    lexicon, columns = notes.lexicon, notes.lexicon.table.columns
    slots = [value for value in notes.values("slot") if value.slot in columns and not is_within(value, cells)]
    yield from (Mention(value, [columns[value.slot]]) for value in slots)
    for aspect in notes.aspects("ask", "lead"):
        is_a_label = aspect.kind == "ask" and any(
            slot.start <= aspect.start <= aspect.end <= slot.end for slot in slots
        )
        leads_its_own = aspect.kind == "lead" and is_within(aspect, notes.values("date", "time"))  # "at 9:30"
        if not (is_a_label or leads_its_own or is_within(aspect, cells) or lexicon.is_its_noun(aspect.text)):
            columns_meant = lexicon.with_sense(aspect.value, or_else=aspect.kind == "ask")
            yield Mention(aspect, notes.without_other_prices(columns_meant))
    for word in (word for run in (*notes.reading.left_over, *notes.reading.wording) for word in single_words(run)):
        if not is_within(word, [*slots, *cells, *notes.aspects("ask")]) and (labelled := lexicon.labelled(word.value)):
            yield Mention(word, labelled)


def _note_mentions(notes: Notes) -> None:
    """A column that is named with no value is asked about, unless its name is a wish of its own."""
    heard, is_indifferent = notes.heard, notes.reading.has_cue("indifferent")
    leads = notes.aspects("lead") if heard.wishes else []  # "leaving on Monday" asks for no hour
    leading = {(lead.start, lead.end) for lead in leads}
    asking = (each for each in notes.mentions if (each.said.start, each.said.end) not in leading)
    for mention in (each for each in asking if each.said.kind != "lead"):
        if not mention.columns and not is_within(mention.said, notes.used):
            heard.lacking.append(mention.said.value)
        for column in (column for column in mention.columns if column.id not in heard.wishes):
            if is_indifferent:
                heard.wishes[column.id] = ANY
            elif column.kind == "yes_no" and len(mention.columns) == 1:
                heard.wishes[column.id] = Wish(("no" if mention.said.ruled_out else "yes",))
            elif column.id not in heard.asked:
                heard.asked.append(column.id)
    if is_indifferent and notes.asking and not heard.wishes:
        heard.wishes[notes.asking] = ANY


def _wish_of(notes: Notes, column: str, found: Sequence[Value]) -> Wish:
    """ "Black" and "holes" are one wish if a row has both. Otherwise any one of the values will do."""
    wanted = tuple(dict.fromkeys(value.value for value in found if not value.ruled_out))
    together = Wish((" ".join(wanted),))
    between = range(min(value.end for value in found), max(value.start for value in found))
    are_alternatives = any(cue.value == "or" and cue.start in between for cue in notes.aspects("cue"))
    are_several_rows = notes.reading.has_cue("compare") or are_alternatives
    if len(wanted) > 1 and not are_several_rows and holds(notes.lexicon.table, column, together).any():
        wanted = together.among
    return Wish(wanted, tuple(value.value for value in found if value.ruled_out))
