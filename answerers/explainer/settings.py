from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field, PlainValidator, TypeAdapter

from ...clients.sources.remote.addresses import Site
from ...clients.sources.remote.source import Origin
from ...faults import suggest
from ..settings import Settings, SettingsSection, SettingsText, Url


class _SiteEntry(SettingsSection):
    site: Url
    max_pages: int = Field(Site.max_pages, gt=0)
    max_minutes: float = Field(Site.max_minutes, gt=0)


def _origin(entry: Any) -> Origin:
    """Reads a path, a URL or a `site` entry. A pydantic union would report each fault once for each of those."""
    if not isinstance(entry, dict):
        return TypeAdapter(SettingsText).validate_python(entry)
    if unknown := [str(key) for key in entry if key not in _SiteEntry.model_fields]:
        raise ValueError(f"there is no key '{unknown[0]}'. {suggest(unknown[0], _SiteEntry.model_fields)}")
    given = _SiteEntry.model_validate(entry)
    return Site(given.site, max_pages=given.max_pages, max_minutes=given.max_minutes)


class ExplainerSettings(Settings):
    sources: list[Annotated[Origin, PlainValidator(_origin)]] = Field(min_length=1)
    exclude: list[SettingsText] = Field(default_factory=list)
    wording: Literal["source", "llm"] = "source"

    @property
    def origins(self) -> list[Origin]:
        """The sources, each site with what it must not fetch."""
        return [*map(self._with_exclusions, self.sources)]

    @property
    def files(self) -> list[Origin]:
        return [*map(self._with_exclusions, super().files)]

    @property
    def additions(self) -> tuple[str, ...]:
        return (*super().additions, "site")

    def _with_exclusions(self, origin: Origin) -> Origin:
        return replace(origin, exclude=tuple(self.exclude)) if isinstance(origin, Site) else origin
