"""Checks and renders a template in Jinja's sandbox."""

import traceback
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, ClassVar

from jinja2 import StrictUndefined, TemplateSyntaxError, Undefined, nodes, pass_context
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from ..faults import suggest
from ..locales import FALLBACK, data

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
    "understanding": _COMMON
    | {
        "today": "Wednesday 2027-03-03",
        "question": "For which day?",
        "asker": "tours",
        "options": ["Skip"],
        "acts": ["yes", "no", "give", "ask"],
        "answerers": [
            {"name": "tours", "description": "Books a tour.", "slots": [{"name": "day", "kind": "date", "cells": []}]}
        ],
    },
}
"""What each template is given, with values to try it on."""
_LONGEST_PROMPT = 200_000
_LONGEST_QUOTE = 300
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


def wording(name: str, language: str) -> Mapping[str, Any]:
    """A variable of every template: its instruction and examples in this language, if it has any."""
    return data(language, "prompts").get(name, {})


def serve(request: Mapping[str, Any]) -> dict[str, Any]:
    """Answers with the template's messages for the variables that are `given`, or with the template's fault.

    If none are given, the result is the names of the variables that the template uses.
    """
    try:
        template = _compiled(request["name"], request["source"])
        given = request["given"]
        if given is None:
            return {"result": sorted(template.variables)}
        return {"result": template.render(**given)}
    except _FaultError as error:
        problem, fix, line = error.args
        return {"problem": problem, "fix": fix, "line": line}
    except (RecursionError, MemoryError, SyntaxError, ValueError):
        return {"problem": "The template is too large or too deeply nested.", "fix": "Simplify it.", "line": 1}


class _FaultError(Exception):
    """Its arguments are the problem, the fix and the line."""


class _Template:
    def __init__(self, name: str, source: str) -> None:
        self.name = name
        try:
            tree = _SANDBOX.parse(source)
            self._compiled = _SANDBOX.from_string(source)
        except TemplateSyntaxError as error:
            problem = f"{str(error.message).rstrip('.')}."
            raise _FaultError(problem, "Correct the template's syntax.", error.lineno) from None
        self._own_names = {node.name for node in tree.find_all(nodes.Name) if node.ctx != "load"}
        self._own_names |= {macro.name for macro in tree.find_all(nodes.Macro)}
        self.variables = {node.name for node in tree.find_all(nodes.Name)} & set(VARIABLES[name])
        self._check_names(tree)
        for history in (_COMMON["history"], []):
            self.render(**{**VARIABLES[name], "history": history}, wording=wording(name, FALLBACK))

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
            cause = str(error)[:_LONGEST_QUOTE].rstrip(".") or "It takes too much memory"  # a MemoryError has no text
            raise _FaultError(f"{cause}.", "Correct this line.", line) from None
        if loose_text:
            messages.append(("user", loose_text))
        if not any(content for _, content in messages):
            raise _FaultError("The template gives an empty prompt.", "Write one.", 1)
        if sum(len(content) for _, content in messages) > _LONGEST_PROMPT:
            raise _FaultError(f"The prompt is over {_LONGEST_PROMPT:,} characters.", "Shorten it.", 1)
        return messages

    def _check_names(self, tree: nodes.Template) -> None:
        given = [*VARIABLES[self.name], "wording"]
        known = {*given, *self._own_names, *_SANDBOX.globals, "loop", "caller", "varargs", "kwargs"}
        for node in tree.find_all(nodes.Name):
            if node.name not in known:
                problem = f"There is no variable '{node.name}'; this template has {', '.join(given)}."
                raise _FaultError(problem, suggest(node.name, given), node.lineno)
        for node in tree.find_all((nodes.Getattr, nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends)):
            if not isinstance(node, nodes.Getattr) or node.attr.startswith("_"):
                raise _FaultError("This reaches outside the sandbox.", "Use the variables alone.", node.lineno)
        for node in tree.find_all(nodes.Const):
            text = str(node.value)
            if text.startswith("__") and text.strip("_").isidentifier():
                raise _FaultError("This reaches outside the sandbox.", "Use the variables alone.", node.lineno)


_compiled = lru_cache(maxsize=32)(_Template)
