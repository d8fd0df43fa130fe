"""A visitor asks for a person, who takes over and hands back. When nobody comes, they can leave a message."""

from datetime import datetime
from typing import Any

from ....answerers.contract import Option, Reply
from ....answerers.requests import Write, record_key
from ....language import cues
from ....language.acts import ASSENT, CALLING_OFF, DISSENT, Act
from ....language.reading import LIKELY, Reading
from ....language.values.masking import Direction
from ...memory import HandoffStage, Memory
from ..rule import Preference, Proposal, Rule, Turn
from ..state import Choice, Event, InformationState, Said
from .replying import agrees_to, offer_preference, picked
from .talking import is_claimed

MESSAGES = "@messages"
"""The owner of the records of left messages. No answerer can have this name."""
LEFT_MESSAGES = "messages"
HANDLED_MESSAGES = "handled"
_OFFER = "@person"
_WAITS = {"waiting": 1, "owed": 3, "leaving": 5}
"""How long each stage lasts, in multiples of `handoff_minutes`. Writing a reply takes longer than noticing a call."""
_SHORTEST_TIMER_SECONDS = 0.1


def seconds_left_to_wait(memory: Memory, minutes: float, now: datetime) -> float | None:
    """Seconds until the visitor has waited too long for a person, or the offer to take a message lapses."""
    if memory.handoff not in _WAITS:
        return None
    allowed = 60 * minutes * _WAITS[memory.handoff]
    waited = now - (memory.handoff_since or now)
    return max(allowed - waited.total_seconds(), _SHORTEST_TIMER_SECONDS)


def _moving_to(handoff: HandoffStage | None, turn: Turn) -> dict[str, Any]:
    memory = turn.state.memory
    since = memory.handoff_since if handoff == memory.handoff else turn.state.event.time
    # While a sensitive question is open, any message may be its reply, and would be masked before a person read it.
    tasks = tuple(task for task in memory.tasks if handoff in (None, "waiting") or not task.question.sensitive)
    return {"handoff": handoff, "handoff_since": since, "tasks": tasks}


def _says(turn: Turn, phrase: str, handoff: HandoffStage | None) -> dict[str, Any]:
    options = (Option(label=turn.say("handoff.cancel")),) if handoff == "leaving" else ()
    reply = Reply(text=turn.say(f"handoff.{phrase}"), options=options)
    return {"choice": Choice("decline", reply=reply), **_moving_to(handoff, turn)}


def _can_come(state: InformationState) -> bool:
    return state.event.staffed and state.memory.reachable


class AskingForAPerson(Rule[tuple[bool, Preference]]):
    """Finds whether a person is wanted or called off, and how plainly."""

    name = "ask_for_person"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> tuple[bool, Preference] | None:
        state = turn.state
        reading = turn.state.reading
        if state.memory.handoff == "waiting" and reading.talk in CALLING_OFF and not state.memory.tasks:
            return False, Preference.CANCELLING
        if not turn.bot.settings.handoff:
            return None
        if agrees_to(state, _OFFER) and (pick := picked(reading, state.memory, "offer")):
            return True, offer_preference(state, pick)
        if not reading.does(Act.PERSON, at_least=LIKELY) or await is_claimed(turn, Act.PERSON):
            return None
        is_vague = cues.has("anyone_about", reading.text, reading.language) or not reading.does(Act.PERSON)
        preference = Preference.LIKELY_TALK if is_vague else Preference.PERSON
        return True, preference

    def effect(self, turn: Turn, found: tuple[bool, Preference]) -> Proposal:
        is_wanted, preference = found
        if not is_wanted:
            changes = _says(turn, "withdrawn", None)
        elif _can_come(turn.state):
            changes = _says(turn, "called", "waiting")
        else:
            changes = _says(turn, "nobody", "leaving")
        return Proposal(changes, preference, turn.say("why.person_asked"))


class OfferingAPerson(Rule[Said]):
    """Offers a person after two failures in a row, or after one if the visitor is annoyed."""

    name = "offer_person"
    watches = ("choice", "worded")

    def precondition(self, state: InformationState) -> bool:
        is_due = state.has_failed and (state.memory.failures > 0 or state.reading.talk == Act.COMPLAIN)
        return is_due and state.is_ready_to_speak and not (state.agenda or state.memory.handoff)

    async def side_condition(self, turn: Turn) -> Said | None:
        if not turn.bot.settings.handoff:
            return None
        kind = "person" if _can_come(turn.state) else "message"
        option = Option(label=turn.say(f"handoff.{kind}"), value="yes")
        return Said(Reply(text=turn.say(f"handoff.offer_{kind}"), options=(option,)), about=_OFFER)

    def effect(self, turn: Turn, found: Said) -> Proposal:
        return Proposal({"postscript": found}, Preference.OVERRIDING, turn.say("why.person_offered"))


