"""What a message wants done with an event, apart from finding it."""

import re
from typing import Literal

from ...language.text import plain

Intent = Literal["unbook", "withdraw", "mine", "calendar", "about", "attend"]
_BOOKING = r"(bookings?|attendance|seats?|reservations?|registration|place|presenca|inscric\w+|reservas?|vaga|lugar)"
_PATTERNS: dict[Intent, str] = {
    "unbook": (
        rf"(cancel\w*|desmar\w+|remove|give up)( \w+){{0,2}} {_BOOKING}|^(please )?(cancel\w*|unbook|desmar\w+) \w+"
    ),
    "withdraw": (
        r"(can t|cannot|won t|don t want to|do not want to|no longer) (go|attend|come|make it)|nao (vou|posso|"
        r"quero) (mais |poder )?(ir|participar)"
    ),
    "mine": (
        rf"(my|minhas?|meus) ({_BOOKING}s|bookings|events|eventos|inscricoes)|(did|have) i book|"
        r"am i (still )?(booked|attending|going|registered|signed up for)|(estou|me) inscri\w+"
    ),
    "calendar": (
        r"ics|(to|in|into) my calendar|calendar file|download|baixar|(na|a|no|ao) (minha|meu) (agenda|calendario)"
    ),
    "about": (
        r"what( i)?s (that|it|this|the \w+ one)( \w+)? about|what is .* about$|(sobre o|do) que (e|se trata|trata)|"
        r"de que se trata|e sobre o que"
    ),
    "attend": (
        r"confirm\w*|book|reserv\w+|register|(sign|count) me|rsvp|(to|ll|will|rather) (attend|go|come|join)|"
        r"inscrev\w+|(quero|vou|prefiro|gostaria de) (ir|participar)"
    ),
}
_DOUBT = re.compile(r"\b(not|t|nao|do i|should i|how|need to|have to|preciso|como|maybe|talvez|if|se)\b")


def read_intent(text: str) -> Intent | None:
    """A seat is taken or given up only on a plain request. Anything less is shown the event, with its buttons."""
    said = plain(text)
    intent: Intent | None = next(
        (name for name, pattern in _PATTERNS.items() if re.search(rf"\b({pattern})\b", said)), None
    )
    is_plain = "?" not in text and not _DOUBT.search(said)
    if intent == "unbook" and ("?" in text or _DOUBT.search(re.sub(_PATTERNS["withdraw"], "", said))):
        return "withdraw"
    return None if intent == "attend" and not is_plain else intent
