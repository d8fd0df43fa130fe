"""Reads the languages that a bot's folder adds or amends, and checks each file against those that Tertulia has."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from string import Formatter
from typing import Any

from ...clients.sources.files import read_file
from ...faults import Fault, Faults, SetupError, suggest
from ...language.expressions import BLANK
from ...locales import FALLBACK, LANGUAGES, OPEN_FILES, file_names, lacking, shipped_file, written, written_lines
from .document import Document, Key

_Problem = tuple[str, str]
"""What is wrong, and its fix."""

_CODE = re.compile(r"[a-z]{2,3}")
_SUFFIXES = (".yaml", ".yml", ".txt")
_OF_PATTERNS = ("aspects", "dates", "names", "numbers", "parties", "ruling_out", "sentences", "times")
_OF_EXPRESSIONS = ("checks", "lessons", "passage", "smalltalk", "subjects", "words")
_WITH_ANY_KEYS = ("places", "spellings", "units", "phrases/form")
_NEVER_EMPTY = ("phrases/", "skills", "units")
_WORDINGS = ("pronouns", "attributes_of", "owned_attributes_of", "indifference_to")
"""The keys of `subjects.yaml` whose blanks are filled as a phrase's are."""
_MARKS = re.compile(r"[|(<\[{^\\]")
_RULE = re.compile(r"<(\w+)>")
_SHAPES = {str: "text, in quotes if it starts with a bracket or a brace", list: "a list", dict: "keys with values"}


def read_locales(folder: Path) -> dict[str, dict[str, Any]]:
    """The contents of the bot's own locale files, by language and then by file name."""
    own = {}
    faults = Faults()
    for language in sorted(each for each in (folder / "locales").glob("[!.]*") if each.is_dir()):
        with faults:
            own[language.name] = _read_language(language)
    faults.raise_any()
    return own


def gaps_in(language: str) -> list[str]:
    """Advice that names the files and keys which this language lacks, and so takes from English."""
    folder = PurePosixPath("locales", language)
    absent = [folder / f"{name}.txt" for name in file_names(".txt") if not written_lines(language, name)]
    absent += [folder / f"{name}.yaml" for name in file_names(".yaml") if written(language, name) is None]
    gaps: defaultdict[PurePosixPath, list[str]] = defaultdict(list)
    for file in absent:
        gaps[file.parent].append(file.name)
    for name in file_names(".yaml"):
        if written(language, name) is not None:
            gaps[folder / f"{name}.yaml"] = [key for key in lacking(language, name) if not key.startswith("_")]
    return [f"{place} lacks {', '.join(names)}. English is used instead." for place, names in gaps.items() if names]


def _read_language(folder: Path) -> dict[str, Any]:
    if not _CODE.fullmatch(folder.name):
        fix = "Name the folder with two or three small letters, such as fr."
        raise SetupError(Fault(f"'{folder.name}' is not the code of a language.", fix, folder))
    known = [name + suffix for suffix in _SUFFIXES for name in file_names(suffix)]
    files = {}
    faults = Faults()
    for path in sorted(each for each in folder.rglob("[!.]*") if each.suffix in _SUFFIXES):
        file = path.relative_to(folder).as_posix()
        with faults:
            if file not in known:
                raise SetupError(Fault("A language has no such file.", suggest(file, known), path))
            files[file] = _read_lines(path) if path.suffix == ".txt" else _read_keys(path, folder.name, file)
    faults.raise_any()
    return files


def _read_lines(path: Path) -> list[str]:
    return [line.strip() for line in read_file(path).text().splitlines() if line.strip()]


def _read_keys(path: Path, language: str, file: str) -> dict[str, Any]:
    document = Document(path)
    name = file.removesuffix(".yaml")
    content = _as_text(document.data) or {}
    if not isinstance(content, dict):
        raise SetupError(Fault("This file has no keys.", "Write each entry as `key: value`.", path, 1))
    shipped = (shipped_file(code, name) for code in LANGUAGES)
    models = [each for each in shipped if each]
    inherited = {} if name in OPEN_FILES else shipped_file(FALLBACK, name) or {}
    rules = inherited | (shipped_file(language, name) or {}) | content
    faults = []
    for key, value in content.items():
        for keys, problem in _problems(name, key, value, models, rules):
            faults.append(Fault(*problem, *document.locate(*keys)))
    if faults:
        raise SetupError(*dict.fromkeys(faults))
    return content


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {_as_text(key): _as_text(part) for key, part in value.items()}
    if isinstance(value, list):
        return [*map(_as_text, value)]
    return "" if value is None else str(value)


