"""Markdown, with what MyST, MkDocs and GitHub add to it."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.myst_role import myst_role_plugin

from ..files import File
from .directives import CODE_DIRECTIVES, SILENT_DIRECTIVES, directive_title, is_code_role, role_text
from .elements import parse
from .section import Section
from .walker import read_converted

_DEEPEST_NESTING = 100
_FRONT_MATTER = re.compile(r"\A---\n((?:[\w-]+:.*\n|[ #-].*\n|\n)+?)---\n")
_FRONT_FIELD = re.compile(r"^(\w+): *[\"']?(.*?)[\"']? *$", re.MULTILINE)
_DIRECTIVE = re.compile(r"\{?([\w:-]*)\}?\s*(.*)")
_OPTIONS = re.compile(r"\A(?:---\n(?s:.*?)\n---\n|(?::[\w-]+:(?: .*)?\n)+)")
_MKDOCS_TAB = re.compile(r'^( *)===\+? (?=".*"$)', re.MULTILINE)
_NOT_TEXT = re.compile(
    r"\A\([\w:.-]+\)=(?:\n|\Z)"  # a MyST target
    r"|\A\[![A-Z]+\]\s*|\A\[TOC\]\Z"  # GitHub's kind of note, and MkDocs' table of contents
    r"|\s*\{:? ?[#.][\w-]+[^{}\n]*\}\Z"  # the id or class of a heading
)


def read_markdown(file: File) -> list[Section]:
    text = file.text()
    fields: dict[str, str] = {}
    if front_matter := _FRONT_MATTER.match(text):
        fields = dict(_FRONT_FIELD.findall(front_matter[1]))
        text = text[front_matter.end() :]
    html = _PARSER.render(_MKDOCS_TAB.sub(r"\1!!! tab ", text))
    return read_converted(parse(html), file.url, fields.get("title", ""), fields.get("topic", ""))


def _drop_settings(state: Any) -> None:
    for token in state.tokens:
        if token.type == "inline":
            token.content = _NOT_TEXT.sub("", token.content)


def _render_fence(renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    token = tokens[index]
    info = token.info.strip()
    if token.type == "fence" and not info.startswith("{"):
        return _code(token.content)
    name, argument = _DIRECTIVE.findall(info)[0]
    content = _OPTIONS.sub("", token.content)
    if name in SILENT_DIRECTIVES:
        return ""
    if not name and token.type == "colon_fence":
        return _PARSER.render(content)
    if not name or name in CODE_DIRECTIVES:
        return _code(content)
    if name == "eval-rst":
        from .restructured import rst_as_html

        return rst_as_html(token.content)
    title = _PARSER.renderInline(directive_title(name, argument))
    return f'<div class="admonition"><p class="admonition-title">{title}</p>{_PARSER.render(content)}</div>'


def _render_role(renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    name = tokens[index].meta["name"]
    text = escape(role_text(name, tokens[index].content))
    if name in ("sub", "sup"):
        return f"<{name}>{text}</{name}>"
    return f"<code>{text}</code>" if is_code_role(name) else text


def _code(content: str) -> str:
    return f"<pre>{escape(content)}</pre>"


def _make_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST_NESTING}).enable(["table", "strikethrough"])
    for plugin in (admon_plugin, colon_fence_plugin, deflist_plugin, footnote_plugin, myst_role_plugin):
        parser.use(plugin)
    parser.core.ruler.before("inline", "drop_settings", _drop_settings)
    parser.add_render_rule("fence", _render_fence)
    parser.add_render_rule("colon_fence", _render_fence)
    parser.add_render_rule("myst_role", _render_role)
    return parser


_PARSER = _make_parser()
