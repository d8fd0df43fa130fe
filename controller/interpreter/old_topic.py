"""Keeps a rewrite from narrowing a whole question with what an earlier topic was about."""

from ...language.subject import find_subject
from ...language.text import content_words, stem, stems, words
from ...locales import data
from ..memory import Memory
from . import facts


def find_old_constraint(memory: Memory, question: str, rewrite: str) -> str | None:
    """Describes what the rewrite took from earlier turns, for a question that does not lean on them.

    A question that names no subject is allowed to gain the conversation's.
    """
    utterances = [(said.role, said.text) for said in memory.history]
    earlier = stems(" ".join(text for _, text in utterances))
    own = stems(question)
    typed = set(words(question))
    gained = [word for word in content_words(rewrite) if stem(word) in earlier - own]
    gained = [word for word in gained if not facts.is_among(word, typed)]  # mending a spelling gains nothing

    # "The first album of Queen" has gained a subject. "The first album in Porto" has gained a constraint.
    narrowing = set(words(data(memory.language, "checks")["narrowing_words"]))
    narrows = any(word in narrowing and word not in typed for word in words(rewrite))
    if not narrows and not find_subject([("user", question)], memory.language):
        subject = stems(find_subject(utterances, memory.language) or "")
        gained = [word for word in gained if stem(word) not in subject]
    return f"it takes '{gained[0]}' from an earlier topic" if gained else None
