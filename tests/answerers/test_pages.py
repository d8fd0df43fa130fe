"""Answers from a small site, beside another answerer, with the real models."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.bots import COURSES, Talk, make_bot
from support.sites import Served, Web
from tertulia.answerers.texts.evidence import Candidate, Inquiry, features_to_accept, weighed_chance
from tertulia.answerers.texts.excerpt import Focus, worded
from tertulia.answerers.texts.passages import Part, Passage, cut
from tertulia.clients.encoder import judges
from tertulia.clients.sources.documents import read_sections
from tertulia.clients.sources.files import File
from tertulia.language.markup import unmarked

LONG_ANSWER = "Write to us within thirty days. " + " ".join(f"Clause {n} of the terms then applies." for n in range(20))
PAGES = {
    "/": """<h1>Coming to the school</h1><a href="/usb"></a><a href="/faq"></a>
        <h2 id="lockers">Lockers</h2><p>Lockers are in the basement, and take a coin.</p>
        <h2 id="bikes">Bicycles</h2><p>There are racks for forty bicycles in the yard.</p>
        <h2>The tower</h2><p>The clock tower stands by the gate. It was built by Ada Finch in 1880.
        The clock tower is closed in winter.</p>
        <h2>Room hire</h2><table><tr><th>Room</th><th>Rent</th></tr>
        <tr><td>Attic</td><td>15 euros</td></tr><tr><td>Ballroom</td><td>90 euros</td></tr></table>""",
    "/usb": """<h1>The school's software</h1>
        <h2 id="make">Making a bootable USB stick</h2><p>To make a bootable USB stick:</p>
        <ol><li>Download <a href="/image">the image</a>.</li><li>Plug in the stick.</li></ol>
        <pre>umount /dev/sdb
