"""Answers that operators write, and the passages that they may pick one from."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query
from pydantic import BaseModel, Field

from ..answerers.capabilities import Quotable
from ..answerers.contract import Source
from ..controller.assistant import Assistant
from ..controller.bot.teachings import WrittenAnswer
from ..controller.channels.access import Running
from ..controller.channels.conversations import Body
from ..language.detection import detect
from ..language.text import plain
from .past_turns import AnswerPreview, preview_of
from .teaching import check_language, taught, teach, unteach
from .undoing import Undoable

router = APIRouter()
_MOST_ANSWERS = 2000


class StoredAnswer(BaseModel):
    id: str
    question: str
    answer: str
    language: str | None
    also: list[str]
    not_for: list[str]
    source: Source | None


class AnswerList(BaseModel):
    answers: list[StoredAnswer]


class AnswerDraft(Body):
    answer: WrittenAnswer
    replaces: str | None = Field(None, max_length=64, description="The id of the answer that is being edited.")


class Quotation(BaseModel):
    text: str
    source: Source | None


class Passages(BaseModel):
    passages: list[Quotation]


@router.get("/answers")
async def list_answers(assistant: Running) -> AnswerList:
    """Newest first."""
    answers = await taught(assistant, WrittenAnswer)
    return AnswerList(answers=[_listed(answer) for answer in reversed(answers)])


@router.post("/answers", status_code=201)
async def write_answer(body: WrittenAnswer, assistant: Running, undoable: Undoable) -> StoredAnswer:
    """The question and its rewordings get it on every replica. It replaces an answer to the same question."""
    answers = await taught(assistant, WrittenAnswer)
    answer = _placed(body, answers, assistant)
    if len(answers) >= _MOST_ANSWERS and all(each.id != answer.id for each in answers):
        raise HTTPException(409, f"A bot keeps {_MOST_ANSWERS} written answers. Move some to an explainer's table.")
    await teach(assistant, undoable, answer)
    return _listed(answer)


@router.put("/answers/{id}")
async def rewrite_answer(id: str, body: WrittenAnswer, assistant: Running, undoable: Undoable) -> StoredAnswer:
    """What the body leaves out stays as it is."""
    answer = _placed(body, await taught(assistant, WrittenAnswer), assistant, replaces=id)
    await teach(assistant, undoable, answer)
    return _listed(answer)


@router.delete("/answers/{id}", status_code=204)
async def erase_answer(id: str, assistant: Running, undoable: Undoable) -> None:
    await unteach(assistant, undoable, WrittenAnswer, id)


@router.post("/answers/preview")
async def preview_answer(body: AnswerDraft, assistant: Running) -> AnswerPreview:
    """The past turns that it would take, and those that come near. It stores nothing, and calls no answerer or LLM."""
    answers = await taught(assistant, WrittenAnswer)
    draft = _placed(body.answer, answers, assistant, body.replaces)
    return await preview_of(draft, [each for each in answers if each.id != draft.id], assistant)


@router.get("/passages")
async def find_passages(q: Annotated[str, Query(min_length=1, max_length=300)], assistant: Running) -> Passages:
    """The passages of the bot's texts that come nearest to these words."""
    bot = assistant.bot
    language = detect(q, bot.settings.languages[0], bot.dictionaries)
    replies = []
    for member in bot.members.values():
        if isinstance(member.answerer, Quotable):
            replies += await member.answerer.passages_near(q, language)
    return Passages(passages=[Quotation(text=each.text, source=next(iter(each.sources), None)) for each in replies])


def _placed(
    body: WrittenAnswer, answers: list[WrittenAnswer], assistant: Assistant, replaces: str | None = None
) -> WrittenAnswer:
    """The answer to store: under the id of the one that it replaces, or else under a free one."""
    check_language(assistant, body.language)
    by_id = {each.id: each for each in answers}
    twin = next((each for each in answers if plain(each.question) == plain(body.question)), None)
    if replaces and replaces not in by_id:
        raise HTTPException(404, "None of the answers has that id.")
    if replaces and twin and twin.id != replaces:
        raise HTTPException(409, f"The answer {twin.id} already has that question. Edit that one.")
    earlier = by_id[replaces] if replaces else twin
    if earlier:
        return _edited(earlier, body)
    key = None
    while (key or body.id_of(body.question)) in by_id:  # an answer that once had this question has kept its id
        key = body.id_of(f"{key} {body.question}")
    return body.model_copy(update={"key": key})


def _edited(earlier: WrittenAnswer, body: WrittenAnswer) -> WrittenAnswer:
    given = {name: getattr(body, name) for name in body.model_fields_set}
    key = None if body.id_of(body.question) == earlier.id else earlier.id
    wanted = {*map(plain, body.wordings)}
    unwanted = {*map(plain, body.not_for)}
    kept = {
        "also": [text for text in earlier.also if plain(text) not in unwanted],
        "not_for": [text for text in earlier.not_for if plain(text) not in wanted],
    }
    return earlier.model_copy(update=kept | given | {"key": key})


def _listed(answer: WrittenAnswer) -> StoredAnswer:
    return StoredAnswer(id=answer.id, **answer.model_dump(exclude={"key"}))
