"""Chit-chat, from an operator's AIML and optionally the LLM, that leads back to what the assistant is for."""

from ..contract import AnswererType
from .answerer import SmallTalk, SmallTalkSettings

TYPE = AnswererType(SmallTalkSettings, SmallTalk)
