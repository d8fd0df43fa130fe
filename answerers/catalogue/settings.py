from pydantic import Field

from ...clients.sources.remote.source import Origin
from ..rows.seats import BookingLimits
from ..settings import Settings, SettingsSection, SettingsText, Submit


class TableSettings(SettingsSection):
    form: SettingsText | None = None
    name: SettingsText | None = None
    """The column that names a row."""
    ignore: list[SettingsText] = Field(default_factory=list)
    words: dict[str, list[SettingsText]] = Field(default_factory=dict)
    """What else visitors call the table, a column or a value."""


class CatalogueSettings(Settings):
    sources: list[SettingsText] = Field(min_length=1)
    form: SettingsText | None = None
    tables: dict[str, TableSettings] = Field(default_factory=dict)
    plans: SettingsText | None = None
    policy: SettingsText | None = None
    submit: Submit | None = None
    booking: BookingLimits = BookingLimits()

    @property
    def files(self) -> list[Origin]:
        return [*super().files, *filter(None, [self.plans, self.policy])]
