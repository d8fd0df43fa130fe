import pytest

from tertulia.language.rewording import Reworder


@pytest.mark.parametrize(
    ("language", "text", "question", "searched"),
    [
        ("en", "The toilets are upstairs.", "Any restrooms?", "Any toilet?"),
        ("en", "The toilets and the restroom.", "Any restrooms?", "Any restrooms?"),
        ("en", "We open at nine.", "Any restrooms?", "Any restrooms?"),
        ("en", "Use the car park.", "is the parking lot full", "is the car park full"),
        ("en", "No pets.", "my puppy wants a hot-dog", "my pet wants a hot-dog"),
        ("en", "No puppy is allowed.", "may I bring a pet", "may I bring a pet"),
        ("pt", "Há dois autocarros.", "tem ônibus?", "tem autocarro?"),
        ("en", "No pets.", "are puppies welcome", "are pet welcome"),
        ("es", "Hay dos ordenadores.", "¿tienen computadoras?", "¿tienen ordenador?"),
        ("pt", "O ônibus para na porta.", "que autocarro apanho", "que ônibus apanho"),
    ],
)
def test_a_word_that_the_texts_lack_gives_way_to_one_that_they_have(language, text, question, searched):
    assert Reworder([text], language).reword(question) == searched
