"""reStructuredText, read with docutils. Nothing that a file names is fetched, included or run."""

import re
from collections import defaultdict
from typing import Any

from docutils import nodes
from docutils.core import publish_parts
from docutils.parsers.rst import Directive, directives, roles

from ....faults import Fault, SetupError
from ..files import File
from .directives import CODE_DIRECTIVES, SILENT_DIRECTIVES, directive_title, is_code_role, role_text
from .elements import parse
from .section import Section
from .walker import read_converted

_ABOVE_EVERY_LEVEL = 5
"""At this level docutils neither reports a fault in the text nor stops at one."""
_SETTINGS = {
    "_disable_config": True,
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "report_level": _ABOVE_EVERY_LEVEL,
    "halt_level": _ABOVE_EVERY_LEVEL,
    "warning_stream": False,
    "traceback": True,
    "doctitle_xform": False,
    "initial_header_level": 1,
    "embed_stylesheet": False,
}
_NOTES = ("note", "tip", "hint", "important", "warning", "caution", "attention", "danger", "error", "seealso")
_DOCUTILS_DIRECTIVES = ("table", "list-table", "csv-table", "replace", "unicode", "sidebar", "topic", "rubric")
_DOCUTILS_ROLES = ("sub", "sup", "subscript", "superscript")
_DIRECTIVE = re.compile(r"\.\. +(?:\|[^|\n]+\| +)?([\w:.+-]+?) ?::(?!\S)")
_ROLE = re.compile(r"(?<![\w:]):([\w.+-]+(?::[\w.+-]+)?):`")


def read_rst(file: File) -> list[Section]:
    text = file.text()
    try:
        html = rst_as_html(text)
    except Exception as error:  # docutils fails in many ways on odd nesting
        problem = f"This reStructuredText is unreadable ({type(error).__name__})."
        raise SetupError(Fault(problem, "Check it with docutils or Sphinx.", file.place)) from None
    return read_converted(parse(html), file.url)


def rst_as_html(text: str) -> str:
    # Any Sphinx extension can add directives and roles, and docutils drops the text of those that it does not know.
    for name in {name.lower() for name in _DIRECTIVE.findall(text)}.difference(_DOCUTILS_DIRECTIVES):
        directives.register_directive(name, _Note if name in _NOTES else _AnyDirective)
    for name in {name.lower() for name in _ROLE.findall(text)}.difference(_DOCUTILS_ROLES):
        roles.register_local_role(name, _any_role)
    return publish_parts(text, writer="html5", settings_overrides=_SETTINGS).get("body", "")


class _Note(Directive):
    """A note, whose text may start on the directive's own line."""

    has_content = True
    option_spec = defaultdict(lambda: directives.unchanged, name=directives.unchanged)  # noqa: RUF012

    def run(self) -> list[nodes.Node]:
        body = nodes.container()
        self.state.nested_parse(self.content, self.content_offset, body)
        return [body]


class _AnyDirective(_Note):
    optional_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        name = self.name.lower()
        if name in SILENT_DIRECTIVES:
            return []
        if name in CODE_DIRECTIVES:
            return [nodes.literal_block(text="\n".join(self.content))]
        title, _ = self.state.inline_text(directive_title(name, " ".join(self.arguments)), self.lineno)
        label = nodes.paragraph("", "", *title, classes=["admonition-title"])
        return [nodes.container("", label, *super().run(), classes=["admonition"])]


def _any_role(name: str, raw: str, content: str, *_: Any, **__: Any) -> tuple[list[Any], list[Any]]:
    text = role_text(name, nodes.unescape(content))
    node = nodes.literal(text=text, classes=["code"]) if is_code_role(name) else nodes.Text(text)
    return [node], []
