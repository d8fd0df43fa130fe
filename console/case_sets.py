"""A bot's cases: the files in its folder, those that were uploaded, its labels and its written answers."""

import asyncio
import json
from collections.abc import Collection, Sequence
from dataclasses import replace

from pydantic import BaseModel

from ..clients.sources.files import File, UnreachableSourceError, paths_under, read_file
from ..controller.assistant import Assistant
from ..controller.bot.teachings import Label, WrittenAnswer
from ..eval.cases import Case, parse_cases
from ..eval.kinds import KINDS
from ..faults import SetupError
from .teaching import taught

LABELS = Label.KIND
ANSWERS = WrittenAnswer.KIND
_KIND_BY_FIELD = {benchmark.needs: kind for kind, benchmark in KINDS.items()}


class CaseSet(BaseModel):
    name: str
    kind: str
    size: int
    origin: str
    fault: str | None = None


class CaseSets:
    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant
        self._redis = assistant.database.redis
        self._folder = assistant.bot.file.parent
        self._sets = assistant.database.key("cases")
        self._contents = assistant.database.key("cases", "contents")

    async def all(self) -> list[CaseSet]:
        uploaded = [*map(CaseSet.model_validate_json, await self._redis.hvals(self._sets))]
        in_folder = [await self._described(name, origin="folder") for name in self._files()]
        own = [await self._described(name, origin=name) for name in (LABELS, ANSWERS)]
        return [*in_folder, *sorted(uploaded, key=lambda each: each.name), *(each for each in own if each.size)]

    async def read(self, name: str) -> tuple[str, list[Case]]:
        """The set's kind and its cases. There are no cases if there is no such set."""
        if name == LABELS:
            labels = enumerate(await taught(self._assistant, Label), 1)
            return "routing", [Case(line=line, **label.model_dump()) for line, label in labels]
        if name == ANSWERS:
            return "conversations", _cases_of(await taught(self._assistant, WrittenAnswer))
        if name in self._files():
            return await asyncio.to_thread(self._read_from_folder, name)
        stored = await self._redis.hget(self._contents, name)
        if not stored:
            return "", []
        kind, cases = json.loads(stored)
        return kind, [*map(Case.model_validate, cases)]

    async def upload(self, name: str, content: bytes, kinds: Collection[str]) -> CaseSet:
        kind, cases = await asyncio.to_thread(self._parse, File(name, name, content), kinds)
        stored = json.dumps([kind, [case.model_dump(mode="json", exclude_unset=True) for case in cases]])
        described = CaseSet(name=name, kind=kind, size=len(cases), origin="upload")
        async with self._redis.pipeline() as steps:
            steps.hset(self._sets, name, described.model_dump_json())
            steps.hset(self._contents, name, stored)
            await steps.execute()
        return described

    async def erase(self, name: str) -> bool:
        async with self._redis.pipeline() as steps:
            steps.hdel(self._sets, name)
            steps.hdel(self._contents, name)
            erased, _ = await steps.execute()
        return bool(erased)

    def _read_from_folder(self, name: str) -> tuple[str, list[Case]]:
        file = read_file(self._folder / name)
        return self._parse(replace(file, place=name), KINDS)

    def _files(self) -> list[str]:
        return [str(path.relative_to(self._folder)) for path in paths_under(self._folder / "cases") if path.is_file()]

    def _parse(self, file: File, kinds: Collection[str]) -> tuple[str, list[Case]]:
        field, cases = parse_cases(file, [KINDS[kind].needs for kind in kinds], self._assistant.bot.members)
        return _KIND_BY_FIELD[field], cases

    async def _described(self, name: str, origin: str) -> CaseSet:
        try:
            kind, cases = await self.read(name)
        except (SetupError, UnreachableSourceError) as error:
            return CaseSet(name=name, kind="", size=0, origin=origin, fault=str(error))
        return CaseSet(name=name, kind=kind, size=len(cases), origin=origin)


def _cases_of(answers: Sequence[WrittenAnswer]) -> list[Case]:
    """A conversation of one turn for each wording that must get an answer, and for each that must not."""
    turns = [{"text": text, "contains": each.answer} for each in answers for text in each.wordings]
    turns += [{"text": text, "lacks": each.answer} for each in answers for text in each.not_for]
    return [Case.model_validate({"line": n, "conversation": str(n), **turn}) for n, turn in enumerate(turns, 1)]