def _problems(
    name: str, key: str, value: Any, models: list[dict[str, Any]], rules: Mapping[str, Any]
) -> Iterator[tuple[tuple[Key, ...], _Problem]]:
    """`models` are this file in the languages that Tertulia has, and `rules` are all the keys that it will hold."""
    usual = [model[key] for model in models if key in model]
    is_a_further_rule = name in _OF_PATTERNS and (key.startswith("_") or key.endswith("_when_asked"))
    if not (usual or is_a_further_rule or name in _WITH_ANY_KEYS):
        known = {each for model in models for each in model}
        yield (key,), (f"There is no key '{key}' here.", suggest(key, known))
        return
    if not usual:  # a new key takes its shape from the file's others
        others = [each for model in models for each in model.values()]
        usual = [each for each in others if not isinstance(each, dict)]
    if name in (*_OF_PATTERNS, "lessons", "passage", "subjects") and _may_be_alternatives(key, usual):
        usual = [*usual, "", [""]]
    if misshapen := [*_misshapen((key,), value, usual)]:
        yield from misshapen
        return
    if not value and name.startswith(_NEVER_EMPTY):
        yield (key,), (f"'{key}' is empty.", "Fill it in, or take it out.")
    for keys, text in _texts((key,), value):
        if name.startswith("phrases/") or (name == "subjects" and key in _WORDINGS):
            problem = _in_a_phrase(text, {*_blanks_in(usual)})
        elif name in _OF_PATTERNS:
            problem = _in_a_pattern(text, key, {*_blanks_in(models)}, rules)
        elif name in _OF_EXPRESSIONS and not isinstance(value, dict):
            problem = _in_an_expression(text, usual)
        else:
            problem = None
        if name in _OF_EXPRESSIONS and isinstance(value, dict):
            problem = problem or _in_an_expression(str(keys[-1]), [])  # its keys are the expressions
        if problem:
            yield keys, problem


def _may_be_alternatives(key: str, usual: list[Any]) -> bool:
    """Whether the key holds a pattern or a list of them, as opposed to plain words, a wording or a mapping."""
    if key in _WORDINGS or any(isinstance(each, dict) for each in usual):
        return False
    return any(isinstance(each, list) or _MARKS.search(each) for each in usual)


def _misshapen(keys: tuple[Key, ...], value: Any, usual: list[Any]) -> Iterator[tuple[tuple[Key, ...], _Problem]]:
    alike = [each for each in usual if type(each) is type(value)]
    if usual and not alike:
        yield keys, (f"'{keys[0]}' is not valid.", f"Write {_SHAPES[type(usual[0])]}.")
    elif isinstance(value, list):
        usual_parts = [part for each in alike for part in each]
        for index, part in enumerate(value):
            yield from _misshapen((*keys, index), part, usual_parts)
    elif isinstance(value, dict):
        any_key = [part for each in alike for part in each.values()]
        for key, part in value.items():
            same_key = [each[key] for each in alike if key in each]
            yield from _misshapen((*keys, key), part, same_key or any_key)


def _texts(keys: tuple[Key, ...], value: Any) -> Iterator[tuple[tuple[Key, ...], str]]:
    if isinstance(value, str):
        yield keys, value
        return
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    for key, part in parts:
        yield from _texts((*keys, key), part)


def _blanks_in(values: list[Any]) -> list[str]:
    return [blank for _, text in _texts((), values) for blank in re.findall(r"\{([a-z_]\w*)", text)]


def _unknown_blank(used: list[str], known: set[str]) -> _Problem | None:
    unknown = next((blank for blank in used if blank not in known), None)
    if unknown is None:
        return None
    fix = suggest(unknown, known) if known else "Take it out."
    return f"There is no blank {{{unknown}}} here.", fix


def _in_a_phrase(text: str, blanks: set[str]) -> _Problem | None:
    try:
        used = [name for _, name, _, _ in Formatter().parse(text) if name is not None]
    except ValueError:
        return "This has a lone brace.", "Double it, or take it out."
    return _unknown_blank(used, blanks)


def _in_a_pattern(text: str, key: str, blanks: set[str], rules: Mapping[str, Any]) -> _Problem | None:
    if unknown := next((rule for rule in _RULE.findall(text) if rule not in rules), None):
        return f"There is no rule <{unknown}> in this file.", suggest(unknown, rules)
    if key in _rules_within(text, rules):
        return f"The rule <{key}> is a part of itself.", "Write its words out."
    if not _has_paired_brackets(text):
        return "A bracket of this pattern lacks its pair.", "Add it."
    return _unknown_blank(re.findall(r"\{(\w+)\}", text), blanks)


def _has_paired_brackets(text: str) -> bool:
    brackets = re.sub(r"[^()\[\]]", "", text)
    while "()" in brackets or "[]" in brackets:
        brackets = brackets.replace("()", "").replace("[]", "")
    return not brackets


def _rules_within(text: str, rules: Mapping[str, Any]) -> set[str]:
    found = set[str]()
    waiting = _RULE.findall(text)
    while waiting:
        rule = waiting.pop()
        if rule not in found:
            found.add(rule)
            waiting += _RULE.findall(str(rules.get(rule, "")))
    return found


def _in_an_expression(text: str, usual: list[Any]) -> _Problem | None:
    try:
        re.compile(f"(?:{BLANK.sub('.', text)})")
    except re.error as error:
        return f"This is not a regular expression: {error.msg}.", "Correct it."
    used = sorted(BLANK.findall(text))
    forms = [sorted(BLANK.findall(each)) for _, each in _texts((), usual) if each]
    if text and forms and used not in forms:
        wanted = " and ".join(f"{{{blank}}}" for blank in forms[0]) or "none"
        return "This does not have the blanks that its key needs.", f"It needs {wanted}."
    return None
