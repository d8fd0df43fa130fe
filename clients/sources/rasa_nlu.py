"""Reads the examples in Rasa's training data."""

import re

import yaml
from pydantic import BaseModel, ValidationError

from ...faults import Fault, SetupError
from .files import File

_ENTITY = re.compile(r"\[([^\[\]]+)\](?:\([^()]*\)|\{[^{}]*\}|\[\{[^\[\]]*\}\])")


class _Example(BaseModel):
    text: str


class _Item(BaseModel):
    intent: str | None = None
    examples: str | list[_Example | str] = ""


class _Data(BaseModel):
    nlu: list[_Item] | str = ""


def read_nlu(file: File) -> list[tuple[str, str]]:
    """Each intent with an example of it, less the marks on its entities. A file of stories or rules has none."""
    try:
        # Every scalar as text, as an intent may be named `yes` or `404`.
        items = _Data.model_validate(yaml.load(file.text(), yaml.CBaseLoader) or {}).nlu
    except (yaml.YAMLError, ValidationError) as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else None
        fix = "Give a YAML file with `nlu:` in it, that `rasa data validate` accepts."
        raise SetupError(Fault("This is not Rasa's training data.", fix, file.place, line)) from None
    if isinstance(items, str):  # an empty `nlu:`
        return []
    examples = []
    for item in items:
        if item.intent:
            texts = filter(str.strip, _texts(item.examples))
            examples += [(item.intent, _ENTITY.sub(r"\1", text).strip()) for text in texts]
    return examples


def _texts(examples: str | list[_Example | str]) -> list[str]:
    if isinstance(examples, str):
        return re.findall(r"^\s*-(.*)", examples, re.MULTILINE)
    return [example if isinstance(example, str) else example.text for example in examples]
