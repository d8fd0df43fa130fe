import pytest
from hypothesis import given
from hypothesis import strategies as st

from tertulia.clients.models.dictionary import load_dictionary
from tertulia.language.detection import detect
from tertulia.language.options import pick_by_position, yes_or_no
from tertulia.language.social import social_act
from tertulia.language.spelling import Speller
from tertulia.language.values import KINDS, MASK, fit, mask

DICTIONARIES = {language: load_dictionary(language) for language in ("en", "pt")}
SPELLER = Speller(["What is a black hole?", "O patrimônio histórico", "Events in Lisbon"], DICTIONARIES.values())


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        ("name", "Ana-Rita D'Ávila", "Ana-Rita D'Ávila"),
        ("name", "my name is will smith.", "will smith"),
        ("name", "me chamo João da Silva Jr.", "João da Silva Jr."),
        ("name", "tell me about it", None),
        ("name", "yes", None),
        ("name", "ana@example.org", None),
        ("email", "It's ana_r_s+lab@Example.org.", "ana_r_s+lab@Example.org"),
        ("email", "o'neil@example.org", "o'neil@example.org"),
        ("email", "ana@example", None),
        ("email", "a@example.org or b@example.org", None),
        ("number", "duas, por favor", 2),
        ("number", "2,5", 2.5),
        ("number", "2 or 3", None),
        ("cpf", "é 529.982.247-25", "529.982.247-25"),
        ("cpf", "529.982.247-26", None),
        ("cpf", "111.111.111-11", None),
    ],
)
def test_finds_a_value(kind, text, value):
    assert KINDS[kind].parse(text) == value


@given(st.text(), st.sampled_from(list(KINDS)))
def test_a_text_value_is_always_as_typed(text, kind):
    fit(kind, text)
    value = KINDS[kind].parse(text)
    assert not isinstance(value, str) or value in text


@given(st.text("0123456789", min_size=11, max_size=11), st.sampled_from(["{}{}{}{}", "{}.{}.{}-{}", "{} {} {} {}"]))
def test_anything_shaped_like_a_cpf_is_masked(digits, shape):
    written = shape.format(digits[:3], digits[3:6], digits[6:9], digits[9:])
    assert mask(f"cpf:{written}, thanks", ["cpf"]) == f"cpf:{MASK}, thanks"


@pytest.mark.parametrize(
    ("text", "index"), [("2", 1), ("the second", 1), ("a segunda", 1), ("the last one", 2), ("4", None), ("2 pm", None)]
)
def test_picks_by_position(text, index):
    assert pick_by_position(text, 3) == index


@pytest.mark.parametrize(
    ("text", "answer"), [("Sim!", "yes"), ("yes, please", "yes"), ("não", "no"), ("no talks today?", None)]
)
def test_yes_and_no(text, answer):
    assert yes_or_no(text) == answer


@pytest.mark.parametrize(
    ("text", "act"), [("Olá, tudo bem?", "greeting"), ("ok thanks, bye", "goodbye"), ("hi, any talks today?", None)]
)
def test_social_acts_are_whole_messages(text, act):
    assert social_act(text) == act


@pytest.mark.parametrize(
    ("text", "current", "language"),
    [
        ("ok", "pt", "pt"),
        ("ok", "en", "en"),
        ("Rio de Janeiro", "en", "en"),
        ("events in São Paulo", "pt", "en"),
        ("o que é um vulcão?", "en", "pt"),
        ("obrigada", "en", "pt"),
    ],
)
def test_the_language_holds_without_evidence(text, current, language):
    assert detect(text, current, DICTIONARIES) == language


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("what is a blak hole", "what is a black hole"),
        ("evnts in Lisbn", "events in Lisbon"),
        ("patrimonio", "patrimônio"),
        ("património", "patrimônio"),
        ("a block of ice", "a block of ice"),
        ("mail evnts@example.org", "mail evnts@example.org"),
    ],
)
def test_mends_with_the_bots_own_words(typed, mended):
    assert SPELLER.mend(typed) == mended


@given(st.text())
def test_mending_keeps_all_but_letters(text):
    assert [c for c in SPELLER.mend(text) if not c.isalpha()] == [c for c in text if not c.isalpha()]
