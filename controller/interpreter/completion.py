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
"""In words."""
_CHARACTERS_PER_TOKEN = 2
_SPARE_TOKENS = 24
"""With the low count of characters above, this leaves room for any wording that could pass the checks."""
_SPARE_WORDS = 15
"""A wording may be this much longer than the question and the answer together."""
_OWN_WORDS_IN_ALWAYS = 3
"""In the mode `always`, a wording may have this many words that come from neither the question nor the answer."""
_WORDS_IN_A_BARE_ANSWER = 2
_WORDS_IN_AN_UNPUNCTUATED_ONE = 5
_SHARED_LETTERS = 2
"""Two forms of an irregular verb, such as "write" and "wrote", often share no more of their start."""


async def complete(bot: Bot, asker: Asker, memory: Memory, question: str, answer: str, is_passage: bool) -> Reworded:
    if bot.settings.mode == "auto" and not (is_passage or _is_worth_wording(question, answer, memory.language)):
        return Reworded(answer)
    if bot.llm and not asker.may_ask("completion"):
        return Reworded(answer, note=NOT_EARNED)
    max_tokens = (len(question) + len(answer)) // _CHARACTERS_PER_TOKEN + _SPARE_TOKENS
    output = await asker.ask("completion", memory, max_tokens, text=question, answer=answer, is_passage=is_passage)
    if output is None:
        return Reworded(answer)
    if is_passage:
        fault = find_fault_in_summary(question, as_plain_text(answer), output, memory.language)
    else:
        slack = _OWN_WORDS_IN_ALWAYS if bot.settings.mode == "always" else 0
        fault = find_fault(question, answer, output, memory.language, slack)
    if fault:
        return Reworded(answer, note=f"The LLM's wording was dropped: {fault}.")
    return Reworded(output, output != answer)


def find_fault_in_summary(question: str, passage: str, summary: str, language: str) -> str | None:
    """A summary may leave things out. But each of its sentences must rest on one of the passage's."""
    if not words(summary) or len(summary.split()) > _LONGEST_SUMMARY or "?" in summary:
        return "it is not a short answer"
    for sentence in sentences(summary):
        if fault := _fault_in_a_sentence(question, passage, sentence, language):
            return fault
    return None


def _fault_in_a_sentence(question: str, passage: str, sentence: str, language: str) -> str | None:
    """Checks a sentence of a summary against the passage's sentence that shares the most with it."""
    own = stems(sentence)
    source = max(sentences(passage), key=lambda candidate: len(own & stems(candidate)))
    news = stems(source) - stems(question)
    if own.isdisjoint(news):
        return "it says nothing that the passage does"
    stated = [*facts.figures(sentence, language), *facts.links(sentence)]
    known = {*facts.figures(source, language), *facts.links(source)}
    added = [fact for fact in stated if fact not in known]
    added += [name for name in facts.names(sentence, language) if name not in words(f"{question} {passage}")]
    added = added or _ungrounded(question, passage, sentence, language)
    if added:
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
    is_a_sentence = answer.endswith((".", "!", "?"))
    return length <= (_WORDS_IN_A_BARE_ANSWER if is_a_sentence else _WORDS_IN_AN_UNPUNCTUATED_ONE)


def find_fault(question: str, answer: str, completion: str, language: str, slack: int = 0) -> str | None:
    """Why a completion may not be shown, if there is a reason. It may have `slack` words of its own."""
    given = f"{question}\n{answer}"
    said = words(completion)
    is_too_long = len(said) > len(words(given)) + _SPARE_WORDS
    asks = "?" in completion and "?" not in answer
    if not said or is_too_long or asks:
        return "it is not a sentence that answers"
    return (
        _changed_fact(given, answer, completion, language)
        or measures.find_change(question, answer, completion, language)
        or _lost_word(answer, completion, language)
        or _changed_relation(given, answer, completion, language)
        or _unchecked_answer(question, answer, completion, language)
        or _added_name(given, completion, language)
        or _added_word(question, answer, completion, language, slack)
        or _changed_negation(given, answer, completion, language)
    )


def _changed_fact(given: str, answer: str, completion: str, language: str) -> str | None:
    for find in (facts.links, partial(facts.figures, language=language)):
        # In the same order, or "from 9 to 5" could become "from 5 to 9".
        if lost := facts.first_out_of_order(find(answer), find(completion)):
            return f"it loses '{lost}'"
        if added := next((fact for fact in find(completion) if fact not in find(given)), None):
            return f"it adds '{added}'"
    return None


def _lost_word(answer: str, completion: str, language: str) -> str | None:
    lost = stems(answer) - stems(completion)
    if not lost:
        lost = {*facts.names(answer, language)} - {*words(completion)}
    return f"it loses '{next(iter(lost))}'" if lost else None


def _changed_relation(given: str, answer: str, completion: str, language: str) -> str | None:
    # "After 9" is not "before 9", and "Ana beat Bob" is not "Bob beat Ana".
    relations = word_list(language, "checks", "relations")
    capitalised = " ".join(word for word in answer.split() if word[0].isupper())
    names = {*words(capitalised)} - function_words(language)
    telling = [word for word in words(answer) if word in relations or word in names]
    said = words(completion)
    if lost := facts.first_out_of_order(telling, said):
        return f"it loses or moves '{lost}'"
    if added := next((word for word in said if word in relations and word not in words(given)), None):
        return f"it adds '{added}'"
    return None


def _unchecked_answer(question: str, answer: str, completion: str, language: str) -> str | None:
    """The other checks go by content words, so they say nothing of an answer that has none."""
    if not _can_be_checked(question, answer, language):
        return "it could turn a yes, a no or a choice round, unseen"
    if not stems(answer) and not set(words(answer)) <= set(words(completion)):
        return "it loses the answer"
    return None


def _added_name(given: str, completion: str, language: str) -> str | None:
    names = facts.names(completion, language)
    # The first word has a capital whether or not it is a name, so it counts as one unless it is known.
    first = words(completion)[0]
    is_an_opener = first in function_words(language) or first in word_list(language, "checks", "openers")
    if not (is_an_opener or stems(first) <= stems(given)):
        names = [first, *names]
    added = [name for name in names if name not in words(given)]
    return f"it adds '{added[0]}'" if added else None


def _added_word(question: str, answer: str, completion: str, language: str, slack: int) -> str | None:
    added = _ungrounded(question, answer, completion, language)
    return f"it adds '{added[0]}'" if len(added) > slack else None


def _changed_negation(given: str, answer: str, completion: str, language: str) -> str | None:
    least = facts.negations(answer, language)
    most = facts.negations(given, language)
    if not least <= facts.negations(completion, language) <= most:
        return "it adds or loses a negation"
    return None


def _ungrounded(question: str, answer: str, completion: str, language: str) -> list[str]:
    """The completion's words that come from neither the question nor the answer.

    A word that begins like one that was dropped from the question is taken for another form of it.
    """
    dropped = {word[:_SHARED_LETTERS] for word in stems(question) - stems(completion)}
    known = stems(f"{question} {answer}") | stem_list(language, "checks", "linking")
    unknown = [word for word in content_words(completion) if stem(word) not in known]
    return [word for word in unknown if word[:_SHARED_LETTERS] not in dropped]
