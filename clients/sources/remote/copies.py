"""A remote source's files on disk. Each is replaced whole, and only its owner can read it."""

import os
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Generic, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from ....faults import Fault, SetupError
from ...models.cache import cache_folder
from .downloads import FetchedFile

T = TypeVar("T")
_FOLDER_NAME_LENGTH = 32


class FetchStatus(BaseModel):
    """How the last try went."""

    checked: float = 0
    rest: float = 0
    """The seconds for which the server is then left alone, whatever else is due."""
    tries: int = 0
    """How many fetches have been made since there was last a good copy."""
    digest: str = ""
    problem: str = ""
    fix: str = ""
    warnings: list[str] = []


class Stored(Generic[T]):
    def __init__(self, path: Path, shape: TypeAdapter[T]) -> None:
        self.path = path
        self._shape = shape

    def load(self) -> T | None:
        try:
            return self._shape.validate_json(self.path.read_bytes())
        except OSError:
            return None
        except ValidationError:
            self.path.unlink(missing_ok=True)
            return None

    def save(self, value: T) -> None:
        folder = self.path.parent
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=folder, prefix=".partial-", delete=False) as partial:
                try:
                    partial.write(self._shape.dump_json(value))
                    partial.flush()
                    os.fsync(partial.fileno())
                    Path(partial.name).replace(self.path)
                finally:
                    Path(partial.name).unlink(missing_ok=True)
        except OSError as error:
            fix = "Make room, or name another folder in TERTULIA_COPIES."
            raise SetupError(Fault(f"Cannot keep a source's copy here: {error.strerror}.", fix, folder)) from None


_STATUS = TypeAdapter(FetchStatus)
_DOWNLOADS = TypeAdapter(list[FetchedFile])


class Copy:
    def __init__(self, *identity: str) -> None:
        copies = Path(os.environ.get("TERTULIA_COPIES") or cache_folder() / "copies")
        digest = sha256("\n".join(identity).encode()).hexdigest()  # an address may hold a secret
        self.folder = copies / digest[:_FOLDER_NAME_LENGTH]
        self.status = Stored(self.folder / "status.json", _STATUS)
        self.latest = Stored(self.folder / "latest.json", _DOWNLOADS)
        self.good = Stored(self.folder / "good.json", _DOWNLOADS)
        """Of each file, the last version that could be read."""
