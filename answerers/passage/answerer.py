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
from ..settings import Settings, SettingsText, Setup
from . import gist, quiz
from .skill import Skills, skill_examples
from .text import Text, sections_of

_LONGEST = 100_000
_LONGEST_LIGHT = 3000
"""A longer text from a page is worked on in the heavy lane, so that it holds up no short one."""
_TEXTS_KEPT = 64
_TRIES = 3
_MOST_WORDS_OF_AN_ATTEMPT = 8
_ROUTED_SKILLS = ("summary", "topic", "quiz", "score")
_ROUTED_BY = 20
"""How many of a skill's examples routing learns from. The later ones are too vague to take another's message."""
_FEWEST_WORDS_TO_ROUTE_BY = 3
_MOST_SENTENCES_TO_ROUTE_BY = 100
_LONGEST_EXAMPLE = 160
_DECLINING = (Act.NO, Act.NOT_NOW, Act.REFUSE, Act.LEAVE)


class PassageSettings(Settings):
    source: SettingsText | None = None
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
    """Hints and wrong attempts at the open question."""

    @property
    def finished(self) -> int:
        return self.asked - 1 if self.is_open else self.asked


class PreparedText(Text):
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
        self._setup = setup
        self._gives_spans = settings.reader
        fetch_judges(setup.languages, wait=not setup.is_serving)
        self._skills = Skills(setup.languages, setup.encoder, setup.corpus_encoder)
        self._own = _read(settings.source, setup) if settings.source else None
        # With the plain encoder, as what a page hands over must not reach the disk.
        self._handed = lru_cache(_TEXTS_KEPT)(
            lambda text: PreparedText(sections_of(text), setup.languages[0], setup.encoder)
        )

    def offer(self) -> Offer:
        examples = [text for language in self._setup.languages for text in _routing_examples(language)]
        own = self._own.sentences if self._own else []
        stride = len(own) // _MOST_SENTENCES_TO_ROUTE_BY + 1
        examples += [shorten(sentence, _LONGEST_EXAMPLE) for sentence in own[::stride]]
        return Offer(
            schema=Schema(answers=DISSENT | STEERING | {Act.HELP}),
            examples=examples,
            suggestions={code: skill_examples(code)["summary"][:1] for code in self._setup.languages},
            vocabulary=own,
            one_at_a_time=True,
            nudges=True,
        )

    async def chance_of_answering(self, given: Input, context: Context) -> float:
        subject = await self._subject(context) if given.reading.is_request else None
        if subject is None:
            return 0
        finding = await _lane_for(context)(subject.find, given.text, context.language)
        return finding.chance

    async def step(self, given: Input, context: Context, state: State) -> Step:
        progress = Progress.model_validate(state)
        await give_judges_a_moment()
        subject = await self._subject(context)
        if subject is None:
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

    def _use_a_skill(self, subject: PreparedText, given: Input, context: Context, progress: Progress) -> Step:
        def says(phrase: str, *options: str, **values: object) -> Step:
            offered = () if progress.is_open else _options(context.language, *options)
            reply = Reply(text=say(context.language, f"passage.{phrase}", **values), options=offered)
            return Step([reply], note=say(context.language, f"passage.why_{skill}"))

        progress.is_open = progress.is_open and bool(subject.gaps)
        if given.reading.talk in _DECLINING and not isinstance(given, Pick | Cancel):
            progress.asked = progress.finished
            progress.is_open = False
            return Step([Reply(text=say(context.language, "dialogue.acknowledgement"))])
        skill = self._choose(subject, given, progress)
        if skill == "question":
            return self._answer(subject, given.text, context)
        if skill == "summary":
            return says("summary", "quiz", summary=subject.summary)
        if skill == "topic":
            return says("topic", "summary", "quiz", topic=subject.topic)
        if skill == "quiz" and subject.gaps:
            progress.asked += 1
            progress.is_open = True
            progress.helps = 0
            starts_over = progress.asked > 1 and (progress.asked - 1) % len(subject.gaps) == 0
            return Step(lead=say(context.language, "passage.again") if starts_over else "")
        if skill == "quiz":
            return says("no_quiz")
        if skill == "score" or not progress.is_open:
            phrase = "score" if progress.finished else "no_score"
            return says(phrase, "quiz", right=progress.right, asked=progress.finished)

        gap = _current(subject, progress)
        progress.helps += 1
        is_right = skill == "answer" and quiz.is_right(given.reading.text, gap, given.reading.language)
        if skill == "hint":
            return says("hint", hint=quiz.hint(gap, progress.helps))
        if skill == "answer" and not is_right and progress.helps < _TRIES:
            return says("wrong", hint=quiz.hint(gap, progress.helps))
        progress.is_open = False
        if is_right:
            progress.right += 1
        phrase = "right" if is_right else "revealed"
        step = says(phrase, "another", answer=gap.answer, right=progress.right, asked=progress.asked)
        return replace(step, cancelled=isinstance(given, Cancel))

    def _choose(self, subject: PreparedText, given: Input, progress: Progress) -> str:
        match given:
            case Cancel():
                return "give_up"
            case Nudge():
                return "quiz"
            case Pick():
                return given.value
        typed = given.reading.text
        may_be_an_attempt = progress.is_open and len(typed.split()) <= _MOST_WORDS_OF_AN_ATTEMPT
        if may_be_an_attempt and quiz.is_right(typed, _current(subject, progress), given.reading.language):
            return "answer"
        return self._skills.choose(typed, given.reading.language, subject, progress.is_open)

    def _answer(self, subject: PreparedText, question: str, context: Context) -> Step:
        found = subject.answer(question, context.language)
        if found is None:
            return Step([Reply(text=say(context.language, "passage.not_there"))], cannot_answer=True)
        text = f"**{escaped(found.span)}**\n“{found.sentence}”" if found.span and self._gives_spans else found.sentence
        reply = Reply(text=text, sources=(subject.source,) if subject.source else ())
        return Step([reply], note=say(context.language, "passage.why_question"))

    async def _subject(self, context: Context) -> PreparedText | None:
        return await _lane_for(context)(self._handed, context.passage) if context.passage else self._own


