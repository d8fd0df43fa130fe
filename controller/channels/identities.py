from fastapi import APIRouter

from ..identity import verify
from .access import Running, Token

router = APIRouter(tags=["visitor"])


@router.delete("/v1/identity", status_code=204)
async def erase_identity(token: Token, assistant: Running) -> None:
    """With the host site's JWT as the token: erases that visitor's profile and conversations."""
    await assistant.forget(verify(token))
