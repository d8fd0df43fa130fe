"""Works out what an AIML template says. Nothing in one can run a command or read a file."""

import re
from dataclasses import dataclass
from datetime import datetime
from random import Random
from xml.etree.ElementTree import Element

from pydantic import BaseModel

from ...language.text import plain
from ...locales import data
from .patterns import CategoryMatch, Patterns

# These bound the work and the memory that one message can cost, whatever the categories say.
_DEEPEST = 16
_MOST_MATCHES = 100
_MOST_VALUES = 50
_LONGEST_VALUE = 200
_LONGEST_TEXT = 1000
_SILENT = ("system", "javascript", "learn", "learnf", "gossip", "oob", "sraix")
_SWAPS = ("person", "person2", "gender")
_CASES = {"uppercase": str.upper, "lowercase": str.lower, "formal": str.title, "sentence": str.capitalize}


class Chat(BaseModel):
    values: dict[str, str] = {}
    that: str = ""
    """The last sentence of the last reply, which AIML's <that> matches."""
    heard: str = ""
    replies: int = 0


class TemplateError(Exception):
    """Its message is for the trace."""


@dataclass
class TemplateEvaluator:
    patterns: Patterns
    chat: Chat
    properties: dict[str, str]
    random: Random
    now: datetime
    message: str
    visitors_name: str
    language: str
    _matches: int = 0

    def match(self, text: str) -> CategoryMatch | None:
        return self.patterns.match(text, self.chat.that, self.chat.values.get("topic", ""))

    def answer(self, text: str, depth: int = 0) -> str:
        self._matches += 1
        if depth > _DEEPEST or self._matches > _MOST_MATCHES:
            raise TemplateError("Its categories call each other without end.")
        match = self.match(text)
        said = self._inside(match.category.template, match, depth) if match else ""
        return re.sub(r" (?=[.,!?])", "", " ".join(said.split()))

    def _inside(self, element: Element, match: CategoryMatch, depth: int) -> str:
        parts = [element.text or ""]
        for child in element:
            parts += [self._evaluate(child, match, depth), child.tail or ""]
        return "".join(parts)[:_LONGEST_TEXT]

    def _evaluate(self, element: Element, match: CategoryMatch, depth: int) -> str:
        tag = element.tag
        if tag in match.stars:
            return _star(match, tag, element.get("index", "1"))
        if tag in _SILENT:
            return ""
        match tag:
            case "sr":
                return self.answer(_star(match), depth + 1)
            case "random":
                return self._inside(self.random.choice(element.findall("li") or [element]), match, depth)
            case "condition":
                chosen = self._first_that_holds(element)
                return "" if chosen is None else self._inside(chosen, match, depth)
            case "bot":
                return self._property(_name_of(element))
            case "get":
                default = self.visitors_name if _name_of(element) == "name" else ""
                return self.chat.values.get(_name_of(element), default)
            case "br":
                return " "
            case "that":
                return self.chat.that
            case "input":
                return self.message if element.get("index", "1") == "1" else self.chat.heard
            case "date":
                return self.now.date().isoformat()
        return self._applied(element, self._inside(element, match, depth), match, depth)

    def _applied(self, element: Element, text: str, match: CategoryMatch, depth: int) -> str:
        """What a tag makes of the text inside it. An unknown tag leaves it as it is."""
        tag = element.tag
        if tag == "srai":
            return self.answer(text, depth + 1)
        if tag == "think":
            return ""
        if tag == "set":
            self._remember(_name_of(element), text)
        if tag in _SWAPS:
            return self._swapped(tag, text.strip() or _star(match))
        if tag == "a" and element.get("href"):
            return f"[{text}]({element.get('href')})"
        return _CASES[tag](text) if tag in _CASES else text

    def _property(self, name: str) -> str:
        if name not in self.properties:
            raise TemplateError(f"A category needs '{name}' among the properties.")
        return self.properties[name]

    def _remember(self, name: str, text: str) -> None:
        """When there are too many values, those that were set longest ago are forgotten."""
        values = self.chat.values
        values.pop(name, None)
        values[name] = " ".join(text.split())[:_LONGEST_VALUE]
        self.chat.values = dict([*values.items()][-_MOST_VALUES:])

    def _swapped(self, tag: str, text: str) -> str:
        pairs = (pair.partition("/") for pair in data(self.language, "smalltalk")[tag].split())
        swaps = {word: other for word, _, other in pairs}
        return " ".join(swaps.get(word.lower(), word) for word in text.split())

    def _first_that_holds(self, condition: Element) -> Element | None:
        def holds(option: Element) -> bool:
            name = option.get("name") or condition.get("name") or ""
            value = self.chat.values.get(name, "")
            wanted = option.get("value")
            if wanted is None:
                return True
            return bool(value) if wanted in ("*", "_") else plain(wanted) == plain(value)

        options = [condition] if "value" in condition.attrib else condition.findall("li")
        return next(filter(holds, options), None)


def _name_of(element: Element) -> str:
    return element.get("name") or element.get("var") or ""


def _star(match: CategoryMatch, tag: str = "star", index: str = "1") -> str:
    """What a wildcard took. AIML counts them from 1."""
    place = int(index) if index.isdecimal() else 1
    stars = match.stars[tag]
    return stars[place - 1] if 1 <= place <= len(stars) else ""
