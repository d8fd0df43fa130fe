"""What the assistant says in its own voice: `phrases/<language>/<section>.yaml`."""

from functools import cache
from pathlib import Path

import yaml

_FOLDER = Path(__file__).parent / "phrases"
LANGUAGES = tuple(sorted(path.name for path in _FOLDER.iterdir() if path.is_dir()))


@cache
def section(language: str, name: str) -> dict[str, str]:
    return yaml.safe_load((_FOLDER / language / f"{name}.yaml").read_text(encoding="utf-8"))


def say(language: str, key: str, /, **values: object) -> str:
    """The phrase `section.name`, with its `{blanks}` filled. The values are never read as a template."""
    section_name, name = key.split(".")
    return section(language, section_name)[name].format(**values)
