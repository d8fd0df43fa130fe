"""A table of questions and answers. Each question is the heading of its answer."""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt

from ....faults import Fault, Faults
from ....language.text import in_any_language, plain
from ..files import File
from ..tables import read_table
from .elements import parse
from .outline import flattened, joined_lists
from .section import Block, NoRowsError, NoTextError, Section
from .walker import converted_parts

_HTML = re.compile(r"</(p|a|li|b|i|em|strong|div|span)>|<br ?/?>", re.IGNORECASE)
_BOLD = re.compile(r"(?<![\w`])\*\*(\S(?:.*?\S)?)\*\*(?![\w`])")
# A cell is typed as plain text, so its stars, underscores, backslashes and angle brackets are its own.
_TYPED = MarkdownIt("zero", {"breaks": True}).enable(["newline", "link", "backticks", "fence"])


def read_questions(file: File) -> list[Section]:
    sections = []
    faults = Faults()
    headers: list[Sequence[str]] = []

    def is_header(names: Sequence[str]) -> bool:
        fits = {"question", "answer"} <= {_column(name) for name in names}
        if fits:
            headers.append(names)
        return fits

    rows = read_table(file, is_header)
    if headers and not rows:
        raise NoRowsError(Fault("This table has a header and no questions.", "Add a row for each.", file.place))
    for row in rows:
        with faults:
            cells = {_column(name): text for name, text in row.texts().items()}
            question = " ".join(cells.get("question", "").split())
            answer = _blocks(cells.get("answer", ""), file.url)
            if not question or not answer:
                missing = "answer" if question else "question"
                raise row.fault(f"This row has no {missing}.", "Fill it in, in columns named question and answer.")
            sections.append(Section(answer, headings=(question,), is_answer=True))
    if not sections and faults.error().faults:
        raise NoTextError(*faults.error().faults)
    faults.raise_any()
    return sections


def _column(header: str) -> str | None:
    for column in ("answer", "question"):
        if plain(header) in in_any_language(f"faq_{column}"):
            return column
    return None


def _blocks(cell: str, url: str | None) -> tuple[Block, ...]:
    html = cell if _HTML.search(cell) else _TYPED.render(_BOLD.sub(r"\1", cell))
    return joined_lists(flattened(converted_parts(parse(html), url)))
