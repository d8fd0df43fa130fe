"""A form's settings, and what each field asks and accepts."""

from dataclasses import dataclass
from typing import Self

from pydantic import Field, field_validator, model_validator

from ...faults import suggest
from ...language.values import KINDS, MASK, Value
from ...prompts.phrasebook import say, section
from ..settings import Localized, Section, Settings, Url, in_language


class FieldSettings(Section):
    type: str
    label: Localized | None = None
    ask: Localized | None = None
    min: float | None = None
    max: float | None = None
    sensitive: bool = False

    @field_validator("type")
    @classmethod
    def _known(cls, kind: str) -> str:
        if kind not in KINDS:
            raise ValueError(f"there is no field type '{kind}'. {suggest(kind, KINDS)}")
        return kind

    @model_validator(mode="after")
    def _sound_limits(self) -> Self:
        if self.type != "number" and (self.min, self.max) != (None, None):
            raise ValueError("only a number has min and max. Remove them, or write 'type: number'.")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("min is above max. Swap them.")
        return self


class Submit(Section):
    url: Url


class FormSettings(Settings):
    fields: dict[str, FieldSettings] = Field(min_length=1)
    submit: Submit | None = None
    done: Localized | None = None


class InvalidValueError(Exception):
    """Its message is for the visitor."""


@dataclass(frozen=True)
class FormField:
    name: str
    settings: FieldSettings

    def label(self, language: str) -> str:
        if self.settings.label:
            return in_language(self.settings.label, language)
        return section(language, "form").get(f"label_{self.name}", self.name.replace("_", " ").capitalize())

    def question(self, language: str) -> str:
        if self.settings.ask:
            return in_language(self.settings.ask, language)
        usual = section(language, "form").get(f"ask_{self.name}")
        question = usual or say(language, "form.ask", label=self.label(language).lower())
        return f"{question} {self._limits(language)}".strip()

    def read(self, text: str, language: str) -> Value:
        value = KINDS[self.settings.type].parse(text)
        if value is None:
            raise InvalidValueError(say(language, f"form.invalid_{self.settings.type}"))
        if not isinstance(value, str):
            low, high = self.settings.min, self.settings.max
            if (low is not None and value < low) or (high is not None and value > high):
                raise InvalidValueError(
                    say(language, "form.out_of_range") + (f" {self._limits(language)}" if self.settings.ask else "")
                )
            # Whole limits count things: nobody books two and a half seats.
            if isinstance(value, float) and low and high and low.is_integer() and high.is_integer():
                raise InvalidValueError(say(language, "form.not_whole"))
        return value

    def show(self, value: Value) -> str:
        return MASK if self.settings.sensitive else str(value)

    def _limits(self, language: str) -> str:
        given = {"min": self.settings.min, "max": self.settings.max}
        limits = {name: f"{limit:.12g}" for name, limit in given.items() if limit is not None}
        return say(language, f"form.limits_{'_'.join(limits)}", **limits) if limits else ""
