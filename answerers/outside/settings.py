import os
import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr

from ..settings import Settings, web_address

_VARIABLE = re.compile(r"\$\{(\w+)\}")


def from_environment(text: str) -> str:
    for name in _VARIABLE.findall(text):
        if not os.environ.get(name, "").strip():
            raise ValueError(f"the environment has no {name}. Set it before Tertulia starts.")
    for name in re.findall(r"\$(\w+)", text):
        if name in os.environ:
            raise ValueError(f"${name} would be sent as it is. Write ${{{name}}}.")
    return _VARIABLE.sub(lambda found: os.environ[found[1]].strip(), text)


def _header(text: str) -> str:
    value = from_environment(text).strip()
    if not (value.isascii() and value.isprintable()):
        raise ValueError("the value has a line break or a character that is not ASCII. Take it out.")
    return value


def _secret(text: Any) -> str:
    if not (isinstance(text, str) and _VARIABLE.fullmatch(text)):
        raise ValueError("a secret does not belong in this file. Write ${NAME}, and set NAME in the environment.")
    return _header(text)


Secret = Annotated[SecretStr, BeforeValidator(_secret)]
ServiceUrl = Annotated[str, AfterValidator(from_environment), AfterValidator(web_address)]
Headers = dict[Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")], Annotated[str, AfterValidator(_header)]]


class OutsideSettings(Settings):
    timeout: float = Field(10, gt=0, le=60)
    courtesies: bool = False

    @property
    def deadline(self) -> float:
        return self.timeout
