"""Turns that may have gone wrong, and the labels that mend them."""

import asyncio
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query
from pydantic import BaseModel, Field

from ..controller import clock
from ..controller.bot.teachings import Label, stranded
from ..controller.channels.access import Running
from ..controller.channels.conversations import Body, MessageText
from ..controller.channels.operator import RouteRequest, check_answerers
from ..controller.dialogue.rehearsal import Rehearsal
from ..controller.store.notes import KEPT_FOR_REVIEW, Flag, ReviewItem
from ..eval.review import most_asked_first, most_teaching_first
from .backlog import Backlog, ids_of
from .teaching import taught, teach, unteach
from .undoing import Undoable

router = APIRouter()
_MOST_GROUPS = 100
_SHOWN_OF_A_GROUP = 20


class ReviewGroup(BaseModel):
    size: int
    turns: list[ReviewItem] = Field(description="Up to 20, the most typical first.")
    ids: list[str] = Field(description="They dismiss all of its turns.")
    is_labelled: bool = Field(description="Its first turn has a label, which did not help.")


class Review(BaseModel):
    turns: int
    groups: list[ReviewGroup]
    stranded: dict[str, int] = Field(description="The number of labels for each answerer that the bot no longer has.")


class Dismissal(Body):
    ids: list[Annotated[str, Field(max_length=100)]] = Field(min_length=1, max_length=KEPT_FOR_REVIEW)


class LabelMove(Body):
    old: str = Field(max_length=64)
    new: str


class NewLabel(RouteRequest):
    answerer: str | None = Field(description="Null means that it should be declined.")


class StoredLabel(BaseModel):
    id: str
    text: MessageText
    answerer: str | None


class LabelList(BaseModel):
    labels: list[StoredLabel]


@router.get("/review", response_model_exclude={"groups": {"__all__": {"turns": {"__all__": {"meaning"}}}}})
async def review(
    assistant: Running, reason: Flag | None = None, by_size: Annotated[bool, Query(description="Else by use.")] = False
) -> Review:
    """The first 100 groups, in the order in which labelling their first turns teaches most."""
    backlog = await Backlog.read(assistant)
    classifier = assistant.bot.classifier
    items = [item for item in backlog.items if reason in (None, item.reason)]

    def group() -> list[ReviewGroup]:
        if by_size:
            groups = most_asked_first(items)
        else:
            labelled = {label.learnt for label in backlog.labels.values()}
            groups = most_teaching_first(items, classifier.vectors_of(labelled))
        return [_shown(each, backlog) for each in groups[:_MOST_GROUPS]]

    out_of_use = stranded(backlog.labels.values(), assistant.bot.routable)
    return Review(turns=len(items), groups=await asyncio.to_thread(group), stranded=out_of_use)


@router.post("/review/dismiss", status_code=204)
async def dismiss_many(body: Dismissal, assistant: Running, undoable: Undoable) -> None:
    await undoable.keep(*(("doubts:dismissed", each) for each in body.ids))
    await assistant.database.run("dismiss", ids=body.ids)


@router.delete("/review/{conversation}/{turn}", status_code=204)
async def dismiss(conversation: str, turn: int, assistant: Running, undoable: Undoable) -> None:
    await dismiss_many(Dismissal.model_construct(ids=ids_of(conversation, turn)), assistant, undoable)


@router.post("/labels", status_code=201)
async def add_label(body: NewLabel, assistant: Running, undoable: Undoable) -> StoredLabel:
    """Routing learns from it on every replica. A later label of the same text replaces it."""
    bot = assistant.bot
    history = body.history or []
    check_answerers(history, bot, body.answerer)
    rehearsal = Rehearsal(replace(assistant.manager, bot=replace(bot, llm=None)), history)
    text = bot.mask(body.text)
    kept = [*rehearsal.memory.history]
    corrected = None
    if history:
        outcome = await rehearsal.turn(text, clock.now(), "corrected")
        corrected = outcome.trace.corrected
    label = Label(text=text, history=kept, answerer=body.answerer, corrected=corrected)
    await teach(assistant, undoable, label)
    return _listed(label)


@router.get("/labels")
async def list_labels(assistant: Running) -> LabelList:
    """Newest first."""
    labels = await taught(assistant, Label)
    return LabelList(labels=[_listed(label) for label in reversed(labels)])


@router.delete("/labels/{id}", status_code=204)
async def erase_label(id: str, assistant: Running, undoable: Undoable) -> None:
    await unteach(assistant, undoable, Label, id)


@router.post("/labels/move", status_code=204)
async def move_labels(body: LabelMove, assistant: Running, undoable: Undoable) -> None:
    """Gives all the labels of one answerer to another, as after a renaming."""
    check_answerers([], assistant.bot, body.new)
    labels = [label for label in await taught(assistant, Label) if label.answerer == body.old]
    if not labels:
        raise HTTPException(404, "old: No label names that answerer.")
    moved = [label.model_copy(update={"answerer": body.new}) for label in labels]
    await teach(assistant, undoable, *moved)


def _shown(items: list[ReviewItem], backlog: Backlog) -> ReviewGroup:
    return ReviewGroup(
        size=len(items),
        turns=items[:_SHOWN_OF_A_GROUP],
        ids=backlog.stored_ids(items),
        is_labelled=Label.id_of(items[0].text) in backlog.labels,
    )


def _listed(label: Label) -> StoredLabel:
    return StoredLabel(id=label.id, text=label.text, answerer=label.answerer)
