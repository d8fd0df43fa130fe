"""Times learning and deciding on a bot's examples, beside semantic-router if that is installed.

Both use the same encoder, and nothing is cached.
"""

import os
import statistics
import time
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..clients.encoder.loading import load_encoder
from ..controller import clock
from ..controller.bot.bot import Bot
from ..controller.bot.learning import learn
from ..controller.dialogue.rehearsal import Rehearsal
from ..controller.launch import load_manager
from ..language.ridge import Likeness
from .alias import run_subcommand
from .cases import read_cases

_DECISIONS = 500


def peer_router(bot: Bot) -> Callable[[], Callable[[str], object]]:
    """A function that builds semantic-router's router, so that the imports are not timed."""
    peer = import_module("semantic_router")
    base = import_module("semantic_router.encoders").DenseEncoder
    encoder = load_encoder(bot.settings.languages)

    class SameEncoder(base):
        def __call__(self, docs: Sequence[str]) -> Any:
            return encoder.encode(docs).tolist()

    routes = [peer.Route(name=m.name, utterances=[*m.examples]) for m in bot.members.values()]
    return lambda: peer.IndexedRouter(SameEncoder(name="same"), routes)


async def measure_speed(bot_path: Path, cases: Path) -> None:
    manager = load_manager(bot_path, "none", None)
    bot = manager.bot
    texts = [case.text for case in read_cases(cases, "answerer", bot.members)][:_DECISIONS]
    with TemporaryDirectory() as empty_cache:
        os.environ["TERTULIA_CACHE"] = empty_cache
        started = time.perf_counter()
        learn(bot.examples, [], bot.routable, bot.settings.languages, Likeness.fit)
        learning = {"Tertulia": time.perf_counter() - started}
    router = None
    if find_spec("semantic_router"):
        build = peer_router(bot)
        started = time.perf_counter()
        router = build()
        learning["semantic-router"] = time.perf_counter() - started

    deciding: dict[str, list[float]] = {name: [] for name in learning}
    # They take turns, so that both meet the same load. Their texts differ, because the encoder remembers the last few.
    half = len(texts) // 2
    for text, peers_text in zip(texts, [*texts[half:], *texts[:half]], strict=True):
        started = time.perf_counter()
        await Rehearsal(manager).turn(text, clock.now(), until="choice")
        deciding["Tertulia"].append(time.perf_counter() - started)
        if router:
            started = time.perf_counter()
            router(peers_text)
            deciding["semantic-router"].append(time.perf_counter() - started)
    for name, seconds in learning.items():
        median = 1000 * statistics.median(deciding[name])
        print(f"{name}: learnt {len(bot.classifier.examples)} examples in {seconds:.1f} s; decides in {median:.1f} ms")


if __name__ == "__main__":
    run_subcommand("speed")
