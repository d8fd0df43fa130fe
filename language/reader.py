"""Reads a message: first its values, then the act of each clause, and last what it picks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from . import cues, options
from .acts import FOLLOW_UPS, Act
from .clauses import Clause, ClauseReader, Language
from .detection import FEWEST_FOREIGN_WORDS, detect, is_in_none_of
from .lessons import lesson_in
from .naming import Names
from .reading import LIKELY, SURE, Reading
from .situation import Situation
from .slot_finder import SlotFinder
from .spelling import Speller
from .text import content_words, is_negative, words
from .values.aspects import find_aspects
from .values.finding import find_values
from .values.ruling_out import marked_if_ruled_out, rule_out
from .values.value import TextSpan, Value

_MOST_WORDS_TRIED_AS_A_CHOICE = 8
_MOST_WORDS_OF_A_NAME = 5


class Reader:
    def __init__(self, languages: Mapping[str, Language], slots: SlotFinder, speller: Speller) -> None:
        self._languages = languages
        self._slots = slots
        self._speller = speller
        self._dictionaries = {code: language.dictionary for code, language in languages.items()}

    def read(self, text: str, situation: Situation) -> Reading:
        """In the language that it seems to be in. Another is tried only if none of its words is of that one."""
        language = self._language_of(text, situation.language)
        reading = self._read_in(language, text, situation)
        if not (reading.left_over and text.islower() and self._languages[language].has_no_word_of(text)):
            return reading
        others = (self._read_in(other, text, situation) for other in self._languages if other != language)
        return next((each for each in others if not each.left_over and each.does(*Act)), reading)

    def _language_of(self, text: str, current: str) -> str:
        """French shares some words with Spanish, and that is no reason to go on in Spanish."""
        language = detect(text, current, self._dictionaries)
        if language != current and is_in_none_of(text, self._dictionaries, self._speller, FEWEST_FOREIGN_WORDS):
            return current
        return language

    def _read_in(self, language: str, text: str, situation: Situation) -> Reading:
        learnt = self._languages[language]
        clause_reader = ClauseReader(text, self._values(language, text, situation), learnt, self._slots, situation)
        spans = clause_reader.spans()
        clauses = clause_reader.read(spans)
        acts = _acts_of(clauses)
        if lesson := lesson_in(text):
            acts[Act.TEACH] = 1.0
        values = [value for clause in clauses for value in clause.values]
        left_over = [run for clause in clauses for run in clause.left_over]
        wording = [run for clause in clauses for run in clause.wording]
        is_a_follow_up = not left_over and any(acts.get(act, 0) >= SURE for act in FOLLOW_UPS)
        _, end_of_the_opening = spans[0]
        opening = text[:end_of_the_opening]
        reading = Reading(
            text=text,
            language=language,
            acts=acts,
            values=(*values, *self._slots.bind(values, text, language)),
            left_over=tuple(map(self._mended, marked_if_ruled_out(left_over, text, language))),
            wording=tuple(marked_if_ruled_out(wording, text, language)),
            aspects=tuple(find_aspects(text, language)) if self._slots.has_a_table else (),
            greeting=opening if len(spans) > 1 and learnt.recall(opening) == Act.GREET else "",
            bare_name=self._bare_name(text, language) if situation.speaker and not situation.asker else "",
            lesson=lesson,
            is_request=cues.is_request(text, language),
            is_question=cues.is_question(text, language),
            continues=cues.continues(text, language),
            leans=is_a_follow_up or cues.leans_on_history(text, language),
            is_about_the_past=cues.has("past", text, language),
            has_second_thoughts=cues.has("second_thoughts", text, language),
            meaning=clauses[0].guess.meaning if len(clauses) == 1 else None,
        )
        reading = with_picks(reading, situation)
        return replace(reading, values=(*reading.values, *self._by_other_names(reading, situation)))

    def _bare_name(self, text: str, language: str) -> str:
        if not _is_a_full_name(text.strip()) or len(text.split()) > _MOST_WORDS_OF_A_NAME:
            return ""
        # Ordinary words look like a name to a language that lacks them.
        knowing = (code for code, known in self._dictionaries.items() if all(word in known for word in words(text)))
        names = self._languages[next(knowing, language)].names.find(text, asked=True)
        return next((name.value for name in names if name.confidence >= SURE and words(name.value) == words(text)), "")

    def _mended(self, run: Value) -> Value:
        return replace(run, value=self._speller.mend(run.value))

    def _by_other_names(self, reading: Reading, situation: Situation) -> list[Value]:
        """The choice of the open question that the message has another word for, as "a kitten" has for Cat."""
        labels = situation.lists.get("question", ())
        choices = {label: label for label in labels if self._slots.is_a_cell(situation.asker or "", label)}
        if not choices or reading.of_kind("option", "cell", "slot") or reading.is_question or reading.is_surely_talk:
            return []
        language = self._languages[reading.language]
        names = Names(choices, language.encoder)
        said = content_words(reading.text, reading.language)[:_MOST_WORDS_TRIED_AS_A_CHOICE]
        denies = is_negative(reading.text, reading.language)
        found = [*filter(None, (names.by_form(word, is_a_word=word in language.dictionary) for word in said))]
        is_unsettled = said and not any(each.confidence >= SURE for each in found)
        if is_unsettled and not reading.of_kind("date") and not denies:
            meaning = language.encoder.encode([" ".join(said)])[0]
            found += filter(None, [names.by_meaning(meaning, must_be_the_same=True)])  # pink is merely near red
        best = max(found, key=lambda each: each.confidence, default=None)
        if best is None or len({each.value for each in found if each.confidence == best.confidence}) > 1:
            return []
        confidence = LIKELY if denies else best.confidence
        return [Value("option", labels.index(best.value), best.value, confidence=confidence, slot="question")]

    def _values(self, language: str, text: str, situation: Situation) -> list[Value]:
        kind_of = self._slots.kind_of
        own = self._slots.find(text, self._speller.mend(text), language)
        # "Rio de Janeiro" has no month in it. A form's option "next week" is still a date, though.
        long_cells = [value for value in own if " " in value.text and kind_of(value) in ("row", "category")]
        month_first = situation.month_first_in == language
        named_kinds = [kind_of(value) for value in own if value.kind == "slot" and value.owner == situation.asker]
        moved_kinds = ["time"] if situation.asker and cues.has("moves_a_time", text, language) else []
        expects = [*situation.expects, *named_kinds, *moved_kinds]
        found = find_values(text, language, situation.today, month_first, expects, _spans(long_cells))
        find_names = partial(self._languages[language].names.find, text, taken=_spans([*long_cells, *found]))
        names = find_names(asked="name" in expects)
        is_signed = any(value.kind in ("email", "phone") for value in found)
        if not names and (is_signed or (situation.asker and cues.has("second_thoughts", text, language))):
            # "Sorry, it's Jo Reed", or "Jo Reed, jo@example.org". Nothing asked for a name, so it must be plain.
            names = [name for name in find_names(asked=True) if name.confidence >= SURE and _is_a_full_name(name.value)]
        found = _clear_of([name for name in names if name.confidence >= SURE], found)
        # The "mail" of an address names no slot, but the "seats" of "3 seats" does.
        own = _clear_of([value for value in found if value.kind in ("email", "url")], own)
        named = [value for value in own if value.kind == "slot"]
        cells = [value for value in own if value.kind == "cell"]
        given = sorted([*found, *names, *cells], key=lambda value: value.start)
        return [*_with_ruling_out(given, text, language), *marked_if_ruled_out(named, text, language)]


def with_picks(reading: Reading, situation: Situation) -> Reading:
    if reading.of_kind("option"):  # the LLM has named one
        return reading
    picked = [
        Value("option", index, labels[index], confidence=confidence, slot=name)
        for name, labels in situation.lists.items()
        for index, confidence in options.picks(reading, labels)
    ]
    return replace(reading, values=(*reading.values, *picked))


def _acts_of(clauses: Sequence[Clause]) -> dict[Act, float]:
    acts: dict[Act, float] = {}
    for clause in clauses:
        acts[clause.guess.act] = max(acts.get(clause.guess.act, 0), clause.guess.confidence)
    if len(acts) > 1:
        acts.pop(Act.ASIDE, None)  # "sorry" or "hmm" counts only alone
    return acts


def _with_ruling_out(values: Sequence[Value], text: str, language: str) -> list[Value]:
    """Several answerers may have a cell of the same words. Those are ruled out together."""
    distinct = sorted({(value.start, value.end): value for value in values}.values(), key=lambda value: value.start)
    ruled = dict(zip(_spans(distinct), rule_out(distinct, text, language), strict=True))
    pairs = ((value, ruled[value.start, value.end]) for value in values)
    return [replace(value, ruled_out=twin.ruled_out, start=twin.start, end=twin.end) for value, twin in pairs]


def _is_a_full_name(name: str) -> bool:
    return " " in name and name[0].isupper() and name.split()[-1][0].isupper()


def _clear_of(others: Sequence[Value], values: Sequence[Value]) -> list[Value]:
    return [value for value in values if not any(value.overlaps(*span) for span in _spans(others))]


def _spans(values: Sequence[Value]) -> list[TextSpan]:
    return [(value.start, value.end) for value in values]
