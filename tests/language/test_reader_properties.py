"""Whatever is typed, and whatever was asked, the reader gives a well-formed Reading."""

from datetime import date

import pytest
from hypothesis import example, given, note, settings
from hypothesis import strategies as st

from tertulia.language.acts import ASSENT, DISSENT, STEERING
from tertulia.language.published import published
from tertulia.language.situation import Situation

# Random characters seldom make a value, so most messages are built from pieces that do.
PIECES = [
    *("yes", "no", "not", "não", "thanks", "cancel", "book", "make it", "my name is", "meu nome é", "what is"),
    *("tomorrow", "next", "Friday", "sexta", "March", "the 31st", "14/03/85", "31/02", "9999-12-31", "last year"),
    *("in", "at", "from", "to", "until", "before", "under", "and", "except", "days", "weeks", "people", "euros"),
    *("7pm", "25:61", "19h30", "now", "twenty five", "2", "0", "-1", "1e999", "1.250,75", "9" * 30, "the second"),
    *("Ana Lima", "D'Ávila", "São Paulo", "Porto", "volcano", "e-mail", "ana@example.org", "https://example.org/a"),
    # Each of these changes its length when its case or its accents are folded.
    *("İ", "ß", "ﬁ", "e\u0301", "½", "…", "👍🏽", "\u200b"),
]
JOINTS = [" ", " ", " ", ", ", ". ", "? ", "\n", " - ", ""]
phrases = st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(JOINTS)).map("".join), max_size=8).map("".join)
FIELD_TYPES = ["name", "text", "number", "date", "date_of_birth", "time", "email", "phone", "choice", "yes_no"]
situations = st.builds(
    Situation,
    language=st.sampled_from(["en", "pt"]),
    today=st.dates(date(2024, 1, 1), date(2040, 12, 31)),
    month_first_in=st.sampled_from([None, "en"]),
    asker=st.sampled_from([None, "signup"]),
    expects=st.lists(st.sampled_from(FIELD_TYPES), max_size=1),
    invited=st.sampled_from([(), ASSENT | DISSENT, STEERING]),
    lists=st.sampled_from([{}, {"question": ["Yes", "No"]}, {"offer": ["Porto", "Year 2", "👍", "Show more"]}]),
)
AT_A_NAME = Situation(language="en", today=date(2026, 3, 4), asker="signup", expects=["name"])
AT_A_YES_OR_NO = Situation(language="en", today=date(2026, 3, 4), invited=ASSENT | DISSENT)


@pytest.fixture(scope="module")
def read(demo):
    """Hypothesis prints a test's arguments, and a whole bot is too long for that."""
    return lambda text, situation: demo.reader.read(text, situation)


@settings(max_examples=200)
@given(text=st.one_of(phrases, phrases.map(str.upper), st.text(max_size=40)), situation=situations)
@example(text="no no ", situation=AT_A_YES_OR_NO)  # the shares of alike acts add up to all there is
@example(text="", situation=AT_A_NAME)
@example(text=" \n?!", situation=AT_A_NAME)
@example(text="İİİİ ßßßß not tomorrow, Ana Lima", situation=AT_A_NAME)
def test_any_text_gives_a_reading_with_spans_in_it_and_confidences_from_0_to_1(read, text, situation):
    note(f"{text!r} in {situation}")
    reading = read(text, situation)
    assert reading.text == text
    assert reading.language in ("en", "pt")
    assert reading.acts
    assert all(0 <= confidence <= 1 for confidence in reading.acts.values()), reading.acts
    for value in (*reading.values, *reading.left_over):
        assert 0 <= value.confidence <= 1
        assert 0 <= value.start <= value.end <= len(text)
    for run in reading.left_over:
        assert run.text.strip() and run.text in text[run.start : run.end]
    for pick in reading.of_kind("option"):
        assert pick.text == situation.lists[pick.slot][pick.value]
    assert published(reading).acts.keys() == reading.acts.keys()


@settings(max_examples=20)
@given(text=phrases, between=phrases, situation=situations)
def test_a_reading_does_not_depend_on_what_was_read_before(read, text, between, situation):
    first = read(text, situation)
    read(between, AT_A_NAME)
    assert read(text, situation) == first
