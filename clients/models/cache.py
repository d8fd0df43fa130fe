"""The folder of what is fetched or computed once. All of it can be made again."""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from platformdirs import user_cache_path

from ...faults import Fault, SetupError


class UnwritableCacheError(SetupError):
    def __init__(self, folder: Path) -> None:
        fix = "Let this user write there, or name another folder in TERTULIA_CACHE."
        super().__init__(Fault("Cannot write to the cache.", fix, folder))


def cache_folder() -> Path:
    folder = Path(os.environ.get("TERTULIA_CACHE") or user_cache_path("tertulia")).absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UnwritableCacheError(folder) from error
    return folder


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """The cache's file or folder of this name. If it is missing, `make` writes it at the path it is given.

    It appears whole or not at all, and two processes do not both make it.
    """
    path = cache_folder() / name
    if not path.exists():
        if not os.access(path.parent, os.W_OK):  # not sooner, because a cache that has it all may be read-only
            raise UnwritableCacheError(path.parent)
        with FileLock(f"{path}.lock"), TemporaryDirectory(dir=path.parent, prefix=".partial-") as scratch:
            if not path.exists():
                partial = Path(scratch) / name
                make(partial)
                partial.rename(path)
    return path
