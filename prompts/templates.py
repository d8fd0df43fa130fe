"""Loads the three prompt templates into a sandbox, and refuses a faulty one by its file and line."""

import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, ClassVar

from jinja2 import StrictUndefined, TemplateSyntaxError, Undefined, nodes, pass_context
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from ..faults import Fault, SetupError, suggest

_COMMON = {
    "text": "Is it far?",
    "language": "en",
    "history": [{"role": "user", "text": "What is Mars?"}, {"role": "assistant", "text": "A planet."}],
}
VARIABLES: Mapping[str, Mapping[str, Any]] = {
    "correction": _COMMON | {"subject": "Mars"},
    "redirection": _COMMON
    | {
        "mode": "always",
        "answerers": [{"number": 1, "name": "explain", "description": "Planets.", "examples": ["What is Mars?"]}],
    },
    "completion": _COMMON | {"answer": "Yes", "is_passage": False},
}
"""What each template is given, with values to try it on."""
_MESSAGES = "messages so far"  # no template can spell this name


class _Roles(Extension):
    """`{% user %}…{% enduser %}` and its like. They are tags and not marks in the output, so that no text
    of a visitor's can end one message and begin another."""

    tags: ClassVar[set[str]] = {"system", "user", "assistant"}  # pyright: ignore[reportIncompatibleVariableOverride]

    def parse(self, parser: Parser) -> nodes.Node:
        tag = next(parser.stream)
        body = parser.parse_statements((f"name:end{tag.value}",), drop_needle=True)
        return nodes.CallBlock(self.call_method("_add", [nodes.Const(tag.value)]), [], [], body, lineno=tag.lineno)

    @pass_context
    def _add(self, context: Context, role: str, caller: Callable[[], str]) -> str:
        context[_MESSAGES].append((role, caller().strip()))
        return ""


_SANDBOX = ImmutableSandboxedEnvironment(
    extensions=[_Roles], undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)


class Template:
    def __init__(self, name: str, source: str, file: Path | str) -> None:
        self.name, self.source, self._file = name, source, file
        try:
            tree = _SANDBOX.parse(source)
            self._compiled = _SANDBOX.from_string(source)
        except TemplateSyntaxError as error:
            problem = f"{str(error.message).rstrip('.')}."
            raise self._fault(problem, "Correct the template's syntax.", error.lineno) from None
        self._own_names = {node.name for node in tree.find_all(nodes.Name) if node.ctx != "load"}
        self._own_names |= {macro.name for macro in tree.find_all(nodes.Macro)}
        self.variables = {node.name for node in tree.find_all(nodes.Name)} & set(VARIABLES[name])
        self._check_names(tree)
        for history in (_COMMON["history"], []):
            self.render(**{**VARIABLES[name], "history": history})

    @classmethod
    def built_in(cls, name: str) -> "Template":
        file = Path(__file__).with_name(f"{name}.j2")
        return cls(name, file.read_text(encoding="utf-8"), file)

    def render(self, **variables: Any) -> list[tuple[str, str]]:
        """The role and content of each message. Text outside any message is a last one, from the user."""
        messages: list[tuple[str, str]] = []
        # A name set inside an `if` that was not taken is empty, and not an error.
        unset = dict.fromkeys(self._own_names, Undefined())
        try:
            loose_text = self._compiled.render({**unset, **variables, _MESSAGES: messages}).strip()
        except Exception as error:  # a template can raise whatever Python can
            frames = traceback.extract_tb(error.__traceback__)
            line = next((frame.lineno for frame in reversed(frames) if frame.filename == "<template>"), 1)
            raise self._fault(f"{str(error).rstrip('.')}.", "Correct this line.", line) from None
        if loose_text:
            messages.append(("user", loose_text))
        if not any(content for _, content in messages):
            raise self._fault("The template gives an empty prompt.", "Write one, or delete the file.", 1)
        return messages

    def _check_names(self, tree: nodes.Template) -> None:
        given = VARIABLES[self.name]
        known = {*given, *self._own_names, *_SANDBOX.globals, "loop", "caller", "varargs", "kwargs"}
        for node in tree.find_all(nodes.Name):
            if node.name not in known:
                problem = f"There is no variable '{node.name}'; this template has {', '.join(given)}."
                raise self._fault(problem, suggest(node.name, given), node.lineno)
        for node in tree.find_all((nodes.Getattr, nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends)):
            if not isinstance(node, nodes.Getattr) or node.attr.startswith("_"):
                raise self._fault("This reaches outside the sandbox.", "Use the variables alone.", node.lineno)

    def _fault(self, problem: str, fix: str, line: int | None) -> SetupError:
        return SetupError(Fault(problem, fix, self._file, line))
