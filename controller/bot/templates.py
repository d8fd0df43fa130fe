"""A bot's prompts: those in its folder, and the built-in ones for the rest."""

from pathlib import Path

from ...clients.sources.files import UnreachableSourceError, read_file
from ...faults import Fault, Faults, SetupError, suggest
from ...prompts.templates import VARIABLES, Template


def load_templates(folder: Path) -> dict[str, Template]:
    templates = {name: Template.built_in(name) for name in VARIABLES}
    faults = Faults()
    for file in sorted((folder / "prompts").glob("[!.]*.j2")):
        with faults:
            templates[file.stem] = _read(file)
    faults.raise_any()
    return templates


def _read(file: Path) -> Template:
    if file.stem not in VARIABLES:
        fix = suggest(file.name, (f"{name}.j2" for name in VARIABLES))
        raise SetupError(Fault("No prompt has this name, so the file would go unused.", fix, file))
    try:
        return Template(file.stem, read_file(file).text(), file)
    except UnreachableSourceError as error:
        raise SetupError(Fault(error.problem, "Make it a readable file.")) from None
