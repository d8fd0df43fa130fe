"""Builds a bot's reader, from its languages, its answerers' schemas and the readings that it was taught."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from ...clients.encoder.cached import CachedEncoder
from ...clients.encoder.loading import load_encoder
from ...clients.models.dictionary import load_dictionary
from ...faults import suggest
from ...language.act_classifier import ActClassifier
from ...language.act_examples import ActExample, act_examples
from ...language.clauses import Language
from ...language.encoder import Encoder
from ...language.reader import Reader
from ...language.slot_finder import Meaning, SlotFinder
from ...language.spelling import Speller
from ...language.values.names import NameFinder
from ...locales import per_language
from .bot import Member
from .learning import fit_once
from .teachings import TaughtReading

_KEPT_LANGUAGES = 4


def learn_to_read(
    members: Mapping[str, Member], languages: Sequence[str], speller: Speller, taught: Sequence[TaughtReading] = ()
) -> Reader:
    encoder = load_encoder(languages)
    schemas = {name: member.offer.schema for name, member in members.items()}
    slots = SlotFinder(schemas, languages)
    for each in taught:
        if each.answerer and each.column and not why_unusable(each, members):
            slots.teach(each.text, Meaning(each.answerer, each.column, each.value))
    return Reader({code: _learn_also(code, encoder, _examples(taught, code)) for code in languages}, slots, speller)


def why_unusable(reading: TaughtReading, members: Mapping[str, Member]) -> str | None:
    """What it names and the bot lacks."""
    if not (reading.answerer and reading.column):
        return None
    if reading.answerer not in members:
        return f"There is no answerer '{reading.answerer}'. {suggest(reading.answerer, members)}"
    slots = {slot.name: slot for slot in members[reading.answerer].offer.schema.slots}
    if reading.column not in slots:
        return f"'{reading.answerer}' has no column '{reading.column}'. {suggest(reading.column, slots)}"
    values = dict.fromkeys(slots[reading.column].cells.values())
    if reading.value and reading.value not in values:
        return f"'{reading.column}' has no value '{reading.value}'. {suggest(reading.value, values)}"
    return None


def _examples(taught: Sequence[TaughtReading], language: str) -> tuple[ActExample, ...]:
    own = (each for each in taught if each.language == language)
    return tuple(ActExample(each.act, each.text, each.text) for each in own if each.act)


@partial(per_language, most=_KEPT_LANGUAGES)
def _learn_also(language: str, encoder: Encoder, taught: tuple[ActExample, ...]) -> Language:
    stock = _learn(language, encoder)
    if not taught:
        return stock
    acts = ActClassifier(language, encoder, CachedEncoder(encoder), fit_once, taught)
    return replace(stock, acts=acts, speller=stock.speller.sparing(example.text for example in taught))


@per_language
def _learn(language: str, encoder: Encoder) -> Language:
    """It depends on the locale alone, so most reloads keep it."""
    dictionary = load_dictionary(language)
    corpus_encoder = CachedEncoder(encoder)
    return Language(
        language,
        ActClassifier(language, encoder, corpus_encoder, fit_once),
        NameFinder(language, dictionary, encoder, corpus_encoder),
        dictionary,
        Speller((example.wording for example in act_examples(language)), [dictionary]),
        encoder,
    )
