import io
import unicodedata
from pathlib import Path

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.pdfgen.canvas import Canvas

from tertulia.clients.sources.documents import BlockForm, read_sections
from tertulia.clients.sources.documents.pdf import _mend
from tertulia.clients.sources.files import File
from tertulia.faults import SetupError
from tertulia.language.markup import unmarked

PAGES = Path(__file__).parent / "pages"
URL = "https://example.org/help/faq/"


def read(name, content=None, url=None):
    content = (PAGES / name).read_bytes() if content is None else content
    return read_sections(File(name, name, content.encode() if isinstance(content, str) else content, url=url))


def texts(sections):
    return {" > ".join(section.headings): section.text for section in sections}


def blocks(name, content, url=None):
    return [block.text for section in read(name, content, url) for block in section.blocks]


def saved(document):
    document.save(content := io.BytesIO())
    return content.getvalue()


def pdf(*lines):
    canvas = Canvas(content := io.BytesIO())
    for number, line in enumerate(lines):
        canvas.drawString(50, 700 - 15 * number, line)
    canvas.save()
    return content.getvalue()


def test_an_accordion_keeps_its_questions_steps_and_link():
    sections = read("faq-accordion.html")
    assert texts(sections) == {
        "Can I bring a pram?": "Yes, and the lift is on the left.",
        "How do I get an invoice?": "1. Open [your account](https://example.org/account).\n2. Choose Orders.",
    }
    assert all(section.is_answer for section in sections)
    assert sections[1].blocks[0].form == BlockForm.LIST


def test_every_kind_of_question_survives_and_no_furniture_does():
    sections = read("bakery.html", url=URL)
    assert texts(sections) == {
        "Orders": "All orders are paid in advance.",
        "Orders > Do you deliver?": "Yes, within five miles.\n\nSee [the map](https://example.org/help/delivery).",
        "Orders > Wedding cakes": "Order six weeks ahead.",
        "Orders > Is there a nut-free loaf?": "The rye has no nuts.",
        "Visiting > Dogs": "They may wait on the terrace.",
        "Visiting > Is there parking?": "Behind the mill.",
        "Visiting > Can I pay by card?": "Any card will do.",
        "Visiting > Do you hire?": "Each spring.",
        "Our cookies": "Oat cookies are baked at noon.",
    }
    assert [section.headings[-1] for section in sections if not section.is_answer] == ["Orders", "Our cookies"]
    assert [section.anchor for section in sections[:5]] == ["orders", "h-deliver", "p-cakes", "p-nuts", "dogs"]


def test_tabs_prices_and_hours():
    sections = read("gym.html")
    assert texts(sections) == {
        "Adults": "Plan: Basic · Price: 25 euros · Guests: 0\n\nPlan: Plus · Price: 40 euros · Guests: 2",
        "Children": "Under twelves swim free.",
        "Opening hours": "Monday to Friday: 6:00–22:00\n\nSunday: Closed",
        "Opening hours > Day pass": "€9/day\n\n- Pool\n- Sauna",
    }
    assert sections[0].title == "Prices"
    assert not any(section.is_answer for section in sections)


def test_a_short_page_is_kept_and_the_footer_is_read_on_the_front_page_only():
    own = [
        "4 Quay Street · Whitby",
        "[01632 960001](tel:+441632960001)",
        "[hello@example.org](mailto:hello@example.org)",
    ]
    assert blocks("contact.html", None, URL) == own
    front = blocks("contact.html", None, "https://example.org/")
    assert front[:4] == [*own, "Open Tuesday to Saturday, 10 to 4."]
    assert "©" not in "".join(front)


