"""A text's summary and its topic, both in its own words."""

import re
from collections import Counter

import numpy as np

from ...language.text import ANY_FUNCTION_WORD, fold, stem, word_set, words
from .text import Text

_LEAD = 3
"""Words that the reply puts before a summary, which count towards its third."""
_MOST_WORDS = 80
_ASIDE = re.compile(r"\s*(\([^()]*\)|\[(\w{1,3}|[a-z]+ needed)\])")
_CONNECTIVE = re.compile(
    r"^(however|thus|also|moreover|furthermore|in addition|for example|therefore|but|and|além disso|no entanto),? ",
    re.I,
)
_NEW_CLAUSE = re.compile(
    r"[;:] | [—–] |—|,(?= (?:which|who|where|while|but|although|though|including|such as|with|as|so|or|"
    r"and (?:the|it|is|was|in|has|are|its)|\w+ing|que|onde|mas|com)\b)"
    r"| (?=(?:because|although|whereas|in order to|porque) )"
)
_VERB = re.compile(
    r"\b(is|are|was|were|has|have|had|can|may|will|would|\w{3,}ed|became|took|began|made|led|gave|came|"
    r"é|são|foi|foram|era|tem|está|\w{3,}(ou|aram|eram))\b"
)
_LEANS = re.compile(r"(it|its|they|their|this|these|those|that|he|his|she|her|such|another|other|one|el[ea]s?|isso)\b")
_NOT_TOPICS = ANY_FUNCTION_WORD | word_set("""
    other such each both between during through while however often may might must over under within without among
    since until upon against several various same first second new used using called known include includes including
    only even well thus therefore although though per via either another based made became become
""")
_PLURAL = re.compile(r"[^su'’i]s$")
_BEFORE_A_NOUN = word_set("the a an of in on for and by with o os as um uma de do da dos das no na em e")


def summary(text: Text) -> str:
    """At most a third of the text: the sentences nearest to its gist, cut at a clause where they must be."""
    budget = max(min(len(text.content.split()) // 3 - _LEAD, _MOST_WORDS), 4)
    room = max(len(text.content) // 3 - 6 * _LEAD, 24)
    central = text.vectors @ text.gist + 0.15 / (1 + np.arange(len(text.sentences)))
    central -= [0.15 * bool(_LEANS.match(fold(each))) for each in text.sentences]
    rows, chosen = np.argsort(-central)[:8].tolist(), dict[int, str]()
    for row in rows:
        fitting = (
            part for part in _shortenings(text.sentences[row]) if len(part.split()) <= budget and len(part) < room
        )
        follows = not _LEANS.match(fold(text.sentences[row])) or row - 1 in chosen or not chosen
        if follows and (part := next(fitting, None)):
            chosen[row], budget, room = part, budget - len(part.split()), room - len(part) - 1
    if chosen:
        return " ".join(chosen[row] for row in sorted(chosen))
    start = " ".join(_shortenings(text.sentences[rows[0]])[0].split()[:budget])
    return (start if len(start) < room else start[:room].rpartition(" ")[0] or start[: room - 1]).rstrip(",;:.") + "…"


def _shortenings(sentence: str) -> list[str]:
    """Longest first."""
    whole = _CONNECTIVE.sub("", _ASIDE.sub("", sentence)).strip() or sentence
    whole = whole[0].upper() + whole[1:]
    starts = (whole[: cut.start()] for cut in _NEW_CLAUSE.finditer(whole))
    clauses = [start.rstrip(", ") + "." for start in starts if len(start.split()) >= 7 and _VERB.search(start)]
    return [whole, *(each for each in reversed(clauses) if each.count('"') % 2 == 0)]


def topic(text: Text) -> str:
    """Its title, or else the phrase of up to three words that is most like the whole, and is said early and often."""
    if 0 < len(text.title.split()) <= 12:
        return text.title
    counts = Counter(map(stem, words(text.content)))
    first_said: dict[str, int] = {}
    for row, sentence in enumerate(text.sentences):
        for phrase in _noun_phrases(_ASIDE.sub(",", sentence)):
            first_said.setdefault(phrase, row)

    def weight(phrase: str) -> float:
        often = np.mean([np.log(max(counts[stem(word)], 1)) for word in words(phrase)])
        return 0.06 * min(float(often), 2) + 0.06 * (first_said[phrase] == 0) + 0.03 * (" " in phrase)

    phrases = sorted(first_said, key=weight, reverse=True)[:40]
    if not phrases:
        return " ".join(text.sentences[0].split()[:3])
    return phrases[int((text.encoder.encode(phrases) @ text.gist + [*map(weight, phrases)]).argmax())]


def _noun_phrases(sentence: str) -> list[str]:
    """Roughly: the words after an article or preposition, up to one that looks like a verb."""
    tokens, found = re.findall(r"[^\W\d_][\w'’-]*|\S", sentence), []
    for start in range(len(tokens)):
        if start and fold(tokens[start - 1]) not in _BEFORE_A_NOUN:
            continue
        run: list[str] = []
        for token in tokens[start:]:
            is_verb = token.islower() and (_VERB.fullmatch(token) or token.endswith("ly"))
            if len(token) < 2 or fold(token) in _NOT_TOPICS or is_verb:
                break
            run.append(token)
        plural = next((at for at, word in enumerate(run[:-1]) if _PLURAL.search(word) and run[at + 1].islower()), None)
        run = run if plural is None else run[: plural + 1]
        if 0 < len(run) <= 3 and not run[-1].endswith(("ous", "ical", "ive")):
            found.append(re.sub(r"['’]s$", "", " ".join(run)))
    return found