class LeavingAMessage(Rule[Reading]):
    name = "leave_message"
    watches = ("reading",)

    def precondition(self, state: InformationState) -> bool:
        return state.memory.handoff == "leaving"

    async def side_condition(self, turn: Turn) -> Reading:
        return turn.state.reading

    def effect(self, turn: Turn, found: Reading) -> Proposal:
        event = turn.state.event
        memory = turn.state.memory
        talk = found.talk if found.is_surely_talk and not found.left_over else None
        if talk in (*CALLING_OFF, *DISSENT, Act.LEAVE):
            return Proposal(_says(turn, "not_left", None), reason=turn.say("why.person_asked"))
        if talk in (*ASSENT, Act.PERSON):
            return Proposal(_says(turn, "type_it", "leaving"), reason=turn.say("why.person_asked"))
        values = {"message": turn.bot.mask(event.text, Direction.TO_STAFF)}
        values |= {key: memory.profile[key] for key in ("name", "email") if key in memory.profile}
        key = record_key(memory.visitor, event.conversation, str(event.turn))
        record = {"time": event.time.isoformat(), "values": values, "conversation": event.conversation}
        changes = {"requests": ((MESSAGES, Write(LEFT_MESSAGES, key, record)),), **_moving_to(None, turn)}
        if values["message"] != event.text:
            again = Option(label=turn.say("handoff.person"))
            changes["choice"] = Choice("decline", reply=Reply(text=turn.say("handoff.left_masked"), options=(again,)))
        elif _asks_something(found):
            changes |= {"reading": found, "left_a_question": True}  # so the rules that answer now see it
        else:
            changes["choice"] = Choice("decline", reply=Reply(text=turn.say("handoff.left")))
        return Proposal(changes, reason=turn.say("why.message_left"))


def _asks_something(reading: Reading) -> bool:
    is_a_question = "?" in reading.text or cues.has("question", reading.text, reading.language)
    return is_a_question and not reading.talk and not reading.does(Act.PERSON, at_least=LIKELY)


class ConfirmingAMessage(Rule[bool]):
    """Tells the visitor that their question was left for a person, after its answer or in place of a refusal."""

    name = "confirm_message"
    watches = ("choice", "worded")

    def precondition(self, state: InformationState) -> bool:
        return state.left_a_question and state.is_ready_to_speak and not state.agenda

    async def side_condition(self, turn: Turn) -> bool:
        state = turn.state
        return state.choice is not None and state.choice.decision == "answer" and not state.has_failed

    def effect(self, turn: Turn, found: bool) -> Proposal:
        after_its_answer = {"postscript": Said(Reply(text=turn.say("handoff.left_too")))}
        changes = after_its_answer if found else _says(turn, "left", None)
        return Proposal({**changes, "left_a_question": False}, Preference.OVERRIDING)


class WithAPerson(Rule[Event]):
    """While a person has the conversation, no answerer or prompt sees it."""

    name = "person"
    watches = ("event",)

    def precondition(self, state: InformationState) -> bool:
        kind = state.event.kind
        return kind in ("take", "reply", "release") or (kind != "timer" and state.memory.is_with_a_person)

    async def side_condition(self, turn: Turn) -> Event:
        return turn.state.event

    def effect(self, turn: Turn, found: Event) -> Proposal:
        if found.kind == "release":
            return Proposal(_released(turn), reason=turn.say("why.released"))
        reason = turn.say("why.person")
        if found.kind in ("message", "opening"):
            return Proposal({"next_utterance": (), **_moving_to("owed", turn)}, Preference.OVERRIDING, reason)
        texts = [] if turn.state.memory.is_with_a_person else [turn.say("handoff.joined")]
        if reply := turn.bot.mask(found.text, Direction.FROM_STAFF):
            texts.append(reply)
        said = tuple(Said(Reply(text=text)) for text in texts)
        handoff = "taken" if found.text else "owed"
        return Proposal({"next_utterance": said, "offered": None, **_moving_to(handoff, turn)}, reason=reason)


def _released(turn: Turn) -> dict[str, Any]:
    handoff = turn.state.memory.handoff
    if not handoff:
        return {"next_utterance": ()}
    return _says(turn, "ask_again" if handoff == "owed" else "released", None)


class NobodyCame(Rule[bool]):
    name = "nobody_came"
    watches = ("event",)

    def precondition(self, state: InformationState) -> bool:
        return state.event.kind == "timer" and state.memory.handoff in ("waiting", "owed", "leaving")

    async def side_condition(self, turn: Turn) -> bool:
        return True

    def effect(self, turn: Turn, found: bool) -> Proposal:
        if turn.state.memory.handoff == "leaving":
            return Proposal({"next_utterance": (), "handoff": None, "silence": "closed"})
        return Proposal(_says(turn, "nobody", "leaving"), reason=turn.say("why.nobody_came"))
