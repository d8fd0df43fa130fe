"""Completion: words an answer as a sentence, without changing what it says."""

from ...language.cues import is_request
from ...language.text import ANY_FUNCTION_WORD, stems, word_set, words
from ..bot.bot import Bot
from ..dialogue.memory import Memory
from . import facts
from .asking import Asker, Reworded

_OPENERS = word_set("yes sure certainly well currently sim claro atualmente")


async def complete(bot: Bot, asker: Asker, memory: Memory, question: str, answer: str) -> Reworded:
    if bot.settings.mode == "auto" and not (_is_bare(answer) and is_request(question)):
        return Reworded(answer)
    output = await asker.ask(
        "completion", memory, (len(question) + len(answer)) // 2 + 24, text=question, answer=answer
    )
    if output is None:
        return Reworded(answer)
    if fault := find_fault(question, answer, output, memory.language):
        return Reworded(answer, note=f"The LLM's wording was dropped: {fault}.")
    return Reworded(output, output != answer)


def _is_bare(answer: str) -> bool:
    length = len(answer.split())
    return length <= 2 or (length <= 5 and not answer.endswith((".", "!", "?")))


def find_fault(question: str, answer: str, completion: str, language: str) -> str | None:
    """Why a completion may not be shown, if there is a reason."""
    given, said = f"{question}\n{answer}", words(completion)
    if not said or len(said) > len(words(given)) + 15 or ("?" in completion and "?" not in answer):
        return "it is not a sentence that answers"
    for find in (facts.links, facts.figures):
        # In the same order, or "from 9 to 5" could become "from 5 to 9".
        kept = iter(find(completion))
        if lost := next((fact for fact in find(answer) if fact not in kept), None):
            return f"it loses '{lost}'"
        if added := next((fact for fact in find(completion) if fact not in find(given)), None):
            return f"it adds '{added}'"
    if lost := next(iter((stems(answer) - stems(completion)) or ({*facts.names(answer)} - {*said})), None):
        return f"it loses '{lost}'"
    if not stems(answer) and not set(words(answer)) <= set(said):
        return "it loses the answer"
    opener = [] if said[0] in ANY_FUNCTION_WORD | _OPENERS or stems(said[0]) <= stems(given) else said[:1]
    if added := next((name for name in (*opener, *facts.names(completion)) if name not in words(given)), None):
        return f"it adds '{added}'"
    least, most = facts.negations(answer, language), facts.negations(given, language)
    # "No" may become "No, it is not".
    if not least <= facts.negations(completion, language) <= most + (words(answer) in (["no"], ["nao"])):
        return "it adds or loses a negation"
    return None
