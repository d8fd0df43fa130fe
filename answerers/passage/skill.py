"""Which skill a message asks for."""

from collections.abc import Sequence

from ...language.classifier import Classifier, Example
from ...language.cues import is_request
from ...language.encoder import Encoder
from ...language.expressions import expression
from ...language.text import content_words, plain
from ...locales import data
from .text import Text

IN_A_QUIZ = ("answer", "hint", "give_up")
_CUED = ("summary", "topic", "quiz", "hint", "give_up", "score")
_MOST_WORDS_OF_A_GUESS = 2
"""A question with so few content words, such as "is it 1887?", may be an answer."""
# What is added to the classifier's share for a skill.
_CUE_WORTH = 0.5
_QUESTION_IN_A_QUIZ = 0.1
_ANSWER_IN_THE_TEXT = 0.5
_ANSWER_OF_STRANGE_WORDS = 0.3


def skill_examples(language: str) -> dict[str, list[str]]:
    return data(language, "skills")


class Skills:
    def __init__(self, languages: Sequence[str], encoder: Encoder, corpus_encoder: Encoder) -> None:
        listed = (pair for language in languages for pair in skill_examples(language).items())
        examples = [Example(text, skill) for skill, texts in listed for text in texts]
        self._classifier = Classifier(examples, {}, languages, encoder, corpus_encoder)
        asking_for_a_skill = (each for each in examples if each.label not in ("question", "answer"))
        self._own_words = {word for each in asking_for_a_skill for word in content_words(each.text)}

    def choose(self, message: str, language: str, text: Text, in_a_quiz: bool) -> str:
        """Questions and answers can be about anything, so they are also known by words that ask for no skill."""
        shares = dict(self._classifier.rank(message).shares)
        for skill in _CUED:
            if expression(language, "passage", f"asks_for_{skill}").search(plain(message)):
                shares[skill] += _CUE_WORTH
        said = content_words(message)
        strange = [word for word in said if word not in self._own_words]
        of_the_text = text.has_share_of(" ".join(strange)) * len(strange) / max(len(said), 1)
        is_one_word_answer = in_a_quiz and len(said) <= 1
        asks = is_request(message, language) and not is_one_word_answer
        question_weight = _QUESTION_IN_A_QUIZ if in_a_quiz and not asks else 1
        shares["question"] += question_weight * of_the_text
        if not asks or len(said) <= _MOST_WORDS_OF_A_GUESS:
            shares["answer"] += _ANSWER_IN_THE_TEXT * of_the_text
            if said and strange == said:
                shares["answer"] += _ANSWER_OF_STRANGE_WORDS
        possible = [skill for skill in shares if in_a_quiz or skill not in IN_A_QUIZ]
        return max(possible, key=shares.__getitem__)
