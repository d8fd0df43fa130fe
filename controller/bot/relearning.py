"""Makes a bot that has learnt other labels, answers and readings."""

from dataclasses import replace
from typing import TypeVar

from ...language.detection import detect
from ...language.ridge import Likeness
from .bot import Bot
from .learning import learn
from .reading import learn_to_read
from .teachings import TaughtReading, Teachings, WrittenAnswer
from .written import WrittenAnswers

_Worded = TypeVar("_Worded", WrittenAnswer, TaughtReading)


def relearn(bot: Bot, taught: Teachings, wait_for_models: bool = False) -> Bot:
    """The bot with these teachings in place of its own. Only the kinds that differ are learnt again."""
    before = bot.taught
    bot = replace(bot, taught=taught)
    if [*taught.labels] != [*before.labels]:
        classifier = learn(bot.examples, taught.labels, bot.routable, bot.settings.languages, Likeness.fit)
        bot = replace(bot, classifier=classifier)
    if [*taught.answers] != [*before.answers]:
        bot = _with_its_answers(bot, wait_for_models)
    if [*taught.readings] != [*before.readings]:
        bot = _with_its_readings(bot)
    return bot


def _with_its_answers(bot: Bot, wait_for_models: bool) -> Bot:
    if not bot.taught.answers:
        return replace(bot, written=None)
    answers = [_with_a_language(answer, answer.question, bot) for answer in bot.taught.answers]
    return replace(bot, written=WrittenAnswers(answers, bot.settings.languages, wait_for_models))


def _with_its_readings(bot: Bot) -> Bot:
    readings = [_with_a_language(reading, reading.text, bot) for reading in bot.taught.readings]
    speller = bot.speller.sparing(reading.text for reading in readings)
    return replace(bot, speller=speller, reader=learn_to_read(bot.members, bot.settings.languages, speller, readings))


def _with_a_language(teaching: _Worded, text: str, bot: Bot) -> _Worded:
    language = teaching.language or detect(text, bot.settings.languages[0], bot.dictionaries)
    return teaching.model_copy(update={"language": language})
