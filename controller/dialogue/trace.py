"""The record of a turn. It holds no sensitive value, and none of an answerer's state."""

from datetime import datetime

from pydantic import BaseModel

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


class Trace(BaseModel):
    turn: int
    time: datetime
    text: str = ""
    corrected: str | None = None
    language: str = ""
    decision: str | None = None
    answerer: str | None = None
    confidence: float | None = None
    rules: list[Fired] = []
    llm_calls: list[LLMCall] = []
    replies: list[str] = []
    error: str | None = None
    shed: bool = False
    """It went without the LLM, because the queue was long."""
    ms: float = 0

    @property
    def why(self) -> str:
        return " ".join(dict.fromkeys(rule.reason for rule in self.rules if rule.reason))
