"""The examples in the docs work."""

import re
import textwrap
from pathlib import Path

import pytest

from support.bots import COURSES, Talk, make_bot, write_bot
from support.sites import Served, page
from tertulia.prompts.templates import Template

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

TUTORIAL = ROOT / "docs" / "tutorial.md"
POTTERY = ROOT / "docs" / "pottery"
REFERENCE = [path for path in PAGES if path != TUTORIAL]


def blocks(kind, pages=PAGES):
    return [block for path in pages for block in re.findall(rf"```{kind}\n(.*?)```", path.read_text(), re.DOTALL)]


def anchors(path):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", path.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("block", blocks("yaml", REFERENCE), ids=lambda block: block.split()[0])
def test_yaml_examples_load(tmp_path, block, monkeypatch, web):
    web.pages["/help/"] = page("We open at nine.")
    block = block.replace("https://example.org/help/", f"{web.url}/help/")
    for variable in re.findall(r"\$\{(\w+)\}", block):
        monkeypatch.setenv(variable, "secret")
    text = block if "answerers:" in block else "answerers:\n" + textwrap.indent(block, "  ")
    if "signup: signup" in block:
        text += "  signup: {type: form, description: Signs up., fields: {name: {type: name}}}"
    write_bot(tmp_path, "", lockers_py=next(code for code in blocks("python") if "Lockers" in code))
    (tmp_path / "courses.csv").write_text(COURSES)
    (tmp_path / "plans.asl").write_text("".join(blocks("asl")))
    assert make_bot(tmp_path, text, events_csv="title,date\nA,2027-01-01", texts__a_txt="Stars shine.").members


async def test_the_tutorials_bot_says_what_the_tutorial_shows(tmp_path, web):
    web.pages = {f"/{path.name}": Served(path.read_text()) for path in (POTTERY / "site").iterdir()}
    web.pages["/"] = web.pages["/index.html"]
    [settings] = blocks("yaml", [TUTORIAL])
    [courses] = blocks("csv", [TUTORIAL])
    assert courses == (POTTERY / "courses.csv").read_text()
    talk = Talk(make_bot(tmp_path, settings.replace("http://127.0.0.1:8780", web.url), courses_csv=courses))

    exchanges = re.findall(r"you> (.+)\nbot> (.+)", TUTORIAL.read_text())
    assert exchanges
    for message, first_line in exchanges:
        assert (await talk.say(message)).startswith(first_line)
    assert (await talk.say("Do you sell gift vouchers?")).startswith("Sorry, I can't help with that.")


@pytest.mark.parametrize("block", blocks("jinja"), ids=lambda block: block[:20])
def test_template_examples_load(block):
    assert Template("correction", block, "docs").render(text="Hi", history=[], language="en", subject="")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
