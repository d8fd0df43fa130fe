"""Advice on things in a bot that are no fault, but are likely to make it route or word badly."""

from collections import Counter, defaultdict

from ...language.text import plain
from ...locales import ALWAYS_READ
from ...prompts.templates import Template
from .bot import Bot
from .locale_files import gaps_in

_MOST_PAIRS = 10
_OFTEN_CONFUSED = 0.15
"""A share of two answerers' examples. A few mix-ups are usual, and advice on those would be noise."""


def advise(bot: Bot) -> list[str]:
    gaps = [gap for language in bot.settings.languages for gap in gaps_in(language)]
    return [*gaps, *_unused_locales(bot), *_conflicts(bot), *_confusions(bot), *_blind_prompts(bot)]


def _unused_locales(bot: Bot) -> list[str]:
    unused = [code for code in bot.locales.own if code not in (*bot.settings.languages, *ALWAYS_READ)]
    return [f"locales/{code} is not used. Add '{code}' to `languages` in bot.yaml." for code in unused]


def _conflicts(bot: Bot) -> list[str]:
    owners: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for example in bot.classifier.examples:
        owners[plain(example.text)][example.label or "out_of_scope"] = example.text
    return [
        f"“{next(iter(texts.values()))}” is given to {' and '.join(texts)}. Keep it in one."
        for texts in owners.values()
        if len(texts) > 1
    ]


def _confusions(bot: Bot) -> list[str]:
    sizes = Counter(example.label for example in bot.classifier.examples)
    mixed_up: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for example, guess in bot.classifier.mistaken():
        if example.label:
            mixed_up[tuple(sorted((example.label, guess)))].append(example.text)
    shares = {(one, other): len(texts) / (sizes[one] + sizes[other]) for (one, other), texts in mixed_up.items()}
    confused = [pair for pair, share in shares.items() if share >= _OFTEN_CONFUSED]
    worst = sorted(confused, key=lambda pair: -shares[pair])
    return [
        f"{' and '.join(pair)} are easily confused: {shares[pair]:.0%} of their examples look like the other's, "
        f"such as “{mixed_up[pair][-1]}”. Merge them, or add examples that tell them apart."
        for pair in worst[:_MOST_PAIRS]
    ]


def _blind_prompts(bot: Bot) -> list[str]:
    return [line for name, each in bot.templates.items() for line in advise_on_prompt(each, f"prompts/{name}.j2")]


def advise_on_prompt(template: Template, called: str = "This template") -> list[str]:
    if "text" in template.variables:
        return []
    return [f"{called} does not use {{{{ text }}}}, so the LLM will not see the message."]