cp school.iso /dev/sdb</pre>
        <h2>When it will not boot</h2><p>If the computer does not boot from the stick, turn off Secure Boot.</p>""",
    "/faq": f"""<h1>Questions</h1><h2>How do I get a refund?</h2><p>{LONG_ANSWER}</p>
        <h2>How do I reset my library password?</h2><p>Ask the librarian.</p>
        <h2>How do I reset my portal password?</h2><p>Use the link on the portal.</p>""",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Web() as web:
        web.pages = {path: Served(f"<html><body>{body}</body></html>") for path, body in PAGES.items()}
        bot = f"""
        answerers:
          courses: {{type: catalogue, description: Finds courses., sources: [courses.csv]}}
          help: {{type: explainer, description: Our site., sources: [{{site: "{web.url}/"}}]}}
          signup: {{type: form, description: Signs you up., examples: [Sign me up], fields: {{name: {{type: name}}}}}}
        """
        return web.url, make_bot(tmp_path_factory.mktemp("school"), bot, courses_csv=COURSES)


@pytest.fixture
def talk(site):
    return Talk(site[1])


@pytest.mark.parametrize("before", [[], ["any guitar courses?"], ["Tell me about Jazz Comping"], ["Sign me up"]])
async def test_a_page_is_heard_with_no_examples_in_the_middle_of_other_talk(site, talk, before):
    assert "forty bicycles" in await talk.say(*before, "where can I leave my bike?")
    assert talk.reply.sources[0].url == f"{site[0]}/#bikes"


async def test_a_turn_for_a_table_does_not_ask_the_pages(talk):
    assert "Fingerstyle" in await talk.say("any guitar courses on Thursday?")
    assert "pages" not in [fired.rule for fired in talk.trace.rules]


async def test_what_no_page_answers_cites_nothing_and_the_nearest_is_only_a_link(site, talk):
    await talk.say("who won the cup final?")
    assert not talk.reply.sources and "http" not in talk.reply.text
    reply = await talk.say("How tall is the clock tower?")
    assert "do not cover" in reply and f"]({site[0]}/" in reply and not talk.reply.sources


async def test_the_sentence_or_row_that_answers_stands_out(talk):
    assert "gate. **It was built by Ada Finch in 1880.** The" in await talk.say("who built the clock tower?")
    assert await talk.say("what is the rent of the ballroom?") == "Room: Ballroom · Rent: 90 euros"


async def test_steps_keep_their_form_and_a_new_question_gets_a_new_passage(site, talk):
    steps = f"1. Download [the image]({site[0]}/image).\n2. Plug in the stick.\n```\numount /dev/sdb\ncp school.iso"
    assert steps in (await talk.say("how do I make a bootable USB?")).replace("**", "")
    assert "Secure Boot" in await talk.say("it won't boot from the stick")


async def test_an_faqs_answer_is_whole_and_two_close_questions_are_both_offered(talk):
    assert await talk.say("can I have my money back?") == LONG_ANSWER
    await talk.say("How do I reset my password?")
    assert len(talk.reply.options) == 2 and not talk.reply.sources
    assert await talk.say("How do I reset my library password?") == "Ask the librarian."


async def test_more_tells_all_of_a_text_once_even_after_an_edit(tmp_path):
    story = [f"In the year {1900 + n} the mill ground {n + 2} tons of white flour for the town." for n in range(12)]
    bot = "answerers:\n  e: {type: explainer, description: The mill., sources: [mill.txt]}"
    talk = Talk(make_bot(tmp_path, bot, mill_txt=" ".join(story)))
    replies = [await talk.say(text) for text in ("How much flour did the mill grind in 1906?", *["tell me more"] * 4)]
    assert [unmarked(" ".join(replies)).count(sentence) for sentence in story] == [1] * len(story)
    assert "That is all" in replies[-1]

    edited = Talk(make_bot(tmp_path, bot, mill_txt=" ".join(story[1:])))
    edited.memory = talk.memory
    assert "flour" in await edited.say("tell me more")


async def test_it_answers_when_the_further_models_cannot_be_fetched(talk, monkeypatch, tmp_path, capfd):
    with Web() as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("TERTULIA_CACHE", str(tmp_path))
        monkeypatch.setattr(judges, "_READER", judges._Optional("nobody/reader", "main", judges.SpanFinder))
        assert "basement" in await talk.say("where are the lockers?")
        judges._READER.wait()
    assert "Cannot fetch the model nobody/reader" in capfd.readouterr().err


_BITS = [
    "Word",
    "word",
    "end.",
    "\n\n",
    "\n- ",
    "\n1. ",
    "\n```\n",
    "`a. B`",
    "[x. Y](https://e.org)",
    "*",
    "ab " * 40,
]


@given(st.lists(st.sampled_from(_BITS), max_size=40))
def test_passages_lose_no_word_and_cut_no_link(bits):
    for section in read_sections(File("a.md", "a.md", f"Start {' '.join(bits)}".encode())):
        part = Part(section, "en")
        said = [word for passage in cut(part) for word in unmarked(worded(passage)).split()]
        assert said == unmarked(section.text).split()
        whole = Passage(part, range(len(part.groups)))
        assert all(unmarked(worded(whole, Focus(piece, True))).split() == said for piece in whole.pieces)


async def test_a_site_of_two_sentences_does_not_answer_everything(tmp_path):
    bot = "answerers:\n  e: {type: explainer, description: The hall., sources: [hall.txt]}"
    talk = Talk(make_bot(tmp_path, bot, hall_txt="We open at nine. There is free parking behind the hall."))
    assert "free parking" in await talk.say("is there a car park?")
    for question in ("do you have a swimming pool?", "do you sell gift vouchers?"):
        await talk.say(question)
        assert not talk.reply.sources


async def test_outer_headings_and_folders_tell_like_texts_apart(tmp_path):
    plans = "# Plans\n## Starter\n### Price\nFive euros a month.\n## Business\n### Price\nForty euros a month."
    files = {"docs__plans_md": plans, "docs__install__index_md": "# Installing\n## Basic setup\nRun the installer."}
    files["docs__backup__index_md"] = "# Backups\nBackups are made every night at two."
    talk = Talk(make_bot(tmp_path, "answerers:\n  e: {type: explainer, description: Docs., sources: [docs]}", **files))
    assert "Forty" in await talk.say("what is the price of Business?")
    assert "every night" in await talk.say("when are backups made?")


async def test_an_event_is_explained_by_the_opening_of_its_subject(demo):
    assert "An eclipse" in await Talk(demo).say("when is Chasing eclipses?", "what is that about?")


def test_a_lone_passage_leads_only_as_far_as_it_is_clear_of_those_not_retrieved():
    [section] = read_sections(File("a.md", "a.md", b"We open at nine."))
    [passage] = cut(Part(section, "en"))

    def lead(meaning):
        candidate = Candidate(passage, fit=0.05, meaning=meaning, as_question=0)
        return features_to_accept(Inquiry("when?", "en", 20, [candidate]), [(1, candidate)])["lead"]

    assert lead(0.16) < 1 < lead(0.3) < lead(0.5)


def test_a_passage_that_shares_only_the_word_for_a_price_is_less_likely_to_answer():
    [section] = read_sections(File("a.md", "a.md", b"A towel costs 2 euros."))
    candidate = Candidate(cut(Part(section, "en"))[0], fit=0.2, meaning=0.4, as_question=0)

    def chance(question):
        return weighed_chance(Inquiry(question, "en", 20, [candidate], "reranker"), [(1, candidate)])

    assert chance("what does a canoe cost") < chance("what does a towel cost")
