"""Builds a `Bot` from a folder, and names every fault in it."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from ...answerers.contract import Answerer, AnswererType
from ...answerers.registry import BuiltInTypes
from ...answerers.settings import Added, Settings, Setup, month_comes_first
from ...clients.encoder.cached import CachedEncoder
from ...clients.encoder.loading import load_encoder
from ...clients.llm.contract import LLM
from ...clients.models.dictionary import load_dictionary
from ...clients.sources.files import File, UnreachableSourceError, read_file
from ...clients.sources.remote.source import Origin, remote_among
from ...clients.sources.reports import collecting
from ...faults import Fault, Faults, SetupError, suggest
from ...language.spelling import Speller
from ...locales import LANGUAGES, Locales, current, use
from .additions import Addition
from .bot import Bot, Member, routable
from .document import Document, Key
from .fetching import Purpose, Unavailable, fetch_for
from .learning import examples_of, fit_once, learn
from .locale_files import read_locales
from .reading import learn_to_read, why_unusable
from .relearning import relearn
from .settings import BotSettings
from .stamps import stamp
from .teachings import KINDS, TaughtReading, Teachings, read_teachings
from .templates import load_templates

log = logging.getLogger(__name__)
DEMO = Path(__file__).parents[2] / "demo"


def read_settings(path: Path) -> BotSettings:
    """The top level alone, which needs no model."""
    document = _document(path)
    return document.validate(BotSettings, document.data)


def load_bot(
    path: Path,
    now: datetime,
    llm: LLM | None = None,
    types: Mapping[str, AnswererType] | None = None,
    previous: Bot | None = None,
    purpose: Purpose = Purpose.MEASURE,
    added: tuple[Addition, ...] = (),
) -> Bot:
    """With a `previous` bot, its answerers are kept where their data has not changed, or no longer loads."""
    document = _document(path)
    types = BuiltInTypes() if types is None else types
    folder = document.path.parent

    # First what needs no model, so that a typo does not wait for a download.
    faults = Faults()
    settings = None
    templates = {}
    sections = {}
    with faults:
        settings = document.validate(BotSettings, document.data)
    for name, section in _answerer_sections(document).items():
        with faults:
            sections[name] = _validate_section(document, name, section, types)
    watched = [
        document.path.name,
        "prompts",
        "locales",
        *(kind.file_name() for kind in KINDS),
        *(source for section in sections.values() for source in section.files),
    ]
    watched += [settings.out_of_scope] if settings and isinstance(settings.out_of_scope, str) else []
    if settings:
        for name, section in sections.items():
            watched += _addresses_among(_added_to(name, section, settings, added))
        fetch_for(purpose, watched, settings.refresh_minutes)
    before_reading = stamp(watched, folder)
    with faults:
        templates = load_templates(folder)
    if settings is None:
        raise faults.error()

    members = {}
    declined = []
    taught = Teachings()
    with faults:
        taught = read_teachings(folder)
    with faults:
        declined = _lines(settings.out_of_scope, document, "out_of_scope")
    for name, section in sections.items():
        with faults:
            setup = replace(
                _setup(name, document, settings, now),
                is_serving=purpose.can_wait,
                added=_added_to(name, section, settings, added),
            )
            earlier = previous.members.get(name) if previous else None
            members[name] = _member(section, types[section.type], setup, document, settings, earlier, purpose)
    faults.raise_any()
    if (quiz := settings.initiative.quiz) and not _may_hold_quiz(members.get(quiz)):
        problem = f"There is no answerer '{quiz}' that can hold a quiz."
        place = document.locate("initiative", "quiz")
        raise SetupError(Fault(problem, "Name one that talks about a single text.", *place))

    vocabulary = [
        text
        for member in members.values()
        for text in (*member.description.values(), *member.examples, *member.offer.examples, *member.offer.vocabulary)
    ]
    dictionaries = {language: load_dictionary(language) for language in settings.languages}
    speller = Speller(vocabulary, dictionaries.values(), settings.languages)
    is_month_first = month_comes_first(settings.locale)
    for reading in taught.readings:
        if cause := why_unusable(reading, members):
            log.warning("%s: The reading of '%s' is not in use. %s", TaughtReading.file_name(), reading.text, cause)
    examples = examples_of(routable(members), declined)
    bot = Bot(
        settings=settings,
        file=document.path,
        watched=watched,
        stamp=before_reading,
        members=members,
        templates=templates,
        llm=llm,
        added=added,
        examples=examples,
        taught=Teachings(labels=taught.labels),
        classifier=learn(examples, taught.labels, routable(members), settings.languages, fit_once),
        reader=learn_to_read(members, settings.languages, speller),
        speller=speller,
        dictionaries=dictionaries,
        locales=current(),
        month_first_in=str(settings.locale).partition("_")[0] if is_month_first else None,
    )
    return relearn(bot, taught, wait_for_models=not purpose.can_wait)


def load_answerer(path: Path, name: str, now: datetime, without: str | None = None) -> Answerer:
    """One alone, and if need be as if it lacked one of its settings."""
    document = _document(path)
    types = BuiltInTypes()
    settings = document.validate(BotSettings, document.data)
    kept = {key: value for key, value in settings.answerers[name].items() if key != without}
    section = _validate_section(document, name, kept, types)
    return types[section.type].build(section, _setup(name, document, settings, now))


def check_addition(bot: Bot, others: Sequence[Addition], addition: Addition) -> None:
    """Builds its answerer with it, and raises whatever keeps it from being used."""
    name = addition.answerer
    section = bot.members[addition.answerer].settings
    source = addition.source(section, bot.settings)
    for remote in remote_among(_addresses_among([source])):
        remote.refresh(quietly=True)
        if (status := remote.status).problem:  # though there may be a copy from when it was added before
            raise SetupError(Fault(status.problem, status.fix))
    added = _added_to(name, section, bot.settings, [*others, addition])
    setup = replace(_setup(name, Document(bot.file), bot.settings, addition.time), is_serving=True, added=added)
    BuiltInTypes()[section.type].build(section, setup)
    if fault := setup.reports[source].fault:
        raise SetupError(Fault(fault, ""))


def _added_to(name: str, section: Settings, settings: BotSettings, added: Sequence[Addition]) -> list[Added]:
    return [each.source(section, settings) for each in added if each.answerer == name and each.suits(section)]


def _addresses_among(added: Sequence[Added]) -> list[Origin]:
    return [source for source in added if not isinstance(source, File)]


def _may_hold_quiz(member: Member | None) -> bool:
    return member is not None and (member.offer.nudges or isinstance(member.answerer, Unavailable))


def _document(path: Path) -> Document:
    """The bot's languages are put in use first, since its settings may name one that its own folder adds."""
    document = Document(path / "bot.yaml" if path.is_dir() else path)
    own = read_locales(document.path.parent)
    listed = document.data.get("languages") if isinstance(document.data, dict) else None
    usable = [each for each in listed if each in (*LANGUAGES, *own)] if isinstance(listed, list) else []
    use(Locales(tuple(usable), own))
    return document


