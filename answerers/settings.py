"""What an answerer is built from: its part of `bot.yaml`, and the bot around it."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, TypeVar
from urllib.parse import urlsplit

from babel.dates import get_date_format
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from ..clients.sources.files import File, UnreachableSourceError, read_source
from ..clients.sources.remote.addresses import AddedUrl, Site
from ..clients.sources.remote.source import Origin, RemoteSource, is_remote
from ..clients.sources.reports import SourceReport, collecting
from ..faults import Fault, Faults, SetupError, suggest
from ..language.encoder import Encoder
from ..locales import available, section

T = TypeVar("T")
_DEADLINE_SECONDS = 20
"""For one step of an answerer that has no `timeout` of its own."""
Added = File | AddedUrl | Site
"""A source from the console."""
SettingsText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


def known_language(language: str) -> str:
    if language not in available():
        raise ValueError(f"'{language}' is not a language here. {suggest(str(language), available())}")
    return language


def _by_language(value: Any) -> Any:
    if not isinstance(value, dict):
        return dict.fromkeys(available(), value)
    return {known_language(language): text for language, text in value.items()}


def _list_or_path(value: Any, as_list: ValidatorFunctionWrapHandler) -> Any:
    return value if isinstance(value, str) else as_list([] if value is None else value)


class Unquoted(str):
    """A number or boolean that `bot.yaml` has without quotes. Everywhere but in `Data`, it is text."""


def _typed(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _typed(part) for key, part in value.items()}
    if isinstance(value, list):
        return [*map(_typed, value)]
    return json.loads(value.lower()) if isinstance(value, Unquoted) else value


def web_address(url: str) -> str:
    with suppress(ValueError):  # its message may quote a password
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    raise ValueError("it is not a web address. Start it with http:// or https://, and percent-encode any password.")


Localized = Annotated[dict[str, SettingsText], BeforeValidator(_by_language), Field(min_length=1)]
"""One text, or `{en: ..., pt: ...}`."""
Lines = Annotated[list[SettingsText], WrapValidator(_list_or_path)]
"""A list. It may instead be the path of a file with one entry a line, which the bot's loader reads."""
Url = Annotated[str, AfterValidator(web_address)]
Data = Annotated[dict[str, Any], AfterValidator(_typed)]
"""A mapping that is passed on to other software, so its numbers and booleans are not text."""


def in_language(text: Localized, language: str) -> str:
    return text.get(language) or next(iter(text.values()))


def label_of(name: str, language: str) -> str:
    """What a visitor is shown for a field that has no label of its own."""
    return section(language, "form").get(f"label_{name}", name.replace("_", " ").capitalize())


def month_comes_first(locale: str | None) -> bool:
    """Whether 06/02 is in June. Without a locale the day comes first, as in most of the world."""
    return locale is not None and get_date_format("short", locale).pattern.startswith("M")


