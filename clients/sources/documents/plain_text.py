"""Reads a text file that has no markup."""

from ....language.markup import escaped
from ..files import File
from .lines import blocks_of, unwrapped, usual_width
from .outline import outline
from .section import Section


def read_plain_text(file: File) -> list[Section]:
    text = escaped(file.text())
    return outline(blocks_of(unwrapped(text, usual_width(text))))
