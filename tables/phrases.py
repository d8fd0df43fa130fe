"""Finds what a message's other words stand for: words of cells, values by other names, or columns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..clients.models.dictionary import load_dictionary
from ..language.acts import Act
from ..language.reading import SURE
from ..language.text import content_words, plain, vocabulary, words
from ..language.values.spelling import spelt_out
from ..language.values.value import Value
from .column import Column
from .lexicon import PLACES, CellMatch
from .notes import Mention, Notes, is_within, single_words
from .wish import WORDS

_MOST_RUNS = 6
"""Each may cost a call of the encoder."""
_MOST_WORDS = 6
_WORDING = "wording"
_CLAUSE_END = re.compile(r"[.,;!?]")
_AN_ARTICLE = len(" the ")
_FEW_WORDS = 3
_SHORTEST_WORD = 3


def note_phrases(notes: Notes) -> None:
    for run in _runs(notes):
        for part in _parts(notes, run):
            if _note_by_form(notes, part):
                continue
            each_word = single_words(part)[:_MOST_WORDS]
            rest = [word for word in each_word if len(each_word) == 1 or not _note_by_form(notes, word)]
            if len(rest) < len(each_word) and notes.heard.doubt and notes.heard.doubt[0] == part.text:
                notes.heard.doubt = None
            if len(rest) < len(each_word) and notes.reading.has_cue("what"):
                continue  # "what graphics card?" has found its column
            if len(rest) == len(each_word) and _note_by_meaning(notes, part):
                continue
            _leave(notes, [word for word in rest if len(each_word) == 1 or not _note_by_meaning(notes, word)])


def note_words_of(notes: Notes, phrase: Value) -> bool:
    """If cells have them. Where those of several columns do, any will do, unless the message says which."""
    columns = [each for each in notes.lexicon.having(phrase.value) if _may_be_in(notes, phrase, each)]
    places = [column for column in columns if column.sense in PLACES]
    if not _may_be_a_place(notes, phrase):
        columns = [column for column in columns if column not in places]
    elif phrase.kind == "place":
        columns = places or columns
    if columns:
        is_wanted_nowhere = phrase.ruled_out and columns[0].kind == "name"  # "without egg", in its text either
        only = columns[0] if len(columns) == 1 and not is_wanted_nowhere else None
        chosen = notes.chosen_for(phrase, columns) or only
        notes.note(phrase, CellMatch(chosen.id if chosen else WORDS, phrase.value))
        if phrase.ruled_out and _is_denied_in_the_cells_too(notes, phrase, columns):
            noted = notes.found[chosen.id if chosen else WORDS]
            noted[-1] = replace(noted[-1], ruled_out=False)
        is_one_word = phrase.kind in ("words", _WORDING) and phrase.text.islower() and " " not in phrase.text
        is_unmarked = is_one_word or (phrase.kind == "number" and not phrase.unit)
        if is_unmarked and not _is_before_its_noun(notes, phrase) and all(c.kind != "category" for c in columns):
            notes.stray.append(phrase)
    return bool(columns)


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
    is_a_kind_of_row = notes.reading.does(Act.SEARCH) and phrase.value.endswith("s")  # "workshops"
    is_described = phrase.kind != "subject" and notes.lexicon.describes_it(phrase.value)
    if is_described and (column.kind == "text" or (column.kind == "category" and not column.sense)):
        return is_a_kind_of_row and notes.lexicon.table.day is not None
    if phrase.kind != _WORDING or column.kind == "category":
        return True
    has_no_other_wish = not (notes.found or notes.heard.wishes or notes.heard.order)
    return is_a_kind_of_row or (column.kind == "name" and (has_no_other_wish or not phrase.text.islower()))


def _may_be_a_place(notes: Notes, phrase: Value) -> bool:
    """The "live" of "live music" is none, though a venue has it in its name."""
    leads = (each for each in notes.aspects("lead") if each.value == "place")
    is_led = any(0 < phrase.start - lead.end <= _AN_ARTICLE for lead in leads)
    is_all_of_it = len(notes.reading.text.split()) <= _FEW_WORDS
    dictionary = load_dictionary(notes.reading.language)
    is_a_name = not phrase.text.islower() or not all(word in dictionary for word in words(phrase.text))
    return is_led or is_all_of_it or phrase.kind == "number" or is_a_name


def _runs(notes: Notes) -> Iterator[Value]:
    reading = notes.reading
    reasons = [cue.end for cue in notes.aspects("cue") if cue.value == "reason"]
    for run in reading.left_over[:_MOST_RUNS]:
        if not any(end <= run.start and not _CLAUSE_END.search(reading.text, end, run.start) for end in reasons):
            yield run
    yield from (replace(run, kind=_WORDING) for run in reading.wording[:_MOST_RUNS])
    # The reader does not leave over a name, or a cell of another table.
    others = {value.start: replace(value, value=value.text) for value in reading.of_kind("cell")}
    yield from (replace(value, kind="words") for value in (*others.values(), *reading.of_kind("name")) if value.end)
    if reading.by == "llm":
        yield from (replace(value, kind="subject") for value in notes.values("text"))


def _parts(notes: Notes, run: Value) -> list[Value]:
    """The stretches of a run that nothing else accounts for. All of it, if it is in a row's name."""
    free = [word for word in single_words(run) if not is_within(word, notes.used)]
    has_its_noun = not run.text.istitle() and any(map(notes.lexicon.is_its_noun, run.text.split()))
    may_be_a_name = len(free) == len(run.text.split()) > 1 and not has_its_noun
    if not run.end or (may_be_a_name and notes.lexicon.table.name.has_words(run.value)):
        return [run]
    parts: list[Value] = []
    for word in (word for word in free if not _is_accounted_for(notes, word)):
        if parts and word.start == parts[-1].end + 1:
            joined = {"text": f"{parts[-1].text} {word.text}", "value": f"{parts[-1].value} {word.value}"}
            parts[-1] = replace(parts[-1], end=word.end, **joined)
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
    if not (found and _is_a_whole_value(notes, phrase, found)) and note_words_of(notes, phrase):
        return True
    return _note_found(notes, phrase, found)


