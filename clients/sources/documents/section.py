from collections.abc import Iterable
from dataclasses import dataclass

Block = tuple[int, str]
"""A heading's level from 1 and its text, or 0 and a paragraph."""


@dataclass(frozen=True)
class Section:
    text: str
    title: str = ""
    """Of the whole document. Empty if it has none."""
    headings: tuple[str, ...] = ()
    """Those that it is under, outermost first."""
    page: int | None = None
    topic: str = ""


def from_blocks(blocks: Iterable[Block], title: str = "", topic: str = "") -> list[Section]:
    """A top heading is the title only if it is the only one."""
    kept = [(level, text.strip()) for level, text in blocks if text.strip()]
    tops = [text for level, text in kept if level == 1]
    has_title = len(tops) == 1
    path: dict[int, str] = {}
    bodies: list[tuple[tuple[str, ...], list[str]]] = [((), [])]
    for level, text in kept:
        if level and not (has_title and level == 1):
            path = {outer: heading for outer, heading in path.items() if outer < level} | {
                level: " ".join(text.split())
            }
            bodies.append((tuple(path.values()), []))
        elif not level:
            bodies[-1][1].append(text)
    title = " ".join((tops[0] if has_title else title).split())
    return [Section("\n\n".join(body), title, headings, topic=topic) for headings, body in bodies if body]
