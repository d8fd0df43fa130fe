"""How the assistant comes across, and when it speaks unasked. Neither touches what an answerer says."""

from string import Formatter
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ...answerers.settings import Localized, SettingsSection, SettingsText
from ...faults import suggest
from ...language.text import word_set
from ...locales import section

_SECONDS_IN_A_WEEK = 7 * 24 * 3600
Seconds = Annotated[float, Field(gt=0, le=_SECONDS_IN_A_WEEK)] | None
_OWN_PHRASES = word_set("""
    greeting abilities thanks goodbye acknowledgement decline clarify resume no_answer unavailable offer_more
    nudge close
""")


def _blanks(phrase: str) -> set[str]:
    try:
        return {name + spec for _, name, spec, _ in Formatter().parse(phrase) if name is not None and spec is not None}
    except ValueError:
        raise ValueError(f"“{phrase}” has a lone brace. Double it, or take it out.") from None


def _phrases(own: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
    usual = {key: section("en", "dialogue")[key] for key in _OWN_PHRASES}
    for key, texts in own.items():
        if key not in usual:
            raise ValueError(f"there is no phrase '{key}'. {suggest(key, usual)}")
        used = {blank for text in texts.values() for blank in _blanks(text)}
        if extra := used - _blanks(usual[key]):
            raise ValueError(f"'{key}' has no {{{extra.pop()}}}. Its usual form is “{usual[key]}”")
        if key == "resume" and not all("{question}" in text for text in texts.values()):
            raise ValueError("'resume' must say the {question} that is still open.")
    return own


class Persona(SettingsSection):
    name: SettingsText | None = None
    tone: Literal["plain", "formal", "playful"] = "plain"
    phrases: Annotated[dict[str, Localized], AfterValidator(_phrases)] = Field(default_factory=dict)
    traits: list[Literal["inquisitive", "forthcoming"]] = Field(default_factory=list)

    def phrase(self, language: str, key: str) -> str:
        """A phrase of the section `dialogue`: the bot's own, or else its tone's, or else the usual one."""
        own = self.phrases.get(key, {}).get(language)
        return own or section(language, "tones").get(f"{self.tone}_{key}") or section(language, "dialogue")[key]


class Initiative(SettingsSection):
    greet_after: Seconds = None
    nudge_after: Seconds = None
    close_after: Seconds = None
    quiz: SettingsText | None = None

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.nudge_after and self.close_after and self.close_after <= self.nudge_after:
            raise ValueError("close_after comes no later than nudge_after. Both count from the start of the silence.")
        return self