def _setup(name: str, document: Document, settings: BotSettings, now: datetime) -> Setup:
    encoder = load_encoder(settings.languages)
    return Setup(
        name=name,
        assistant=settings.persona.name or settings.name,
        folder=document.path.parent,
        languages=settings.languages,
        locale=settings.locale,
        now=now.astimezone(ZoneInfo(settings.timezone)),
        sections=settings.answerers,
        encoder=encoder,
        corpus_encoder=CachedEncoder(encoder),
        locate=document.locate,
    )


def _member(
    section: Settings,
    kind: AnswererType,
    setup: Setup,
    document: Document,
    settings: BotSettings,
    earlier: Member | None,
    purpose: Purpose,
) -> Member:
    sources = [*section.files, *_addresses_among(setup.added)]
    built_from = (section, settings, current(), setup.added, stamp(sources, setup.folder))
    if earlier and earlier.built_from == built_from and not earlier.fault:
        return earlier
    faults = Faults()
    examples = []
    warnings = []
    with faults:
        examples = _lines(section.examples, document, "answerers", setup.name, "examples")
    with faults, collecting(warnings):
        answerer = kind.build(section, setup)
        if not faults.error().faults:
            fault = "\n".join(setup.stale) or None
            return Member(
                setup.name, section, examples, answerer, built_from, setup.now, fault, setup.reports, warnings
            )
    has_data = earlier is not None and not isinstance(earlier.answerer, Unavailable)
    if purpose.can_wait and not has_data and all(fault.may_pass for fault in faults.error().faults):
        log.warning("%s '%s' is unavailable until that mends, and it will be tried again.", faults.error(), setup.name)
        return Member(
            setup.name, section, examples, Unavailable(), built_from, setup.now, str(faults.error()), setup.reports
        )
    if earlier is None or earlier.settings != section:  # new settings may hide what the old ones show
        raise faults.error()
    log.error("%s The last good data of '%s' stays in use.", faults.error(), setup.name)
    return replace(earlier, fault=str(faults.error()), reports=setup.reports)


def _answerer_sections(document: Document) -> dict[str, dict[str, object]]:
    """As many as can be told apart, even if the top level has faults of its own."""
    sections = document.data.get("answerers") if isinstance(document.data, dict) else None
    if not isinstance(sections, dict):
        return {}
    return {name: section for name, section in sections.items() if isinstance(section, dict)}


def _validate_section(
    document: Document, name: str, section: dict[str, object], types: Mapping[str, AnswererType]
) -> Settings:
    kind = str(section.get("type") or "")
    if kind not in list(types):
        problem = f"There is no answerer type '{kind}'." if kind else f"'{name}' has no 'type'."
        raise SetupError(Fault(problem, suggest(kind, types), *document.locate("answerers", name, "type")))
    settings = document.validate(types[kind].settings, section, "answerers", name)
    others = [*(other for other in _answerer_sections(document) if other != name), "none"]
    if settings.fallback and settings.fallback not in others:
        problem = f"There is no other answerer '{settings.fallback}'."
        place = ("answerers", name, "fallback")
        raise SetupError(Fault(problem, suggest(settings.fallback, others), *document.locate(*place)))
    return settings


def _lines(given: Sequence[str] | str, document: Document, *keys: Key) -> list[str]:
    if not isinstance(given, str):
        return list(given)
    try:
        text = read_file(document.path.parent / given).text()
    except UnreachableSourceError as error:
        fix = f"{error.fix} If this is itself an example, put it in a list: [...]."
        raise SetupError(Fault(error.problem, fix, *document.locate(*keys))) from None
    return [line.strip() for line in text.split("\n") if line.strip()]
