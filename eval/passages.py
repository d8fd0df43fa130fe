"""Measures the passage answerer: its answers, summaries and quizzes, and its choice of skill."""

import json
import re
import string
from collections import Counter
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

SKILLS = Path(__file__).with_name("data") / "skills"


class PassageQuestion(BaseModel):
    text: str
    answers: list[str] = []
    """A question with none is unanswerable."""


class PassageCase(BaseModel):
    passage: str
    questions: list[PassageQuestion]


def span_f1(given: str, wanted: str) -> float:
    """As SQuAD defines it: without case, punctuation and articles."""
    said, right = (
        Counter(
            re.sub(r"\b(a|an|the)\b", " ", text.lower().translate(str.maketrans("", "", string.punctuation))).split()
        )
        for text in (given, wanted)
    )
    return 2 * (said & right).total() / max(said.total() + right.total(), 1)


def on_passages(path: Path, with_reader: bool, every: int = 1) -> dict[str, float]:
    """It puts one question in `every`."""
    cases = read_json_lines(path, PassageCase)
    encoder = load_encoder(["en"])
    fetch_judges(["en"], wait=True)
    seen: dict[str, list[float]] = {}

    numbers = count()

    def note(name: str, value: float) -> None:
        seen.setdefault(name, []).append(value)

    for case in cases:
        text = Text(sections_of(case.passage), "en", encoder)
        for question in (each for each in case.questions if next(numbers) % every == 0):
            found, answers = text.answer(question.text, "en"), question.answers
            note(f"Abstained, {'answerable' if answers else 'unanswerable'}", found is None)
            if answers:
                note("The sentence holds the answer", bool(found) and any(each in found.sentence for each in answers))
            if answers and with_reader:
                note("Token F1 of the span", max(span_f1((found and found.span) or "", each) for each in answers))
        note("A summary is at most a third", 3 * len(gist.summary(text).split()) <= len(text.content.split()))
        note("A topic is at most four words", len(gist.topic(text).split()) <= 4)
        note("A text has a quiz", bool(gaps := quiz.gaps(text)))
        for gap in gaps:
            note("A quiz answer is in the text", gap.answer in text.content)
            note("and not in its question", fold(gap.answer) not in fold(gap.question))
            note("and is taken as right", quiz.is_right(gap.answer, gap, "en"))
    return {f"{name} (of {len(values)})": 100 * mean(values) for name, values in seen.items()}


def on_skills(path: Path) -> dict[str, float]:
    encoder = load_encoder(languages := ["en", "pt"])
    skills, contents = (
        Skills(languages, encoder, CachedEncoder(encoder)),
        json.loads((SKILLS / "texts.json").read_bytes()),
    )
    texts = {name: Text(sections_of(content), "en", encoder) for name, content in contents.items()}
    cases = [*map(json.loads, path.read_text(encoding="utf-8").splitlines())]
    pairs = []
    for case in cases:
        language = detect(case["text"], "en", dict.fromkeys(languages, ()))
        pairs.append((case["skill"], skills.choose(case["text"], language, texts[case["about"]], case["quiz"])))
    f1 = {
        skill: 200 * pairs.count((skill, skill)) / sum((wanted == skill) + (got == skill) for wanted, got in pairs)
        for skill in sorted({wanted for wanted, _ in pairs})
    }
    return f1 | {"Macro F1": mean(f1.values())}


if __name__ == "__main__":
    run_subcommand("passages")
