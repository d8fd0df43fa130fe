"""The routes to the staff and their tokens."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException
from pydantic import AfterValidator, BaseModel, Field

from .. import clock
from ..store.staff import Person, Role, Staff, StaffChange, StaffMember
from .access import Running, SignedIn, operator_only
from .conversations import Body
from .roles import routes_for

router = APIRouter(prefix="/v1/staff", tags=["operator"], dependencies=[Depends(operator_only)])


def _on_one_line(name: str) -> str:
    name = " ".join(name.split())
    if not name or not name.isprintable():
        raise ValueError("Write a name, with no control characters")
    return name


class NewMember(Body):
    name: Annotated[str, Field(max_length=60, description="Visitors see it."), AfterValidator(_on_one_line)]
    role: Role


class AddedMember(StaffMember, frozen=True):
    token: str = Field(description="It is shown this once.")


class StaffList(BaseModel):
    staff: list[StaffMember]


class Me(Person, frozen=True):
    routes: list[str] = Field(description="The routes that this role may call.")


class Changes(BaseModel):
    changes: list[StaffChange]


@router.post("", status_code=201)
async def add_member(body: NewMember, assistant: Running) -> AddedMember:
    """An agent has hand-offs and conversations, an editor also content and prompts, and an admin everything."""
    member, token = await Staff(assistant.database).add(body.name, body.role, clock.now())
    return AddedMember(**member.model_dump(), token=token)


@router.get("")
async def list_staff(assistant: Running) -> StaffList:
    return StaffList(staff=await Staff(assistant.database).all())


@router.get("/me")
async def who_am_i(person: SignedIn) -> Me:
    return Me(id=person.id, name=person.name, role=person.role, routes=routes_for(person.role))


@router.get("/changes")
async def list_changes(assistant: Running) -> Changes:
    """The latest 1,000 changes, newest first."""
    return Changes(changes=await Staff(assistant.database).changes())


@router.delete("/{id}", status_code=204)
async def revoke_member(id: str, assistant: Running) -> None:
    """The token stops working at once, and others may take the visitors that its owner had."""
    if not await Staff(assistant.database).revoke(id):
        raise HTTPException(404, "There is no such member of staff.")
