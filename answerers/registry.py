"""Finds an answerer type by name. A type is imported only by the bots that use it."""

import pkgutil
from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path

from .contract import AnswererType

_NOT_TYPES = (
    "capabilities",
    "contract",
    "outside",
    "registry",
    "requests",
    "reservations",
    "rows",
    "settings",
    "texts",
)


class BuiltInTypes(Mapping[str, AnswererType]):
    def __init__(self) -> None:
        modules = pkgutil.iter_modules([str(Path(__file__).parent)])
        self._names = [module.name for module in modules if module.name not in _NOT_TYPES]

    def __getitem__(self, name: str) -> AnswererType:
        if name not in self._names:
            raise KeyError(name)
        return import_module(f".{name}", __package__).TYPE

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
