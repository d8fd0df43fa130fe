"""The Haystack components that find the passage for a question, or find that there is none."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
from haystack import Document, Pipeline, component

from ...language.ngrams import NgramIndex
from ...language.retrieval import Index
from ...language.text import content_words, stems
from ..settings import Setup

_SAME_LANGUAGE = 0.2
_ENOUGH = 0.3


def _with_headings(passage: Document) -> str:
    return ". ".join(filter(None, (passage.meta["title"], passage.meta["heading"], passage.content)))


@component
class HybridRetriever:
    """By meaning and by spelling, of each passage and of the whole text that it is from."""

    def __init__(self, passages: list[Document], setup: Setup) -> None:
        self._passages = passages
        self._index = Index([_with_headings(p) for p in passages], setup.encoder, setup.corpus_encoder)
        self._languages = np.array([passage.meta["language"] for passage in passages])
        _, self._text_of = np.unique([passage.meta["place"] for passage in passages], return_inverse=True)
        texts: defaultdict[int, list[str]] = defaultdict(list)
        for passage, text in zip(passages, self._text_of, strict=True):
            texts[text] += content_words(_with_headings(passage))
        self._texts = NgramIndex([" ".join(texts[text]) for text in range(len(texts))])

    @component.output_types(documents=list[Document])
    def run(self, query: str, language: str) -> dict[str, list[Document]]:
        passage = self._index.score(query)
        whole = self._texts.similarities(" ".join(content_words(query)))[self._text_of]
        foreign = self._languages != language
        scores = 0.4 * passage.meaning + 0.3 * passage.spelling + 0.3 * whole
        # Across languages only the meaning can match.
        scores = np.where(foreign, np.maximum(scores, 0.7 * passage.meaning), scores)
        best = np.argsort(-scores - _SAME_LANGUAGE * (~foreign & (scores >= _ENOUGH)))[:8]
        return {"documents": [replace(self._passages[row], score=float(scores[row])) for row in best]}


@component
class PassagePicker:
    def __init__(self, passages: list[Document]) -> None:
        self._openings = {passage.meta["place"]: passage for passage in reversed(passages)}

    @component.output_types(passage=Document | None)
    def run(self, query: str, documents: list[Document]) -> dict[str, Document | None]:
        best, asked = documents[0], stems(query)
        for passage in documents:
            # "What is a comet?" asks for the opening of the text of that title.
            if asked and asked == stems(passage.meta["title"]) and not _asks_how(query):
                return {"passage": self._openings[passage.meta["place"]]}
        return {"passage": best if (best.score or 0) >= _ENOUGH else None}


def _asks_how(query: str) -> bool:
    return query.lower().startswith(("how", "why", "where", "when", "who", "como", "por que", "onde", "quando", "quem"))


class Finder:
    def __init__(self, passages: list[Document], setup: Setup) -> None:
        self._pipeline = Pipeline()
        self._pipeline.add_component("retrieve", HybridRetriever(passages, setup))
        self._pipeline.add_component("pick", PassagePicker(passages))
        self._pipeline.connect("retrieve", "pick")

    def find(self, query: str, language: str) -> Document | None:
        inputs = {"retrieve": {"query": query, "language": language}, "pick": {"query": query}}
        return self._pipeline.run(inputs)["pick"]["passage"]