def test_a_page_that_changed_is_read_again():
    for price in ("5 euros", "5 euros", "6 euros"):
        assert blocks("a.html", f"<p>{price}", URL) == [price]


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<p>See <a href=javascript:go()>this</a> or <a href=/b>that</a>.", ["See this or that."]),
        ("<p><a href='https://a.org/x (1)'>A [b</a>", [r"[A \[b](https://a.org/x%20%281%29)"]),
        ("<p>It is <del>9</del> 5 m<sup>2</sup>.<sup><a href=#n>1</a></sup>", ["It is 5 m²."]),
        ("<p>Run <code>a `b`</code> for 2**3.", [r"Run `` a `b` `` for 2\*\*3."]),
        (
            "<ol><li>Type:<pre>a\n  b</pre><li>Wait.<ol><li>Long</ol></ol>",
            ["1. Type:", "```\na\n  b\n```", "2. Wait.\n- Long"],
        ),
        ("<dl><dt>Phone<dd>555<dt>Fax:<dd>556</dl>", ["Phone: 555", "Fax: 556"]),
        ("<h2>Open daily</h2><h2>Tea</h2><h3>£3</h3>", ["Open daily", "£3"]),
        ("<p>Now 5.</p><p hidden>Next year 7.</p>", ["Now 5."]),
        ("<p>One.</p></body></html><p>Two&#1;.", ["One.", "Two ."]),
        (
            "<p>We have:</p><ul><li><a href=a>A</a><li><a href=b>B</a><li><a href=c>C</a></ul>",
            ["We have:", "- A\n- B\n- C"],
        ),
        ("<p>Hello.</p><h2>More</h2><ul><li><a href=a>A</a><li><a href=b>B</a><li><a href=c>C</a></ul>", ["Hello."]),
        ("<div><span class=dish>Soup</span><span class=price>£5</span></div>", ["Soup £5"]),
    ],
    ids=range(12),
)
def test_html_becomes_the_markup_of_replies(html, expected):
    assert blocks("a.html", html) == expected


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            "<caption>Winter</caption><tr><th rowspan=2><th colspan=2>Price<tr><th>Adult<th>Child"
            "<tr><th>Pool<td rowspan=2>5<td>2<tr><th>Gym<td><img alt=No>",
            ["Winter · Pool · Price Adult: 5 · Price Child: 2", "Winter · Gym · Price Adult: 5 · Price Child: No"],
        ),
        (
            "<tr><td><b>Day</b><td><b>Opens</b><td><b>Shuts</b><tr><td colspan=3>July<tr><td>Sun<td colspan=2>Closed",
            ["July · Day: Sun · Opens, Shuts: Closed"],
        ),
        ("<tr><td>Plan<td>Price<td>Seats<tr><td>Basic<td>5<td>2", ["Plan: Basic · Price: 5 · Seats: 2"]),
        ("<tr><td>Ana<td>Cook<td>Porto<tr><td>Rui<td>Host<td>Faro", ["Ana · Cook · Porto", "Rui · Host · Faro"]),
        ("<tr><th>Phone<td>555<tr><th>Fax<td>556", ["Phone: 555", "Fax: 556"]),
        ("<tr><td><h2>Us</h2><p>One.<p>Two.<td>Three.<tr><td>Four.<td>", ["One.", "Two.", "Three.", "Four."]),
    ],
    ids=["spans", "groups", "unmarked header", "no header", "row headers", "layout"],
)
def test_a_row_has_its_headers(rows, expected):
    assert blocks("a.html", f"<table>{rows}</table>") == expected


@pytest.mark.parametrize(
    ("head", "body", "title"),
    [
        ("Visit | Mill Museum", "", "Visit"),
        ("Mill Museum | Visit", "<h2>Visit</h2>", "Visit"),
        ("Mill Museum", "<h1>Visit</h1>", "Visit"),
        ("Visit - Mill Museum", "<h1 class=logo>Mill Museum</h1>", "Visit"),
    ],
)
def test_a_title_is_the_pages_own(head, body, title):
    [section] = read("a.html", f"<title>{head}</title>{body}<p>Come in.")
    assert (section.title, section.headings) == (title, ())


def test_a_sidebar_does_not_take_the_text_after_it():
    html = "<h2><a id=apt></a>APT</h2>One.<div class=sidebar><p class=title>Cache</p>Aside.</div>Two."
    sections = read("a.html", html)
    assert texts(sections) == {"APT": "One.\n\nTwo.", "APT > Cache": "Aside."}
    assert sections[0].anchor == "apt"


