from collections.abc import Sequence

from pydantic import BaseModel

from ...clients.encoder.judges import give_judges_a_moment
from ...clients.sources.documents.section import BlockForm
from ...language import cues
from ...language.acts import Act
from ...language.markup import escaped, link, unmarked
from ...language.offload import in_texts_lane
from ...language.reading import LIKELY, Reading
from ...language.text import plain, shorten, stems
from ...locales import say
from ..capabilities import Offer
from ..contract import Called, Context, Input, Message, Option, Pick, Reply, State, Step
from ..settings import Setup
from ..texts.excerpt import MOST_WORDS, Focus, around, focus_of, is_short, worded
from ..texts.finder import LONGEST_QUESTION
from ..texts.passages import Part, Passage
from .collection import TextCollection, TextMatch
from .describing import describe
from .levels import BEGINNER, EXPERT, is_expert
from .loading import read_documents
from .offering import offer_of
from .settings import ExplainerSettings

_LEVELS = {Act.SIMPLER: BEGINNER, Act.DEEPER: EXPERT}
_NOTHING_FURTHER = {None: "explainer.no_more", BEGINNER: "explainer.no_beginner", EXPERT: "explainer.no_expert"}
_MOST_PARTS_REMEMBERED = 20
_MOST_GROUPS_REMEMBERED = 500
_MOST_OPTIONS = 3
_LONGEST_LABEL = 120


class ExplainerMemory(BaseModel):
    subject: str = ""
    """What a pronoun stands for: the title of the last text, or else the last question."""
    question: str = ""
    level: str = ""
    """The level that the visitor asked for. Until they do, their profile decides."""
    shown: list[str] = []
    """The parts of that text that were given, the latest last."""
    told: list[int] = []
    """Which groups of the latest part were given, in the order of giving."""

    def was_just_told(self, passage: Passage) -> bool:
        return self.shown[-1:] == [passage.part.key] and {*passage.span} <= {*self.told}


