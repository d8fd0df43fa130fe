import shutil
from pathlib import Path

from ...faults import Fault, SetupError
from ...prompts.templates import VARIABLES, Template
from .loading import DEMO


def copy_demo(folder: Path) -> None:
    """With the built-in prompts, so that they are there to edit."""
    try:
        if folder.exists() and any(not entry.name.startswith(".") for entry in folder.iterdir()):
            raise SetupError(Fault("This folder is not empty.", "Name a new one.", folder))
        skipped = shutil.ignore_patterns("__*", ".*")
        shutil.copytree(DEMO, folder, ignore=skipped, copy_function=shutil.copyfile, dirs_exist_ok=True)
        (folder / "prompts").mkdir()
        for name in VARIABLES:
            (folder / "prompts" / f"{name}.j2").write_text(Template.built_in(name).source, encoding="utf-8")
    except OSError as error:
        raise SetupError(Fault(f"Cannot write here: {error.strerror}.", "Name another folder.", folder)) from None
