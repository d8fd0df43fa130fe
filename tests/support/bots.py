"""Builds bots, and talks to one through the dialogue manager with no store around it."""

import textwrap
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from tertulia.answerers.requests import Post
from tertulia.controller.bot.loading import load_bot
from tertulia.controller.dialogue.rehearsal import Rehearsal
from tertulia.controller.memory import Memory

from .trials import earned_manager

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
COURSES = """\
Name,Subject,Level,Day,Starts,Price,Online,Teacher,Room,Phone
Wheel Throwing,pottery,beginner,Monday,18:00,120,no,Ines Prado,Kiln Shed,555-0101
Glazes and Firing,pottery,advanced,Wednesday,19:00,180,no,Ines Prado,Kiln Shed,555-0101
Hand Building,pottery,beginner,Saturday,10:00,90,no,Tom Reed,Kiln Shed,555-0102
First Chords,guitar,beginner,Monday,19:00,80,yes,Rui Alves,Music Room,555-0103
Fingerstyle,guitar,intermediate,Thursday,18:30,110,yes,Rui Alves,Music Room,555-0103
Jazz Comping,guitar,advanced,Saturday,14:00,160,no,Nina Cole,Music Room,555-0104
Spanish from Zero,spanish,beginner,Tuesday,18:00,100,yes,Eva Soler,Room 2,555-0105
Spanish Conversation,spanish,intermediate,Thursday,19:00,100,yes,Eva Soler,Room 2,555-0105
Reading Borges,spanish,advanced,Wednesday,18:00,140,no,Pablo Ruiz,Library,555-0106
Your Camera,photography,beginner,Saturday,09:30,70,no,Lena Fox,Studio,555-0107
Portrait Light,photography,intermediate,Tuesday,19:30,150,no,Lena Fox,Studio,555-0107
Darkroom Printing,photography,advanced,Monday,17:00,200,no,Omar Haddad,Darkroom,555-0108
"""
CPF = "529.982.247-25"


def write_bot(folder, text, **files):
    """A keyword's "__" stands for "/", and its last "_" for the dot."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "bot.yaml").write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    for key, content in files.items():
        path = folder / ".".join(key.replace("__", "/").rsplit("_", 1))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def make_bot(folder, text, llm=None, **files):
    return load_bot(write_bot(folder, text, **files), NOW, llm)


def variant(bot, llm=None, **settings):
    return replace(bot, llm=llm, settings=bot.settings.model_copy(update=settings))


class Talk(Rehearsal):
    """Its model has earned every call, unless it is given a `trial_queue`."""

    def __init__(self, bot, language="en", now=NOW, records=None, timezone=None, **manager):
        super().__init__(earned_manager(bot, **manager))
        self.memory = Memory(language=language, timezone=timezone)
        self.now, self.records, self.outcomes = now, records or self.records, []

    async def say(self, *texts):
        """The text of all the replies to the last message."""
        for text in texts:
            self.outcomes.append(await self.turn(text, self.now))
            assert self.trace.error is None
            self.memory = Memory.model_validate_json(self.memory.model_dump_json())
        return "\n".join(self.trace.replies)

    @property
    def posts(self):
        return [request for outcome in self.outcomes for _, request in outcome.requests if isinstance(request, Post)]

    @property
    def trace(self):
        return self.outcomes[-1].trace

    @property
    def reply(self):
        return self.outcomes[-1].said[0].reply

    @property
    def submissions(self):
        return [each["values"] for each in self.records.collections["signup", "submissions"].values()]
