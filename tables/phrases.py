"""Finds what a message's other words stand for: words of cells, values by other names, or columns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from ..clients.models.dictionary import load_dictionary
from ..language.acts import OF_A_TABLE, Act
from ..language.encoder import Vectors
from ..language.naming import NameMatch
from ..language.plurals import looks_plural
from ..language.reading import LIKELY, SURE
from ..language.synonyms import root_of, synonyms_of
from ..language.text import content_words, plain, vocabulary, words
from ..language.values.spelling import spelt_out
from ..language.values.value import Value
from .column import Column
from .lexicon import PLACES, CellMatch
from .notes import Mention, Notes, follows, is_within, single_words
from .wish import WORDS

_MOST_RUNS = 6
"""Each run of words may cost a call of the encoder, and so may each word of one."""
_MOST_WORDS = 6
_WORDING = "wording"
_UNMARKED = ("words", _WORDING)
"""The kinds of phrase that the sentence does not mark as a subject or a place."""
_CLAUSE_END = re.compile(r"[.,;!?]")
_AN_ARTICLE = 5
"""In characters: room for an article and its spaces between two words."""
_FEW_WORDS = 3
"""A message this short may be nothing but a place."""
_SHORTEST_WORD = 3
_STATE_CODE_LENGTH = 2


def note_phrases(notes: Notes) -> None:
    for run in _runs(notes):
        for part in _parts(notes, run):
            _note_phrase(notes, part)


def _note_phrase(notes: Notes, phrase: Value) -> None:
    """Tries the phrase and then its words by their form, and after that both by their meaning."""
    if _note_by_form(notes, phrase):
        return
    each_word = single_words(phrase)[:_MOST_WORDS]
    if len(each_word) == 1:
        if not _note_by_meaning(notes, phrase):
            _note_unused(notes, each_word)
        return
    rest = [word for word in each_word if not _note_by_form(notes, word)]
    if len(rest) < len(each_word):
        if notes.heard.doubt and notes.heard.doubt[0] == phrase.text:
            notes.heard.doubt = None
        if notes.reading.has_cue("what"):
            return  # "what graphics card?" has found its column
    elif _note_by_meaning(notes, phrase):
        return
    _note_unused(notes, [word for word in rest if not _note_by_meaning(notes, word)])


def note_words_of(notes: Notes, phrase: Value) -> bool:
    """Notes a phrase whose words some cells have. Any column that has them will do, unless the message says which."""
    columns = _columns_with_words(notes, phrase)
    if not columns:
        return False
    is_wanted_nowhere = phrase.ruled_out and columns[0].kind == "name"  # "without egg", in its text either
    only = columns[0] if len(columns) == 1 and not is_wanted_nowhere else None
    chosen = notes.chosen_for(phrase, columns) or only
    column_id = chosen.id if chosen else WORDS
    notes.note(phrase, CellMatch(column_id, phrase.value))
    if phrase.ruled_out and _is_denied_in_the_cells_too(notes, phrase, columns):
        noted = notes.found[column_id]
        noted[-1] = replace(noted[-1], ruled_out=False)
    is_one_word = phrase.kind in _UNMARKED and phrase.text.islower() and " " not in phrase.text
    is_a_bare_number = phrase.kind == "number" and not phrase.unit
    is_in_a_category = any(column.kind == "category" for column in columns)
    if (is_one_word or is_a_bare_number) and not (is_in_a_category or _is_before_its_noun(notes, phrase)):
        notes.chance_words.append(phrase)
    return True


def _columns_with_words(notes: Notes, phrase: Value) -> list[Column]:
    columns = [column for column in notes.lexicon.having(phrase.value) if _may_be_in(notes, phrase, column)]
    places = [column for column in columns if column.sense in PLACES]
    if not _may_be_a_place(notes, phrase):
        return [column for column in columns if column not in places]
    return places if places and phrase.kind == "place" else columns


def _is_denied_in_the_cells_too(notes: Notes, phrase: Value, columns: Sequence[Column]) -> bool:
    """Whoever asks for "without alcohol" wants the rows that have the word, if they all say just that."""
    said = words(phrase.value)
    denial = words(notes.reading.text[: phrase.start])[-1:]
    counts = [(len(each.cells_with(said)), len(each.cells_with([*denial, *said]))) for each in columns]
    is_a_lack = not vocabulary(notes.reading.language, "lacking").isdisjoint(denial)
    return is_a_lack and all(with_the_word == denied > 0 for with_the_word, denied in counts)


def _may_be_in(notes: Notes, phrase: Value, column: Column) -> bool:
    """Names and long texts have all sorts of words, and so also those that a request is worded with."""
    if column.sense == "person":  # Mr Child is no children's author
        return bool(column.cells_with(content_words(phrase.value), in_any_order=True, most=1))
    is_a_kind_of_row = notes.reading.does(Act.SEARCH) and looks_plural(phrase.value)  # "workshops"
    is_described = phrase.kind != "subject" and notes.lexicon.describes_it(phrase.value)
    is_loose = column.kind == "text" or (column.kind == "category" and not column.sense)
    if is_described and is_loose:
        return is_a_kind_of_row and notes.table.day is not None
    if phrase.kind != _WORDING or column.kind == "category":
        return True
    may_name_a_row = not _has_a_wish(notes) or not phrase.text.islower() or notes.reading.has_cue("compare")
    return is_a_kind_of_row or (column.kind == "name" and may_name_a_row)


def _may_be_a_place(notes: Notes, phrase: Value) -> bool:
    """The "live" of "live music" is no place, though a venue has it in its name."""
    leads = (each for each in notes.aspects("lead") if each.value == "place")
    is_led = any(0 < phrase.start - lead.end <= _AN_ARTICLE for lead in leads)
    is_all_of_it = len(notes.reading.text.split()) <= _FEW_WORDS
    dictionary = load_dictionary(notes.reading.language)
    is_a_name = not phrase.text.islower() or not all(word in dictionary for word in words(phrase.text))
    return is_led or is_all_of_it or phrase.kind == "number" or is_a_name


def _runs(notes: Notes) -> Iterator[Value]:
    """The runs of words that may stand for something in the table."""
    reading = notes.reading
    yield from (run for run in reading.left_over[:_MOST_RUNS] if not _gives_a_reason(notes, run))
    yield from (replace(run, kind=_WORDING) for run in reading.wording[:_MOST_RUNS])
    # The reader does not leave over a name, or a cell of another table.
    cells = {value.start: replace(value, value=value.text) for value in reading.of_kind("cell")}
    for value in (*cells.values(), *reading.of_kind("name")):
        if value.end:
            yield replace(value, kind="words")
    if reading.by == "llm":
        yield from (replace(value, kind="subject") for value in notes.values("text"))


def _gives_a_reason(notes: Notes, run: Value) -> bool:
    """Whether the run is in a clause that says why the visitor asks, and not what for."""
    openings = [cue.end for cue in notes.cues("reason") if cue.end <= run.start]
    return any(not _CLAUSE_END.search(notes.reading.text, opening, run.start) for opening in openings)


def _parts(notes: Notes, run: Value) -> list[Value]:
    """The stretches of a run that nothing else accounts for. All of it, if it is in a row's name."""
    free = [word for word in single_words(run) if not is_within(word, notes.used)]
    has_its_noun = not run.text.istitle() and any(map(notes.lexicon.is_its_noun, run.text.split()))
    may_be_a_name = len(free) == len(run.text.split()) > 1 and not has_its_noun
    if not run.end or (may_be_a_name and notes.table.name.has_words(run.value)):
        return [run]
    parts: list[Value] = []
    for word in free:
        if _is_accounted_for(notes, word):
            continue
        if parts and follows(word, parts[-1]):
            last = parts[-1]
            parts[-1] = replace(last, end=word.end, text=f"{last.text} {word.text}", value=f"{last.value} {word.value}")
        else:
            parts.append(word)
    return [run] if [part.text for part in parts] == [run.text] else parts


