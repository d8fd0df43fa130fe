"""Reads `bot.yaml`, and remembers which line each value came from."""

import re
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from ...answerers.settings import Unquoted
from ...clients.sources.files import UnreachableSourceError, read_file
from ...faults import Fault, SetupError, suggest
from ...locales import available

_Model = TypeVar("_Model", bound=BaseModel)
Key = str | int
_JSON_LITERAL = re.compile(r"[Tt]rue|[Ff]alse|-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?")
_EXPECTED = {
    "string_type": "text, in quotes if it has a colon or braces in it",
    "list_type": "a list, such as [a, b]",
    "tuple_type": "a list, such as [a, b]",
    "dict_type": "a mapping of keys to values",
    "model_type": "a mapping of keys to values",
    "bool_parsing": "true or false",
    "float_parsing": "a number",
    "int_parsing": "a whole number",
    "too_short": "at least one entry",
    "string_too_short": "some text",
}


class _Loader(yaml.CSafeLoader):
    """Leaves scalars as text, so that `reply: No` and `reply: 9:30` mean what they say.

    It is libyaml's parser, because PyYAML's own refuses a question mark inside `[...]`.
    """

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


def _scalar(loader: _Loader, node: yaml.ScalarNode) -> str:
    return Unquoted(node.value) if not node.style and _JSON_LITERAL.fullmatch(node.value) else node.value


_Loader.add_constructor("tag:yaml.org,2002:str", _scalar)


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            text = read_file(path).text()
            self._root = yaml.compose(text, _Loader)
            self._refuse_repeats(self._root, set())
            self.data: Any = yaml.load(text, _Loader)
        except UnreachableSourceError as error:
            fix = "Give a folder with a bot.yaml, or make one with `tertulia init`."
            raise SetupError(Fault(error.problem, fix)) from None
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            line = mark.line + 1 if mark else 1
            cause = getattr(error, "problem", None) or getattr(error, "reason", "")
            fix = "Indent with spaces, and put quotes around text that has a colon or braces in it."
            raise SetupError(Fault(f"This is not valid YAML: {cause}.", fix, path, line)) from None

    def locate(self, *keys: Key) -> tuple[Path, int]:
        """The line of the deepest of these keys that the file has."""
        node = self._root
        line = 0
        for key in keys:
            if entry := _entry(node, key):
                key_node, node = entry
                line = key_node.start_mark.line
            elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
                node = node.value[key]
                line = node.start_mark.line
        return self.path, line + 1

    def validate(self, model: type[_Model], data: Any, *within: Key) -> _Model:
        try:
            return model.model_validate(data)
        except ValidationError as error:
            errors = error.errors()
        # A misspelt key is one fault, though it is also a missing one.
        fixes_for_typos = {_explain(each, model, within)[1] for each in errors if each["type"] == "extra_forbidden"}
        faults = []
        for each in errors:
            if each["type"] == "missing" and f"Did you mean '{each['loc'][-1]}'?" in fixes_for_typos:
                continue
            problem, fix = _explain(each, model, within)
            faults.append(Fault(problem, fix, *self.locate(*within, *each["loc"])))
        raise SetupError(*dict.fromkeys(faults))

    def _refuse_repeats(self, node: yaml.Node | None, seen: set[int]) -> None:
        if not isinstance(node, yaml.MappingNode) or id(node) in seen:
            return
        seen.add(id(node))
        keys: set[str] = set()
        for key, value in node.value:
            if str(key.value) in keys:
                problem = f"The key '{key.value}' appears twice."
                raise SetupError(Fault(problem, "Rename or remove one.", self.path, key.start_mark.line + 1))
            keys.add(str(key.value))
            self._refuse_repeats(value, seen)


def _entry(node: yaml.Node | None, key: Key) -> tuple[yaml.Node, yaml.Node] | None:
    """The nodes of a key and of its value, if this is a mapping that has the key."""
    if not isinstance(node, yaml.MappingNode):
        return None
    return next(((name, value) for name, value in node.value if name.value == key), None)


def _explain(error: ErrorDetails, model: type[BaseModel], within: tuple[Key, ...]) -> tuple[str, str]:
    """The problem and its fix."""
    *parents, key = (*within, *error["loc"]) or ("bot.yaml",)
    if error["type"] == "extra_forbidden":
        return f"There is no key '{key}' here.", suggest(str(key), _keys_at(model, error["loc"][:-1]))
    if error["type"] == "missing":
        parent = parents[-1] if parents else "bot.yaml"
        return f"'{parent}' has no '{key}'.", f"Add '{key}:' to it."
    # A single text is read as that text in each language, so the error's path may have a language that the file lacks.
    not_names = (*available(), "[key]")
    name = next(each for each in reversed((*parents, key)) if isinstance(each, str) and each not in not_names)
    if error["type"] == "value_error":
        return f"In '{name}', {error['msg'].removeprefix('Value error, ')}", ""
    expected = _EXPECTED.get(error["type"])
    return f"'{name}' is not valid.", f"Write {expected}." if expected else f"{error['msg']}."


def _keys_at(model: type[BaseModel], path: tuple[Key, ...]) -> list[str]:
    for key in path:
        if field := model.model_fields.get(str(key)):
            kinds = (field.annotation, *get_args(field.annotation))
            models = (kind for kind in kinds if isinstance(kind, type) and issubclass(kind, BaseModel))
            model = next(models, model)
    return list(model.model_fields)
