"""Reads what a message asks of a programme."""

import re
from datetime import date
from typing import Literal

from pydantic import BaseModel

from ...language.dates import Period, find_period
from ...language.text import ANY_FUNCTION_WORD, fold, plain, word_set, words
from ...language.values import read_amount
from .index import Programme

_EVENT_NOUNS = word_set("""
    event events talk talks conference conferences lecture lectures meetup meetups session sessions activity activities
    evento eventos palestra palestras conferencia conferencias encontro encontros atividade atividades
""")
# Words that ask for events without saying which.
_GENERIC = _EVENT_NOUNS | word_set("""
    programme program schedule agenda calendar happening happen happens happened going go coming upcoming next soon
    find search list see look looking got everything things thing stuff held taking take place near around between
    during until interested interesting related regarding planned available else other others attend attending
    attendance confirm book booking booked reserve register sign join seat seats spot ticket tickets instead only
    hi hello hey thanks ok okay visit date dates time times love wish cost costs price free cancel rather actually
    first second third fourth last start starts new good cool fun nice best upcoming scheduled
    programacao calendario acontece acontecem acontecendo acontecer aconteceu rolando rola havera tera teremos
    proximo proximos proxima proximas procuro procurando procurar procure buscar busco encontrar encontre ver liste
    listar coisa coisas perto durante interessante relacionados marcados disponiveis outros outras existe existem
    participar presenca confirmar confirme reservar inscrever inscreva inscricao ir vaga vagas lugar ingresso so
    apenas somente tal oi ola queria dia datas horario fica hora horas custa preco cancelar cancele mesmo prefiro
    primeiro segundo terceiro ultimo comeca legal bom
    morning afternoon evening night except outside manha tarde noite exceto fora
    bookings reservation registration reserva reservas inscricoes rsvp count make still longer won cannot unbook
    poder anymore
""")
_ASKING = _EVENT_NOUNS | word_set("anything something happening going programme algo coisa acontece programacao")
_DETAILS = word_set("""
    address venue location hour finish left full endereco local lotado termina
""")
_SUBJECT_LEADS = word_set("about on regarding sobre de for para")
_FILLERS = word_set("a an the o os as um uma")
_NEGATION = re.compile(
    r"\b(?:except(?: for)?|but not|not|other than|without|outside|exceto|menos|fora de|sem|"
    r"que n[aã]o sejam?)\s+(?!want|go)(.+?)(?=[,.?!]|$)",
    re.IGNORECASE,
)
_PRICE = re.compile(
    r"\b(?:under|below|less than|up to|at most|cheaper than|max|at[eé]|menos de|abaixo de|"
    r"no m[aá]ximo) (?:r?[$€£] ?(\d[\d.,]*)|(\d[\d.,]*)(?! ?(?:/|-|:|de [a-z]{3}|h\b|[ap]m)) ?(?:reais|euros?|"
    r"dollars?|pounds?|[$€£]|(?=[?.!]*$)|(?= (?:in|on|em|about|sobre|this|next) )))",
    re.IGNORECASE,
)
_FREE = re.compile(r"\b(for free|free|gr[aá]tis|gratuit[oa]s?|de gra[cç]a)\b", re.IGNORECASE)
_PAST = re.compile(r"\b(past|previous|earlier|happened|missed|passados|anteriores|aconteceram|houve)\b")
_FOR_ME = re.compile(
    r"\b(for me|my interests?|recommend\w*|suggest\w*|i (might|would) (like|enjoy)$|p(a?ra) mim|meus interesses|"
    r"recomend\w+|suger\w+)\b"
)
_DAYTIMES = {
    "morning": "mornings?|de manha|pela manha",
    "afternoon": "afternoons?|a tarde|de tarde",
    "evening": "evenings?|at night|a noite|de noite",
}


class Query(BaseModel, frozen=True):
    period: Period | None = None
    past: bool = False
    daytime: Literal["", "morning", "afternoon", "evening"] = ""
    place: str = ""
    not_place: str = ""
    subjects: tuple[str, ...] = ()
    """Any one of them will do."""
    not_subjects: tuple[str, ...] = ()
    max_cost: float | None = None

    def refined_by(self, newer: "Query") -> "Query":
        changes = newer.model_dump(exclude_defaults=True)
        lifted = {f"not_{name}": Query.model_fields[name].default for name in ("place", "subjects") if name in changes}
        lifted |= {name: Query.model_fields[name].default for name in ("place", "subjects") if f"not_{name}" in changes}
        return Query.model_validate(self.model_dump() | lifted | changes)

    def only(self, *names: str) -> "Query":
        return Query.model_validate(self.model_dump(include=set(names)))


