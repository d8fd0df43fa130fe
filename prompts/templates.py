"""The prompt templates. A faulty one is refused by its file and line."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ..faults import Fault, SetupError
from . import renderer
from .sandbox import VARIABLES, serve, wording

__all__ = ["VARIABLES", "Template"]


class Template:
    def __init__(self, name: str, source: str, file: Path | str, version: int = 0, is_draft: bool = False) -> None:
        self.name = name
        self.source = source
        self._file = file
        self.version = version
        self._is_draft = is_draft
        self.variables: set[str] = set(self._ask(None))

    @classmethod
    def built_in(cls, name: str) -> "Template":
        return cls(name, _built_in_source(name), Path(__file__).with_name(f"{name}.j2"))

    def render(self, **variables: Any) -> list[tuple[str, str]]:
        """The role and content of each message. This may block for a second."""
        given = variables | {"wording": wording(self.name, variables["language"])}
        return [(role, content) for role, content in self._ask(given)]

    def _ask(self, variables: Mapping[str, Any] | None) -> Any:
        is_ours = self.source == _built_in_source(self.name)
        request = {"name": self.name, "source": self.source, "given": variables}
        answer = serve(request) if is_ours else renderer.ask(request, self._is_draft)
        if "problem" in answer:
            raise SetupError(Fault(answer["problem"], answer["fix"], self._file, answer["line"]))
        return answer["result"]


@cache
def _built_in_source(name: str) -> str:
    return Path(__file__).with_name(f"{name}.j2").read_text(encoding="utf-8")