def _is_accounted_for(notes: Notes, word: Value) -> bool:
    lexicon = notes.lexicon
    if lexicon.is_its_noun(word.value):
        notes.heard.names_the_table = True
        if kind := lexicon.kind_named(word.value):  # "talks", where others are workshops
            notes.note(word, kind)
        return True
    if lexicon.is_usual_in_names(word.value) and word.text.islower() and not lexicon.table.day:
        return True
    if word.kind == "subject" and lexicon.having(word.value):
        return False
    may_be_a_value = word.kind == "subject" or lexicon.having(word.value)
    asking = [mention.said for mention in notes.mentions if mention.columns or not may_be_a_value]
    language = notes.reading.language
    in_full = spelt_out(word.text, language)
    is_idle = plain(in_full) in vocabulary(language, "idle") or not content_words(in_full, language)
    return is_idle or is_within(word, [*asking, *notes.aspects("cue", "lead")])


def _note_by_form(notes: Notes, phrase: Value) -> bool:
    if _only_says_which_place(notes, phrase):
        return True
    if begun := _begun_beside_its_column(notes, phrase):
        notes.note(phrase, begun)
        return True
    found = notes.lexicon.by_form(phrase, notes.reading.language, _columns_for(notes, phrase))
    is_a_whole_value = found and _is_a_whole_value(notes, phrase, found)
    if not is_a_whole_value and (_note_a_synonym_of_a_value(notes, phrase) or note_words_of(notes, phrase)):
        return True
    if not (found and found.confidence >= SURE) and _note_a_kindred_word(notes, phrase):
        return True
    return _note_found(notes, phrase, found)


