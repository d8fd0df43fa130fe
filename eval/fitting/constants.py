"""A number in the source, which can be given another value for as long as a benchmark runs."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module

from ...faults import Fault, SetupError, suggest

_PACKAGE = "tertulia"


@dataclass(frozen=True)
class Constant:
    module: str
    name: str
    shipped: float

    def __str__(self) -> str:
        return f"{self.module}.{self.name}"


def find_constant(path: str) -> Constant:
    """`path` is a module within the package and a name in it, such as `language.ridge.RIDGE`."""
    module, _, name = path.rpartition(".")
    try:
        names = vars(import_module(f"{_PACKAGE}.{module}"))
    except ImportError:
        raise SetupError(Fault(f"'{path}' names no module.", "Write it as language.ridge.RIDGE.")) from None
    numbers = {key: value for key, value in names.items() if key.isupper() and type(value) in (int, float)}
    if name not in numbers:
        fix = suggest(name, numbers) if numbers else "It has none."
        raise SetupError(Fault(f"{module} has no number called '{name}'.", fix))
    return Constant(module, name, numbers[name])


@contextmanager
def holding(values: Mapping[Constant, float]) -> Iterator[None]:
    """Gives the constants these values, in their own modules and in those that have imported them."""
    try:
        for constant, value in values.items():
            _rebind(constant, value)
        yield
    finally:
        for constant in values:
            _rebind(constant, constant.shipped)


def _rebind(constant: Constant, value: float) -> None:
    current = getattr(sys.modules[f"{_PACKAGE}.{constant.module}"], constant.name)
    for name, module in list(sys.modules.items()):
        if name.startswith(f"{_PACKAGE}.") and vars(module).get(constant.name) is current:
            setattr(module, constant.name, value)
