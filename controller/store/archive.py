"""All that a bot has stored, as one file of JSON lines: a header, a line for each key, and a count at the end.

It goes by Redis's types and not by what the keys mean, so a new kind of key needs no edit here.
What Redis holds packed is plain in the file, so that it can be read and searched without Tertulia.
"""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, Literal, TextIO

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from ...faults import Fault, SetupError
from .connection import FORMAT, Database, paired
from .conversations import PARTS
from .packing import PACKED, PLAIN, pack, unpack

_OF_A_RUNNING_SERVER = (
    "bot",
    "format",
    "importing",
    "leader",
    "line",
    "staffed",
    "work",
    "posting",
    "operator",
    "rate",
    "replicated",
    "undo",
)
"""These keys are not exported. An import makes the queues of turns and of posts again from the inboxes and lanes."""
_BATCH = 1000
_KEYS_SAMPLED = 10
_HEADER_BYTES = 40
_AN_EXPORT = "Give a file that `tertulia export` wrote."


class _Line(BaseModel, extra="forbid"):
    pass


class _Header(_Line):
    tertulia: Literal["export"]
    format: int


class _End(_Line):
    keys: int


class _Key(_Line):
    key: str
    expires_in_ms: int | None = None
    string: str | None = None
    hash: dict[str, str] | None = None
    set: list[str] | None = None
    zset: dict[str, float] | None = None
    stream: dict[Annotated[str, Field(pattern=r"^\d+-\d+$")], dict[str, str]] | None = None

    @property
    def has_one_value(self) -> bool:
        return len(self.model_fields_set - {"key", "expires_in_ms"}) == 1


async def export_to(database: Database, path: Path) -> int:
    """Each conversation is read in one step, so it is whole even while servers run. Returns the number of keys."""
    groups: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for name in await _stored_names(database):
        group = tuple(name.split(":")[:2])
        groups[group].append(name)
    count = 0
    with _written_whole(path) as file:
        print(_Header(tertulia="export", format=FORMAT).model_dump_json(), file=file)
        for group, names in groups.items():
            if group[0] == "conversation":  # a part may have appeared since the scan
                parts = [":".join((*group, part)) for part in PARTS]
                names = sorted({*names, *parts})
            for line in await _read(database, names):
                print(line.model_dump_json(exclude_none=True), file=file)
                count += 1
        if not count:
            problem = f"Nothing is stored under {database.prefix}, so no file was written."
            raise SetupError(Fault(problem, "Name the bot, and the --data or --redis, that the server has."))
        print(_End(keys=count).model_dump_json(), file=file)
    return count


async def import_from(database: Database, path: Path, replace: bool) -> int:
    count = sum(1 for _ in _keys(path))  # all of it is checked before anything is changed
    present = await _stored_names(database)
    is_resumed = await database.redis.exists(database.key("importing"))
    if not (replace or is_resumed) and await _read(database, present[:_KEYS_SAMPLED]):  # an idle queue is not data
        problem = f"The Redis at {database.address.place} already has data of this bot's namespace."
        raise SetupError(Fault(problem, "Export it first, then add --replace to erase it."))
    await database.redis.set(database.key("importing"), 1)  # no server starts on half of the data
    for name in (*present, "work", "posting", "posting:paused"):
        await database.redis.unlink(database.key(name))
    waiting = []
    lanes = []
    async with database.redis.pipeline(transaction=False) as steps:
        for line in _keys(path):
            _write(steps, database.key(line.key), line)
            if line.key.endswith(":inbox"):
                waiting.append(line.key.split(":")[1])
            if line.key.startswith("outbox:lane:"):
                lanes += line.key.split(":")[2:]
            if len(steps) > _BATCH:
                await steps.execute()
        for conversation in waiting:
            steps.xadd(database.key("work"), {"job": conversation})
        for lane in lanes:
            steps.xadd(database.key("posting"), {"job": lane})
        await steps.execute()
    await database.redis.delete(database.key("importing"))
    return count


