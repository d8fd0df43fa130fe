import asyncio
from collections import defaultdict
from itertools import cycle

from haystack import Document
from pydantic import BaseModel, Field

from ...clients.sources.documents import read_sections
from ...language import cues
from ...language.text import sentences, shorten, stems
from ...prompts.phrasebook import say
from ..contract import Input, Offer, Option, Reply, Source, State, Step
from ..settings import Settings, Setup, Words
from .indexing import make_passages
from .retrieval import Finder

_MOST_EXAMPLES = 600


class ExplainerSettings(Settings):
    sources: list[Words] = Field(min_length=1)


class Memory(BaseModel):
    subject: str = ""
    """What a pronoun stands for: the title of the last text, or else the last question."""
    shown: list[str] = []
    """The passages of that text that were given, the latest last."""


class Explainer:
    def __init__(self, settings: ExplainerSettings, setup: Setup) -> None:
        self._languages = setup.languages
        files = setup.read(settings.sources, lambda file: (file, read_sections(file)))
        passages = make_passages(files)
        self._by_id = {_key(passage): passage for passage in passages}
        self._texts: defaultdict[str, list[Document]] = defaultdict(list)
        for passage in passages:
            self._texts[passage.meta["place"]].append(passage)
        self._finder = Finder(passages, setup)

    def offer(self) -> Offer:
        examples: list[str] = []
        patterns = {code: cycle(say(code, "explainer.examples", title="\0").splitlines()) for code in self._languages}
        for opening, *rest in self._texts.values():
            title, language = opening.meta["title"], opening.meta["language"]
            if title and language in patterns:
                examples += [next(patterns[language]).replace("\0", title.lower()) for _ in range(2)]
            examples += [_example(passage) for passage in (opening, *rest)]
        examples = list(dict.fromkeys(examples))
        vocabulary = [f"{p.meta['title']}. {p.meta['heading']}. {p.content}" for p in self._by_id.values()]
        return Offer(examples[:: len(examples) // _MOST_EXAMPLES + 1], vocabulary, one_at_a_time=True)

    async def step(self, given: Input, state: State) -> Step:
        memory, language = Memory.model_validate(state), given.language
        last = self._by_id.get(memory.shown[-1]) if memory.shown else None
        if given.picked:
            passage = self._by_id.get(given.picked)
        elif last and cues.asks_for_more(given.typed):
            passage = next(iter(self._unshown(last, memory)), None)
            if passage is None:
                return Step([Reply(text=say(language, "explainer.no_more"))], state)
        else:
            passage = await asyncio.to_thread(self._finder.find, _query(given, memory), language)
        if passage is None:
            return Step([Reply(text=say(language, "explainer.nothing"))], state, cannot_answer=True)

        same_text = last is not None and last.meta["place"] == passage.meta["place"]
        if not same_text:
            memory = Memory(subject=passage.meta["title"] or shorten(given.text, 200))
        memory.shown = [*memory.shown[-20:], _key(passage)]
        note = say(language, "explainer.note", name=passage.meta["name"])
        return Step([self._reply(passage, memory, language)], memory.model_dump(), note=note)

    def _unshown(self, passage: Document, memory: Memory) -> list[Document]:
        """The rest of its text, from the passage after it."""
        text = self._texts[passage.meta["place"]]
        at = [_key(other) for other in text].index(_key(passage))
        return [other for other in text[at:] + text[:at] if _key(other) not in memory.shown]

    def _reply(self, passage: Document, memory: Memory, language: str) -> Reply:
        meta, text = passage.meta, passage.content or ""
        if meta["language"] != language:
            text = f"{say(language, 'explainer.other_language')}\n{text}"
        headings: dict[str, str] = {}
        for other in self._unshown(passage, memory):
            if other.meta["heading"] not in ("", meta["heading"]):
                headings.setdefault(shorten(other.meta["heading"], 80), _key(other))
        options = tuple(Option(label=label, value=key) for label, key in headings.items())[:3]
        title = " › ".join(filter(None, (meta["title"], meta["heading"]))) or None
        return Reply(text=text, options=options, sources=(Source(name=meta["name"], title=title),))


def _query(given: Input, memory: Memory) -> str:
    """Supplies the subject of "how big is it?" where Correction has not."""
    lacks_subject = given.follows_up and not cues.continues(given.typed)
    if lacks_subject and not stems(memory.subject) <= stems(given.text):
        return f"{given.text} {memory.subject}"
    return given.text


def _example(passage: Document) -> str:
    heading = passage.meta["heading"]
    return heading if heading.endswith("?") else shorten(sentences(passage.content or "")[0], 160)


def _key(passage: Document) -> str:
    return passage.id[:16]
