"""Times events and the explainer on made-up data, at two sizes."""

import asyncio
import multiprocessing
import os
import random
import re
import resource
import time
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil

from ..answerers.registry import BuiltInTypes
from ..clients.encoder.judges import fetch_judges
from ..clients.encoder.loading import load_encoder
from ..clients.models.cache import cache_folder
from ..clients.models.dictionary import load_dictionary
from ..controller import clock
from ..controller.bot.loading import DEMO
from ..controller.dialogue.rehearsal import Rehearsal
from ..controller.launch import load_manager
from .alias import run_subcommand

_PROSE = " ".join(file.read_text() for file in sorted(DEMO.glob("texts/en/*.md")))
_WORDS = re.findall(r"[a-z]+", _PROSE.lower())
_LONG_WORDS = sorted({word for word in _WORDS if len(word) > 5})
_CITIES = [f"{word.title()}ville" for word in _LONG_WORDS[:200]]
_ANSWERING = ("pages", "answerer:it")
_TOPICS = _LONG_WORDS[:50]
_DAYS = 700
_PRICES = 30
_SENTENCES_ON_A_PAGE = 20
_WORDS_IN_A_SENTENCE = 20
_WORDS_IN_A_QUESTION = 12
_QUESTIONS = 200


def make_events(folder: Path, count: int, chance: random.Random) -> list[str]:
    rows = ["title,date,city,topic,price"]
    for number in range(count):
        day = clock.now().date() + timedelta(chance.randrange(_DAYS))
        title = f"{' '.join(chance.sample(_LONG_WORDS, 3))} {number}"
        rows.append(f"{title},{day},{chance.choice(_CITIES)},{chance.choice(_TOPICS)},{number % _PRICES}")
    (folder / "data" / "events.csv").write_text("\n".join(rows))
    forms = ("Any events in {} next month?", "Talks about {1} in {0}", "Free events about {1}", "Events about kites")
    return [chance.choice(forms).format(chance.choice(_CITIES), chance.choice(_LONG_WORDS)) for _ in range(_QUESTIONS)]


def make_explainer(folder: Path, count: int, chance: random.Random) -> list[str]:
    sentences = []
    for number in range(count):
        page = [_make_sentence(chance) for _ in range(_SENTENCES_ON_A_PAGE)]
        (folder / "data" / f"{number}.txt").write_text(" ".join(page))
        sentences.append(page[0])
    openings = [chance.choice(sentences).split()[:_WORDS_IN_A_QUESTION] for _ in range(_QUESTIONS)]
    return [f"What about {' '.join(opening)}?" for opening in openings]


def _make_sentence(chance: random.Random) -> str:
    return " ".join(chance.choices(_WORDS, k=_WORDS_IN_A_SENTENCE)).capitalize() + "."


def measure(kind: str, count: int) -> str:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "data").mkdir()
        (folder / "bot.yaml").write_text(f"answerers: {{it: {{type: {kind}, description: Data., sources: [data]}}}}")
        make_data = make_events if kind == "events" else make_explainer
        questions = make_data(folder, count, random.Random(0))
        # What does not grow with the data is loaded first.
        _ = BuiltInTypes()[kind]
        load_encoder(["en"])
        load_dictionary("en")
        _start_a_new_cache(folder / "cache")
        before = _peak_megabytes()
        started = time.perf_counter()
        load_manager(folder, "none", None)
        first = time.perf_counter() - started
        megabytes = _peak_megabytes() - before
        started = time.perf_counter()
        manager = load_manager(folder, "none", None)
        again = time.perf_counter() - started

        async def ask() -> list[float]:
            traces = [(await Rehearsal(manager).turn(question, clock.now())).trace for question in questions]
            fired = ([rule.ms for rule in trace.rules if rule.rule in _ANSWERING] for trace in traces)
            return [sum(times) for times in fired if times]

        loaded = psutil.Process().memory_info().rss
        times = asyncio.run(ask())
        for_answering = (psutil.Process().memory_info().rss - loaded) / 1e6
    return (
        f"{kind}, {count:,}: loads in {first:.1f} s, then in {again:.1f} s from the cache; "
        f"{megabytes:.0f} MB more at the peak, and {for_answering:.0f} MB to answer; "
        f"{np.quantile(times, 0.95):.0f} ms at the 95th percentile of {len(times)}"
    )


def _start_a_new_cache(folder: Path) -> None:
    """The new cache has the models, and nothing that was computed with them."""
    fetch_judges(["en"], wait=True)
    folder.mkdir()
    for model in cache_folder().glob("*--*/model.onnx"):
        (folder / model.parent.name).symlink_to(model.parent)
    os.environ["TERTULIA_CACHE"] = str(folder)


def _peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6


def measure_scale(events: int, pages: int) -> None:
    for kind, most in (("events", events), ("explainer", pages)):
        for count in (most // 10, most):
            with multiprocessing.get_context("spawn").Pool(1) as fresh_process:
                print(fresh_process.apply(measure, (kind, count)), flush=True)


if __name__ == "__main__":
    run_subcommand("scale")