class Explainer:
    def __init__(self, settings: ExplainerSettings, setup: Setup) -> None:
        self._settings = settings
        self._languages = setup.languages
        self._encoder = setup.encoder
        self.collection = TextCollection(read_documents(settings, setup), setup)

    def describe(self) -> Sequence[str]:
        return describe(self.collection.texts)

    def offer(self) -> Offer:
        return offer_of(self.collection.texts, self._languages)

    async def chance_of_answering(self, given: Input, context: Context) -> float:
        question = shorten(given.text, LONGEST_QUESTION)
        await give_judges_a_moment()
        return await in_texts_lane(self.collection.chance_of_answering, question, context.language)

    async def passages_near(self, question: str, language: str) -> Sequence[Reply]:
        finding = await in_texts_lane(self.collection.finder.find, question, language)
        replies = []
        for _, candidate in finding.order:
            part = candidate.passage.part
            passage = _from_its_start(part) if part.question else candidate.passage
            replies.append(Reply(text=worded(passage), sources=(part.source,) if part.source else ()))
        return replies

    async def step(self, given: Input, context: Context, state: State) -> Step:
        await give_judges_a_moment()
        return await in_texts_lane(self._step, given, context, ExplainerMemory.model_validate(state))

    def _step(self, given: Input, context: Context, memory: ExplainerMemory) -> Step:
        language = context.language
        reading = given.reading
        level = _level_wanted(reading) if isinstance(given, Message) else None
        memory.level = level or memory.level
        if isinstance(given, Pick) and (picked := self._picked(given, memory, language)):
            return self._tell(_from_its_start(picked), memory, language)
        goes_on = level or reading.does(Act.MORE, at_least=LIKELY)
        has_a_subject = reading.left_over or isinstance(given, Called | Pick)
        if goes_on and not has_a_subject and (last := self._last(memory, language)):
            passage = self._at_level(last, level, memory) if level else self._next(last, memory)
            if passage is None:
                return Step([Reply(text=say(language, _NOTHING_FURTHER[level]))], memory.model_dump())
            return self._tell(passage, memory, language)
        subject = " ".join(run.text for run in reading.left_over) if level else ""
        question = shorten(subject or _query(given, memory), LONGEST_QUESTION)
        return self._answer(question, given, context, memory)

    def _answer(self, question: str, given: Input, context: Context, memory: ExplainerMemory) -> Step:
        language = context.language
        level = memory.level or BEGINNER
        # "It won't boot from the stick" says that the last passage was not enough.
        is_new = given.reading.leans and not given.reading.continues and plain(question) != plain(memory.question)
        just_told = memory.was_just_told if is_new else None
        memory.question = question
        if isinstance(given, Called) and (opening := self.collection.overview(question, language, level)):
            return self._tell(_from_its_start(opening), memory, language)
        match = self.collection.match(question, language, level, just_told)
        # Whether they are an expert depends on the subject, which is known only now.
        if match.part and not memory.level and is_expert(context.profile, match.part, self._encoder):
            match = self.collection.match(question, language, EXPERT, just_told)
        if match.part is None:
            if match.nearest:  # so that "tell me more" opens it
                memory.shown = [match.nearest.key]
                memory.told = []
            return Step([_not_covered(match, language)], memory.model_dump(), cannot_answer=True)
        if (both := match.toss_up) and not isinstance(given, Called):
            memory.shown = []
            note = say(language, "explainer.why_which")
            return Step([_which_of(both, language)], memory.model_dump(), misunderstood=True, note=note)
        if match.candidate is None or match.part.question:
            return self._tell(_from_its_start(match.part), memory, language, rivals=match.rivals())
        inquiry = match.finding.inquiry
        focus = focus_of(inquiry, match.candidate, self._encoder)
        room = MOST_WORDS - len(_language_note(match.part, language).split())
        return self._tell(around(focus, inquiry, match.candidate, room), memory, language, focus)

    def _picked(self, pick: Pick, memory: ExplainerMemory, language: str) -> Part | None:
        """If its text has changed since it was offered, its heading finds it again."""
        if picked := self.collection.by_key.get(pick.value):
            return picked
        last = self._last(memory, language)
        text = self.collection.texts[last.place] if last else []
        return next((part for part in text if part.heading == pick.text), None)

    def _last(self, memory: ExplainerMemory, language: str) -> Part | None:
        """If its text has changed since, the last question finds it again."""
        if not memory.shown:
            return None
        if last := self.collection.by_key.get(memory.shown[-1]):
            return last
        if last := self.collection.match(memory.question, language, memory.level or BEGINNER).part:
            memory.shown = [last.key]
            memory.told = [*_from_its_start(last).span]
        return last

    def _at_level(self, last: Part, level: str, memory: ExplainerMemory) -> Passage | None:
        versions = self.collection.versions
        version = [part for part in versions.at_level(last, level) if part is not last]
        if not version or versions.level(version[0]) == versions.level(last):
            return self._next(last, memory) if level == EXPERT else None
        found = self.collection.match(memory.question, last.language, level).part
        return _from_its_start(found if found and found in version else version[0])

    def _next(self, last: Part, memory: ExplainerMemory) -> Passage | None:
        """The rest of the part, and then of its text."""
        untold = [at for at in range(len(last.groups)) if at not in memory.told]
        if untold:
            furthest_told = max(memory.told, default=-1)
            start = next((at for at in untold if at > furthest_told), untold[0])
            first = Passage(last, range(start, start + 1))
            return first.grown(lambda longer: {*longer.span} <= {*untold} and is_short(longer, MOST_WORDS))
        return next((_from_its_start(part) for part in self._unshown(last, memory)), None)

    def _unshown(self, part: Part, memory: ExplainerMemory) -> list[Part]:
        """The rest of its text, from the part after it. A bare list of questions is not one text."""
        text = self.collection.texts[part.place]
        if all(each.question for each in text):
            return []
        at = [other.key for other in text].index(part.key)
        # Once some of what was shown is forgotten, the earlier parts are left out, as they may be among it.
        earlier = text[:at] if len(memory.shown) <= _MOST_PARTS_REMEMBERED else []
        return [other for other in text[at:] + earlier if other.key not in memory.shown]

    def _tell(
        self,
        passage: Passage,
        memory: ExplainerMemory,
        language: str,
        focus: Focus | None = None,
        rivals: Sequence[Part] = (),
    ) -> Step:
        part = passage.part
        self._remember(passage, memory)
        further = [other for other in (*rivals, *self._unshown(part, memory)) if other.heading != part.heading]
        text = "\n".join(filter(None, (_language_note(part, language), worded(passage, focus))))
        reword = self._settings.wording == "llm" and _is_plain_prose(passage)
        assert part.source
        options = _options([other for other in further if other.heading])
        reply = Reply(text=text, options=options, sources=(part.source,))
        note = say(language, "explainer.note", name=part.source.name)
        return Step([reply], memory.model_dump(), reword=reword, note=note)

    def _remember(self, passage: Passage, memory: ExplainerMemory) -> None:
        part = passage.part
        versions = self.collection.versions
        last = self.collection.by_key.get(memory.shown[-1]) if memory.shown else None
        if last is None or versions.subject(last) != versions.subject(part):
            memory.subject = part.section.title or memory.question
            memory.shown = []
        told_before = memory.told if last is part else []
        memory.told = [*told_before, *passage.span][-_MOST_GROUPS_REMEMBERED:]
        memory.shown = [*memory.shown[-_MOST_PARTS_REMEMBERED:], part.key]


