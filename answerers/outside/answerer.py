"""Turns what an outside bot says into a step: its options, its open question, and calling it off."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, ClassVar

from pydantic import ValidationError

from ...clients.web import UnusableError
from ...language import cues
from ...language.acts import COURTESIES, DISSENT, STEERING, Act
from ...language.reading import Reading
from ...language.schema import Schema
from ...language.text import encodable
from ...locales import say
from ..capabilities import Offer
from ..contract import Answer, Called, Cancel, Context, Input, Option, Pick, Question, Reply, State, Step
from .settings import OutsideSettings

_CLOSING_QUESTION = re.compile(r"[^.!?\n]*\?\W*$")
_LONGEST_QUESTION = 300
"""Only the end of a reply is searched for a question, so that a long reply costs no more than a short one."""
_NAMED_DEPTH = 3
"""How many steps of the path to a misshapen part of an answer its error gives."""
_REPLIES = DISSENT | {Act.YES}


@dataclass(frozen=True, kw_only=True)
class OutsideQuery(Context):
    """What an outside bot is asked."""

    text: str
    reading: Reading
    picked: str | None
    """The payload of the option that the visitor picked."""
    answering: bool


@dataclass(frozen=True)
class OutsideAnswer:
    replies: Sequence[Reply]
    """An option's value is what the bot wants back, and comes to it as `OutsideQuery.picked`."""
    waits: bool | None = None
    """None if the bot does not tell."""


def reply(text: str = "", options: Iterable[tuple[str, str]] = (), image: str | None = None) -> Reply:
    """Builds a reply from an outside bot's text, image, and options, each of which is a label and a payload.

    The text must stand alone, so it has the image's address. If it would be empty, it lists the options."""
    is_a_web_image = image and re.fullmatch(r"https?://\S+", image)
    images = (encodable(image),) if image and is_a_web_image else ()
    offered = tuple(
        Option(label=encodable(label.strip()), value=encodable(payload)) for label, payload in options if label.strip()
    )
    shown = "\n".join(filter(None, (encodable(text.strip()), *images)))
    if not shown:
        shown = "\n".join(f"- {option.label}" for option in offered)
    return Reply(text=shown, options=offered, images=images)


class Outside(ABC):
    converses: ClassVar[bool] = False
    """The outside bot remembers the conversation, so a question of its own is likely to want a reply."""
    repeatable = False

    def __init__(self, settings: OutsideSettings, name: str) -> None:
        self._courtesies = settings.courtesies
        self._name = name

    @abstractmethod
    async def ask(self, given: OutsideQuery, memory: dict[str, Any]) -> OutsideAnswer:
        """Changes `memory` in place. The memory is empty at first, and again once the visitor cancels."""

    def offer(self) -> Offer:
        acts = _REPLIES | COURTESIES if self._courtesies else _REPLIES
        schema = Schema(acts, answers=_REPLIES | STEERING | {Act.APPROVE, Act.WHY})
        return Offer(schema=schema, keeps_context=self.converses, acts=True, repeatable=self.repeatable)

    async def step(self, given: Input, context: Context, state: State) -> Step:
        if isinstance(given, Cancel):  # under a new id, the bot will not take up what was called off
            called_off = Reply(text=say(context.language, "dialogue.called_off"))
            return Step([called_off], {"thread": f"{context.conversation}-{context.turn}"}, cancelled=True)
        if isinstance(given, Called) and "question" in state:  # a caller's words are no reply to it
            return Step(state=state, question=Question.model_validate(state["question"]))
        memory = deepcopy(state.get("memory", {}))
        thread = state.get("thread", context.conversation)
        inquiry = OutsideQuery(
            **vars(context) | {"conversation": thread},
            text=given.text,
            reading=given.reading,
            picked=_payload(given, state.get("offered", {})),
            answering=isinstance(given, Answer) or (isinstance(given, Pick) and given.answers),
        )
        try:
            said = await self.ask(inquiry, memory)
        except ValidationError as error:
            path = error.errors()[0]["loc"][:_NAMED_DEPTH]
            where = ".".join(map(str, path)) or "its top"
            raise UnusableError(f"Its answer is not of the form that this type expects, at {where}.") from None

        replies, offered = _with_numbered_options([each for each in said.replies if each.text])
        state = {"memory": memory, "offered": offered, "thread": thread}
        if not replies and inquiry.answering and said.waits is not False:
            return Step(cannot_answer=True, error="It was silent, with its question still open.")
        if not replies:
            return Step(state=state, cannot_answer=True, detail="It was silent.")
        waits = said.waits
        if waits is None:
            may_wait = self.converses or context.has_caller
            waits = may_wait and _asks(replies[-1], context.language)
        if not waits:
            return Step(replies, state)
        expects = () if replies[-1].options else ("text",)
        question = Question(reply=replies[-1], asker=self._name, expects=expects)
        return Step(replies[:-1], {**state, "question": question.model_dump(mode="json")}, question)


def _payload(given: Input, offered: Mapping[str, str]) -> str | None:
    """The payload of the option that was picked. A client may also send the payload itself."""
    if isinstance(given, Pick):
        return offered.get(given.value)
    typed = given.reading.text.strip()
    return typed if typed in offered.values() else None


def _asks(last: Reply, language: str) -> bool:
    question = _CLOSING_QUESTION.search(last.text[-_LONGEST_QUESTION:])
    return question is not None and cues.asks_for_a_reply(question[0], language)


def _with_numbered_options(replies: list[Reply]) -> tuple[list[Reply], dict[str, str]]:
    """Numbers the options, so that a payload such as "yes" means nothing to the assistant.

    Gives the replies with their numbered options, and the payload of each number."""
    payloads: dict[str, str] = {}

    def renamed(option: Option) -> Option:
        value = str(len(payloads))
        payloads[value] = option.value or option.label
        return Option(label=option.label, value=value)

    numbered = [each.model_copy(update={"options": tuple(map(renamed, each.options))}) for each in replies]
    return numbered, payloads
