"""A language is a folder of data, here or in a bot's folder. docs/languages.md says what each file holds.

A process serves one bot, and `use` names that bot's languages and own files.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

import yaml
from babel import Locale, localedata

Function = TypeVar("Function", bound=Callable[..., Any])

_FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(path.parent.name for path in _FOLDER.glob("*/phrases")))
"""Those that come with Tertulia. What reads a text wants `in_use`, so that a language more changes no other bot."""
FALLBACK = "en"
"""It has every file and key, and supplies those that another language lacks."""
ALWAYS_READ = ("en", "pt")
"""Every bot reads sources and ways out in these, whichever it lists."""
OPEN_FILES: Mapping[str, tuple[str, ...]] = {
    "aspects": (),
    "dates": ("units", "written_day", "written_day_and_year"),
    "numbers": ("accented", "never_numbers", "ordinal_endings", "one_as_a_word"),
    "parties": (),
    "places": (),
    "spellings": (),
    "times": (),
    "units": (),
}
"""The files in which a language has what keys it has a use for, each with the keys that it needs all the same."""
_WITH_FIXED_INNER_KEYS = ("prompts", "sentences")
_MOST_REMEMBERED = 20_000
_TEXTS_OF_A_TURN = 64


@dataclass(frozen=True)
class Locales:
    listed: tuple[str, ...] = ()
    own: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """By language, what the bot's own files hold, each under a name such as `phrases/form.yaml`."""


_current = Locales()
_of_one_language: list[Any] = []
_of_all_languages: list[Any] = []


def per_language(function: Function, most: int = _MOST_REMEMBERED) -> Function:
    """Caches what is made from the files of the languages that it is given."""
    _of_one_language.append(cached := lru_cache(most)(function))
    return cast(Function, cached)


def across_languages(function: Function) -> Function:
    """Caches what also depends on which languages are in use."""
    _of_all_languages.append(cached := lru_cache(_MOST_REMEMBERED)(function))
    return cast(Function, cached)


def for_this_turn(function: Function) -> Function:
    """Caches what several rules ask of one message."""
    _of_all_languages.append(cached := lru_cache(_TEXTS_OF_A_TURN)(function))
    return cast(Function, cached)


def use(locales: Locales) -> None:
    global _current
    earlier = _current
    _current = locales
    if locales.own != earlier.own:
        forget_everything()
    elif _read_by(locales) != _read_by(earlier):
        _forget(_of_all_languages)


def forget_everything() -> None:
    """Whatever was made from the languages' files will be made again."""
    _forget([*_of_one_language, *_of_all_languages])


def current() -> Locales:
    return _current


def available() -> tuple[str, ...]:
    """The languages that the bot may list."""
    return tuple(dict.fromkeys([*LANGUAGES, *_current.own]))


@across_languages
def in_use() -> tuple[str, ...]:
    """The languages that a text may be in, when nothing says which. Where two disagree, the earlier wins."""
    return _read_by(_current)


def beside(language: str) -> tuple[str, ...]:
    """The languages whose word lists apply to a text in this one, which may quote a source."""
    return ALWAYS_READ if language in ALWAYS_READ else (language, *ALWAYS_READ)


@per_language
def data(language: str, name: str) -> dict[str, Any]:
    """The file `name.yaml`. Every scalar in it is text, so that "no" and "on" stay words."""
    own = written(language, name)
    if own is None:
        return data(FALLBACK, name)
    if name in _WITH_FIXED_INNER_KEYS:
        return _merged(written(FALLBACK, name), own)
    return own | {key: data(FALLBACK, name)[key] for key in lacking(language, name)}


@per_language
def written(language: str, name: str) -> dict[str, Any] | None:
    """What the language itself has of `name.yaml`, with the bot's amendments."""
    shipped = shipped_file(language, name)
    amended = _current.own.get(language, {}).get(f"{name}.yaml")
    if amended is None:
        return shipped
    return _merged(shipped or {}, amended)


def lacking(language: str, name: str) -> list[str]:
    """The keys of `name.yaml` that come from the fallback."""
    if language == FALLBACK:
        return []
    own = written(language, name) or {}
    return [key for key in OPEN_FILES.get(name, data(FALLBACK, name)) if key not in own]


@cache
def shipped_file(language: str, name: str) -> dict[str, Any] | None:
    path = _FOLDER / language / f"{name}.yaml"
    return yaml.load(path.read_bytes(), yaml.CBaseLoader) if path.exists() else None


def lines(language: str, name: str) -> list[str]:
    """Of the file `name.txt`."""
    return written_lines(language, name) or written_lines(FALLBACK, name)


def written_lines(language: str, name: str) -> list[str]:
    """What the language itself has of `name.txt`, and then what the bot adds."""
    path = _FOLDER / language / f"{name}.txt"
    shipped = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [*shipped, *_current.own.get(language, {}).get(f"{name}.txt", ())]


def file_names(suffix: str) -> list[str]:
    """Of all the files of this kind that a language has, without the suffix."""
    folder = _FOLDER / FALLBACK
    return sorted(path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob(f"*{suffix}"))


def section(language: str, name: str) -> dict[str, str]:
    return data(language, f"phrases/{name}")


def say(language: str, key: str, /, **values: object) -> str:
    """The phrase `section.name`, with its `{blanks}` filled. The values are never read as a template."""
    section_name, name = key.split(".")
    return section(language, section_name)[name].format(**values)


@cache
def babel_locale(language: str) -> Locale:
    """For the names of months, weekdays and countries. They are the fallback's if Babel lacks the language."""
    return Locale.parse(language if localedata.exists(language) else FALLBACK)


def _read_by(locales: Locales) -> tuple[str, ...]:
    leading = [language for language in locales.listed[:1] if language not in ALWAYS_READ]
    return tuple(dict.fromkeys([*leading, *ALWAYS_READ, *locales.listed]))


def _merged(base: Any, amendment: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(amendment, dict)):
        return amendment
    return base | {key: _merged(base.get(key), value) for key, value in amendment.items()}


def _forget(caches: list[Any]) -> None:
    for each in caches:
        each.cache_clear()
