import pytest

from tertulia.language.subject import find_subject, supply_subject


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "I need to update my delivery address"),
        ("en", "My bike has a flat tyre, can you mend it?"),
        ("en", "Is it wise to book ahead?"),
        ("pt", "Quero mudar meu endereço"),
        ("es", "Quiero cambiar mi dirección"),
    ],
)
def test_a_message_with_a_subject_of_its_own_gets_no_other(language, text):
    assert supply_subject(text, "Luigi's", language) == text


@pytest.mark.parametrize("text", ["Great, where is it?", "And the address?"])
def test_a_short_opening_is_no_subject(text):
    assert "Luigi's" in supply_subject(text, "Luigi's", "en")


def test_the_capital_that_opens_an_item_of_a_list_makes_no_name():
    assert (
        find_subject([("assistant", "I can help with these:\n- Questions on travel.\n- Booking a table.")], "en")
        is None
    )
