"""Joins the widget's files into the one script that a page loads."""

import gzip
import html
import json
import re
from collections.abc import Sequence
from pathlib import Path
from string import Template
from xml.etree import ElementTree

from ...locales import across_languages, in_use, section

_FOLDER = Path(__file__).parent
_SCRIPTS = ("connection.js", "unsent.js", "markup.js", "render.js", "ratings.js", "speech.js", "look.js", "widget.js")
_ACCEPTED = re.compile(r"([a-z]+)[\w-]*(?:\s*;\s*q=(\d(?:\.\d*)?))?", re.ASCII)


@across_languages
def widget_script(compressed: bool = False) -> bytes:
    data = {
        "STYLES": _read("widget.css"),
        "MARKUP": _as_data(ElementTree.fromstring(_read("widget.html"))),
        "WORDS": {language: section(language, "widget") for language in in_use()},
    }
    constants = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in data.items())
    code = "".join(map(_read, _SCRIPTS))
    script = f'(() => {{\n"use strict";\n{constants}{code}}})();\n'.encode()
    return gzip.compress(script, mtime=0) if compressed else script


def markup_module() -> str:
    """The widget's reader of replies, for a page that is made of modules."""
    return f"{_read('markup.js')}export {{ blocks }};\n"


def demo_page(name: str, language: str) -> str:
    values = {"name": name, "language": language, **section(language, "page")}
    return Template(_read("page.html")).substitute({key: html.escape(text) for key, text in values.items()})


def preferred_language(accept_language: str, offered: Sequence[str]) -> str:
    """The offered language that this header weighs most, or else the first that is offered."""
    best = offered[0]
    best_weight = 0.0
    for language, quality in _ACCEPTED.findall(accept_language.lower()):
        weight = float(quality or 1)
        if language in offered and weight > best_weight:
            best = language
            best_weight = weight
    return best


def _as_data(element: ElementTree.Element) -> list[object]:
    """The element's tag, attributes and children. It has no text, since the widget's words come from a locale."""
    return [element.tag, element.attrib, [*map(_as_data, element)]]


def _read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")
