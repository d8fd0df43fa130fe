import pytest
from hypothesis import given
from hypothesis import strategies as st

from tertulia.clients.models.dictionary import load_dictionary
from tertulia.language.cues import leans_on_history
from tertulia.language.detection import detect
from tertulia.language.spelling import Speller
from tertulia.language.values.masking import MASK, mask

DICTIONARIES = {language: load_dictionary(language) for language in ("en", "pt")}
SPELLER = Speller(["What is a black hole?", "O patrimônio histórico", "Events in Lisbon"], DICTIONARIES.values())


@given(st.text("0123456789", min_size=11, max_size=11), st.sampled_from(["{}{}{}{}", "{}.{}.{}-{}", "{} {} {} {}"]))
def test_anything_shaped_like_a_cpf_is_masked(digits, shape):
    written = shape.format(digits[:3], digits[3:6], digits[6:9], digits[9:])
    assert mask(f"cpf:{written}, thanks", ["cpf"]) == f"cpf:{MASK}, thanks"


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
    ("text", "current", "language"),
    [
        ("o que é DNA?", "en", "pt"),
        ("¿de qué va?", "en", "es"),
        ("para dos", "es", "es"),
        ("más tarde", "es", "es"),
        ("objetos perdidos", "es", "es"),
        ("somos 4", "pt", "pt"),
        ("soy", "en", "en"),
        ("quiero otro", "pt", "es"),
        ("não quero", "es", "pt"),
    ],
)
def test_related_languages_are_told_apart(text, current, language):
    assert detect(text, current, DICTIONARIES | {"es": load_dictionary("es")}) == language


@pytest.mark.parametrize(
    ("language", "known", "typed", "mended"),
    [
        ("es", "cebolla y queso con huevo", "seboya, keso, uebo", "cebolla, queso, huevo"),
        ("es", "vaca y cebolla", "baca Seboya", "baca Seboya"),
        ("pt", "chuveiro e cenoura", "xuveiro, senoura", "chuveiro, cenoura"),
        ("en", "photography", "fotografy", "photography"),
    ],
)
def test_a_word_spelt_as_it_sounds_is_mended_unless_it_is_a_word_or_a_name(language, known, typed, mended):
    assert Speller([known], [load_dictionary(language)], [language]).mend(typed) == mended


def test_a_dictionary_of_bare_forms_knows_their_inflections():
    spanish = load_dictionary("es")
    assert [word for word in ("luces", "baratas", "cuestan", "llegue", "guardamelo") if word not in spanish] == []
    assert [word for word in ("bocadiyos", "pasaprote", "tayeres") if word in spanish] == []
    assert Speller(["La compra de cartas"], [spanish]).mend("compro cortas cartsa") == "compro cortas cartas"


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


@pytest.mark.parametrize(
    ("text", "leans"),
    [
        ("¿quién lo descubrió?", True),
        ("como se forman", True),
        ("¿qué es el ADN?", False),
        ("qué es lo mejor de Lima", False),
    ],
)
def test_spanish_leans_by_an_object_pronoun_or_a_dropped_subject(text, leans):
    assert leans_on_history(text, "es") is leans
