"""The Haystack components that find the passage for a question, or find that there is none."""

import re
from collections import defaultdict
from dataclasses import replace

import numpy as np
from haystack import Document, Pipeline, component

from ...language.retrieval import PassageIndex
from ...language.text import plain, stems
from ..settings import Setup

_ENOUGH = 0.33
_ENOUGH_MEANING = 0.6
"""For a text in another language, where only the meaning can match."""
_AS_GOOD = 0.06
_ASKS_HOW = re.compile(r"(and |e )?(how|why|where|when|who|como|por que|onde|quando|quem)\b")


def _with_headings(passage: Document) -> str:
    return ". ".join(filter(None, (passage.meta["title"], passage.meta["heading"], passage.content)))


@component
class HybridRetriever:
    def __init__(self, passages: list[Document], setup: Setup) -> None:
        self._passages = passages
        texts, units = [*map(_with_headings, passages)], [passage.meta["unit"] for passage in passages]
        self._index = PassageIndex(texts, units, setup.encoder, setup.corpus_encoder)
        self._languages = np.array([passage.meta["language"] for passage in passages])

    @component.output_types(documents=list[Document])
    def run(self, query: str, language: str) -> dict[str, list[Document]]:
        """Those that are good enough, best first. Another language's are given only if the visitor's has none."""
        scores, meaning = self._index.score(query)
        good = (self._languages == language) & (scores >= _ENOUGH)
        if not good.any():
            good = (self._languages != language) & ((scores >= _ENOUGH + 0.1) | (meaning >= _ENOUGH_MEANING))
        best = np.flatnonzero(good)[np.argsort(-scores[good])[:12]].tolist()
        return {"documents": [replace(self._passages[row], score=float(scores[row])) for row in best]}


@component
class PassagePicker:
    def __init__(self, passages: list[Document]) -> None:
        self._versions: defaultdict[tuple[str, str], list[Document]] = defaultdict(list)
        for passage in passages:
            self._versions[passage.meta["subject"], passage.meta["level"]].append(passage)

    def version(self, passage: Document, level: str) -> list[Document]:
        """The same subject's passages for a level. What is not marked serves where nothing is marked for it."""
        subject = passage.meta["subject"]
        return self._versions.get((subject, level)) or self._versions.get((subject, "")) or []

    @component.output_types(passage=Document | None)
    def run(self, query: str, level: str, documents: list[Document]) -> dict[str, Document | None]:
        if not documents:
            return {"passage": None}
        # "What is a comet?" asks for the opening of the text of that title.
        asked = stems(query)
        titled = next((each for each in documents if asked and asked == stems(each.meta["title"])), None)
        if titled and not _ASKS_HOW.match(plain(query)):
            return {"passage": next(iter(self.version(titled, level)), titled)}

        best = documents[0]
        version = self.version(best, level)
        suited = {passage.id for passage in version}
        if not version or best.id in suited:
            return {"passage": best}
        # A whole other version is always better suited. A single section is, only if it answers about as well.
        is_whole = version[0].meta["place"] != best.meta["place"]
        close = (each for each in documents if is_whole or (each.score or 0) >= (best.score or 0) - _AS_GOOD)
        return {"passage": next((each for each in close if each.id in suited), version[0] if is_whole else best)}


class Finder:
    def __init__(self, passages: list[Document], setup: Setup) -> None:
        self.picker = PassagePicker(passages)
        self._pipeline = Pipeline()
        self._pipeline.add_component("retrieve", HybridRetriever(passages, setup))
        self._pipeline.add_component("pick", self.picker)
        self._pipeline.connect("retrieve", "pick")

    def find(self, query: str, language: str, level: str) -> Document | None:
        inputs = {"retrieve": {"query": query, "language": language}, "pick": {"query": query, "level": level}}
        return self._pipeline.run(inputs)["pick"]["passage"]
