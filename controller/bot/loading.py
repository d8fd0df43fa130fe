"""Builds a `Bot` from a folder, and names every fault in it."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from ...answerers.contract import AnswererType
from ...answerers.registry import BuiltInTypes
from ...answerers.settings import Settings, Setup
from ...clients.encoder.cached import CachedEncoder
from ...clients.encoder.loading import load_encoder
from ...clients.llm.contract import LLM
from ...clients.models.dictionary import load_dictionary
from ...clients.sources.files import UnreachableSourceError, read_file
from ...faults import Fault, Faults, SetupError, suggest
from ...language.detection import detect
from ...language.spelling import Speller
from .bot import Bot, Member
from .document import Document, Key
from .learning import learn
from .settings import BotSettings
from .templates import load_templates

DEMO = Path(__file__).parents[2] / "demo"


def load_bot(path: Path, now: datetime, llm: LLM | None = None, types: Mapping[str, AnswererType] | None = None) -> Bot:
    document = Document(path / "bot.yaml" if path.is_dir() else path)
    types = BuiltInTypes() if types is None else types
    folder = document.path.parent

    # First what needs no model, so that a typo does not wait for a download.
    faults = Faults()
    settings, templates, sections = None, {}, {}
    with faults:
        settings = document.validate(BotSettings, document.data)
    with faults:
        templates = load_templates(folder)
    for name, section in _answerer_sections(document).items():
        with faults:
            sections[name] = _validate_section(document, name, section, types)
    if settings is None:
        raise faults.error()

    members, declined = {}, []
    with faults:
        declined = _lines(settings.out_of_scope, document, "out_of_scope")
    encoder = load_encoder(settings.languages)
    corpus_encoder = CachedEncoder(encoder)
    for name, section in sections.items():
        setup = Setup(
            name=name,
            folder=folder,
            languages=settings.languages,
            locale=settings.locale,
            now=now.astimezone(ZoneInfo(settings.timezone)),
            types={other: str(raw.get("type")) for other, raw in settings.answerers.items()},
            encoder=encoder,
            corpus_encoder=corpus_encoder,
            locate=document.locate,
        )
        examples = []
        with faults:
            examples = _lines(section.examples, document, "answerers", name, "examples")
        with faults:
            members[name] = Member(name, section.description, examples, types[section.type].build(section, setup))
    faults.raise_any()

    vocabulary = [
        text
        for member in members.values()
        for text in (*member.description.values(), *member.examples, *member.offer.examples, *member.offer.vocabulary)
    ]
    dictionaries = {language: load_dictionary(language) for language in settings.languages}
    return Bot(
        settings=settings,
        folder=folder,
        members=members,
        templates=templates,
        llm=llm,
        classifier=learn(members, declined, settings.languages, encoder),
        speller=Speller(vocabulary, dictionaries.values()),
        dictionaries=dictionaries,
        sensitive_kinds=frozenset(kind for member in members.values() for kind in member.offer.sensitive),
        suggestions={language: _suggestions(members.values(), language, settings) for language in dictionaries},
    )


def _answerer_sections(document: Document) -> dict[str, dict[str, object]]:
    """As many as can be told apart, even if the top level has faults of its own."""
    sections = document.data.get("answerers") if isinstance(document.data, dict) else None
    return {n: s for n, s in sections.items() if isinstance(s, dict)} if isinstance(sections, dict) else {}


def _validate_section(
    document: Document, name: str, section: dict[str, object], types: Mapping[str, AnswererType]
) -> Settings:
    kind = str(section.get("type") or "")
    if kind not in list(types):
        problem = f"There is no answerer type '{kind}'." if kind else f"'{name}' has no 'type'."
        raise SetupError(Fault(problem, suggest(kind, types), *document.locate("answerers", name, "type")))
    return document.validate(types[kind].settings, section, "answerers", name)


def _lines(given: Sequence[str] | str, document: Document, *keys: Key) -> list[str]:
    if not isinstance(given, str):
        return list(given)
    try:
        text = read_file(document.path.parent / given).text()
    except UnreachableSourceError as error:
        fix = f"{error.fix} If this is itself an example, put it in a list: [...]."
        raise SetupError(Fault(error.problem, fix, *document.locate(*keys))) from None
    return [line.strip() for line in text.split("\n") if line.strip()]


def _suggestions(members: Iterable[Member], language: str, settings: BotSettings) -> list[str]:
    """The first short example in this language of each of the first answerers."""
    dictionaries = {code: load_dictionary(code) for code in settings.languages}
    firsts = (
        next((t for t in m.examples if len(t) <= 50 and detect(t, settings.languages[0], dictionaries) == language), "")
        for m in members
    )
    return [text for text in firsts if text][:3]
