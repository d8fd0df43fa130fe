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
_MOST_TOKENS = 16
_CONFIDENCE_AGAINST_THE_CLASSIFIER = 0.6
"""How often an LLM is right against the classifier is not known, so this is only a little better than even."""
_SHORTEST_START_OF_A_NAME = 3


async def pick(bot: Bot, asker: Asker, memory: Memory, text: str, among: Collection[str]) -> tuple[str, ...] | None:
    """The answerer that the LLM picks, nobody if it declines, or None if it gives nothing clear."""
    answerers = listing(bot, among, memory.language)
    names = {each["number"]: each["name"] for each in answerers}
    choices = ["0", *map(str, names)]
    variables = {"text": text, "answerers": answerers, "mode": bot.settings.mode}
    output = await asker.ask("redirection", memory, _MOST_TOKENS, choices, **variables)
    number = None if output is None else read_number(output, names)
    if number is None:
        return None
    return (names[number],) if number else ()


def listing(bot: Bot, among: Collection[str], language: str) -> list[dict[str, Any]]:
    """The answerers as the prompt sees them, numbered by their places in `bot.yaml`."""
    return [
        {
            "number": number,
            "name": member.name,
            "description": in_language(member.description, language),
            "examples": member.examples,
        }
        for number, member in enumerate(bot.members.values(), 1)
        if member.name in among
    ]


def overrule(local: Verdict, picked: tuple[str, ...] | None) -> Verdict:
    if picked is None:
        return replace(local, note="The LLM gave no number that could be used, so the local verdict stands.")
    if picked == local.answerers:
        return Verdict(picked, (1 + local.confidence) / 2, "llm")  # agreement halves the doubt
    return Verdict(picked, _CONFIDENCE_AGAINST_THE_CLASSIFIER, "llm")


def read_number(output: str, names: dict[int, str]) -> int | None:
    """The one answerer that the output points to, by number or by name. 0 declines."""
    numbers = set(re.findall(r"-?\d+(?:[.,]\d+)?", output))
    said = plain(output)
    if not numbers:
        # The whole output must be the name, or its start: a sentence may mention one to rule it out.
        named = [n for n, name in names.items() if said == plain(name)]
        if not named and len(said) >= _SHORTEST_START_OF_A_NAME:
            named = [n for n, name in names.items() if plain(name).startswith(said)]
        return named[0] if len(named) == 1 else None
    mentioned = {str(n) for n, name in names.items() if f" {plain(name)} " in f" {said} "}
    number = numbers.pop()
    is_clear = not numbers and mentioned <= {number} and number in ("0", *map(str, names))
    return int(number) if is_clear else None
