"""The operator's routes to API keys."""

from fastapi import APIRouter, Depends, HTTPException
from pydantic import BaseModel, Field

from .. import clock
from ..store.keys import ApiKey, Keys
from .access import Running, operator_only
from .conversations import Body

router = APIRouter(prefix="/v1/keys", tags=["operator"], dependencies=[Depends(operator_only)])


class NewKey(Body):
    name: str = Field(min_length=1, max_length=100)


class MadeKey(ApiKey):
    key: str = Field(description="It is shown this once.")


class KeyList(BaseModel):
    keys: list[ApiKey]


@router.post("", status_code=201)
async def make_key(body: NewKey, assistant: Running) -> MadeKey:
    """A key opens `/v1/chat/completions` and `/v1/models`, and nothing else."""
    key, secret = await Keys(assistant.database).make(body.name, clock.now())
    return MadeKey(**key.model_dump(), key=secret)


@router.get("")
async def list_keys(assistant: Running) -> KeyList:
    return KeyList(keys=await Keys(assistant.database).all())


@router.delete("/{id}", status_code=204)
async def revoke_key(id: str, assistant: Running) -> None:
    if not await Keys(assistant.database).revoke(id):
        raise HTTPException(404, "There is no such key.")
