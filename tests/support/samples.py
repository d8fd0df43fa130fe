"""A sample of every answerer type, for the contract suite. A type that is added to the registry needs one here."""

import json
from dataclasses import dataclass, field

from . import peers
from .bots import COURSES, write_bot

API_KEY = "s3cret"
"""What the stand-ins expect, and what the environment must have as KEY."""


@dataclass(frozen=True)
class Sample:
    settings: dict
    """Its section of bot.yaml, in which URL stands for the address of its stand-in."""
    request: str
    """A message that is routed to it."""
    expected: str
    """A part of its reply to the request."""
    replies: list[str] = field(default_factory=list)
    """What the visitor says after the request, to take its task to the end."""
    peer: type[peers.Peer] | None = None


def _outside(peer, subject, **settings):
    return Sample(settings, f"{subject} please", f"You said: {subject} please", peer=peer)


OUTSIDE = {
    "http": _outside(peers.Http, "weather", url="URL/ask?key=${KEY}", headers={"X-Key": "${KEY}"}),
    "openai": _outside(peers.OpenAI, "recipes", url="URL/v1", model="m", api_key="${KEY}"),
    "haystack": _outside(peers.Hayhooks, "manuals", url="URL/qa"),
    "rasa": _outside(peers.Rasa, "refunds", url="URL"),
    "watson": _outside(peers.Watson, "loans", url="URL", iam_url="URL", assistant="a1", api_key="${KEY}"),
    "blab": _outside(peers.Blab, "whales", url="URL", pause=0.1),
    "python": _outside(peers.Peer, "chess", plugin="mine.py:Mine"),
}
"""The types that stand for someone else's bot, service or code."""

_NAME = "Ana Lima"
SAMPLES = OUTSIDE | {
    "fixed": Sample({"reply": "We open at nine."}, "When do you open?", "We open at nine."),
    "form": Sample({"fields": {"name": {"type": "name"}}}, "Sign me up", "name", [_NAME, "yes"]),
    "combined": Sample({"uses": ["fixed", "form"]}, "Plan my visit", "name", [_NAME, "yes"]),
    "events": Sample({"sources": ["events.csv"]}, "Any events in Lisbon?", "Comet watch", ["1", "yes", _NAME, "yes"]),
    "catalogue": Sample({"sources": ["courses.csv"]}, "I want an advanced pottery course", "Glazes and Firing"),
    "explainer": Sample({"sources": ["otters.md"]}, "What do otters eat?", "sea urchins"),
    "passage": Sample({"source": "tower.md"}, "Quiz me on the text", "_____", ["I give up"]),
    "smalltalk": Sample({"sources": ["chat.aiml"]}, "Do you like music?", "I hum."),
}

_FILES = {
    "mine_py": "from support.peers import behave\nclass Mine:\n    def answer(self, m): return behave(m.text)",
    "courses_csv": COURSES,
    "events_csv": "title,date,city,capacity\nComet watch,2026-03-07,Lisbon,5\nBread science,2026-03-08,Lisbon,\n",
    "otters_md": "# Otters\n\nOtters eat sea urchins and crabs. They sleep in beds of kelp.",
    "tower_md": "# The tower\n\nThe tower by the old harbour was finished in 1887 after many delays.",
    "chat_aiml": "<aiml><category><pattern>DO YOU LIKE *</pattern><template>I hum.</template></category></aiml>",
}


def write_samples(folder, samples, urls, overrides=lambda kind: {}):
    """A bot with one answerer for each sample, named as its type. `urls` has the stand-ins' addresses."""
    answerers = {}
    for kind, sample in samples.items():
        settings = json.loads(json.dumps(sample.settings).replace("URL", urls.get(kind, "")))
        common = {"type": kind, "description": sample.request, "examples": [sample.request], "fallback": "none"}
        answerers[kind] = common | settings | overrides(kind)
    return write_bot(folder, json.dumps({"namespace": "samples", "answerers": answerers}, indent=1), **_FILES)
