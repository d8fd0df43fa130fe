"""The folders that `tertulia init` makes."""

import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from ...answerers.settings import web_address
from ...clients.sources.documents import read_sections
from ...clients.sources.files import UnreachableSourceError
from ...clients.sources.remote.addresses import Site
from ...clients.sources.remote.source import RemoteSource
from ...clients.sources.remote.summaries import PageSummary, summary_of
from ...faults import Fault, SetupError
from ...language.text import shorten, vocabulary, words
from ...locales import LANGUAGES
from ...prompts.templates import VARIABLES, Template
from .loading import DEMO

_LONGEST_NAME = 60
_LONGEST_DESCRIPTION = 300
_CHANNELS = "channels: {rasa: false}  # Rasa's webhook needs no token, so turn it on only if a client uses it"
_SITE_BOT = """\
# Edit this file, then run `tertulia check .`
name: {name}
languages: [{language}]  # {language_note}
refresh_minutes: 60  # how often the site is asked what has changed
{channels}

answerers:
  site:
    type: explainer
    description: {description}
    sources:  # files, folders and other addresses may be listed too
      - site: {address}
    # Addresses that match are never fetched:
    # exclude: ["*/tags/*", "*.pdf"]
"""


def copy_demo(folder: Path) -> None:
    """The built-in prompts are copied too, so that they are there to edit."""
    with _new_folder(folder):
        skipped = shutil.ignore_patterns("__*", ".*")
        shutil.copytree(DEMO, folder, ignore=skipped, copy_function=shutil.copyfile, dirs_exist_ok=True)
        settings = (DEMO / "bot.yaml").read_text(encoding="utf-8")
        settings = settings.replace("\nanswerers:", f"{_CHANNELS}\n\nanswerers:")
        (folder / "bot.yaml").write_text(settings, encoding="utf-8")
        (folder / "prompts").mkdir()
        for name in VARIABLES:
            (folder / "prompts" / f"{name}.j2").write_text(Template.built_in(name).source, encoding="utf-8")


def make_site_bot(folder: Path, address: str) -> None:
    """The site is read first, so one that cannot be leaves nothing behind, and the bot starts on its copy."""
    address = address.strip() if "://" in address else f"https://{address.strip()}"
    with _new_folder(folder):
        text = _site_bot(address, _read_site(address))
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "bot.yaml").write_text(text, encoding="utf-8")


@contextmanager
def _new_folder(folder: Path) -> Iterator[None]:
    try:
        if folder.exists() and any(not entry.name.startswith(".") for entry in folder.iterdir()):
            raise SetupError(Fault("This folder is not empty.", "Name a new one.", folder))
        yield
    except OSError as error:
        raise SetupError(Fault(f"Cannot write here: {error.strerror}.", "Name another folder.", folder)) from None


def _read_site(address: str) -> PageSummary:
    try:
        source = RemoteSource(Site(web_address(address)))
    except ValueError as error:
        raise SetupError(Fault(f"In --site, {error}", "")) from None
    source.refresh()
    if source.status.problem:
        raise SetupError(Fault(source.status.problem, source.status.fix))
    try:
        source.read(read_sections)
    except UnreachableSourceError as error:
        raise SetupError(Fault(error.problem, error.fix)) from None
    return summary_of(source.first_download())


def _site_bot(address: str, start: PageSummary) -> str:
    tag = start.language.lower().replace("_", "-")
    language = tag.partition("-")[0].strip()
    language = language if language in LANGUAGES else "en"
    name = _site_name(start.title, language) or str(urlsplit(address).hostname)
    return _SITE_BOT.format(
        name=_quoted(shorten(name, _LONGEST_NAME)),
        language=language,
        language_note=f"the first is the default; Tertulia has {', '.join(LANGUAGES)}",
        description=_quoted(shorten(start.description or name, _LONGEST_DESCRIPTION)),
        address=_quoted(address),
        channels=_CHANNELS,
    )


def _site_name(title: str, language: str) -> str:
    """Finds "Spoke & Chain" in a title such as "Home | Spoke & Chain" or "Spoke & Chain - bikes in Bristol"."""
    names = re.split(r" [|–—·-] ", title)
    return next((name for name in names if not vocabulary(language, "front_page").issuperset(words(name))), "")


def _quoted(text: str) -> str:
    return json.dumps("".join(filter(str.isprintable, text)), ensure_ascii=False)
