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
from ..settings import Settings, SettingsText, Setup, in_language
from .candidates import filtered
from .patterns import CategoryMatch, Patterns, read_categories
from .templates import Chat, TemplateError, TemplateEvaluator

_LEAD_BACK_EVERY = 3
_LEAST_LITERAL_SHARE = 0.6
"""A pattern claims a message only if it spells out more than half of its words."""
_MOST_SENTENCES = 3
_LONGEST_REMEMBERED = 300
_LIST_MARKS = re.compile(r"^\W*(\d[.)])?\W*|[\"”]$")
"""The number, bullet or quotes that an LLM puts around each of its candidates."""
_COURTESIES = (Act.GREET, Act.HELP, Act.THANK, Act.LEAVE)
_CONTROLS = (Act.PERSON, Act.ERASE, Act.CANCEL, Act.REPEAT)


class SmallTalkSettings(Settings):
    sources: list[SettingsText] = Field(default_factory=list)
    properties: dict[str, str] = Field(default_factory=dict)
    llm: bool = False
    unwanted: list[SettingsText] = Field(default_factory=list)


class SmallTalk:
    def __init__(self, settings: SmallTalkSettings, setup: Setup) -> None:
        self._settings = settings
        self._setup = setup
        self._patterns = Patterns()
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
        return Offer(examples=examples, keeps_context=True, only_chats=True)

    async def propose(self, view: View, given: Input, context: Context, state: State) -> Proposal | None:
        """Claims a message that suits no other answerer, if a pattern mostly spells it out. A lone * takes none."""
        if view.waiting or any(score >= 1 for name, score in view.scores.items() if name != self._setup.name):
            return None
        reading = given.reading
        match = self._evaluator(given, context, Chat.model_validate(state)).match(reading.text)
        if match is None:
            return None
        spoke_last = view.history and view.history[-1].answerer == self._setup.name
        follows_on = match.has_context and spoke_last
        if match.literal_share < _LEAST_LITERAL_SHARE and not follows_on:
            return None
        # The operator's own reply to "are you a robot?" comes before the assistant's.
        is_the_assistants = reading.does(*_COURTESIES, at_least=1) or reading.does(*_CONTROLS)
        is_exact = match.has_context or match.literal_share == 1
        is_sure = reading.talk is not None and is_exact and not is_the_assistants
        return Proposal(self._setup.name, say(context.language, "smalltalk.why_here"), sure=is_sure)

    async def step(self, given: Input, context: Context, state: State) -> Step:
        evaluator = self._evaluator(given, context, Chat.model_validate(state))
        message = given.reading.text
        text = ""
        detail = ""
        # A pattern with the operator's own words comes first, then the LLM, and last a pattern that matches anything.
        if not _is_specific(evaluator.match(message)):
            text = await self._improvised(given, context, evaluator.chat)
        try:
            text = text or _answer_each_sentence(evaluator, message)
        except TemplateError as error:
            evaluator.chat = Chat.model_validate(state)  # undoes what the failed template had set
            detail = str(error)
        if not text:
            text = evaluator.random.choice(say(context.language, "smalltalk.stock").splitlines())
        chat = evaluator.chat
        chat.that = sentences(text)[-1][:_LONGEST_REMEMBERED]
        chat.heard = message[:_LONGEST_REMEMBERED]
        chat.replies += 1
        replies = [Reply(text=text), *self._leading_back(chat, context)]
        return Step(replies, chat.model_dump(), detail=detail)

    def _evaluator(self, given: Input, context: Context, chat: Chat) -> TemplateEvaluator:
        name = str(context.profile.get("nickname") or context.profile.get("name") or "")
        return TemplateEvaluator(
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
        lines = (_LIST_MARKS.sub("", line.strip()) for line in output.splitlines())
        candidates = filtered(lines, chat.that, self._unwanted, context.language)
        return candidates[0] if candidates else ""

    def _leading_back(self, chat: Chat, context: Context) -> list[Reply]:
        rounds, rest = divmod(chat.replies - 1, _LEAD_BACK_EVERY)
        if rest or not self._purposes:
            return []
        purpose = in_language(self._purposes[rounds % len(self._purposes)], context.language)
        return [Reply(text=say(context.language, "smalltalk.lead_back", purpose=purpose))]


def _is_specific(match: CategoryMatch | None) -> bool:
    return match is not None and (match.literal_share > 0 or match.has_context)


def _answer_each_sentence(evaluator: TemplateEvaluator, message: str) -> str:
    parts = re.split(r"(?<=[.!?]) ", message)[:_MOST_SENTENCES]
    return " ".join(filter(None, map(evaluator.answer, parts)))