def _is_a_whole_value(notes: Notes, phrase: Value, found: CellMatch) -> bool:
    is_of_a_category = found.column not in (WORDS, notes.lexicon.table.name.id)
    is_all_of_it = phrase.text.isupper() or len(phrase.text) >= len(found.value)
    is_in_no_name = all(column.kind == "text" for column in notes.lexicon.having(phrase.value))
    return found.confidence >= SURE and is_of_a_category and (is_all_of_it or is_in_no_name)


def _begun_beside_its_column(notes: Notes, phrase: Value) -> CellMatch | None:
    """ "The django track" is DjangoCon, though titles have the word too."""
    beside = (column for each in notes.mentions if each.distance(phrase) <= 1 for column in each.columns)
    for column in (column for column in beside if column.kind == "category"):
        if (found := notes.lexicon.begun_in(column, phrase.text)) and notes.named_beside(phrase, [column]):
            return found
    return None


def _note_by_meaning(notes: Notes, phrase: Value) -> bool:
    lexicon = notes.lexicon
    only_calls_off = phrase.kind == _WORDING and notes.reading.does(Act.WITHDRAW, Act.UNBOOK)
    if not notes.by_meaning or only_calls_off or not _has_a_meaning(phrase):
        return False
    meaning = lexicon.meaning_of(phrase.value)
    is_a_subject = phrase.kind == "subject" or _is_all_of_it(notes, phrase) or _is_before_its_noun(notes, phrase)
    found = lexicon.by_meaning(meaning, _columns_for(notes, phrase), is_a_subject)
    found = None if _only_words_a_question(notes, phrase) else found
    if found and found.column in notes.found and phrase.kind != "subject":
        found = None  # that column has been spoken for in so many words
    label = lexicon.labelled_like(meaning) if phrase.kind in ("words", _WORDING) else None
    # A column that is only asked about narrows nothing, so its name need not be sure.
    is_a_label = label and (label.confidence >= SURE or notes.reading.is_request) and _is_nearer(label.likeness, found)
    noun_likeness = 0 if phrase.kind == "subject" else lexicon.likeness_to_its_noun(meaning)
    if label and is_a_label and label.likeness > noun_likeness:
        is_beside_an_amount = any(
            0 < phrase.start - each.end <= _AN_ARTICLE for each in notes.values("number", "amount")
        )
        is_a_guess = label.confidence < SURE and notes.search.focus  # then the whole row is the safer answer
        if not (is_beside_an_amount or is_a_guess):
            notes.mentions.append(Mention(phrase, [lexicon.table.columns[label.value]]))
        return True
    if noun_likeness and (phrase.kind == _WORDING or _is_nearer(noun_likeness, found)):
        notes.heard.names_the_table = True
        return True
    return _note_found(notes, phrase, found)