class SettingsSection(BaseModel):
    """A mapping in `bot.yaml`."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Submit(SettingsSection):
    url: Url


class Settings(SettingsSection):
    type: str
    description: Localized
    examples: Lines = Field(default_factory=list)
    fallback: SettingsText | None = None

    @property
    def files(self) -> list[Origin]:
        """The sources that the answerer is built from. It is built again when one of them changes."""
        files = [*getattr(self, "sources", ())]
        if isinstance(self.examples, str):
            files.append(self.examples)
        return files

    @property
    def additions(self) -> tuple[str, ...]:
        """The kinds of source that the console may add to it."""
        return ("upload", "url") if hasattr(self, "sources") else ()

    @property
    def deadline(self) -> float:
        return _DEADLINE_SECONDS


@dataclass(frozen=True)
class Setup:
    name: str
    assistant: str
    """What the assistant is called."""
    folder: Path
    """Paths in the settings are relative to this."""
    languages: tuple[str, ...]
    locale: str | None
    now: datetime
    """When the bot was loaded, in its own zone."""
    sections: Mapping[str, Mapping[str, Any]]
    """The sections of all the bot's answerers, by name, and not yet checked."""
    encoder: Encoder
    corpus_encoder: Encoder
    """The same vectors, cached on disk. For the operator's data only, never for what visitors type."""
    locate: Callable[..., tuple[Path, int | None]]
    is_serving: bool = False
    """A visitor may be waiting, so what can be done without is fetched in the background."""
    stale: list[str] = field(default_factory=list)
    """`read` notes here each fault for which it fell back on a last good copy."""
    added: Sequence[Added] = ()
    """The sources from the console, which `read` takes after `sources`."""
    reports: dict[Origin | Added, SourceReport] = field(default_factory=dict)
    """`read` notes here what each source came to."""

    @property
    def month_first(self) -> bool:
        return month_comes_first(self.locale)

    @property
    def known_month_first(self) -> bool | None:
        """None if neither the locale nor the language settles it, as English alone does not."""
        is_settled = self.locale or self.languages[0] != "en"
        return self.month_first if is_settled else None

    def callee(self, kind: str, setting: str, chosen: str | None) -> str | None:
        """The answerer that a setting names. Unset, it is the one named as the setting, or the only one of its type."""
        # A form that looks something up submits nothing, so it cannot sign anyone up.
        names = [name for name, each in self.sections.items() if each.get("type") == kind and not each.get("lookup")]
        if chosen is None and setting in names:
            return setting
        if chosen is None:
            return names[0] if len(names) == 1 else None
        if chosen in names:
            return chosen
        if chosen == "none":
            return None
        fix = suggest(chosen, [*names, "none"])
        raise SetupError(self.fault(f"There is no {kind} named '{chosen}'.", fix, setting))

    def fault(self, problem: str, fix: str, *keys: str | int) -> Fault:
        """A fault at the line of `bot.yaml` that these keys lead to, within this answerer's section."""
        return Fault(problem, fix, *self.locate("answerers", self.name, *keys))

    def read(
        self,
        sources: Sequence[Origin],
        parse: Callable[[File], T],
        key: str = "sources",
        keep: Callable[[Path], bool] = lambda path: True,
    ) -> list[T]:
        """Parses each file of the answerer's `sources`, and raises the faults of all of them together.

        `keep` chooses among the files of a folder or a pattern."""
        parsed: list[T] = []
        faults = Faults()
        for index, source in enumerate(sources):
            with faults:
                parsed += self._reported(source, parse, keep, self.locate("answerers", self.name, key, index))
        from_the_console = self.added if key == "sources" else ()
        for added in from_the_console:
            try:
                parsed += self._reported(added, parse, keep)
            except SetupError as error:  # it was sound when it was added, and must not hold back the rest of the bot
                self.stale.append(f"{error} It is left out.")
        faults.raise_any()
        return parsed

    def _reported(
        self,
        source: Origin | Added,
        parse: Callable[[File], T],
        keep: Callable[[Path], bool],
        place: tuple[Path | None, int | None] = (None, None),
    ) -> list[T]:
        report = SourceReport()
        self.reports[source] = report
        try:
            with collecting(report.warnings):
                parsed = [parse(source)] if isinstance(source, File) else self._read(source, parse, keep, report)
        except UnreachableSourceError as error:
            report.fault = f"{error.problem} {error.fix}"
            may_pass = not isinstance(source, File) and is_remote(source)
            raise SetupError(Fault(error.problem, error.fix, *place, may_pass=may_pass)) from None
        except SetupError as error:
            report.fault = str(error)
            raise
        report.files = sum(each is not None for each in parsed)
        return parsed

    def _read(
        self, source: Origin, parse: Callable[[File], T], keep: Callable[[Path], bool], report: SourceReport
    ) -> list[T]:
        if is_remote(source):
            remote = RemoteSource(source).read(parse)
            self.stale.extend(remote.stale)
            report.fault = next(iter(remote.stale), None)
            return remote.results
        parsed: list[T] = []
        faults = Faults()
        for file in read_source(str(source), self.folder, keep):
            with faults:
                parsed.append(parse(file))
        faults.raise_any()
        return parsed
