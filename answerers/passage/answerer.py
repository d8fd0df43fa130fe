from dataclasses import replace
from functools import cached_property, lru_cache

from pydantic import BaseModel

from ...clients.encoder.judges import fetch_judges, give_judges_a_moment
from ...clients.sources.documents import read_sections
from ...clients.sources.remote.source import Origin
from ...faults import SetupError
from ...language.acts import DISSENT, STEERING, Act
from ...language.markup import escaped
from ...language.offload import Lane, in_heavy_lane, in_texts_lane
from ...language.schema import Schema
from ...language.text import shorten
from ...locales import say
from ..capabilities import Offer
from ..contract import Cancel, Context, Input, Nudge, Option, Pick, Question, Reply, Source, State, Step
from ..settings import Settings, Setup, Words
from . import gist, quiz
from .skill import Skills, skill_examples
from .text import Text, sections_of

_LONGEST = 100_000
_LONGEST_LIGHT = 3000
_TRIES = 3
_ROUTED_BY = 20
"""Examples of each skill. The later ones are too vague to take a message from another answerer."""
_ENOUGH = (Act.NO, Act.NOT_NOW, Act.REFUSE, Act.LEAVE)


class PassageSettings(Settings):
    source: Words | None = None
    reader: bool = False

    @property
    def files(self) -> list[Origin]:
        return [*super().files, *filter(None, [self.source])]


class Progress(BaseModel):
    asked: int = 0
    """Questions so far. The last may be open."""
    right: int = 0
    is_open: bool = False
    helps: int = 0
    """Hints and wrong attempts at the open one."""


class Subject(Text):
    """A text, with what is worked out of it once."""

    source: Source | None = None

    @cached_property
    def gaps(self) -> list[quiz.Gap]:
        return quiz.gaps(self)

    @cached_property
    def summary(self) -> str:
        return gist.summary(self)

    @cached_property
    def topic(self) -> str:
        return gist.topic(self)


