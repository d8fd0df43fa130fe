"""The LLM's part of Redirection."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from ...answerers.settings import in_language
from ...language.text import plain
from ..bot.bot import Bot
from ..memory import Memory
from .asking import Asker
from .verdict import Verdict

DECLINING = "declining"
"""The permission to turn a message away, which a model earns apart from that to pick an answerer."""


async def pick(bot: Bot, asker: Asker, memory: Memory, text: str, among: Collection[str]) -> tuple[str, ...] | None:
    """The answerer that the LLM picks, nobody if it declines, or None if it gives nothing clear."""
    answerers = listing(bot, among, memory.language)
    names = {each["number"]: each["name"] for each in answerers}
    choices = ["0", *map(str, names)]
    output = await asker.ask("redirection", memory, 16, choices, text=text, answerers=answerers, mode=bot.settings.mode)
    number = None if output is None else read_number(output, names)
    return None if number is None else (names[number],) if number else ()


def listing(bot: Bot, among: Collection[str], language: str) -> list[dict[str, Any]]:
    """The answerers as the prompt sees them, with the file's numbers."""
    return [
        {"number": n, "name": m.name, "description": in_language(m.description, language), "examples": m.examples}
        for n, m in enumerate(bot.members.values(), 1)
        if m.name in among
    ]


def overrule(local: Verdict, picked: tuple[str, ...] | None) -> Verdict:
    if picked is None:
        return replace(local, note="The LLM gave no number that could be used, so the local verdict stands.")
    # Agreement halves the doubt. How often an LLM is right against the classifier is not known.
    return Verdict(picked, (1 + local.confidence) / 2 if picked == local.answerers else 0.6, "llm")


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
