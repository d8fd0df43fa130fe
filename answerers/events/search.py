"""Reads what a message asks for, and finds the events that fit."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date

import numpy as np
from pydantic import BaseModel

from ...language.dates import Period, find_period
from ...language.text import content_words, fold, plain, stem, stems, word_set, words
from ..settings import Setup
from .event import Event
from .places import Gazetteer, place_keys

# Words that ask for events without saying which.
_GENERIC = word_set("""
    event events talk talks conference conferences lecture lectures meetup meetups session sessions activity
    activities programme program schedule agenda calendar happening happen happens going go coming upcoming
    next soon find search list see look looking got anything everything things thing stuff held taking place
    near around between during until interested interesting related regarding planned available else other
    attend attending attendance confirm book reserve register sign join seat seats spot ticket tickets instead
    only hi hello hey thanks visit date dates time times where love wish
    evento eventos palestra palestras conferencia conferencias encontro encontros atividade atividades
    programacao calendario acontece acontecem acontecendo acontecer rolando rola havera tera teremos proximo
    proximos proxima proximas procuro procurando procurar procure buscar busco encontrar encontre ver liste
    listar coisa coisas perto durante interessante relacionados marcados disponiveis outros outras existe
    existem participar presenca confirmar confirme reservar inscrever inscreva ir vaga vagas lugar ingresso so
    apenas somente tal oi ola queria dia datas data horario fica hora horas
""")
_CLOSE_IN_MEANING = 0.5
_BEHIND_THE_BEST = 0.1


class Query(BaseModel, frozen=True):
    period: Period | None = None
    place: str = ""
    place_name: str = ""
    subject: str = ""

    def refined_by(self, newer: "Query") -> "Query":
        return self.model_copy(update={name: value for name, value in newer if value})


class Programme:
    def __init__(self, events: Sequence[Event], setup: Setup) -> None:
        self._setup = setup
        self.events = sorted(events, key=lambda event: (event.first, str(event.hour), event.text("title")))
        self.by_id = {event.id: event for event in self.events}
        self._firsts = np.array([event.first.toordinal() for event in self.events])
        self._lasts = np.array([event.last.toordinal() for event in self.events])
        self._at_place: defaultdict[str, list[int]] = defaultdict(list)
        self._with_word: defaultdict[str, list[int]] = defaultdict(list)
        for row, event in enumerate(self.events):
            for key in place_keys(event):
                self._at_place[key].append(row)
            for word in stems(" ".join(event.all_texts("title", "topic", "description"))):
                self._with_word[word].append(row)
        self._places = Gazetteer(self._at_place)
        subjects = [event.text("topic") or event.text("title") for event in self.events]
        self._subjects, self._subject_of = np.unique(subjects, return_inverse=True)
        self._meanings = setup.corpus_encoder.encode(self._subjects.tolist())

    def read(self, text: str, today: date) -> Query:
        # The place goes first, or "Rio de Janeiro" would be read as January.
        place, place_name, rest = self._places.find(text)
        period, undated = find_period(rest, today, self._setup.month_first)
        stranger = self._places.guess(rest)
        if not place and stranger and plain(stranger) in plain(undated) and not self._all_known(stranger):
            place, place_name = plain(stranger), stranger
        wanted = set(content_words(undated)) - _GENERIC - set(words(place_name))
        subject = " ".join(word for word in re.findall(r"[^\W_]+", rest) if fold(word) in wanted)
        return Query(period=period, place=place, place_name=place_name, subject=subject)

    def search(self, query: Query, today: date) -> list[Event]:
        """In order of date. Past events appear only when the dates asked for are all past."""
        period = query.period or Period(today, date.max)
        since = period.first if period.last < today else max(period.first, today)
        fits = (self._lasts >= since.toordinal()) & (self._firsts <= period.last.toordinal())
        if query.place:
            fits &= self._among(self._at_place.get(query.place, []))
        if query.subject:
            fits &= self._about(query.subject)
        # A source may list one event several times, once for each of its topics.
        return list({self.events[row].id: self.events[row] for row in np.flatnonzero(fits)}.values())

    def _all_known(self, text: str) -> bool:
        return all(word in self._with_word for word in stems(text))

    def _about(self, subject: str) -> np.ndarray:
        if self._all_known(subject):
            having = [self._among(self._with_word[stem(word)]) for word in content_words(subject)]
            if (having_all := np.logical_and.reduce(having)).any():
                return having_all
        likeness = self._meanings @ self._setup.encoder.encode([subject])[0]
        return (likeness >= max(_CLOSE_IN_MEANING, likeness.max() - _BEHIND_THE_BEST))[self._subject_of]

    def _among(self, rows: list[int]) -> np.ndarray:
        chosen = np.zeros(len(self.events), bool)
        chosen[rows] = True
        return chosen
