"""What a message says. It is made once, and rules and answerers act on it in place of the words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from .acts import ASSENT, CALLING_OFF, DISSENT, TALK, Act, foremost
from .encoder import Vectors
from .lessons import Lesson
from .values.value import Value

SURE = 0.8
LIKELY = 0.5
_FINISHING = (Act.LEAVE, Act.NOT_NOW, Act.CANCEL, Act.RETRACT)
_NOT_GIVEN = ("slot", "option")


@dataclass(frozen=True, kw_only=True)
class Reading:
    text: str
    """With sensitive values masked."""
    language: str
    acts: Mapping[Act, float] = field(default_factory=dict)
    """Each with how sure it is, from 0 to 1."""
    values: tuple[Value, ...] = ()
    """The acts' arguments. One of the kind `option` has the place of what it picks, in the list that its slot names."""
    left_over: tuple[Value, ...] = ()
    """Runs of words that nothing accounted for. The sentence may mark one as a `subject` or a `place`."""
    wording: tuple[Value, ...] = ()
    """Words that were taken for the act's own but are rare in it, so that a table may yet have them as values."""
    aspects: tuple[Value, ...] = ()
    """What it asks of a table's rows: the kinds `ask`, `lead`, `order` and `cue` of `values/aspects.py`."""
    greeting: str = ""
    """The "Good afternoon!" that opens a request, and says nothing of its subject."""
    bare_name: str = ""
    """The full name that is all of a reply to an answerer, though none was asked for. It may be anybody's."""
    lesson: Lesson | None = None
    is_request: bool = False
    """It asks for something, as opposed to giving a value."""
    is_question: bool = False
    continues: bool = False
    """It adds to the last request, as "and in Porto?" does."""
    leans: bool = False
    """It cannot be understood without the turns before it."""
    is_about_the_past: bool = False
    has_second_thoughts: bool = False
    """It takes something back, as "oh wait, Tuesday" does."""
    by: Literal["examples", "llm"] = "examples"
    answerer: str | None = None
    """Whom the LLM takes it to be for."""
    secrets: tuple[Value, ...] = field(default=(), repr=False)
    """The values that were masked. Only an answerer that asks for sensitive values is given them."""
    meaning: Vectors | None = field(default=None, repr=False, compare=False)
    """The text's vector, if reading it took one."""

    def does(self, *acts: Act, at_least: float = SURE) -> bool:
        return any(self.acts.get(act, 0) >= at_least for act in acts)

    def of_kind(self, *kinds: str) -> list[Value]:
        return [value for value in self.values if value.kind in kinds]

    def has_cue(self, *cues: str) -> bool:
        return any(each.kind == "cue" and each.value in cues for each in self.aspects)

    def pick(self, among: str) -> Value | None:
        return next((value for value in self.of_kind("option") if value.slot == among), None)

    @property
    def given(self) -> list[Value]:
        """The values that it gives, as opposed to the slots that it names and the options that it picks."""
        return [value for value in (*self.values, *self.secrets) if value.kind not in _NOT_GIVEN]

    @property
    def talk(self) -> Act | None:
        """The act to reply to, if the message is only about the conversation itself."""
        likely = {act for act, confidence in self.acts.items() if confidence >= LIKELY}
        likely -= {Act.TEACH}  # "forget that" is a lesson only if there is such a term
        if Act.REPEAT in likely:
            likely -= {Act.SIMPLER}  # "I don't get it, say that again"
        if self.does(*_FINISHING) and not self.is_request:  # "I must check who is coming, I'll finish later"
            likely = {act for act in likely if act in TALK or self.does(act)}
        if self.given or not likely or not TALK.issuperset(likely):
            return None
        # A clause that was not recognised may be a request, unless the visitor is plainly finishing.
        is_finishing = not likely.isdisjoint(_FINISHING) or (Act.THANK in likely and not self.left_over)
        may_ask = self.is_question or (self.is_request and bool(self.left_over) and Act.NOT_NOW not in likely)
        is_harmless = is_finishing or (Act.COMPLAIN in likely and not self.left_over and not self.is_request)
        if not TALK.union({Act.TEACH, Act.SIMPLER}).issuperset(self.acts) and (may_ask or not is_harmless):
            return None
        if likely == {Act.HELP} and self.left_over and len(self.acts) > 1:
            return None  # "my card was stolen, what do I do?" asks about the card
        return foremost(likely)

    @property
    def is_surely_talk(self) -> bool:
        """Each clause is, or else it asks for nothing and has no word that could name a subject."""
        if self.talk is None:
            return False
        may_ask = self.is_request and not self.does(*TALK)
        return min(self.acts.values()) >= SURE or not (self.left_over or may_ask)

    @property
    def may_cancel(self) -> bool:
        """It is only likely to, as "it won't start at all" is, which may as well be the text that a form asks for."""
        return self.talk in CALLING_OFF and not self.does(*CALLING_OFF)

    @property
    def yes_or_no(self) -> Literal["yes", "no"] | None:
        """As the reply to a question that has only those two."""
        assents = self.does(*ASSENT)
        dissents = self.does(*DISSENT, at_least=LIKELY)
        if dissents and not self.does(Act.YES):
            return "no"
        return "yes" if assents and not dissents else None
