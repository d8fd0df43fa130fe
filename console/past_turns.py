"""Which past turns a written answer would take. Each is put to the real rules, on a bot that has the draft."""

import asyncio
from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np
from pydantic import BaseModel, Field

from ..clients.encoder.loading import load_encoder
from ..controller import clock
from ..controller.assistant import Assistant
from ..controller.bot.relearning import relearn
from ..controller.bot.teachings import LONGEST_PHRASE, WrittenAnswer
from ..controller.dialogue.manager import DialogueManager
from ..controller.dialogue.rehearsal import Rehearsal
from ..controller.dialogue.rules.written import GivingTheWritten, good_enough
from ..controller.memory import KEPT_UTTERANCES, Utterance
from ..controller.messages import AssistantMessage, TranscriptMessage, UserMessage, read_message
from ..controller.store.notes import term, word_terms
from ..language.encoder import Encoder
from ..language.text import plain, shorten
from .backlog import ids_of
from .conversations import search

# An operator waits for the preview, so these limits keep it quick however many conversations there are.
_LATEST_CONVERSATIONS = 300
_CONVERSATIONS_PER_WORD = 100
_MOST_WORDS = 12
_MESSAGES_PER_CONVERSATION = 200
_MOST_COMPARED = 2000
_MOST_TRIED = 40
_LONGEST_REPLY = 160
_NEAR = 0.3
"""The likeness to the question or the answer from which a message is tried."""
Effect = Literal["takes", "stands_in", "leaves"]


class PastTurn(BaseModel):
    conversation: str
    turn: int
    text: str
    review_ids: list[str] = Field(description="They dismiss from Review every turn that had these words.")
    times: int = Field(description="How often these words were found.")
    answerer: str | None = Field(description="Who answered it then.")
    reply: str
    effect: Effect = Field(description="`stands_in`: it takes the turn only if the chosen answerer has no answer.")


class AnswerPreview(BaseModel):
    compared: int = Field(description="The distinct messages that were compared with it.")
    untried: int = Field(description="Those that come near too, but less so than those that are listed.")
    turns: list[PastTurn] = Field(description="The nearest first.")


@dataclass
class _Asked:
    conversation: str
    message: UserMessage
    before: Sequence[TranscriptMessage]
    reply: AssistantMessage | None
    places: list[tuple[str, int]] = field(default_factory=list)
    """The conversation and the turn of each time that these words were found."""

    @property
    def turn(self) -> int:
        return int(self.message.id.partition("-")[0])


async def preview_of(draft: WrittenAnswer, others: Sequence[WrittenAnswer], assistant: Assistant) -> AnswerPreview:
    with_draft = replace(assistant.bot.taught, answers=[*others, draft])
    bot = await asyncio.to_thread(relearn, assistant.bot, with_draft)
    manager = replace(assistant.manager, bot=replace(bot, llm=None))
    asked = await _asked_lately(draft, assistant)
    near = await asyncio.to_thread(_nearest_first, asked, draft, load_encoder(bot.settings.languages))
    in_review = {*await assistant.database.redis.hkeys(assistant.database.key("doubts"))}
    turns = [_listed(each, await _effect_on(each, draft, manager), in_review) for each in near[:_MOST_TRIED]]
    return AnswerPreview(compared=len(asked), untried=len(near) - len(turns), turns=turns)


async def _asked_lately(draft: WrittenAnswer, assistant: Assistant) -> list[_Asked]:
    """The distinct messages of the latest conversations, and of any that have one of the question's words."""
    searches = [(word, _CONVERSATIONS_PER_WORD) for word in word_terms(draft.question)[:_MOST_WORDS]]
    conversations: dict[str, None] = {}
    for wanted, limit in [*searches, (term("all"), _LATEST_CONVERSATIONS)]:
        found = await search(assistant.database, [wanted], limit=limit)
        conversations |= dict.fromkeys(each.id for each in found.conversations)
    by_words: dict[str, _Asked] = {}
    for conversation in conversations:
        stored = await assistant.store.transcript(conversation, "-", limit=_MESSAGES_PER_CONVERSATION)
        for asked in _questions_in(conversation, [*map(read_message, stored)]):
            words = plain(asked.message.text)
            if words and len(by_words) < _MOST_COMPARED:
                by_words.setdefault(words, asked)
            if words in by_words:
                by_words[words].places.append((conversation, asked.turn))
    return [*by_words.values()]


def _questions_in(conversation: str, messages: Sequence[TranscriptMessage]) -> list[_Asked]:
    first_replies = {each.reply_to: each for each in reversed(messages) if isinstance(each, AssistantMessage)}
    questions = []
    for at, message in enumerate(messages):
        if isinstance(message, UserMessage):
            before = messages[max(at - KEPT_UTTERANCES, 0) : at]
            questions.append(_Asked(conversation, message, before, first_replies.get(message.id)))
    return questions


def _nearest_first(asked: Sequence[_Asked], draft: WrittenAnswer, encoder: Encoder) -> list[_Asked]:
    own = encoder.encode([*draft.wordings, draft.answer])
    vectors = (encoder.encode([each.message.text])[0] for each in asked)
    likenesses = np.array([(own @ vector).max() for vector in vectors])
    order = np.argsort(-likenesses).tolist()
    return [asked[at] for at in order if likenesses[at] >= _NEAR]


async def _effect_on(asked: _Asked, draft: WrittenAnswer, manager: DialogueManager) -> Effect:
    history = [
        Utterance(role=each.role, text=each.text, answerer=getattr(each, "answerer", None)) for each in asked.before
    ]
    outcome = await Rehearsal(manager, history).turn(asked.message.text, clock.now(), until="choice")
    trace = outcome.trace
    if trace.basis == GivingTheWritten.name:
        return "takes" if draft.id in trace.rules[-1].note.split() else "leaves"
    if trace.answerer is None or trace.meaning is None:
        return "leaves"
    found = await good_enough(manager.bot, asked.message.text, trace.language, trace.meaning)
    return "stands_in" if found and draft.id in [each.id for each in found.answers] else "leaves"


def _listed(asked: _Asked, effect: Effect, in_review: Container[str]) -> PastTurn:
    review_ids = [each for place in asked.places for each in ids_of(*place)]
    return PastTurn(
        conversation=asked.conversation,
        turn=asked.turn,
        text=asked.message.text[:LONGEST_PHRASE],
        times=len(asked.places),
        review_ids=[each for each in review_ids if each in in_review],
        answerer=asked.reply.answerer if asked.reply else None,
        reply=shorten(asked.reply.text, _LONGEST_REPLY) if asked.reply else "",
        effect=effect,
    )
