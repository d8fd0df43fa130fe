"""Builds and steps an answerer with no controller around it."""

from collections import defaultdict
from datetime import datetime
from zoneinfo import ZoneInfo

from tertulia.answerers.contract import Input
from tertulia.answerers.settings import Setup
from tertulia.clients.encoder.cached import CachedEncoder

NOW = datetime(2026, 3, 4, 10, 0, tzinfo=ZoneInfo("America/Sao_Paulo"))  # a Wednesday


class MemoryRecords:
    def __init__(self):
        self.collections = defaultdict(dict)

    async def count(self, answerer, collection):
        return len(self.collections[answerer, collection])

    async def has(self, answerer, collection, key):
        return key in self.collections[answerer, collection]


def build(module, settings, folder, encoder, **overrides):
    kind = module.__name__.rpartition(".")[2]
    setup = {
        "name": kind,
        "folder": folder,
        "languages": ("en", "pt"),
        "locale": None,
        "now": NOW,
        "types": {kind: kind},
        "encoder": encoder,
        "corpus_encoder": encoder and CachedEncoder(encoder),
        "locate": lambda *keys: (folder / "bot.yaml", 1),
    }
    checked = module.TYPE.settings.model_validate({"type": kind, "description": "For a test."} | settings)
    return module.TYPE.build(checked, Setup(**setup | overrides))


def given(text="", **overrides):
    defaults = {
        "text": text,
        "typed": text,
        "language": "en",
        "now": NOW,
        "conversation": "conversation",
        "turn": "1",
        "profile": {},
        "records": MemoryRecords(),
    }
    return Input(**defaults | overrides)
