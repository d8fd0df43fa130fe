"""A Word document as Word shows it with its changes accepted. mammoth turns it into HTML."""

import io
import zipfile
from collections import Counter

import lxml.etree
import mammoth

from ....faults import Fault, SetupError
from ..archives import check_archive
from ..files import File
from .elements import Element, parse, text_of
from .outline import is_question
from .section import Section
from .walker import read_converted

_W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_NAMESPACES = {"w": _W}
_HIDDEN_RUNS = "//w:r[w:rPr/w:vanish[not(@w:val='0' or @w:val='false')]]"
_TOP_LIST_ITEMS = "//w:p[w:pPr/w:numPr[w:numId and not(w:ilvl/@w:val > 0)] and not(w:pPr/w:rPr/w:del)]"
_NUMBER_MARK = "tertulia-number-"
_STYLES = """
p[style-name='Title'] => h1.title:fresh
p[style-name^='toc '] => !
p[style-name='TOC Heading'] => !
p[style-name^='List Number'] => ol > li:fresh
p[style-name^='List Bullet'] => ul > li:fresh
p[style-name='HTML Preformatted'] => pre:separator('\\n')
p[style-name='Source Code'] => pre:separator('\\n')
p[style-name='Code'] => pre:separator('\\n')
"""


def read_docx(file: File) -> list[Section]:
    check_archive(file)
    try:
        converted = mammoth.convert_to_html(
            _prepared(file.content),
            style_map=_STYLES,
            include_embedded_style_map=False,
            convert_image=lambda image: [],
        )
    except Exception:  # a damaged file can make it raise anything
        raise SetupError(Fault("This is not a Word document.", "Save it again as DOCX.", file.place)) from None
    root = parse(converted.value)
    _put_headings_under_title(root)
    _restore_numbers(root)
    _mark_headers(root)
    return read_converted(root, file.url)


def _prepared(content: bytes) -> io.BytesIO:
    """mammoth shows hidden text, and starts a list again after each picture or remark between its steps."""
    prepared = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as original, zipfile.ZipFile(prepared, "w") as copy:
        for name in set(original.namelist()):
            member = original.read(name)
            if name.startswith("word/document") and name.endswith(".xml"):
                document = lxml.etree.fromstring(member, lxml.etree.XMLParser(resolve_entities=False))
                _drop_hidden_text(document)
                _mark_numbers(document)
                member = lxml.etree.tostring(document)
            copy.writestr(name, member)
    return prepared


def _drop_hidden_text(document: Element) -> None:
    for run in document.xpath(_HIDDEN_RUNS, namespaces=_NAMESPACES):
        run.getparent().remove(run)


def _mark_numbers(document: Element) -> None:
    """A bookmark carries each item's number into the HTML."""
    counts = Counter[str]()
    for item in document.xpath(_TOP_LIST_ITEMS, namespaces=_NAMESPACES):
        list_id = item.xpath("string(w:pPr/w:numPr/w:numId/@w:val)", namespaces=_NAMESPACES)
        counts[list_id] += 1
        bookmark = f"{_NUMBER_MARK}{counts[list_id]}"
        lxml.etree.SubElement(item, f"{{{_W}}}bookmarkStart", {f"{{{_W}}}name": bookmark})


def _restore_numbers(root: Element) -> None:
    for mark in root.xpath("//li/a[starts-with(@id, $mark)]", mark=_NUMBER_MARK):
        mark.getparent().set("value", mark.get("id").removeprefix(_NUMBER_MARK))


def _put_headings_under_title(root: Element) -> None:
    if root.xpath("//h1[@class='title']"):
        for heading in root.xpath("//h1[not(@class)] | //h2 | //h3 | //h4 | //h5"):
            heading.tag = f"h{int(heading.tag[1]) + 1}"


def _mark_headers(root: Element) -> None:
    """Word styles a table's first row as its header without saying so. Two columns read well without one."""
    for row in root.xpath("//table[not(thead)]/tr[1][count(td) > 2 and following-sibling::tr]"):
        if not is_question(text_of(row[0])):
            for cell in row:
                cell.tag = "th"
