"""What an operator is shown of each source."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, Field

from ..answerers.capabilities import Describing
from ..answerers.settings import Added
from ..clients.sources.files import File
from ..clients.sources.remote.addresses import place_of
from ..clients.sources.remote.source import Origin, RemoteSource, is_remote, remote_among
from ..clients.sources.reports import SourceReport
from ..controller.bot.additions import Addition
from ..controller.bot.bot import Bot, Member
from ..language.text import encodable
from .jobs import BackgroundJob

SourceState = Literal["read", "faulty", "checking", "refused", "loading", "unused"]


class SourceView(BaseModel):
    id: str | None = Field(default=None, description="Only one that was added in the console has it.")
    answerer: str
    name: str
    kind: Literal["path", "upload", "url", "site"]
    state: SourceState
    refreshed: datetime | None = Field(default=None, description="When it was last read, or asked of its server.")
    files: int = Field(default=0, description="The files or pages that were read from it.")
    warnings: list[str] = []
    fault: str | None = None


class AnswererView(BaseModel):
    name: str
    type: str
    takes: list[str] = Field(description="The kinds of source that can be added to it.")
    fault: str | None = Field(description="One that no single source has.")
    warnings: list[str]
    read: list[str] = Field(description="Its documents and passages, or its columns. A detail starts with a space.")
    sources: list[SourceView]


def view_of(member: Member, bot: Bot, added: Sequence[Addition], checks: Sequence[BackgroundJob]) -> AnswererView:
    in_use: dict[Origin | Added, Addition] = {
        each.source(member.settings, bot.settings): each for each in _own(member, bot.added)
    }
    sources = [_read(member, source, report, in_use.get(source)) for source, report in member.reports.items()]
    sources += [view_of_addition(each, "loading") for each in _own(member, added) if each not in bot.added]
    sources += [_checked(check) for check in checks if check.about["answerer"] == member.name]
    of_sources = {warning for report in member.reports.values() for warning in report.warnings}
    is_explained = any(source.state == "faulty" for source in sources)
    return AnswererView(
        name=member.name,
        type=member.settings.type,
        takes=[*member.settings.additions],
        fault=None if is_explained else fault_of(member),
        warnings=[_without_secret_urls(warning, member) for warning in member.warnings if warning not in of_sources],
        read=[*map(encodable, member.answerer.describe())] if isinstance(member.answerer, Describing) else [],
        sources=sources,
    )


def view_of_addition(addition: Addition, state: SourceState) -> SourceView:
    name = label_of(addition)
    return SourceView(id=addition.id, answerer=addition.answerer, name=name, kind=addition.kind, state=state)


def label_of(addition: Addition) -> str:
    return addition.name if addition.kind == "upload" else place_of(addition.name)


def name_of(origin: Origin) -> str:
    """The name to show for a source in bot.yaml. A URL shows only its host, as its path may be a secret."""
    if not is_remote(origin):
        return str(origin)
    source = RemoteSource(origin)
    return source.place if source.is_site else urlsplit(source.place).netloc


def fault_of(member: Member) -> str | None:
    fault = member.current_fault()
    return fault and _without_secret_urls(fault, member)


def _own(member: Member, added: Sequence[Addition]) -> list[Addition]:
    return [each for each in added if each.answerer == member.name and each.suits(member.settings)]


def _read(member: Member, source: Origin | Added, report: SourceReport, addition: Addition | None) -> SourceView:
    refreshed = member.built_at
    warnings = report.warnings
    fault = report.fault
    if isinstance(source, File):
        kind = "upload"
        name = source.name
    elif not is_remote(source):
        kind = "path"
        name = name_of(source)
    else:
        remote = RemoteSource(source)
        status = remote.status
        kind = "site" if remote.is_site else "url"
        name = remote.place if addition else name_of(source)
        refreshed = datetime.fromtimestamp(status.checked, UTC)
        warnings = [*status.warnings, *warnings]
        if status.problem and not fault:
            fault = f"{status.problem} Its last good copy is in use. {status.fix}"
    return SourceView(
        id=addition.id if addition else None,
        answerer=member.name,
        name=name,
        kind=kind,
        state="faulty" if fault else "read",
        refreshed=refreshed,
        files=report.files,
        warnings=[_without_secret_urls(warning, member) for warning in dict.fromkeys(warnings) if warning != fault],
        fault=_without_secret_urls(fault, member) if fault else None,
    )


def _checked(check: BackgroundJob) -> SourceView:
    if check.state == "running":
        return SourceView(id=check.id, state="checking", **check.about)
    fault = check.about.get("refusal", "The check did not finish. Add it again.")
    return SourceView(id=check.id, state="refused", fault=fault, **check.about)


def _without_secret_urls(text: str, member: Member) -> str:
    """The text with each of the member's URLs replaced by the name that may be shown."""
    for origin in member.settings.files:
        for source in remote_among([origin]):
            text = text.replace(source.place, name_of(origin))
    return encodable(text)
