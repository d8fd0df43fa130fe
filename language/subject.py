"""What a conversation is about, and putting that into a message that leaves it out.

The words are in each locale's `subjects.yaml`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..locales import beside, data, per_language
from .expressions import expression, one_of
from .text import content_words, fold, function_words, sentences, word_list, words
from .values.calendar_names import calendar_words

_ASKED_ABOUT = r"(?i)¿?{} (?P<subject>(?:[^\s?.!(]+ ){0,4}[^\s?.!(]+)(?: \(.*\))?[?.!]*$"
_BULLET = re.compile(r"^\s*[-*•] ")
# A mention weighs more the more pointed it is: asked about, brought up by a reply, or only named by either side.
_ASKED_WEIGHT = 4
_INTRODUCED_WEIGHT = 2
_VISITOR_WEIGHT = 1
_REPLY_WEIGHT = 0.4
_FADE = 0.75
"""Earlier subjects keep this share of their weight at each message that names any."""
_FADES_AT_A_NEW_SUBJECT = 4
"""Earlier subjects fade this many more times when a message opens with a pointed mention."""
_FADE_BY_PLACE = 0.5
"""The later a name comes in its sentence, the less likely it is the subject."""
_SENTENCES_READ = 3
"""A long reply names its subject at the start."""
_MOST_WORDS = 8
_WORDS_OF_A_CLAUSE = 2
"""An earlier clause with this many content words has a subject of its own for a pronoun to stand for."""


def find_subject(utterances: Sequence[tuple[str, str]], language: str) -> str | None:
    """From (role, text) pairs, oldest first: what is named most, most pointedly and most lately."""
    weights: defaultdict[str, float] = defaultdict(float)
    for role, text in utterances:
        mentions = list(_mentions(role, text, language))
        if not mentions:
            continue
        _, first_weight = mentions[0]
        for subject in weights:
            if first_weight >= _INTRODUCED_WEIGHT:
                weights[subject] *= _FADE**_FADES_AT_A_NEW_SUBJECT
            weights[subject] *= _FADE
        for mention, weight in mentions:
            # "Zappa" is "Frank Zappa" again.
            fuller = next((known for known in weights if {*words(mention)} <= {*words(known)}), mention)
            weights[fuller] += weight
    return max(weights, key=lambda subject: weights[subject], default=None)


def _mentions(role: str, text: str, language: str) -> Iterator[tuple[str, float]]:
    asked = expression(language, "subjects", "asks_about", _ASKED_ABOUT).match(text.strip())
    if role == "user" and asked and content_words(asked["subject"]):
        yield asked["subject"], _ASKED_WEIGHT
        return
    weight = _VISITOR_WEIGHT if role == "user" else _REPLY_WEIGHT
    said = [sentence for line in text.splitlines() for sentence in sentences(_BULLET.sub("", line))]
    for sentence in said[:_SENTENCES_READ]:
        introduced = _introduction(language).search(sentence) if role == "assistant" else None
        if introduced:
            name = (introduced["opening"] or introduced["later"]).strip()
            if _is_name(name, language):
                yield name, _INTRODUCED_WEIGHT
        for place, found in enumerate(_capitalised_run(language).finditer(sentence)):
            if name := _name_in(found, language):
                yield name, weight / (1 + place * _FADE_BY_PLACE)


def _name_in(run: re.Match[str], language: str) -> str | None:
    before = run.string[: run.start()]
    after = run.string[run.end() :]
    first, _, rest = run[0].partition(" ")
    if not before and not rest:
        return None  # any word is capitalised at the start of a sentence
    if before.rstrip()[-1:].isdigit():
        return None  # a street
    is_article = expression(language, "subjects", "article", "(?i){}").fullmatch(first)
    name = rest if fold(first) in function_words(language) and not is_article else run[0]
    return name if _is_name(name, language) and not _is_nationality(name, after, language) else None


def _is_nationality(name: str, following: str, language: str) -> bool:
    """Whether the name is a nationality, as in "Italian food", and not a surname such as "Sullivan"."""
    if not expression(language, "subjects", "nationality", r"(\w+ )?{}").fullmatch(name):
        return False
    return " " not in name or bool(expression(language, "subjects", "after_a_nationality", " {}").match(following))


def _is_name(text: str, language: str) -> bool:
    said = words(expression(language, "subjects", "article", "(?i)^{} ").sub("", text))
    common = function_words(language)
    if all(word in common or word in calendar_words(language) for word in said):
        return False
    return said[0] not in common or said[0] in word_list(language, "subjects", "may_open_a_name")


@per_language
def _capitalised_run(language: str) -> re.Pattern[str]:
    plain_joiners = sorted(word_list(language, "words", "within_a_name"))
    joiner = "|".join([*plain_joiners, one_of("subjects", "within_a_name", *beside(language))])
    possessive = "|".join(sorted(word_list(language, "names", "possessive")))
    word = rf"[A-ZÀ-Ý](?:[\w&-]|(?<=\b[A-Z])\.|['’](?!(?:{possessive})\b))*"
    return re.compile(rf"{word}(?: (?:(?:{joiner}) )?{word})*")


@per_language
def _introduction(language: str) -> re.Pattern[str]:
    """A reply brings a name up: "Luigi's serves pasta", or "There is a place called Luigi's"."""
    keys = ("agreeing", "article", "after_a_new_name", "before_a_new_name")
    agreeing, article, after, before = (one_of("subjects", key, *beside(language)) for key in keys)
    opening = rf"^(?:{agreeing},? )?(?P<opening>(?:{article} )?(?:[\w'’&-]+ ){{1,5}}?){after} "
    later = rf"\b{before} (?P<later>(?:{article} )?(?-i:[A-Z][\w'’]*(?: [A-Z][\w'’]*)*))"
    return re.compile(f"{opening}|{later}", re.IGNORECASE)


def supply_topic(text: str, question: str, language: str) -> str:
    """Says what a bare "I don't care" is about, when the question before it named that."""
    asked = _own(language, "attribute").search(question.rpartition(". ")[2]) if "?" in question else None
    if not asked:
        return text
    wording = data(language, "subjects")["indifference_to"]
    attribute = asked[0].lower()
    indifference = _own(language, "indifference", r"(?= *(?:[,.!]|$))")
    return indifference.sub(lambda found: wording.format(indifference=found[0], attribute=attribute), text)


def lacks_subject(text: str, language: str) -> bool:
    """Whether `supply_subject` has a place for one. In a long message, a pronoun more likely points within it."""
    has_a_place = _bare_attributes(text, language) or _first_pronoun(text, language)
    return bool(has_a_place) and len(content_words(text)) <= _MOST_WORDS


def supply_subject(text: str, subject: str, language: str) -> str:
    """Puts the subject in the place of the first pronoun, or after a bare "the address"."""
    if set(content_words(subject)) & set(words(text)):
        return text
    if asked := _bare_attributes(text, language):
        wording = data(language, "subjects")["owned_attributes_of" if asked["owner"] else "attributes_of"]
        return _replaced(asked, wording.format(attributes=asked["list"], subject=subject))
    pronoun = _first_pronoun(text, language)
    if not pronoun:
        return text
    found, wording = pronoun
    if _own(language, "empty_pronoun").fullmatch(found[0]) and _own(language, "empty_phrases").search(text):
        return text
    if _points_within(found, language):
        return text
    return _replaced(found, wording.format(subject=subject, s=_possessive_ending(subject, language)))


def _bare_attributes(text: str, language: str) -> re.Match[str] | None:
    """Those that end the text, unless it says whose they are, as "my billing address" does."""
    asked = _attributes(language).search(text)
    if asked and _own(language, "another_owner", r"( \w+){0,3} $").search(text[: asked.start()]):
        return None
    return asked


def _points_within(pronoun: re.Match[str], language: str) -> bool:
    """As it does in "my card is lost, and I must report it"."""
    before = pronoun.string[: pronoun.start()]
    joints = [*expression(language, "subjects", "between_clauses", "(?i){}").finditer(before)]
    return bool(joints) and len(content_words(before[: joints[-1].start()], language)) >= _WORDS_OF_A_CLAUSE


def _possessive_ending(subject: str, language: str) -> str:
    """What follows the apostrophe of a possessive, unless the subject already ends in it."""
    ending, _, _ = data(language, "names")["possessive"].partition(" ")
    return "" if subject.endswith(ending) else ending


def _replaced(found: re.Match[str], new: str) -> str:
    return found.string[: found.start()] + new + found.string[found.end() :]


def _first_pronoun(text: str, language: str) -> tuple[re.Match[str], str] | None:
    """The text's first pronoun, with the wording that takes its place."""
    pronouns = [(found, wording) for pattern, wording in _pronouns(language) if (found := pattern.search(text))]
    return min(pronouns, key=lambda each: each[0].start(), default=None)


@per_language
def _pronouns(language: str) -> list[tuple[re.Pattern[str], str]]:
    listed = data(language, "subjects")["pronouns"].items()
    return [(re.compile(rf"\b(?:{written})\b", re.IGNORECASE), wording) for written, wording in listed]


@per_language
def _attributes(language: str) -> re.Pattern[str]:
    keys = ("attribute_owner", "attribute", "between_attributes", "after_attributes")
    owner, attribute, between, after = (one_of("subjects", key, language) for key in keys)
    listed = rf"\b(?P<owner>{owner} )?(?P<list>(?:{attribute}{between}?)+)"
    return re.compile(rf"{listed}(?= *(?:,? {after})? *(?:[?.!]|$))", re.IGNORECASE)


@per_language
def _own(language: str, key: str, then: str = r"\b") -> re.Pattern[str]:
    """The key's expression in this language alone, since what it finds is rewritten in that language."""
    return re.compile(rf"\b{one_of('subjects', key, language)}{then}", re.IGNORECASE)
