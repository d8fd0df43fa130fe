"""Which of several options a message picks."""

import re
from collections.abc import Sequence

from .text import content_words, plain, stems

_POLITE = r"( please| thanks| thank you| por favor| obrigad[oa])?"
_YES = re.compile(
    r"((yes|yeah|yep|y|sure|ok|okay|correct|right|confirm(ed)?|go ahead|please do|of course|do it|book it|"
    r"(that|it) (s|is) (right|correct)|looks good|sim|s|claro|certo|isso( mesmo)?|confirm(o|ar|a)|"
    rf"pode( ser)?|(esta|ta|tudo) (certo|correto)|quero)( |$)){{1,3}}{_POLITE.replace(' ', ' ?', 1)}"
)
_NO = re.compile(rf"(no|nope|n|not now|not really|wrong|nao|agora nao|nao quero|(esta )?errado){_POLITE}")
_ORDINALS = [
    "1|1st|one|first|um|uma|primeir[oa]|1[oa]",
    "2|2nd|two|second|dois|duas|segund[oa]|2[oa]",
    "3|3rd|three|third|tres|terceir[oa]|3[oa]",
    "4|4th|four|fourth|quatro|quart[oa]|4[oa]",
    "5|5th|five|fifth|cinco|quint[oa]|5[oa]",
    "6|6th|six|sixth|seis|sext[oa]|6[oa]",
]
_LEAD = r"((i ll take|i want|i d like|tell me about|quero|escolho) )?(the |o |a )?(option |number |opcao |numero )?"
_TAIL = rf"( one| option| opcao)?{_POLITE}"


def yes_or_no(text: str) -> str | None:
    said = plain(text)
    return "yes" if _YES.fullmatch(said) else "no" if _NO.fullmatch(said) else None


def yes_or_no_to_a_fact(text: str) -> str | None:
    """Looser, for "are you a member?": there a wrong reading is shown in a summary, and does nothing yet."""
    said = plain(text)
    if re.match(
        r"(no|nao|nope|not yet|ainda nao|never|nunca|i (m|am|do|have|did) not|i (don|haven|didn) t)\b(?! (know|"
        r"sure|sei))",
        said,
    ):
        return "no"
    return "yes" if re.match(r"(yes|sim|yeah)\b|(i (am|do|have|did)|sou|tenho|estou|ja)$", said) else None


def pick_by_label(text: str, labels: Sequence[str]) -> int | None:
    said = plain(text) or text.strip()
    return next((index for index, label in enumerate(labels) if (plain(label) or label) == said), None)


def pick_by_position(text: str, count: int) -> int | None:
    positions = [*enumerate(_ORDINALS[:count]), (count - 1, "last|ultim[oa]")] if count else []
    said = plain(text)
    return next((index for index, names in positions if re.fullmatch(f"{_LEAD}({names}){_TAIL}", said)), None)


def pick_by_words(text: str, labels: Sequence[str]) -> int | None:
    """The one label that has all the words of the message, as "the comet one" picks "Comet night"."""
    said = set(content_words(text))
    fitting = [index for index, label in enumerate(labels) if said and said <= set(content_words(label))]
    return fitting[0] if len(fitting) == 1 else None


def pick_several(text: str, labels: Sequence[str]) -> list[int]:
    """Those that it names or numbers, as in "1 and 3" or "mostly biology, and some physics"."""
    said = plain(text)
    if re.fullmatch(r"all( of them)?|everything|both|tudo|tod[oa]s|amb[oa]s|os dois", said):
        return list(range(len(labels)))
    if re.fullmatch(r"(\d|and|e| )+", said):
        numbers = [int(digits[:4]) for digits in re.findall(r"\d+", said)]
        return sorted({n - 1 for n in numbers}) if all(1 <= n <= len(labels) for n in numbers) else []
    named = stems(re.sub(r"\b(not|except|nao|exceto|menos) .*", "", said))
    return [index for index, label in enumerate(labels) if stems(label) and stems(label) <= named]


def position_within(text: str, count: int) -> int | None:
    """The item that "book the second one" or "quero ir no primeiro" points to."""
    ordinals = [
        "|".join(n for n in names.split("|") if re.search(r"st$|nd$|rd$|th$|\w{3}\[oa", n)) for names in _ORDINALS
    ]
    positions = [*enumerate(ordinals[:count]), (count - 1, "last|ultim[oa]")] if count else []
    pattern = r"\b(the|n?o|d?o|ao) ({})( one| event| talk| evento)?( please| por favor| about)?$"
    return next((index for index, names in positions if re.search(pattern.format(names), plain(text))), None)