def word_faq():
    document = docx.Document()
    document.add_paragraph().add_run("Dogs?").bold = True
    for text in ("Yes.", "Q: Cats?", "A: No."):
        document.add_paragraph(text)
    return saved(document)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", "**Dogs?**\nYes.\n\n**Q:** Cats?\n\n**A:** No."),
        ("a.md", '??? question "Dogs?"\n    Yes.\n\n<details><summary>Cats?</summary>\n\nNo.\n</details>'),
        ("a.md", "| Question | Answer |\n|-|-|\n| Dogs? | Yes. |\n| Cats? | No. |"),
        ("a.txt", "Q: Dogs?\nA: Yes.\nQ: Cats?\nA: No."),
        ("a.txt", "Pergunta: Dogs? Resposta: Yes.\n\nP: Cats?\n\nNo."),
        ("a.rst", "Dogs?\n   Yes.\n\n.. dropdown:: Cats?\n   :open:\n\n   No."),
        ("a.html", "<button class=accordion>Dogs?</button><div hidden>Yes.</div><p><b>Q: Cats?</b> No."),
        ("a.docx", word_faq()),
        ("a.pdf", pdf("Q: Dogs?", "A: Yes.", "Q: Cats?", "A: No.")),
        ("a.csv", "Question,Answer\nDogs?,Yes.\nCats?,No.\n"),
    ],
    ids=range(10),
)
def test_a_question_is_the_heading_of_its_answer(name, content):
    sections = read(name, content)
    assert texts(sections) == {"Dogs?": "Yes.", "Cats?": "No."}
    assert all(section.is_answer for section in sections)


MYST = """(setup)=
# Setup

1. Open *the* [shop](https://example.org/shop).
2. Run {command}`make`, as in {ref}`the guide <guide>`.

```sh
cd shop
make
```

| Plan | Price |
| --- | --- |
| Basic | 5 euros |

:::{tip}
:class: wide
Bring a coat.
:::

```{toctree}
other
```
"""
RST = """Setup
=====

#. Open *the* `shop <https://example.org/shop>`_.
#. Run :command:`make`, as in :ref:`the guide <guide>`.

.. code-block:: sh
   :linenos:

   cd shop
   make

===== =======
Plan  Price
===== =======
Basic 5 euros
===== =======

.. tip:: Bring
   a coat.

.. toctree::

   other
"""


@pytest.mark.parametrize(("name", "content"), [("a.md", MYST), ("a.rst", RST)], ids=["myst", "rst"])
def test_steps_commands_a_table_and_a_tip_keep_their_form(name, content):
    [section] = read(name, content)
    assert section.title == "Setup"
    assert [(block.form, block.text) for block in section.blocks] == [
        (BlockForm.LIST, "1. Open the [shop](https://example.org/shop).\n2. Run `make`, as in the guide."),
        (BlockForm.CODE, "```\ncd shop\nmake\n```"),
        (BlockForm.ROW, "Plan: Basic · Price: 5 euros"),
        (BlockForm.PARAGRAPH, "Bring a coat."),
    ]


def test_restructured_text_reads_no_other_file(tmp_path, capsys):
    (other := tmp_path / "other.txt").write_text("Private")
    text = f"Public.\n\n.. include:: {other}\n\n.. csv-table::\n   :file: {other}\n\n.. raw:: html\n\n   Raw\n"
    assert blocks("a.rst", text) == ["Public."]
    assert not capsys.readouterr().err


def test_a_word_document_is_read_as_word_shows_it():
    assert blocks("rules-tracked-changes.docx", None) == [
        "Bicycles are not allowed in the hall. Entry costs 5 euros. The dome holds 10³ lamps. "
        "To hire it, use [this form](https://example.org/hire)."
    ]


