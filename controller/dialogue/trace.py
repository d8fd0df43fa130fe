"""The record of a turn. It holds no sensitive value."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field

from ...plugin import Reading
from ..interpreter.asking import LLMCall


class Proposed(BaseModel):
    rule: str
    preference: str
    reason: str
    note: str


class Fired(Proposed):
    sets: list[str]
    error: str
    lost: list[Proposed]
    ms: float


class Change(BaseModel):
    slot: str
    before: str
    after: str


class Trace(BaseModel):
    turn: int
    kind: str = "message"
    time: datetime
    text: str = ""
    reading: Reading | None = None
    corrected: str | None = None
    language: str = ""
    decision: str | None = None
    answerer: str | None = None
    confidence: float | None = None
    basis: str = ""
    """What Redirection went by. It is empty if another rule chose."""
    scores: dict[str, float] = {}
    meaning: Any = Field(default=None, exclude=True)
    """The message's vector, which is not stored here."""
    unanswered: bool = False
    failed: bool = False
    """The assistant could not help, did not follow, or was told that it had misunderstood."""
    handoff: str | None = None
    by: str | None = None
    """The member of staff whose action this turn is."""
    prompts: dict[str, int] = {}
    """The version of each prompt that was in use. Version 0 is the file's."""
    changes: list[Change] = []
    rules: list[Fired] = []
    llm_calls: list[LLMCall] = []
    replies: list[str] = []
    error: str | None = None
    shed: bool = False
    """The turn went without the LLM, because the queue was long."""
    ms: float = 0

    @property
    def refused(self) -> bool:
        """The assistant said that it could not help, or did not follow."""
        return self.failed or self.decision == "clarify"

    @property
    def why(self) -> str:
        return " ".join(dict.fromkeys(rule.reason for rule in self.rules if rule.reason))
