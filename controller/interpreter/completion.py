"""Completion: words an answer as a sentence, without changing what it says."""

from functools import partial

from ...language.cues import is_request
from ...language.markup import as_plain_text
from ...language.text import (
    content_words,
    function_words,
    plain,
    sentences,
    stem,
    stem_list,
    stems,
    word_list,
    words,
)
from ..bot.bot import Bot
from ..memory import Memory
from . import facts, measures
from .asking import NOT_EARNED, Asker, Reworded

_LONGEST_SUMMARY = 80


async def complete(bot: Bot, asker: Asker, memory: Memory, question: str, answer: str, is_passage: bool) -> Reworded:
    if bot.settings.mode == "auto" and not (is_passage or _is_worth_wording(question, answer, memory.language)):
        return Reworded(answer)
    if bot.llm and not asker.may_ask("completion"):
        return Reworded(answer, note=NOT_EARNED)
    length = (len(question) + len(answer)) // 2 + 24
    output = await asker.ask("completion", memory, length, text=question, answer=answer, is_passage=is_passage)
    if output is None:
        return Reworded(answer)
    if is_passage:
        fault = find_fault_in_summary(question, as_plain_text(answer), output, memory.language)
    else:
        fault = find_fault(question, answer, output, memory.language, slack=3 if bot.settings.mode == "always" else 0)
    if fault:
        return Reworded(answer, note=f"The LLM's wording was dropped: {fault}.")
    return Reworded(output, output != answer)


def find_fault_in_summary(question: str, passage: str, summary: str, language: str) -> str | None:
    """A summary may leave things out. But each of its sentences must rest on one of the passage's."""
    if not words(summary) or len(summary.split()) > _LONGEST_SUMMARY or "?" in summary:
        return "it is not a short answer"
    for sentence in sentences(summary):
        own = stems(sentence)
        source = max(sentences(passage), key=lambda candidate: len(own & stems(candidate)))
        if not own & stems(source) - stems(question):
            return "it says nothing that the passage does"
        stated = [*facts.figures(sentence, language), *facts.links(sentence)]
        added = [fact for fact in stated if fact not in (*facts.figures(source, language), *facts.links(source))]
        added += [name for name in facts.names(sentence, language) if name not in words(f"{question} {passage}")]
        if added := added or _ungrounded(question, passage, sentence, language):
            return f"it adds '{added[0]}'"
        if change := measures.find_change_in_excerpt(question, source, sentence, language):
            return change
        if bool(facts.negations(sentence, language)) != bool(facts.negations(source, language)):
            return "it adds or loses a negation"
    return None


def _is_worth_wording(question: str, answer: str, language: str) -> bool:
    return _is_bare(answer) and is_request(question, language) and _can_be_checked(question, answer, language)


def _can_be_checked(question: str, answer: str, language: str) -> bool:
    if plain(answer) in word_list(language, "checks", "yes_or_no"):
        return False
    offers_a_choice = not word_list(language, "checks", "or").isdisjoint(words(question))
    return not (offers_a_choice and _is_bare(answer))


def _is_bare(answer: str) -> bool:
    length = len(answer.split())
    return length <= 2 or (length <= 5 and not answer.endswith((".", "!", "?")))


def find_fault(question: str, answer: str, completion: str, language: str, slack: int = 0) -> str | None:
    """Why a completion may not be shown, if there is a reason. It may have `slack` words of its own."""
    given, said = f"{question}\n{answer}", words(completion)
    if not said or len(said) > len(words(given)) + 15 or ("?" in completion and "?" not in answer):
        return "it is not a sentence that answers"
    for find in (facts.links, partial(facts.figures, language=language)):
        # In the same order, or "from 9 to 5" could become "from 5 to 9".
        kept = iter(find(completion))
        if lost := next((fact for fact in find(answer) if fact not in kept), None):
            return f"it loses '{lost}'"
        if added := next((fact for fact in find(completion) if fact not in find(given)), None):
            return f"it adds '{added}'"
    if change := measures.find_change(question, answer, completion, language):
        return change
    if lost := next(iter((stems(answer) - stems(completion)) or ({*facts.names(answer, language)} - {*said})), None):
        return f"it loses '{lost}'"
    # "After 9" is not "before 9", and "Ana beat Bob" is not "Bob beat Ana".
    relations, common = word_list(language, "checks", "relations"), function_words(language)
    capitalised = {*words(" ".join(word for word in answer.split() if word[0].isupper()))} - common
    telling = [word for word in words(answer) if word in relations or word in capitalised]
    remaining = iter(said)
    if lost := next((word for word in telling if word not in remaining), None):
        return f"it loses or moves '{lost}'"
    if added := next((word for word in said if word in relations and word not in words(given)), None):
        return f"it adds '{added}'"
    if not _can_be_checked(question, answer, language):
        return "it could turn a yes, a no or a choice round, unseen"
    if not stems(answer) and not set(words(answer)) <= set(said):
        return "it loses the answer"
    may_open = said[0] in common or said[0] in word_list(language, "checks", "openers")
    opener = [] if may_open or stems(said[0]) <= stems(given) else said[:1]
    named = (*opener, *facts.names(completion, language))
    if added := next((name for name in named if name not in words(given)), None):
        return f"it adds '{added}'"
    if (added := _ungrounded(question, answer, completion, language))[slack:]:
        return f"it adds '{added[0]}'"
    least, most = facts.negations(answer, language), facts.negations(given, language)
    if not least <= facts.negations(completion, language) <= most:
        return "it adds or loses a negation"
    return None


def _ungrounded(question: str, answer: str, completion: str, language: str) -> list[str]:
    """Its words that come from neither. One that begins like a word of the question that it lacks is taken for
    another form of that word, as "wrote" is of "write"."""
    dropped = {word[:2] for word in stems(question) - stems(completion)}
    known = stems(f"{question} {answer}") | stem_list(language, "checks", "linking")
    return [word for word in content_words(completion) if stem(word) not in known and word[:2] not in dropped]
