import re
from random import Random

from pydantic import Field

from ...faults import SetupError
from ...language.acts import Act
from ...language.text import sentences, stems
from ...locales import FALLBACK, say
from ...plugin import Proposal, View
from ..capabilities import Offer
from ..contract import Context, Input, Reply, State, Step
from ..settings import Settings, Setup, Words, in_language
from .candidates import filtered
from .patterns import Patterns, read_categories
from .templates import Answering, Chat, TemplateError

_LEAD_BACK_EVERY = 3
_COURTESIES = (Act.GREET, Act.HELP, Act.THANK, Act.LEAVE)
_CONTROLS = (Act.PERSON, Act.ERASE, Act.CANCEL, Act.REPEAT)


class SmallTalkSettings(Settings):
    sources: list[Words] = Field(default_factory=list)
    properties: dict[str, str] = Field(default_factory=dict)
    llm: bool = False
    unwanted: list[Words] = Field(default_factory=list)


class SmallTalk:
    def __init__(self, settings: SmallTalkSettings, setup: Setup) -> None:
        self._settings, self._setup, self._patterns = settings, setup, Patterns()
        self._properties = {"name": setup.assistant, **settings.properties}
        for categories in setup.read(settings.sources, lambda file: read_categories(file, self._properties)):
            self._patterns.add(categories)
        if settings.sources and not self._patterns.root:
            raise SetupError(
                setup.fault("These have no AIML category.", "Name .aiml files, or their folder.", "sources")
            )
        described = (each.get("description") for each in setup.sections.values() if each.get("type") != "smalltalk")
        self._purposes = [text if isinstance(text, dict) else {FALLBACK: str(text)} for text in described if text]
        business = [text for purpose in self._purposes for text in purpose.values()]
        self._unwanted = stems(" ".join([*settings.unwanted, *business]))

    def offer(self) -> Offer:
        examples = [line for code in self._setup.languages for line in say(code, "smalltalk.examples").splitlines()]
        return Offer(examples=examples, keeps_context=True)

    async def propose(self, view: View, given: Input, context: Context, state: State) -> Proposal | None:
        """Only what no other answerer suits, and its patterns mostly spell out. A lone * would take everything."""
        if view.waiting or any(score >= 1 for name, score in view.scores.items() if name != self._setup.name):
            return None
        match = self._answering(given, context, Chat.model_validate(state)).match(given.reading.text)
        spoke_last = view.history and view.history[-1].answerer == self._setup.name
        if not (match and (match.literal_share >= 0.6 or (match.has_context and spoke_last))):
            return None
        # The operator's own reply to "are you a robot?" comes before the assistant's.
        reading = given.reading
        is_the_assistants = reading.does(*_COURTESIES, at_least=1) or reading.does(*_CONTROLS)
        is_sure = reading.talk is not None and not is_the_assistants and (match.has_context or match.literal_share == 1)
        return Proposal(self._setup.name, say(context.language, "smalltalk.why_here"), sure=is_sure)

    async def step(self, given: Input, context: Context, state: State) -> Step:
        answering, detail = self._answering(given, context, Chat.model_validate(state)), ""
        match = answering.match(given.reading.text)
        # The operator's own words first, and the LLM's before a pattern that matches anything.
        text = (
            ""
            if match and (match.literal_share or match.has_context)
            else await self._improvised(given, context, answering.chat)
        )
        try:
            text = text or " ".join(
                filter(None, map(answering.answer, re.split(r"(?<=[.!?]) ", given.reading.text)[:3]))
            )
        except TemplateError as error:
            answering.chat, detail = Chat.model_validate(state), str(error)
        chat, text = (
            answering.chat,
            text or answering.random.choice(say(context.language, "smalltalk.stock").splitlines()),
        )
        chat.that, chat.heard, chat.replies = sentences(text)[-1][:300], given.reading.text[:300], chat.replies + 1
        replies = [Reply(text=text), *self._leading_back(chat, context)]
        return Step(replies, chat.model_dump(), detail=detail)

    def _answering(self, given: Input, context: Context, chat: Chat) -> Answering:
        name = str(context.profile.get("nickname") or context.profile.get("name") or "")
        return Answering(
            self._patterns,
            chat,
            self._properties,
            Random(context.call),
            context.now,
            given.reading.text,
            name,
            context.language,
        )

    async def _improvised(self, given: Input, context: Context, chat: Chat) -> str:
        if not (self._settings.llm and context.ask_llm):
            return ""
        output = await context.ask_llm(say(context.language, "smalltalk.prompt"), given.reading.text) or ""
        lines = (re.sub(r"^\W*(\d[.)])?\W*|[\"”]$", "", line.strip()) for line in output.splitlines())
        return next(iter(filtered(lines, chat.that, self._unwanted, context.language)), "")

    def _leading_back(self, chat: Chat, context: Context) -> list[Reply]:
        rounds, rest = divmod(chat.replies - 1, _LEAD_BACK_EVERY)
        if rest or not self._purposes:
            return []
        purpose = in_language(self._purposes[rounds % len(self._purposes)], context.language)
        return [Reply(text=say(context.language, "smalltalk.lead_back", purpose=purpose))]
