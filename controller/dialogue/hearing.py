"""Puts a message to the reader in the light of the conversation, and keeps sensitive values out of the reading."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from ...answerers.contract import Option, Question
from ...language.acts import ASSENT, DISSENT, STEERING, Act
from ...language.options import BY_LABEL
from ...language.reading import LIKELY, Reading
from ...language.schema import value_kinds
from ...language.situation import Situation
from ...language.values.masking import MASK, mask_digits
from ...language.values.value import Value
from ..bot.bot import Bot
from ..memory import Memory


def local_time(bot: Bot, memory: Memory, time: datetime) -> datetime:
    return time.astimezone(ZoneInfo(memory.timezone or bot.settings.timezone))


def options_on_show(memory: Memory) -> dict[str, tuple[Option, ...]]:
    """Those of the open question, of the last offer, and of the other offers of that turn."""
    offered = memory.offered
    return {
        "question": memory.tasks[-1].question.reply.options if memory.tasks else (),
        "offer": offered.options if offered else (),
        "earlier": tuple(option for each in (offered.earlier if offered else ()) for option in each.options),
    }


def situation_of(bot: Bot, memory: Memory, time: datetime) -> Situation:
    question = memory.tasks[-1].question if memory.tasks else None
    lists = {name: options for name, options in options_on_show(memory).items() if options}
    invited: set[Act] = set()
    if any(option.value == "yes" for options in lists.values() for option in options):
        invited |= ASSENT | DISSENT
    if question:
        invited |= STEERING | {Act.GIVE, Act.CORRECT}
    return Situation(
        language=memory.language,
        today=local_time(bot, memory, time).date(),
        month_first_in=bot.month_first_in,
        speaker=memory.current,
        asker=question and question.asker,
        expects=question.expects if question else (),
        invited=invited,
        lists={name: [option.label for option in options] for name, options in lists.items()},
    )


def read(bot: Bot, memory: Memory, typed: str, time: datetime) -> Reading:
    """The reading's text is the message as anyone may see it. It blocks for a few milliseconds."""
    situation = situation_of(bot, memory, time)
    shown = bot.mask(typed)
    unmasked = bot.reader.read(typed, situation)
    if memory.tasks and memory.tasks[-1].question.sensitive and not _picks_an_option(unmasked, memory):
        if not _is_an_aside(unmasked, memory.tasks[-1].question, bot):
            whole = Value("text", typed.strip(), typed.strip())
            secrets = (*(value for value in unmasked.given if value.kind != "text"), whole)
            return Reading(text=MASK, language=memory.language, acts={Act.GIVE: 1}, secrets=secrets)
        shown = mask_digits(shown)  # a question may still quote the value
    if shown == typed:
        return unmasked

    masked = bot.reader.read(shown, situation)
    # A text is taken with its masks in it, unless it is itself the secret.
    values = (value for value in masked.values if not (value.kind == "text" and bot.is_sensitive(value)))
    hidden = (value for value in unmasked.given if value.text not in shown)
    secrets = tuple(value for value in hidden if value.kind != "text" or bot.is_sensitive(value))
    return replace(masked, acts=unmasked.acts, values=tuple(values), secrets=secrets)


def _picks_an_option(reading: Reading, memory: Memory) -> bool:
    picks = reading.of_kind("option")
    return any(pick.confidence == BY_LABEL or memory.tasks[-1].paused for pick in picks)


def _is_an_aside(reading: Reading, question: Question, bot: Bot) -> bool:
    """At a sensitive question, whatever is not plainly something else may be the value."""
    if any(value.kind in value_kinds(question.expects) and value.value is not None for value in reading.given):
        return False
    if reading.is_question or (reading.is_request and "text" not in question.expects):
        return True
    names_another = any(not bot.is_sensitive(value) for value in reading.of_kind("slot"))
    changes_a_value = bool(reading.given) and (names_another or reading.does(Act.CORRECT, at_least=LIKELY))
    is_a_change = changes_a_value or reading.does(Act.CORRECT)
    return not reading.left_over and (reading.is_surely_talk or is_a_change)
