"""Redirection: which answerer a message is for, if any."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from ...answerers.settings import in_language
from ...language import cues
from ...language.classifier import Ranking
from ...language.text import plain
from ..bot.bot import Bot
from ..dialogue.memory import Memory
from .asking import Asker

_SURE = 0.7
_SURELY_OUTSIDE = 0.3
_SHORT_LIST = 3


@dataclass(frozen=True)
class Verdict:
    answerers: tuple[str, ...]
    """One to answer, several to ask the visitor about, or none to decline."""
    confidence: float
    basis: Literal["example", "classifier", "dialogue", "llm"]
    sure: bool = True
    short_list: tuple[str, ...] = ()
    note: str = ""

    @property
    def decision(self) -> Literal["answer", "clarify", "decline"]:
        return "decline" if not self.answerers else "answer" if len(self.answerers) == 1 else "clarify"


def decide_locally(ranking: Ranking, current: str | None, text: str) -> Verdict:
    (best, confidence), *others = ranking.confidences.items()
    short_list = tuple(ranking.confidences)[:_SHORT_LIST]
    if current in ranking.confidences and cues.leans_on_history(text) and (best == current or confidence < _SURE):
        return Verdict((str(current),), max(ranking.confidences[str(current)], _SURE), "dialogue")
    if ranking.in_scope < 0.5:
        return Verdict((), 1 - ranking.in_scope, "classifier", ranking.in_scope < _SURELY_OUTSIDE, short_list)
    if others and others[0][1] > 0.4 * confidence:
        return Verdict((best, others[0][0]), confidence, "classifier", False, short_list)
    return Verdict((best,), confidence, "classifier", confidence >= _SURE, short_list)


async def consult(bot: Bot, asker: Asker, memory: Memory, text: str, local: Verdict) -> Verdict:
    """The LLM's verdict, or the local one if the LLM gives none that is clear."""
    always = bot.settings.mode == "always"
    listed = {n: m for n, m in enumerate(bot.members.values(), 1) if always or m.name in local.short_list}
    answerers = [
        {
            "number": n,
            "name": m.name,
            "description": in_language(m.description, memory.language),
            "examples": m.examples,
        }
        for n, m in listed.items()
    ]
    choices = ["0", *map(str, listed)]
    output = await asker.ask("redirection", memory, 16, choices, text=text, answerers=answerers)
    number = None if output is None else read_number(output, {n: member.name for n, member in listed.items()})
    if number is None:
        return replace(local, note="The LLM gave no clear number, so the local verdict stands.")
    answerer = (listed[number].name,) if number else ()
    return Verdict(answerer, local.confidence if answerer == local.answerers else 0.5, "llm")


def read_number(output: str, names: dict[int, str]) -> int | None:
    """The one answerer that the output points to, by number or by name. 0 declines."""
    numbers = set(re.findall(r"-?\d+(?:[.,]\d+)?", output))
    said = plain(output)
    if not numbers:
        # The whole output must be the name, or its start: a sentence may mention one to rule it out.
        named = [n for n, name in names.items() if said == plain(name)]
        named = named or [n for n, name in names.items() if len(said) >= 3 and plain(name).startswith(said)]
        return named[0] if len(named) == 1 else None
    mentioned = {str(n) for n, name in names.items() if f" {plain(name)} " in f" {said} "}
    number = numbers.pop()
    is_clear = not numbers and mentioned <= {number} and number in ("0", *map(str, names))
    return int(number) if is_clear else None
