"""The Haystack components that find the passage for a question, or find that there is none."""

import re
from collections import defaultdict
from dataclasses import replace

import numpy as np
from haystack import Document, Pipeline, component

from ...language.retrieval import PassageIndex
from ...language.text import plain, stem, stems, words
from ..settings import Setup

_ENOUGH = 0.33
_ENOUGH_MEANING = 0.6
"""For a text in another language, where only the meaning can match."""
_AS_GOOD = 0.06
_SECTION_FITS = 0.4
_ASKS_WHY = re.compile(r"(and |e )?(why|where|when|who|por que|onde|quando|quem)\b")
_ASKS_FOR_ALL = stems("""
    cause work happen mean meaning define definition describe exactly understand learn
    causa funciona acontece significa definicao entender aprender
""")


def _with_headings(passage: Document) -> str:
    return ". ".join(filter(None, (passage.meta["title"], passage.meta["heading"], passage.content)))


@component
class HybridRetriever:
    def __init__(self, passages: list[Document], setup: Setup) -> None:
        self._passages = passages
        texts, units = [*map(_with_headings, passages)], [passage.meta["unit"] for passage in passages]
        self._index = PassageIndex(texts, units, setup.encoder, setup.corpus_encoder)
        # Fewer texts give fewer chances of a false match.
        self._enough = _ENOUGH * min(len(set(units)) / 90, 1) ** 0.09
        self._languages = np.array([passage.meta["language"] for passage in passages])

    @component.output_types(documents=list[Document])
    def run(self, query: str, language: str) -> dict[str, list[Document]]:
        """Those that are good enough, best first. Another language's are given only if the visitor's has none."""
        scores, meaning = self._index.score(query)
        good = (self._languages == language) & (scores >= self._enough)
        if not good.any():
            # A translation of a text that did not fit is no better.
            good = meaning > meaning[self._languages == language].max(initial=0) + 2 * _AS_GOOD
            good &= (scores >= self._enough) | (meaning >= _ENOUGH_MEANING)
        best = np.flatnonzero(good)[np.argsort(-scores[good])[:12]].tolist()
        return {"documents": [replace(self._passages[row], score=float(scores[row])) for row in best]}


@component
class PassagePicker:
    def __init__(self, passages: list[Document], setup: Setup) -> None:
        self._setup = setup
        self._versions: defaultdict[tuple[str, str], list[Document]] = defaultdict(list)
        for passage in passages:
            self._versions[passage.meta["subject"], passage.meta["level"]].append(passage)

    def version(self, passage: Document, level: str) -> list[Document]:
        """The same subject's passages for a level. What is not marked serves where nothing is marked for it."""
        subject = passage.meta["subject"]
        return self._versions.get((subject, level)) or self._versions.get((subject, "")) or []

    @component.output_types(passage=Document | None)
    def run(self, query: str, level: str, overview: bool, documents: list[Document]) -> dict[str, Document | None]:
        if not documents:
            return {"passage": None}
        titled = [each for each in documents if set() < stems(each.meta["title"]) <= stems(query)]
        best = documents[0]
        if titled and (titled[0].score or 0) >= (best.score or 0) - 2 * _AS_GOOD:
            rest = stems(query) - stems(titled[0].meta["title"])
            # "What is a comet?" asks for the opening of the text of that title.
            opening = next(iter(self.version(titled[0], level)), titled[0])
            if overview or (not rest and not _ASKS_WHY.match(plain(query))):
                return {"passage": opening}
            best = self._section_for(query, [each for each in titled if each.meta["place"] == titled[0].meta["place"]])
            if best is None:
                return {"passage": opening if rest <= _ASKS_FOR_ALL else None}

        version = self.version(best, level)
        suited = {passage.id for passage in version}
        if not version or best.id in suited:
            return {"passage": best}
        # A whole other version is always better suited. A single section is, only if it answers about as well.
        is_whole = version[0].meta["place"] != best.meta["place"]
        close = (each for each in documents if is_whole or (each.score or 0) >= (best.score or 0) - _AS_GOOD)
        return {"passage": next((each for each in close if each.id in suited), version[0] if is_whole else best)}

    def _section_for(self, query: str, passages: list[Document]) -> Document | None:
        """Every section of "Comets" fits "Who found comets?". So judge them by the rest of the question."""
        if not any(passage.meta["heading"].endswith("?") for passage in passages):
            return passages[0]
        title = stems(passages[0].meta["title"])
        texts = [
            " ".join(w for w in words(t) if stem(w) not in title)
            for t in (query, *(p.meta["heading"] for p in passages))
        ]
        asked, headings = self._setup.encoder.encode(texts[:1])[0], self._setup.corpus_encoder.encode(texts[1:])
        rest = stems(texts[0])
        fits = [
            max(
                float(heading @ asked) * bool(passage.meta["heading"]),
                0.8 * len(rest & stems(_with_headings(passage))) / max(len(rest), 1),
            )
            for passage, heading in zip(passages, headings, strict=True)
        ]
        return passages[fits.index(max(fits))] if max(fits) >= _SECTION_FITS else None


class Finder:
    def __init__(self, passages: list[Document], setup: Setup) -> None:
        self.picker = PassagePicker(passages, setup)
        self._pipeline = Pipeline()
        self._pipeline.add_component("retrieve", HybridRetriever(passages, setup))
        self._pipeline.add_component("pick", self.picker)
        self._pipeline.connect("retrieve", "pick")

    def find(self, query: str, language: str, level: str, overview: bool = False) -> Document | None:
        inputs = {
            "retrieve": {"query": query, "language": language},
            "pick": {"query": query, "level": level, "overview": overview},
        }
        return self._pipeline.run(inputs)["pick"]["passage"]