def asks_for_interests(text: str) -> bool:
    return bool(_FOR_ME.search(plain(text)))


def asks_for_a_detail(text: str) -> bool:
    return not _DETAILS.isdisjoint(words(text))


def strange_words(text: str, query: Query, programme: Programme, today: date) -> set[str]:
    """Those that the query makes no use of, and that do not ask for events."""
    used = words(" ".join((query.place, query.not_place, *query.subjects, *query.not_subjects)))
    rest = programme.places.find((programme.title_within(text) or ("", text))[1])[1]
    return set(words(find_period(rest, today)[1])) - ANY_FUNCTION_WORD - _GENERIC - set(used)


def is_off_subject(text: str, query: Query, programme: Programme, today: date) -> bool:
    """Whether it has strange words and none that asks for events, as "flights on Friday" does."""
    if query.subjects or query.not_subjects or query.past or query.max_cost is not None or asks_for_interests(text):
        return False
    asking = _ASKING | programme.own_words - ANY_FUNCTION_WORD
    return asking.isdisjoint(words(text)) and bool(strange_words(text, query, programme, today) - _DETAILS)


def read_query(text: str, programme: Programme, today: date, month_first: bool) -> Query:
    if title := programme.title_within(text):
        text = title[1]  # a title may have a place, a year or "free" in it
    max_cost = 0.0 if _FREE.search(text) else None
    if limit := _PRICE.search(text):
        max_cost = read_amount(limit[1] or limit[2])
    text = _FREE.sub(" ", _PRICE.sub(" ", text))

    not_place, not_subjects = "", ()
    if negated := _NEGATION.search(text):
        not_place, remainder = programme.places.find(negated[1])
        not_subjects = (
            () if not_place else _subjects(f"about {remainder}", find_period(remainder, today)[1], programme)[:1]
        )
        cut = "|".join(map(re.escape, filter(None, (not_place, *not_subjects))))
        text = (
            text[: negated.start()]
            + " "
            + (re.sub(cut, " ", negated[1], count=1) if cut else negated[1])
            + text[negated.end() :]
        )

    # The place goes first, or "Rio de Janeiro" would be read as January.
    place, rest = programme.places.find(text)
    period, undated = find_period(rest, today, month_first)
    stranger = programme.places.guess(rest)
    may_be_place = not place and stranger and plain(stranger) in plain(undated)
    if may_be_place and (programme.is_place(stranger) or not programme.knows(stranger)):
        place, rest = stranger, rest.replace(stranger, " ")
    daytime = next((name for name, pattern in _DAYTIMES.items() if re.search(rf"\b({pattern})\b", undated)), "")
    undated = _FOR_ME.sub("|", _PAST.sub("|", re.sub(rf"\b({'|'.join(_DAYTIMES.values())})\b", "|", undated)))
    return Query.model_validate(
        {
            "period": period,
            "past": bool(_PAST.search(plain(text))),
            "daytime": daytime,
            "place": place,
            "not_place": not_place,
            "subjects": (title[0],) if title else _subjects(rest, undated, programme),
            "not_subjects": not_subjects,
            "max_cost": max_cost,
        }
    )


def _subjects(text: str, undated: str, programme: Programme) -> tuple[str, ...]:
    """A word that the programme lacks counts only where the sentence marks it as the subject."""
    candidates = set(words(undated)) - ANY_FUNCTION_WORD - _GENERIC
    written = [word for word in re.findall(r"[^\W_]+|,", text) if fold(word) not in _FILLERS]
    said = ["", *map(fold, written), ""]
    subjects: list[list[str]] = [[]]
    marked = False
    for word, before, folded, after in zip(written, said, said[1:], said[2:], strict=False):
        if folded in ("or", "ou", "and", "e", ","):
            subjects.append([])
        elif folded in candidates:
            marked = marked or before in _SUBJECT_LEADS
            if programme.knows(word) or ((marked or after in _EVENT_NOUNS) and folded not in programme.own_words):
                subjects[-1].append(word)
        else:
            marked = False
    return tuple(" ".join(subject) for subject in subjects if subject)[:5]
