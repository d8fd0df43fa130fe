from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

LONGEST_SECONDS = 60


class AudioError(Exception):
    """Its message is for whoever sent the audio."""

    def __init__(self, message: str, is_too_long: bool = False) -> None:
        super().__init__(message)
        self.is_too_long = is_too_long


@dataclass(frozen=True)
class Transcription:
    text: str
    language: str
    seconds: float


class Transcriber(Protocol):
    def transcribe(self, audio: bytes, languages: Sequence[str], prompt: str | None) -> Transcription:
        """It blocks, and takes the likeliest of the languages."""
        ...
