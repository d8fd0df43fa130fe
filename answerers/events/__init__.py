"""Searches a programme of events, and confirms attendance."""

from ..contract import AnswererType
from .answerer import Events, EventsSettings

TYPE = AnswererType(EventsSettings, Events)