class PassageAnswerer:
    def __init__(self, settings: PassageSettings, setup: Setup) -> None:
        self._setup, self._gives_spans = setup, settings.reader
        fetch_judges(setup.languages, wait=not setup.is_serving)
        self._skills = Skills(setup.languages, setup.encoder, setup.corpus_encoder)
        self._own = _read(settings.source, setup) if settings.source else None
        # With the plain encoder, as what a page hands over must not reach the disk.
        self._handed = lru_cache(64)(lambda text: Subject(sections_of(text), setup.languages[0], setup.encoder))

    def offer(self) -> Offer:
        asking = (
            skill_examples(code)[s][:_ROUTED_BY]
            for code in self._setup.languages
            for s in ("summary", "topic", "quiz", "score")
        )
        examples = [text for texts in asking for text in texts if len(text.split()) > 2 or text == texts[0]]
        own = self._own.sentences if self._own else []
        examples += [shorten(each, 160) for each in own[:: len(own) // 100 + 1]]
        return Offer(
            schema=Schema(answers=DISSENT | STEERING | {Act.HELP}),
            examples=examples,
            suggestions={code: skill_examples(code)["summary"][:1] for code in self._setup.languages},
            vocabulary=own,
            one_at_a_time=True,
            nudges=True,
        )

    async def chance_of_answering(self, given: Input, context: Context) -> float:
        if not given.reading.is_request or (subject := await self._subject(context)) is None:
            return 0
        return (await _lane_for(context)(subject.find, given.text, context.language)).chance

    async def step(self, given: Input, context: Context, state: State) -> Step:
        progress = Progress.model_validate(state)
        await give_judges_a_moment()
        if (subject := await self._subject(context)) is None:
            is_unasked = isinstance(given, Nudge)
            text = say(context.language, "dialogue.nudge" if is_unasked else "passage.no_text")
            return Step([Reply(text=text)], cannot_answer=not is_unasked)
        step = await _lane_for(context)(self._use_a_skill, subject, given, context, progress)
        if progress.is_open:
            gap = _current(subject, progress)
            options = _options(context.language, "hint", "give_up")
            asked = Reply(text=say(context.language, f"passage.gap_{gap.kind}", question=gap.question), options=options)
            question = Question(reply=asked, asker=self._setup.name, expects=("text",), casual=True)
            step = replace(step, question=question, cannot_answer=False)
        return replace(step, state=progress.model_dump())

    def _use_a_skill(self, subject: Subject, given: Input, context: Context, progress: Progress) -> Step:
        def says(phrase: str, *options: str, **values: object) -> Step:
            offered = () if progress.is_open else _options(context.language, *options)
            reply = Reply(text=say(context.language, f"passage.{phrase}", **values), options=offered)
            return Step([reply], note=say(context.language, f"passage.why_{skill}"))

        progress.is_open = progress.is_open and bool(subject.gaps)
        if given.reading.talk in _ENOUGH and not isinstance(given, Pick | Cancel):
            progress.asked, progress.is_open = progress.asked - progress.is_open, False
            return Step([Reply(text=say(context.language, "dialogue.acknowledgement"))])
        skill = self._choose(subject, given, progress)
        if skill == "question":
            return self._answer(subject, given.text, context)
        if skill == "summary":
            return says("summary", "quiz", summary=subject.summary)
        if skill == "topic":
            return says("topic", "summary", "quiz", topic=subject.topic)
        if skill == "quiz" and subject.gaps:
            progress.asked, progress.is_open, progress.helps = progress.asked + 1, True, 0
            starts_over = progress.asked > 1 and (progress.asked - 1) % len(subject.gaps) == 0
            return Step(lead=say(context.language, "passage.again") if starts_over else "")
        if skill == "quiz":
            return says("no_quiz")
        if skill == "score" or not progress.is_open:
            done = progress.asked - progress.is_open
            return says("score" if done else "no_score", "quiz", right=progress.right, asked=done)

        gap, progress.helps = _current(subject, progress), progress.helps + 1
        is_right = skill == "answer" and quiz.is_right(given.reading.text, gap, given.reading.language)
        if skill == "hint" or (skill == "answer" and not is_right and progress.helps < _TRIES):
            return says("hint" if skill == "hint" else "wrong", hint=quiz.hint(gap, progress.helps))
        progress.is_open, progress.right = False, progress.right + is_right
        score = {"answer": gap.answer, "right": progress.right, "asked": progress.asked}
        return replace(
            says("right" if is_right else "revealed", "another", **score), cancelled=isinstance(given, Cancel)
        )

    def _choose(self, subject: Subject, given: Input, progress: Progress) -> str:
        match given:
            case Cancel():
                return "give_up"
            case Nudge():
                return "quiz"
            case Pick():
                return given.value
        typed = given.reading.text
        if (
            progress.is_open
            and len(typed.split()) <= 8
            and quiz.is_right(typed, _current(subject, progress), given.reading.language)
        ):
            return "answer"
        return self._skills.choose(typed, given.reading.language, subject, progress.is_open)

    def _answer(self, subject: Subject, question: str, context: Context) -> Step:
        if (found := subject.answer(question, context.language)) is None:
            return Step([Reply(text=say(context.language, "passage.not_there"))], cannot_answer=True)
        text = f"**{escaped(found.span)}**\n“{found.sentence}”" if found.span and self._gives_spans else found.sentence
        reply = Reply(text=text, sources=(subject.source,) if subject.source else ())
        return Step([reply], note=say(context.language, "passage.why_question"))

    async def _subject(self, context: Context) -> Subject | None:
        return await _lane_for(context)(self._handed, context.passage) if context.passage else self._own


def _lane_for(context: Context) -> Lane:
    return in_heavy_lane if len(context.passage or "") > _LONGEST_LIGHT else in_texts_lane


def _current(subject: Subject, progress: Progress) -> quiz.Gap:
    return subject.gaps[(progress.asked - 1) % len(subject.gaps)]


def _options(language: str, *skills: str) -> tuple[Option, ...]:
    return tuple(Option(label=say(language, f"passage.ask_{s}"), value=s.replace("another", "quiz")) for s in skills)


def _read(source: str, setup: Setup) -> Subject:
    files = setup.read([source], lambda file: (file, read_sections(file)), "source")
    (file, sections), *others = files
    if others or sum(len(section.text) for section in sections) > _LONGEST:
        problem = f"A passage is one text of up to {_LONGEST:,} characters."
        raise SetupError(setup.fault(problem, "For more, use an explainer.", "source"))
    subject = Subject(sections, setup.languages[0], setup.encoder, setup.corpus_encoder)
    subject.prepare()
    subject.source = Source(name=file.name, title=sections[0].title or None, url=file.url)
    return subject
