"""A source that an operator has added to an answerer in the console."""

import hashlib
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from ...answerers.settings import Added, Settings
from ...clients.sources.files import File
from ...clients.sources.remote.addresses import AddedUrl, Site
from .settings import BotSettings

_ID_LENGTH = 20


class Addition(BaseModel, frozen=True):
    answerer: str
    kind: Literal["upload", "url", "site"]
    name: str
    """The file's name, or the address."""
    time: datetime
    content: bytes = Field(default=b"", exclude=True, repr=False)

    @property
    def id(self) -> str:
        """A later addition with the same id replaces this one."""
        return hashlib.sha256(f"{self.answerer} {self.name}".encode()).hexdigest()[:_ID_LENGTH]

    def source(self, section: Settings, settings: BotSettings) -> Added:
        if self.kind == "upload":
            return File(self.name, f"uploads/{self.name}", self.content)
        if self.kind == "url":
            return AddedUrl(self.name, settings.private_networks)
        excluded = tuple(getattr(section, "exclude", ()))
        return Site(self.name, excluded, private_networks=settings.private_networks)

    def suits(self, section: Settings) -> bool:
        return self.kind in section.additions
