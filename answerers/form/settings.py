from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from ...faults import suggest
from ...language.values.shapes import SHAPES
from ..outside.settings import Headers, ServiceUrl
from ..settings import Localized, Settings, SettingsSection, SettingsText, Submit
from .lookup_reply import RESULT, variables_in
from .lookup_url import blanks_in, with_safe_blanks

PICKED_TYPES = ("yes_no", "choice", "choices")
_TYPES = ("text", "name", "number", *SHAPES, "date", "date_of_birth", "time", *PICKED_TYPES)


def _known_type(kind: str) -> str:
    if kind not in _TYPES:
        raise ValueError(f"there is no field type '{kind}'. {suggest(kind, _TYPES)}")
    return kind


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _labelled(value: Any) -> Any:
    return {str(option): option for option in value} if isinstance(value, list) else value


class FieldSettings(SettingsSection):
    type: Annotated[list[Annotated[str, AfterValidator(_known_type)]], BeforeValidator(_listed), Field(min_length=1)]
    label: Localized | None = None
    ask: Localized | None = None
    why: Localized | None = None
    options: Annotated[dict[str, Localized], BeforeValidator(_labelled)] = Field(default_factory=dict)
    min: float | None = None
    max: float | None = None
    optional: bool = False
    when: dict[str, Annotated[list[SettingsText], BeforeValidator(_listed)]] = Field(default_factory=dict)
    sensitive: bool = False

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        kind = self.type[0]
        if len(self.type) > 1 and not all(each in (*SHAPES, "number") for each in self.type):
            raise ValueError("only types with a fixed shape, such as [cpf, ssn], can be listed. Keep one.")
        if kind != "number" and (self.min, self.max) != (None, None):
            raise ValueError("only a number has min and max. Remove them, or write 'type: number'.")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("min is above max. Swap them.")
        if (kind in ("choice", "choices")) != bool(self.options):
            raise ValueError("'choice' and 'choices' need options, and no other type has them. Write options: [a, b].")
        if self.sensitive and kind in PICKED_TYPES:
            raise ValueError("a pick among options cannot be hidden. Use 'type: text', or remove 'sensitive'.")
        return self


class Lookup(SettingsSection):
    url: Annotated[ServiceUrl, AfterValidator(with_safe_blanks)] = Field(repr=False)
    headers: Headers = Field(default_factory=dict, repr=False)
    timeout: float = Field(10, gt=0, le=60)
    reply: Localized
    not_found: Localized | None = None


class FormSettings(Settings):
    fields: dict[str, FieldSettings] = Field(min_length=1)
    submit: Submit | None = None
    done: Localized | None = None
    lookup: Lookup | None = None

    @property
    def deadline(self) -> float:
        return self.lookup.timeout if self.lookup else super().deadline

    @field_validator("lookup")
    @classmethod
    def _lookup_fits_the_form(cls, lookup: Lookup | None, info: ValidationInfo) -> Lookup | None:
        if lookup is None or "fields" not in info.data:
            return lookup
        fields = [*info.data["fields"]]
        if info.data.get("submit") or info.data.get("done"):
            raise ValueError("nothing is submitted. Remove 'submit' and 'done', or make them a form of their own.")
        if RESULT in fields:
            raise ValueError(f"'{RESULT}' is what the service answers. Give that field another name.")
        in_replies = {name for reply in lookup.reply.values() for name in variables_in(reply)} - {RESULT}
        for name in (*blanks_in(lookup.url), *sorted(in_replies)):
            if name not in fields:
                raise ValueError(f"there is no field '{name}'. {suggest(name, [*fields, RESULT])}")
        return lookup

    @field_validator("fields")
    @classmethod
    def _conditions_can_hold(cls, fields: dict[str, FieldSettings]) -> dict[str, FieldSettings]:
        earlier: dict[str, FieldSettings] = {}
        for name, field in fields.items():
            for other, wanted in field.when.items():
                if other not in earlier:
                    raise ValueError(
                        f"'{name}' depends on '{other}', which is not an earlier field. Move or rename it."
                    )
                is_yes_or_no = earlier[other].type == ["yes_no"]
                possible = ["yes", "no", "true", "false"] if is_yes_or_no else earlier[other].options
                if wrong := next((value for value in wanted if possible and value not in possible), None):
                    raise ValueError(f"'{name}' waits for '{other}' to be '{wrong}'. {suggest(wrong, possible)}")
            earlier[name] = field
        return fields