def _note_a_synonym_of_a_value(notes: Notes, word: Value) -> bool:
    """In a search, a category's whole value goes before the word itself in some row's name."""
    may_name_a_row = notes.table.name.has_words(word.value) and not notes.reading.does(Act.SEARCH, at_least=LIKELY)
    if word.kind == _WORDING or " " in word.text or may_name_a_row:
        return False
    language = notes.reading.language
    matches = (notes.lexicon.value_called(other) for other in synonyms_of(word.value, language))
    found = next(filter(None, matches), None)
    if found:
        notes.note(word, found)
    return found is not None


def _note_a_kindred_word(notes: Notes, word: Value) -> bool:
    """Notes a word that the table has in another region's form, or as the noun of this verb."""
    if word.kind == _WORDING or " " in word.text:
        return False
    language = notes.reading.language
    others = synonyms_of(word.value, language)
    if any(note_words_of(notes, replace(word, value=other)) for other in others):
        return True
    roots = filter(None, (root_of(verb, language) for verb in (word.value, *others)))
    found = next(filter(None, map(notes.lexicon.value_with_root, roots)), None)
    if found:
        notes.note(word, found)
        notes.chance_words.append(word)
    return found is not None


def _is_a_whole_value(notes: Notes, phrase: Value, found: CellMatch) -> bool:
    is_of_a_category = found.column not in (WORDS, notes.table.name.id)
    is_all_of_it = phrase.text.isupper() or len(phrase.text) >= len(found.value)
    is_in_no_name = all(column.kind == "text" for column in notes.lexicon.having(phrase.value))
    return found.confidence >= SURE and is_of_a_category and (is_all_of_it or is_in_no_name)


def _begun_beside_its_column(notes: Notes, phrase: Value) -> CellMatch | None:
    """Beside its column's name, a value's opening is enough: "the django track" is DjangoCon."""
    beside = [mention for mention in notes.mentions if mention.distance(phrase) <= 1]
    for column in chain.from_iterable(mention.columns for mention in beside):
        found = notes.lexicon.begun_in(column, phrase.text) if column.kind == "category" else None
        if found and notes.named_beside(phrase, [column]):
            return found
    return None


def _note_by_meaning(notes: Notes, phrase: Value) -> bool:
    """Notes the phrase as whichever it is most like: a column's name, the table's noun or a value."""
    lexicon = notes.lexicon
    only_calls_off = phrase.kind == _WORDING and notes.reading.does(Act.WITHDRAW, Act.UNBOOK)
    if not notes.by_meaning or only_calls_off or _is_whom_a_seat_is_for(notes, phrase) or not _has_a_meaning(phrase):
        return False
    meaning = lexicon.meaning_of(phrase.value)
    found = _value_like(notes, phrase, meaning)
    noun_likeness = 0 if phrase.kind == "subject" else lexicon.likeness_to_its_noun(meaning)
    label = lexicon.labelled_like(meaning) if phrase.kind in _UNMARKED else None
    if label and label.likeness > noun_likeness and _is_nearer(label.likeness, found):
        # A column that is only asked about narrows nothing, so its name need not be sure.
        is_sure_enough = label.confidence >= SURE or notes.reading.is_request
        if is_sure_enough:
            _note_label(notes, phrase, label)
            return True
    if noun_likeness and (phrase.kind == _WORDING or _is_nearer(noun_likeness, found)):
        notes.heard.names_the_table = True
        return True
    return _note_found(notes, phrase, found)


def _is_whom_a_seat_is_for(notes: Notes, phrase: Value) -> bool:
    """The "daughter" of "book my daughter into judo" is no wish for an audience, once the row is known."""
    reading = notes.reading
    brings_one = notes.search.focus_is_booked and reading.has_cue("one_more")
    names_a_row = any(notes.table.name.has_words(word.value) for word in notes.loose_words)
    has_a_row = notes.search.focus or notes.table.name.id in notes.found or names_a_row
    books = reading.does(Act.BOOK, at_least=LIKELY) and has_a_row
    return brings_one or (bool(books) and is_within(phrase, notes.companions))


def _value_like(notes: Notes, phrase: Value, meaning: Vectors) -> CellMatch | None:
    if _only_words_a_question(notes, phrase):
        return None
    is_a_subject = phrase.kind == "subject" or _is_the_only_wish(notes, phrase) or _is_before_its_noun(notes, phrase)
    found = notes.lexicon.by_meaning(meaning, _columns_for(notes, phrase), is_a_subject)
    if found and found.column in notes.found and phrase.kind != "subject":
        return None  # the message has already given that column a value
    return found


