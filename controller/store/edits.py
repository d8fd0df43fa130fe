"""What operators publish while the bot runs: versions of the prompts, and what they teach."""

import json
from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel

from ..bot.teachings import SomeTeaching, Teaching
from .connection import Database


class Version(BaseModel):
    version: int
    template: str | None
    """None hands the prompt back to its file."""
    time: datetime | None = None
    note: str = ""
    by: str = ""


class Edits:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._redis = database.redis

    async def editions(self) -> dict[str, int]:
        """Each prompt's latest version, and for each kind of teaching a number that goes up when they change."""
        stored = await self._redis.hgetall(self._database.key("editions"))
        return {name: int(number) for name, number in stored.items()}

    async def version(self, name: str, number: int) -> Version:
        stored = await self._redis.hget(self._database.key("prompts", name), number)
        return Version.model_validate_json(stored) if stored else Version(version=0, template=None)

    async def versions(self, name: str) -> list[Version]:
        stored = map(Version.model_validate_json, await self._redis.hvals(self._database.key("prompts", name)))
        return sorted([*stored, Version(version=0, template=None)], key=lambda each: -each.version)

    async def publish(self, name: str, version: Version) -> bool:
        """Refuses, by returning False, any version but the very next one."""
        given = {"name": name, "version": version.version, "json": version.model_dump_json()}
        return bool(await self._database.run("publish", replicated=True, **given))

    async def over(self, kind: type[SomeTeaching], in_files: Sequence[SomeTeaching] = ()) -> list[SomeTeaching]:
        """The files' teachings that have not been undone, with the stored ones laid over them, oldest first."""
        async with self._redis.pipeline() as steps:
            steps.hvals(self._database.key(kind.KIND))
            steps.smembers(self._database.key(kind.KIND, "undone"))
            stored, undone = await steps.execute()
        by_id = {each.id: each for each in in_files if each.id not in undone}
        for fields in sorted(map(json.loads, stored), key=lambda fields: fields["time"]):
            teaching = kind.model_validate({name: fields[name] for name in kind.model_fields if name in fields})
            by_id.pop(teaching.id, None)  # so that it moves to the end
            by_id[teaching.id] = teaching
        return [*by_id.values()]

    async def times(self, kind: type[Teaching]) -> dict[str, datetime]:
        """When each stored teaching was taught, by its id."""
        stored = await self._redis.hgetall(self._database.key(kind.KIND))
        return {its_id: datetime.fromisoformat(json.loads(each)["time"]) for its_id, each in stored.items()}

    async def teach(self, teaching: Teaching, time: datetime) -> None:
        stored = json.dumps({**teaching.model_dump(mode="json"), "time": time.isoformat()})
        async with self._redis.pipeline() as steps:
            steps.hset(self._database.key(teaching.KIND), teaching.id, stored)
            await steps.hincrby(self._database.key("editions"), teaching.KIND).execute()

    async def unteach(self, kind: type[Teaching], teaching_id: str, is_in_a_file: bool) -> None:
        """A teaching in a file is only marked as undone, because each replica may have a read-only copy of the file."""
        async with self._redis.pipeline() as steps:
            steps.hdel(self._database.key(kind.KIND), teaching_id)
            if is_in_a_file:
                steps.sadd(self._database.key(kind.KIND, "undone"), teaching_id)
            await steps.hincrby(self._database.key("editions"), kind.KIND).execute()
