"""Checks the classifier's ranking against the message's own words.

The classifier goes by likeness, and a message may be like an answerer's examples in its wording alone.
"""

from ...language import cues
from ...language.acts import OF_A_TABLE, Act
from ...language.classifier import Ranking
from ...language.reading import LIKELY, Reading
from ...language.synonyms import root_of
from ...language.text import content_words, stem, vocabulary
from ...language.values.aspects import find_aspects, is_asked
from ..bot.bot import Bot, Member

_STRONG = 2
"""In least scores. Below this, likeness alone gives no question to a form, and no strange subject to a table."""
_FAIR = 1.5
"""In least scores. Below this, likeness alone opens no form."""
_PLAINLY_CHAT = 2.5
"""In least scores. A message that scores this much is small talk, whatever its subject."""
_STILL_NEAR = 0.75
"""In least scores. What is held back to this gets no message, but a decline may offer it."""
_SHORTEST_CLIPPED = 5
"""A word of this many letters may stand for a longer one, as "physio" does."""
_MAY_BE_ON_ANYTHING = frozenset({Act.BOOK, Act.DETAIL, Act.ABOUT})
"""Of a table's acts. One can book a flight too, or ask its price."""


def held_back(bot: Bot, ranking: Ranking, reading: Reading, current: str | None) -> Ranking:
    """The ranking, with each answerer that does not suit the message put under the least score."""
    least = bot.settings.least_score
    most: dict[str, float] = {}
    for name, score in ranking.scores.items():
        member = bot.members[name]
        if member.offer.only_chats:
            if score < _PLAINLY_CHAT * least and not _may_be_chat(reading):
                most[name] = 0
        elif score >= least and _is_unsuited(bot, member, reading, current, score / least):
            most[name] = _STILL_NEAR * least
    return ranking.capped(most)


def tables_named(bot: Bot, reading: Reading) -> list[str]:
    """The tables whose names and categories have every word that is left over, unless another answerer has them too."""
    said = [word for run in reading.left_over for word in _telling(run.value, reading.language)]
    if not said:
        return []
    others = (member for member in bot.routable.values() if not member.is_a_table)
    if _asks_a_price(reading.text, reading.language):  # a page that only mentions the sauna does not price it
        others = (member for member in others if member.name not in bot.consultable)
    if any(member.known_stems.issuperset(map(stem, said)) for member in others):
        return []
    tables = (member for member in bot.routable.values() if member.is_a_table)
    return [member.name for member in tables if all(_is_in_a_cell(word, reading.language, member) for word in said)]


def _is_unsuited(bot: Bot, member: Member, reading: Reading, current: str | None, strength: float) -> bool:
    if bot.is_a_form(member.name):
        return _is_no_wish_for(bot, member, reading, strength)
    is_weak = strength < _STRONG
    return member.is_a_table and is_weak and member.name != current and _is_strange_to(member, reading)


def _is_in_a_cell(word: str, language: str, table: Member) -> bool:
    if stem(word) in table.cell_stems:
        return True
    opening = root_of(word, language) or word
    return len(opening) >= _SHORTEST_CLIPPED and any(each.startswith(opening) for each in table.cell_stems)


def _may_be_chat(reading: Reading) -> bool:
    has_a_subject = reading.left_over or reading.given or reading.aspects
    return not has_a_subject or cues.has("chit_chat", reading.text, reading.language)


def _is_no_wish_for(bot: Bot, form: Member, reading: Reading, strength: float) -> bool:
    """A form is opened by a wish to fill it in. A question is one only if the form's own texts say so."""
    language = reading.language
    if _asks_a_price(reading.text, language) and _is_a_question(reading):
        own = (each.text for each in bot.classifier.examples if each.label == form.name)
        return not any(_asks_a_price(text, language) or cues.has("quoting", text, language) for text in own)
    if any(value.owner == form.name for value in reading.of_kind("cell")):
        return False
    if tables_named(bot, reading):
        return True
    is_weak = strength < (_STRONG if _is_a_question(reading) else _FAIR)
    return is_weak and Act.BOOK not in reading.acts and _shares_no_word(form, reading)


def _is_a_question(reading: Reading) -> bool:
    """Visitors often leave out the question mark."""
    is_open = reading.is_request and cues.has("open_question", reading.text, reading.language)
    return is_open or "?" in reading.text or cues.has("question", reading.text, reading.language)


def _asks_a_price(text: str, language: str) -> bool:
    return is_asked("price", find_aspects(text, language))


def _is_strange_to(table: Member, reading: Reading) -> bool:
    """Whether the message is on another subject, as "book me a flight on Friday" is. A search may have any."""
    is_worded_for_it = reading.does(*(OF_A_TABLE - _MAY_BE_ON_ANYTHING), at_least=LIKELY)
    has_a_cell = any(value.owner == table.name for value in reading.values)
    return not (is_worded_for_it or has_a_cell) and _shares_no_word(table, reading)


def _shares_no_word(member: Member, reading: Reading) -> bool:
    """Whether the message has a subject, and the answerer's texts have no word of it."""
    runs = reading.left_over or reading.wording
    said = {stem(word) for run in runs for word in _telling(run.value, reading.language)}
    return bool(said) and member.known_stems.isdisjoint(said)


def _telling(text: str, language: str) -> list[str]:
    return [word for word in content_words(text, language) if word not in vocabulary(language, "idle")]
