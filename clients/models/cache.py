"""The folder of what is fetched or computed once. All of it can be made again."""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from platformdirs import user_cache_path


def cache_folder() -> Path:
    folder = Path(os.environ.get("TERTULIA_CACHE") or user_cache_path("tertulia")).absolute()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """The cache's file or folder of this name. If it is missing, `make` writes it at the path it is given.

    It appears whole or not at all, and two processes do not both make it.
    """
    path = cache_folder() / name
    if not path.exists():
        with FileLock(f"{path}.lock"), TemporaryDirectory(dir=path.parent, prefix=".partial-") as scratch:
            if not path.exists():
                make(Path(scratch) / name)
                (Path(scratch) / name).rename(path)
    return path