def _note_label(notes: Notes, phrase: Value, label: NameMatch) -> None:
    amounts = notes.values("number", "amount")
    is_beside_an_amount = any(0 < phrase.start - amount.end <= _AN_ARTICLE for amount in amounts)
    is_a_guess = label.confidence < SURE and notes.search.focus  # then the whole row is the safer answer
    if not (is_beside_an_amount or is_a_guess):
        notes.mentions.append(Mention(phrase, [notes.table.columns[label.value]]))


def _only_words_a_question(notes: Notes, phrase: Value) -> bool:
    """The "stadium" of "what's the address of the stadium?" is near Sports in meaning, but wishes for nothing."""
    asks_for_a_cell = any(each.columns and each.said.kind != "lead" for each in notes.mentions)
    is_on_the_row_in_hand = notes.search.focus and asks_for_a_cell and not notes.reading.does(Act.SEARCH)
    return phrase.kind in _UNMARKED and bool(is_on_the_row_in_hand or is_within(phrase, notes.aspects("ask")))


def _has_a_meaning(phrase: Value) -> bool:
    """An encoder makes little of a code or a scrap of a word."""
    is_a_scrap = len(phrase.text) < _SHORTEST_WORD and not phrase.text.isupper()
    return not is_a_scrap and not any(map(str.isdigit, phrase.text))


def _has_a_wish(notes: Notes) -> bool:
    return bool(notes.found or notes.heard.wishes or notes.heard.order)


def _is_the_only_wish(notes: Notes, phrase: Value) -> bool:
    return phrase.kind != _WORDING and not _has_a_wish(notes)


def _is_before_its_noun(notes: Notes, phrase: Value) -> bool:
    """Whether the table's noun comes next, as it does after the "music" of "music events"."""
    next_word = "".join(notes.reading.text[phrase.end :].split()[:1])
    return notes.lexicon.is_its_noun(next_word)


def _is_nearer(likeness: float, rival: CellMatch | None) -> bool:
    return rival is None or rival.confidence < SURE or likeness > rival.likeness


def _note_found(notes: Notes, phrase: Value, found: CellMatch | None) -> bool:
    if found and phrase.kind == _WORDING and found.column in (WORDS, notes.table.name.id):
        return False  # the "book" of "book a seat" does not name a row about books
    if phrase.kind == _WORDING and phrase.text.islower() and len(phrase.text) < _SHORTEST_WORD:
        return False  # a short verb is nobody's initials
    if found and found.confidence >= SURE:
        notes.note(phrase, found)
        is_a_guess = found.likeness < 1 or (phrase.text.islower() and len(phrase.text) < _SHORTEST_WORD)
        if is_a_guess and phrase.kind in _UNMARKED:
            notes.chance_words.append(phrase)
        return True
    is_a_wish = phrase.kind in ("subject", "place") or _is_before_its_noun(notes, phrase)
    if found and (is_a_wish or _is_the_only_wish(notes, phrase)) and not phrase.ruled_out:
        notes.heard.doubt = notes.heard.doubt or (phrase.text, found)
    return False


def _columns_for(notes: Notes, phrase: Value) -> list[str]:
    """The ids of the columns that the phrase may be in. The list is empty if it may be in any."""
    return [column.id for column in notes.table.with_sense(*PLACES)] if phrase.kind == "place" else []


def _only_says_which_place(notes: Notes, phrase: Value) -> bool:
    """Whether the phrase only says where a city is, as "TX" does after "Austin"."""
    places = [value for column in notes.table.with_sense("city") for value in notes.found.get(column.id, ())]
    follows_one = any(notes.reading.text[place.end : phrase.start] in (" ", ", ", ",", " , ") for place in places)
    return follows_one and (phrase.text[0].isupper() or len(phrase.text) == _STATE_CODE_LENGTH)


def _note_unused(notes: Notes, unused: Sequence[Value]) -> None:
    described = [word for word in unused if notes.lexicon.describes_it(word.value)]
    if described:
        notes.heard.names_the_table = True
    left = [word for word in unused if word.kind != _WORDING and word not in described]
    if notes.reading.does(*OF_A_TABLE, at_least=LIKELY):
        left = [word for word in left if not is_within(word, notes.companions)]
    if not left:
        return
    text = " ".join(word.text for word in left)
    if left[0].kind in ("subject", "place") and not left[0].ruled_out:
        notes.heard.unknown.append(text)
    else:
        notes.heard.unused.append(text)
