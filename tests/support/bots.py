"""Builds bots, and talks to one through the dialogue manager with no store around it."""

import textwrap
from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from tertulia.answerers.contract import Post, Write
from tertulia.controller.bot.loading import load_bot
from tertulia.controller.dialogue.manager import DialogueManager
from tertulia.controller.dialogue.memory import Memory
from tertulia.controller.dialogue.state import Event

NOW = datetime(2026, 3, 4, 10, 0, tzinfo=ZoneInfo("America/Sao_Paulo"))  # a Wednesday

DESK = """
name: Desk
answerers:
  hours:
    type: fixed
    description: Opening hours.
    examples: [When do you open?, What time do you close?, Are you open on Sundays?]
    reply: We open at nine.
  parking:
    type: fixed
    description: Parking and the garage.
    examples: [Where can I park?, Is there a car park?, How much is parking?]
    reply: The garage is on Elm Street.
  signup:
    type: form
    description: Signs a visitor up.
    examples: [Sign me up, I want to register]
    fields:
      name: {type: name}
      email: {type: email}
      seats: {type: number, min: 1, max: 6}
      cpf: {type: cpf, sensitive: true}
"""
CPF = "529.982.247-25"


def write_bot(folder, text, **files):
    """A keyword's "__" stands for "/", and its last "_" for the dot."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "bot.yaml").write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    for key, content in files.items():
        path = folder / ".".join(key.replace("__", "/").rsplit("_", 1))
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def make_bot(folder, text, llm=None, **files):
    return load_bot(write_bot(folder, text, **files), NOW, llm)


def variant(bot, llm=None, **settings):
    return replace(bot, llm=llm, settings=bot.settings.model_copy(update=settings))


class MemoryRecords:
    def __init__(self):
        self.collections = defaultdict(dict)

    async def count(self, answerer, collection):
        return len(self.collections[answerer, collection])

    async def has(self, answerer, collection, key):
        return key in self.collections[answerer, collection]


class Talk:
    def __init__(self, bot, language="en", now=NOW, records=None, timezone=None, **manager):
        self.manager, self.now = DialogueManager(bot, **manager), now
        self.memory = Memory(language=language, timezone=timezone)
        self.records, self.posts, self.outcomes = records or MemoryRecords(), [], []

    async def say(self, *texts):
        """The text of all the replies to the last message."""
        for text in texts:
            event = Event("message", self.now, text, f"conversation-{id(self)}", len(self.outcomes) + 1)
            self.outcomes.append(outcome := await self.manager.update(self.memory, event, self.records))
            assert outcome.trace.error is None
            self.memory = Memory.model_validate_json(outcome.memory.model_dump_json())
            for name, request in outcome.requests:
                if isinstance(request, Write):
                    self.records.collections[name, request.collection][request.key] = request.value
                elif isinstance(request, Post):
                    self.posts.append(request)
        return "\n".join(self.trace.replies)

    @property
    def trace(self):
        return self.outcomes[-1].trace

    @property
    def reply(self):
        return self.outcomes[-1].said[0].reply

    @property
    def submissions(self):
        return [each["values"] for each in self.records.collections["signup", "submissions"].values()]
