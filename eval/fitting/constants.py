"""A number in the source, which can be given another value for as long as a benchmark runs."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, is_dataclass
from importlib import import_module

from ... import locales
from ...faults import Fault, SetupError, suggest

_PACKAGE = "tertulia"
_LEARNT_ONCE = ("language.ridge", "language.act_classifier")
"""The reader learns with these modules' constants, and keeps what it learnt from one bot to the next."""


@dataclass(frozen=True)
class Constant:
    module: str
    name: str
    """A name in the module, or such a name and one of its fields, as `_NAMED.sure` is."""
    shipped: float

    def __str__(self) -> str:
        return f"{self.module}.{self.name}"


def find_constant(path: str) -> Constant:
    """`path` is a module within the package and a name in it, such as `language.ridge.RIDGE`."""
    parts = path.split(".")
    start = next((at for at, part in enumerate(parts) if part.isupper()), -1)
    module = ".".join(parts[:start])
    name = ".".join(parts[start:])
    try:
        numbers = _numbers_in(vars(import_module(f"{_PACKAGE}.{module}")))
    except ImportError:
        raise SetupError(Fault(f"'{path}' names no module.", "Write it as language.ridge.RIDGE.")) from None
    if name not in numbers:
        fix = suggest(name, numbers) if numbers else "It has none."
        raise SetupError(Fault(f"{module} has no number called '{name}'.", fix))
    return Constant(module, name, numbers[name])


def _numbers_in(names: Mapping[str, object]) -> dict[str, float]:
    constants = {name: value for name, value in names.items() if name.isupper()}
    for name, record in list(constants.items()):
        if is_dataclass(record):
            constants |= {f"{name}.{field}": value for field, value in vars(record).items()}
    return {name: value for name, value in constants.items() if type(value) is int or type(value) is float}


@contextmanager
def holding(values: Mapping[Constant, float]) -> Iterator[None]:
    """Gives the constants these values, as if the source had them."""
    changed = {constant: value for constant, value in values.items() if value != constant.shipped}
    try:
        _assign(changed)
        yield
    finally:
        _assign({constant: constant.shipped for constant in changed})


def _assign(values: Mapping[Constant, float]) -> None:
    for constant, value in values.items():
        _rebind(constant, value)
    if any(constant.module in _LEARNT_ONCE for constant in values):
        locales.forget_everything()


def _rebind(constant: Constant, value: float) -> None:
    """In its own module, and in those that have imported it."""
    name, _, field = constant.name.partition(".")
    current = getattr(sys.modules[f"{_PACKAGE}.{constant.module}"], name)
    if field:
        object.__setattr__(current, field, value)  # in place, because other constants may hold the frozen record
        return
    for path, module in list(sys.modules.items()):
        if _may_have(path, constant) and vars(module).get(name) is current:
            setattr(module, name, value)


def _may_have(path: str, constant: Constant) -> bool:
    """A private name is never imported, so in another module it is another constant, even with the same value."""
    if constant.name.startswith("_"):
        return path == f"{_PACKAGE}.{constant.module}"
    return path.startswith(f"{_PACKAGE}.")
