"""The route by which a signed visitor is erased."""

from fastapi import APIRouter

from ..identity import verify
from .access import BearerToken, Running
from .conversations import Everything

router = APIRouter(tags=["visitor"])


@router.delete("/v1/identity", status_code=204)
async def erase_identity(token: BearerToken, assistant: Running, everything: Everything = False) -> None:
    """With the host site's JWT as the token: erases that visitor's profile and conversations."""
    await assistant.erasure.of_identity(verify(token).key, everything)