@contextmanager
def _written_whole(path: Path) -> Iterator[TextIO]:
    """The file is private, and is put in place only at the end, so that a failure spares an earlier export."""
    try:
        if path.is_file() and path.stat().st_size and not _is_export(path):
            raise SetupError(Fault("This file is not an export, so it was not replaced.", "Choose another.", path))
        with TemporaryDirectory(dir=path.parent, prefix=".export-") as folder:
            draft = Path(folder) / "draft"
            draft.touch(0o600)
            with draft.open("w", encoding="utf-8") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise SetupError(Fault(f"Cannot write this file: {error.strerror}.", "Choose another.", path)) from None


def _is_export(path: Path) -> bool:
    with path.open("rb") as file:
        return b'"tertulia":"export"' in file.read(_HEADER_BYTES)


async def _stored_names(database: Database) -> list[str]:
    keys = database.redis.scan_iter(f"{database.prefix}*", _BATCH)
    names = {key.removeprefix(database.prefix) async for key in keys}
    return sorted(name for name in names if name.partition(":")[0] not in _OF_A_RUNNING_SERVER)


async def _read(database: Database, names: list[str]) -> list[_Key]:
    found = await database.run("read", names=names)
    lines = []
    for name, kind, expiry, flat in found:
        value: Any = flat
        if kind in ("hash", "zset"):
            value = paired(flat)
        elif kind == "stream":
            value = {entry: _plain(paired(fields)) for entry, fields in flat}
        expires_in_ms = expiry if expiry > 0 else None
        lines.append(_Key.model_validate({"key": name, "expires_in_ms": expires_in_ms, kind: value}))
    return [line for line in lines if line.stream != {}]


def _write(steps: Any, key: str, line: _Key) -> None:
    if line.string is not None:
        steps.set(key, line.string)
    if line.hash:
        steps.hset(key, mapping=line.hash)
    if line.set:
        steps.sadd(key, *line.set)
    if line.zset:
        steps.zadd(key, line.zset)
    if line.stream:
        for entry in sorted(line.stream, key=_as_numbers):
            steps.xadd(key, _packed(line.stream[entry]), id=entry)
    if line.expires_in_ms:
        steps.pexpire(key, line.expires_in_ms)


def _as_numbers(entry_id: str) -> list[int]:
    return [int(part) for part in entry_id.split("-")]


def _plain(entry: dict[str, str]) -> dict[str, str]:
    return {PLAIN: unpack(entry)} if PACKED in entry else entry


def _packed(entry: dict[str, str]) -> dict[str, str] | dict[str, bytes]:
    return {PACKED: pack(entry[PLAIN])} if entry.keys() == {PLAIN} else entry


def _keys(path: Path) -> Iterator[_Key]:
    seen: set[str] = set()
    lines = _lines(path)
    _, header = next(lines, (1, None))
    if not isinstance(header, _Header):
        raise SetupError(Fault("This is not an export.", _AN_EXPORT, path, 1))
    if header.format > FORMAT:
        problem = f"This is in format {header.format}, and this version reads up to {FORMAT}."
        raise SetupError(Fault(problem, "Upgrade Tertulia.", path, 1))
    for number, line in lines:
        if line == _End(keys=len(seen)) and next(lines, None) is None:
            return
        if not isinstance(line, _Key) or line.key in seen or not line.has_one_value:
            raise SetupError(Fault("Lines were added to this export, or taken out.", _AN_EXPORT, path, number))
        seen.add(line.key)
        yield line
    raise SetupError(Fault("This export is cut short.", "Copy it again.", path))


def _lines(path: Path) -> Iterator[tuple[int, _Line]]:
    read = TypeAdapter[_Line](_Header | _Key | _End).validate_json
    number = 0
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, text in enumerate(file, 1):
                if text.strip():
                    yield number, read(text)
    except OSError as error:
        raise SetupError(Fault(f"Cannot read this file: {error.strerror}.", _AN_EXPORT, path)) from None
    except UnicodeDecodeError:
        raise SetupError(Fault("This is not text in UTF-8.", _AN_EXPORT, path)) from None
    except ValidationError:
        problem = "This line is not one of an export, or is cut short."
        raise SetupError(Fault(problem, _AN_EXPORT, path, number)) from None
