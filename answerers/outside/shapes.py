"""For a service of any shape: a template for its request, and a path into its answer."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

import jmespath
from jmespath.exceptions import JMESPathError
from pydantic import AfterValidator

from ...clients.web import UnusableError
from ...faults import suggest
from ..settings import Data
from .answerer import OutsideQuery

_BLANK = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_BLANKS = ("text", "conversation", "language")


def _blanks(template: Any) -> Iterator[str]:
    if isinstance(template, str):
        yield from _BLANK.findall(template)
    elif isinstance(template, dict):
        yield from _blanks([*template.values()])
    elif isinstance(template, list):
        for part in template:
            yield from _blanks(part)


def _template(template: dict[str, Any]) -> dict[str, Any]:
    if unknown := [name for name in _blanks(template) if name not in _BLANKS]:
        raise ValueError(f"there is no {{{{ {unknown[0]} }}}}. {suggest(unknown[0], _BLANKS)}")
    if "text" not in _blanks(template):
        raise ValueError('the message is left out. Write "{{ text }}", with the quotes, where it goes.')
    return template


def _path(path: str) -> str:
    try:
        jmespath.compile(path)
    except JMESPathError:
        raise ValueError(f"'{path}' is not a JMESPath. Write one such as results[0].answer.") from None
    return path


RequestTemplate = Annotated[Data, AfterValidator(_template)]
AnswerPath = Annotated[str, AfterValidator(_path)]


def fill(template: Any, given: OutsideQuery) -> Any:
    """Fills the blanks inside strings that are already parsed, so that no message can change the request's shape."""
    if isinstance(template, dict):
        return {key: fill(part, given) for key, part in template.items()}
    if isinstance(template, list):
        return [fill(part, given) for part in template]
    if isinstance(template, str):
        return _BLANK.sub(lambda blank: getattr(given, blank[1]), template)
    return template


def text_at(path: str, answer: Any) -> str:
    """Empty if nothing is there, which is how a service says that it has no answer."""
    found = jmespath.search(path, answer)
    listed = found if isinstance(found, list) else [found]
    parts = [part for part in listed if part is not None]
    if any(isinstance(part, bool | dict | list) for part in parts):
        raise UnusableError(f"What its answer has at '{path}' is not text.")
    return "\n".join(map(str, parts))