def _only_words_a_question(notes: Notes, phrase: Value) -> bool:
    """The "stadium" of "what's the address of the stadium?" is near Sports in meaning, but wishes for nothing."""
    asks_for_a_cell = any(each.columns and each.said.kind != "lead" for each in notes.mentions)
    is_on_the_row_in_hand = notes.search.focus and asks_for_a_cell and not notes.reading.does(Act.SEARCH)
    return phrase.kind in ("words", _WORDING) and bool(is_on_the_row_in_hand or is_within(phrase, notes.aspects("ask")))


def _has_a_meaning(phrase: Value) -> bool:
    """An encoder makes little of a code or a scrap of a word."""
    is_a_scrap = len(phrase.text) < _SHORTEST_WORD and not phrase.text.isupper()
    return not is_a_scrap and not any(map(str.isdigit, phrase.text))


def _is_all_of_it(notes: Notes, phrase: Value) -> bool:
    return phrase.kind != _WORDING and not (notes.found or notes.heard.wishes or notes.heard.order)


def _is_before_its_noun(notes: Notes, phrase: Value) -> bool:
    """As in "match events"."""
    return notes.lexicon.is_its_noun("".join(notes.reading.text[phrase.end :].split()[:1]))


def _is_nearer(likeness: float, rival: CellMatch | None) -> bool:
    return rival is None or rival.confidence < SURE or likeness > rival.likeness


def _note_found(notes: Notes, phrase: Value, found: CellMatch | None) -> bool:
    if found and phrase.kind == _WORDING and found.column in (WORDS, notes.lexicon.table.name.id):
        return False  # "book" does not name Reading Borges
    if found and found.confidence >= SURE:
        notes.note(phrase, found)
        is_a_guess = found.likeness < 1 or (phrase.text.islower() and len(phrase.text) < _SHORTEST_WORD)
        notes.stray += [phrase] if is_a_guess and phrase.kind in ("words", _WORDING) else []
        return True
    is_a_wish = phrase.kind in ("subject", "place") or _is_before_its_noun(notes, phrase)
    if found and (is_a_wish or _is_all_of_it(notes, phrase)) and not phrase.ruled_out:
        notes.heard.doubt = notes.heard.doubt or (phrase.text, found)
    return False


def _columns_for(notes: Notes, phrase: Value) -> list[str]:
    """None if it may be any."""
    return [column.id for column in notes.lexicon.table.with_sense(*PLACES)] if phrase.kind == "place" else []


def _only_says_which_place(notes: Notes, phrase: Value) -> bool:
    """As "TX" does after "Austin"."""
    places = [value for column in notes.lexicon.table.with_sense("city") for value in notes.found.get(column.id, ())]
    follows_one = any(notes.reading.text[place.end : phrase.start] in (" ", ", ", ",", " , ") for place in places)
    return follows_one and (phrase.text[0].isupper() or len(phrase.text) == 2)


def _leave(notes: Notes, unused: Sequence[Value]) -> None:
    described = [word for word in unused if notes.lexicon.describes_it(word.value)]
    notes.heard.names_the_table |= bool(described)
    if left := [word for word in unused if word.kind != _WORDING and word not in described]:
        is_marked = left[0].kind in ("subject", "place") and not left[0].ruled_out
        (notes.heard.unknown if is_marked else notes.heard.unused).append(" ".join(word.text for word in left))
