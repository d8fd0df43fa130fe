"""Taking back a label or a deletion."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Response

from ..controller.channels.access import Running
from ..controller.store.undo import KEPT_MINUTES, Place, Undo

router = APIRouter()


class _Keeper:
    def __init__(self, assistant: Running, response: Response) -> None:
        self._undo = Undo(assistant.database)
        self._response = response

    async def keep(self, *places: Place, edition: str | None = None) -> None:
        """Saves what these places hold, before they are changed, and names the saved copy in the response."""
        self._response.headers["Undo"] = await self._undo.keep(places, edition)


Undoable = Annotated[_Keeper, Depends()]


@router.post("/undo/{id}", status_code=204)
async def undo(id: str, assistant: Running) -> None:
    """The id is in the `Undo` header of the answer to the change."""
    if not await Undo(assistant.database).restore(id):
        raise HTTPException(404, f"That is already undone, or was over {KEPT_MINUTES} minutes ago.")
