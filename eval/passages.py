"""Measures the passage answerer: its answers, summaries and quizzes, and its choice of skill."""

import json
import re
import string
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from statistics import mean

from pydantic import BaseModel

from ..answerers.passage import gist, quiz
from ..answerers.passage.skill import Skills
from ..answerers.passage.text import Text, sections_of
from ..clients.encoder.cached import CachedEncoder
from ..clients.encoder.judges import fetch_judges
from ..clients.encoder.loading import load_encoder
from ..language.detection import detect
from ..language.text import fold
from .alias import run_subcommand
from .json_lines import read_json_lines
from .statistics import overlap_f1

SKILLS = Path(__file__).with_name("data") / "skills"
_LANGUAGES_OF_SKILLS = ("en", "pt")
_WITHOUT_PUNCTUATION = str.maketrans("", "", string.punctuation)
_ARTICLE = re.compile(r"\b(a|an|the)\b")
"""SQuAD's metric leaves these out. No visitor's message is read with it."""


class PassageQuestion(BaseModel):
    text: str
    answers: list[str] = []
    """A question with none is unanswerable."""


class PassageCase(BaseModel):
    passage: str
    questions: list[PassageQuestion]


class SkillCase(BaseModel):
    text: str
    skill: str
    about: str
    """The name of a text in `texts.json`."""
    quiz: bool
    """Whether a quiz is under way."""


def span_f1(given: str, wanted: str) -> float:
    """Token F1 as SQuAD defines it: without case, punctuation and articles."""
    return overlap_f1(_squad_tokens(given), _squad_tokens(wanted))


def _squad_tokens(text: str) -> list[str]:
    bare = text.lower().translate(_WITHOUT_PUNCTUATION)
    return _ARTICLE.sub(" ", bare).split()


def on_passages(path: Path, with_reader: bool, every: int = 1) -> dict[str, float]:
    """Percentages, by name. Only one question in `every` is asked, for a quicker run."""
    cases = read_json_lines(path, PassageCase)
    encoder = load_encoder(["en"])
    fetch_judges(["en"], wait=True)
    observations = []
    numbers = count()
    for case in cases:
        text = Text(sections_of(case.passage), "en", encoder)
        for question in case.questions:
            if next(numbers) % every == 0:
                observations += _observe_answer(text, question, with_reader)
        observations += _observe_other_skills(text)
    by_name = defaultdict[str, list[float]](list)
    for name, value in observations:
        by_name[name].append(value)
    return {f"{name} (of {len(values)})": 100 * mean(values) for name, values in by_name.items()}


def _observe_answer(text: Text, question: PassageQuestion, with_reader: bool) -> Iterator[tuple[str, float]]:
    found = text.answer(question.text, "en")
    if not question.answers:
        yield "Abstained, unanswerable", found is None
        return
    yield "Abstained, answerable", found is None
    yield (
        "The sentence holds the answer",
        found is not None and any(each in found.sentence for each in question.answers),
    )
    if with_reader:
        span = found.span if found else None
        yield "Token F1 of the span", max(span_f1(span or "", each) for each in question.answers)


def _observe_other_skills(text: Text) -> Iterator[tuple[str, float]]:
    yield "A summary is at most a third", 3 * len(gist.summary(text).split()) <= len(text.content.split())
    yield "A topic is at most four words", len(gist.topic(text).split()) <= 4
    gaps = quiz.gaps(text)
    yield "A text has a quiz", bool(gaps)
    for gap in gaps:
        yield "A quiz answer is in the text", gap.answer in text.content
        yield "and not in its question", fold(gap.answer) not in fold(gap.question)
        yield "and is taken as right", quiz.is_right(gap.answer, gap, "en")


def on_skills(path: Path) -> dict[str, float]:
    """The F1 of each skill's choice, and their mean."""
    cases = read_json_lines(path, SkillCase)
    encoder = load_encoder(_LANGUAGES_OF_SKILLS)
    skills = Skills(_LANGUAGES_OF_SKILLS, encoder, CachedEncoder(encoder))
    contents = json.loads((SKILLS / "texts.json").read_bytes())
    texts = {name: Text(sections_of(content), "en", encoder) for name, content in contents.items()}
    wanted = [case.skill for case in cases]
    chosen = []
    for case in cases:
        language = detect(case.text, "en", dict.fromkeys(_LANGUAGES_OF_SKILLS, ()))
        chosen.append(skills.choose(case.text, language, texts[case.about], case.quiz))
    pairs = list(zip(wanted, chosen, strict=True))
    f1 = {}
    for skill in sorted(set(wanted)):
        f1[skill] = 100 * 2 * pairs.count((skill, skill)) / (wanted.count(skill) + chosen.count(skill))
    return f1 | {"Macro F1": mean(f1.values())}


if __name__ == "__main__":
    run_subcommand("passages")
