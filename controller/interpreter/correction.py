"""Correction: makes a message stand alone, with its spelling mended."""

import re
from dataclasses import replace

from ...language import cues
from ...language.acts import Act
from ...language.detection import detect
from ...language.offload import inline_unless_heavy
from ...language.reading import Reading
from ...language.subject import find_subject, lacks_subject, supply_subject, supply_topic
from ...language.text import content_words, fold, plain, sentences, stem, stems, word_list, words
from ...language.values.masking import MASK
from ...locales import in_use
from ..bot.bot import Bot
from ..memory import Memory
from . import facts
from .asking import NOT_EARNED, Asker, Reworded
from .old_topic import find_old_constraint

_LABEL = re.compile(r"(\w+)( \w+)?:\s*")
_LONGEST_TO_REWRITE = 300
_WORDS_IN_A_FRAGMENT = 2
_CHARACTERS_PER_TOKEN = 2
_SPARE_TOKENS = 32
_SPARE_WORDS = 16
"""A rewrite may be twice as long as the message and this much more, since a short one gains a whole subject."""


async def correct(bot: Bot, asker: Asker, memory: Memory, reading: Reading) -> Reworded:
    text = reading.text
    language = reading.language
    mended = await inline_unless_heavy(bot.speller.mend, text)
    current = bot.members.get(memory.current or "")
    keeps_context = current is not None and current.offer.keeps_context
    goes_on_with_the_answer = reading.does(Act.MORE, Act.SIMPLER, Act.DEEPER)
    needs_context = bool(memory.history) and not keeps_context and not goes_on_with_the_answer
    utterances = [(said.role, said.text) for said in memory.history] if needs_context else []
    subject = find_subject(utterances, language) if lacks_subject(mended, language) else None
    resolved = supply_subject(mended, subject, language) if subject else mended
    resolved = supply_topic(resolved, memory.history[-1].text, language) if needs_context else resolved
    local = Reworded(resolved, resolved != text, has_a_new_subject=resolved != mended)
    always = bot.settings.mode == "always"
    if bot.llm is None or (not always and len(text) > _LONGEST_TO_REWRITE):
        return local
    if not (always or (needs_context and reading.leans) or bot.speller.has_misspelling(mended)):
        return local
    if not asker.may_ask("correction"):
        return replace(local, note=NOT_EARNED)

    asked = text if always else mended
    subject = subject or find_subject(utterances, language) or ""
    max_tokens = len(text) // _CHARACTERS_PER_TOKEN + _SPARE_TOKENS
    output = await asker.ask("correction", memory, max_tokens, text=asked, subject=subject)
    if output is None:
        return local
    rewrite = _without_label(output, language)
    fault = _fault(memory, f"{text} {mended}", mended, rewrite)
    if not fault and _is_whole_question(mended, language):
        fault = find_old_constraint(memory, mended, rewrite)
    if not always:
        fault = fault or _drift(memory, mended, rewrite, bot)
        if not fault and stems(rewrite) <= stems(mended):
            return local  # it supplied nothing
    if fault:
        return replace(local, note=f"The LLM's rewrite was dropped: {fault}.")
    return Reworded(rewrite, plain(rewrite) != plain(text), by_llm=True)


def _without_label(output: str, language: str) -> str:
    label = _LABEL.match(output)
    if label and fold(label[1]) in word_list(language, "checks", "labels"):
        return output[label.end() :]
    return output


def _is_whole_question(message: str, language: str) -> bool:
    """Whether the message is a question that stands alone. "For two adults?" is not, despite its question mark."""
    if len(words(message)) <= _WORDS_IN_A_FRAGMENT:
        return False
    if cues.leans_on_history(message, language) or lacks_subject(message, language):
        return False
    return cues.has("request", message, language) or cues.has("question", message, language)


def _fault(memory: Memory, source: str, message: str, rewrite: str) -> str | None:
    said = " ".join([source, *(utterance.text for utterance in memory.history)])
    known = set(words(said))
    language = memory.language
    if not words(rewrite) or len(words(rewrite)) > 2 * len(words(message)) + _SPARE_WORDS:
        return "it is empty or far too long"
    asked = cues.is_request(message, language)
    still_asks = cues.is_request(rewrite, language)
    most_sentences = len(sentences(message)) if asked else len(sentences(message)) + 1
    if (asked and not still_asks) or len(sentences(rewrite)) > most_sentences:
        return "it answers the message"
    any_language = dict.fromkeys(in_use(), ())
    if detect(rewrite, language, any_language) != detect(message, language, any_language):
        return "it is in another language"
    had = {*facts.figures(said, language), *facts.links(said)}
    for figure in (*facts.figures(rewrite, language), *facts.links(rewrite)):
        is_a_mended_word = figure.isalpha() and facts.is_among(figure, set(words(source)))
        if figure not in had and not is_a_mended_word:
            return f"'{figure}' comes from nowhere"
    for name in facts.names(rewrite, language):
        if not facts.is_among(name, known):
            return f"'{name}' comes from nowhere"
    if rewrite.count(MASK) != message.count(MASK):
        return "it fills in a masked value"
    context = {*content_words(said)}
    if content_words(message) and not any(facts.is_among(word, context) for word in content_words(rewrite)):
        return "it has nothing to do with the message"
    return None


def _drift(memory: Memory, message: str, rewrite: str, bot: Bot) -> str | None:
    """A stricter check, for `auto`: a rewrite may add words of the conversation, and change no others."""
    kept = set(words(rewrite))
    kept_stems = set(map(stem, kept))
    for word in content_words(message):
        if stem(word) not in kept_stems and not (bot.speller.has_misspelling(word) and facts.is_among(word, kept)):
            return f"it loses '{word}'"
    typed = set(words(message))
    texts = [message, *(utterance.text for utterance in memory.history)]
    said = {stem(word) for text in texts for word in words(text)}
    for word in content_words(rewrite):
        if stem(word) not in said and not facts.is_among(word, typed):
            return f"it adds '{word}'"
    return None