def _routing_examples(language: str) -> list[str]:
    """Short examples are left out as too vague, but for the first of each skill."""
    examples = []
    for skill in _ROUTED_SKILLS:
        first, *others = skill_examples(language)[skill][:_ROUTED_BY]
        examples += [first, *(text for text in others if len(text.split()) >= _FEWEST_WORDS_TO_ROUTE_BY)]
    return examples


def _lane_for(context: Context) -> Lane:
    return in_heavy_lane if len(context.passage or "") > _LONGEST_LIGHT else in_texts_lane


def _current(subject: PreparedText, progress: Progress) -> quiz.Gap:
    return subject.gaps[(progress.asked - 1) % len(subject.gaps)]


def _options(language: str, *names: str) -> tuple[Option, ...]:
    """Each option's value is its skill. "Another" is the quiz under a second label."""
    return tuple(
        Option(label=say(language, f"passage.ask_{name}"), value="quiz" if name == "another" else name)
        for name in names
    )


def _read(source: str, setup: Setup) -> PreparedText:
    files = setup.read([source], lambda file: (file, read_sections(file)), "source")
    (file, sections), *others = files
    if others or sum(len(section.text) for section in sections) > _LONGEST:
        problem = f"A passage is one text of up to {_LONGEST:,} characters."
        raise SetupError(setup.fault(problem, "For more, use an explainer.", "source"))
    subject = PreparedText(sections, setup.languages[0], setup.encoder, setup.corpus_encoder)
    subject.prepare()
    subject.source = Source(name=file.name, title=sections[0].title or None, url=file.url)
    return subject
