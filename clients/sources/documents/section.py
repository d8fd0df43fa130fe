"""What every reader of documents gives: sections, each made of blocks."""

from dataclasses import dataclass
from enum import StrEnum, auto

from ....faults import SetupError


class NoTextError(SetupError):
    """The file is sound, but has nothing to answer from."""


class NoRowsError(NoTextError):
    """A table of questions has its header, and no question yet."""


class BlockForm(StrEnum):
    PARAGRAPH = auto()
    """One line."""
    LIST = auto()
    """A line for each item, which starts "- " or "1. "."""
    CODE = auto()
    """Lines between fences."""
    ROW = auto()
    """One row of a table with its headers, such as "Plan: Basic · Price: 5 euros"."""


@dataclass(frozen=True)
class Block:
    text: str
    """In the markup of replies (language/markup.py)."""
    form: BlockForm = BlockForm.PARAGRAPH


@dataclass(frozen=True)
class Section:
    blocks: tuple[Block, ...]
    title: str = ""
    """The title of the whole document. Empty if it has none."""
    headings: tuple[str, ...] = ()
    """The headings that it is under, outermost first. They have no markup."""
    page: int | None = None
    topic: str = ""
    anchor: str = ""
    """The id of its heading on a web page."""
    is_answer: bool = False
    """Whether its last heading is a question of an FAQ, which the section answers."""

    @property
    def text(self) -> str:
        return "\n\n".join(block.text for block in self.blocks)