def _from_its_start(part: Part) -> Passage:
    """An FAQ's answer is given whole."""
    if part.question:
        return Passage(part, range(len(part.groups)))
    return Passage(part, range(1)).grown(lambda longer: is_short(longer, MOST_WORDS))


def _is_plain_prose(passage: Passage) -> bool:
    return all(piece.form == BlockForm.PARAGRAPH and piece.text == unmarked(piece.text) for piece in passage.pieces)


def _which_of(parts: Sequence[Part], language: str) -> Reply:
    """Asks which of an FAQ's questions was meant."""
    lines = [f"{number}. {escaped(part.question)}" for number, part in enumerate(parts, 1)]
    return Reply(text="\n".join([say(language, "explainer.which"), *lines]), options=_options(parts))


def _language_note(part: Part, language: str) -> str:
    return "" if part.language == language else say(language, "explainer.other_language")


def _not_covered(match: TextMatch, language: str) -> Reply:
    """The nearest page is offered, and is not cited, as it is no answer."""
    text = say(language, "explainer.nothing")
    nearest = match.nearest
    if nearest is None or nearest.source is None:
        return Reply(text=text)
    options = _options([nearest, *match.rivals()])
    if url := nearest.source.url:
        page = link(escaped(nearest.source.title or nearest.source.name), url)
        text = f"{text} {say(language, 'explainer.nearest_page', page=page)}"
    elif options:
        text = f"{text} {say(language, 'explainer.nearest', label=escaped(options[0].label))}"
    return Reply(text=text, options=options)


def _options(parts: Sequence[Part]) -> tuple[Option, ...]:
    keys: dict[str, str] = {}
    for part in parts:
        if label := part.heading or part.section.title:
            keys.setdefault(shorten(label, _LONGEST_LABEL), part.key)
    return tuple(Option(label=label, value=key) for label, key in keys.items())[:_MOST_OPTIONS]


def _level_wanted(reading: Reading) -> str | None:
    """An unsure act counts too, because a subject's words, as in "explain tides simply", lower the confidence."""
    return next((level for act, level in _LEVELS.items() if act in reading.acts), None)


def _query(given: Input, memory: ExplainerMemory) -> str:
    """Supplies the subject of "how big is it?" where Correction has not."""
    reading = given.reading
    text = given.text
    follows_up = isinstance(given, Message) and given.follows_up and reading.leans
    is_supplied = plain(text) != plain(reading.text) or stems(memory.subject) <= stems(text)
    is_a_fragment = not cues.has("request", text, reading.language)
    # "And volcanoes?" and "what about NFS?" name another subject.
    names_another = reading.continues and (is_a_fragment or cues.has("asks_what_it_is", text, reading.language))
    if follows_up and not is_supplied and not names_another:
        return f"{text} {memory.subject}"
    return text