def test_words_steps_go_on_after_a_remark_and_its_hidden_text_stays_hidden():
    document = docx.Document()
    for text in ("Knock.", "Wait a while.", "Enter."):
        paragraph = document.add_paragraph(text)
        paragraph.add_run(" Draft.").font.hidden = True
        if text != "Wait a while.":
            numbering = paragraph._p.get_or_add_pPr().get_or_add_numPr()
            numbering.get_or_add_ilvl().val, numbering.get_or_add_numId().val = 0, 5
    table = document.add_table(2, 3)
    for cell, text in zip(table._cells, ["Name", "Job", "Town", "Ana", "Cook", "Porto"], strict=True):
        cell.text = text
    expected = ["1. Knock.", "Wait a while.", "2. Enter.", "Name: Ana · Job: Cook · Town: Porto"]
    assert blocks("a.docx", saved(document)) == expected


def test_a_pdf_keeps_its_hyphens_paragraphs_and_steps():
    content = pdf(
        "Of all the telescopes on the hill, this is the best-",
        "known, because it once helped to find the gravi-",
        "tational lens that bends the light of a quasar in",
        "Leo.",
        "To see it:",
        "1. Book a seat.",
        "2. Bring a guarda-",
        "-chuva.",
    )
    assert blocks("a.pdf", content) == [
        "Of all the telescopes on the hill, this is the best-known, because it once helped to find the gravitational "
        "lens that bends the light of a quasar in Leo.",
        "To see it:",
        "1. Book a seat.\n2. Bring a guarda-chuva.",
    ]


@pytest.mark.parametrize(
    "cell",
    [
        "It takes **two** steps.\n\n1) Open [the shop](https://example.org).\n2) Pay 2*3*4 <euros>.",
        "<p>It takes <b>two</b> steps.</p><ol><li>Open <a href=https://example.org>the shop</a>."
        "<li>Pay 2*3*4 &lt;euros>.</ol>",
    ],
    ids=["typed", "html"],
)
def test_an_answer_in_a_cell_keeps_its_form(cell):
    assert blocks("a.csv", f'question,answer\nHow?,"{cell}"\n') == [
        "It takes two steps.",
        "1. Open [the shop](https://example.org).\n2. Pay 2*3*4 <euros>.",
    ]


def test_plain_text_keeps_its_own_marks():
    text = "Type **this**, `that` or _x_ for [a](https://example.org)."
    assert [unmarked(block) for block in blocks("a.txt", text)] == [text]


def test_a_page_that_is_nested_too_deeply_is_named():
    with pytest.raises(SetupError, match=r"a\.html.*nested too deeply"):
        read("a.html", "<div>a" * 3000)


@given(st.lists(st.sampled_from(["ação", "você", "é", "café", "órgão", "mãe", "pôs", "país", "a", "são"]), min_size=1))
def test_combining_accents_are_joined_even_across_a_space(said):
    assert _mend(unicodedata.normalize("NFD", " ".join(said)).replace("\u0301", " \u0301")) == " ".join(said)


TAGS = "h1 h2 p div table tr td th caption ol li dl dt dd pre b code sup details summary main footer button br".split()  # noqa: SIM905
PIECES = [
    *(f"<{slash}{tag}>" for tag in TAGS for slash in ("", "/")),
    *("<td colspan=2 rowspan=3>", "<a href=#x>", "<a href=//[>", "<button aria-controls=x>", "<div id=x hidden>"),
    *("Why?", "Q: ", "A: ", "word ", "1. ", "- ", "\n", "\n\n", "   ", "# ", "**", "`", "```", "|", "===", "\x0c"),
    *(":::{tip}", ":::", "!!! ", ".. note::", ":ref:`a`", "question,answer\n", ","),
]
NAMES = ["a.md", "a.html", "a.txt", "a.rst", "a.csv", "a.pdf", "a.docx"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.sampled_from(NAMES))
def test_junk_is_read_or_refused_by_name(text, name):
    try:
        sections = read(name, text)
    except SetupError as error:
        assert str(error).startswith(name)
    else:
        for block in (block for section in sections for block in section.blocks):
            assert block.text.strip()
            assert block.form in (BlockForm.LIST, BlockForm.CODE) or "\n" not in block.text
