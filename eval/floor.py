"""The least that any chat server on Redis does: a FastAPI route with one XADD. `tertulia eval load` runs it.

It has the same web server, settings and Redis client as Tertulia, so the difference is Tertulia's own work.
"""

import sys

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel
from redis.asyncio import Redis

from ..controller.channels.server import configure, reserve_port

_MOST_CONNECTIONS = 1000


class BareMessage(BaseModel):
    text: str


def main(redis_url: str) -> None:
    app = FastAPI()
    redis = Redis.from_url(redis_url, max_connections=_MOST_CONNECTIONS)

    @app.post("/messages")
    async def store(message: BareMessage) -> dict[str, str]:
        return {"id": str(await redis.xadd("floor", {"text": message.text}))}

    listener = reserve_port("127.0.0.1", 0)
    listener.listen()
    print(f"The floor is ready at http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    uvicorn.Server(configure(app)).run([listener])


if __name__ == "__main__":
    main(sys.argv[1])
