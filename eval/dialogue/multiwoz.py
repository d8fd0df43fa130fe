"""Makes the bot that the MultiWOZ benchmark is run on."""

import json
from itertools import product
from pathlib import Path

from ...faults import Fault, SetupError
from .. import output
from ..alias import run_subcommand

_SETTINGS = Path(__file__).with_name("multiwoz.yaml")
_WHICH_FOLDER = "Give the folder of MultiWOZ's *_db.json files."
_LISTED_TABLES = ("attraction", "hospital", "hotel", "police", "restaurant", "train")


def write_bot(database: Path, folder: Path) -> None:
    try:
        tables = {name: (database / f"{name}_db.json").read_bytes() for name in _LISTED_TABLES}
        taxis = _taxis(json.loads((database / "taxi_db.json").read_bytes()))
    except OSError as error:
        raise SetupError(Fault(f"{error.strerror}.", _WHICH_FOLDER, error.filename)) from None
    except (ValueError, LookupError, TypeError):
        raise SetupError(Fault("Its taxi_db.json lists no colours and makes.", _WHICH_FOLDER, database)) from None
    output.write(folder / "bot.yaml", _SETTINGS.read_bytes())
    output.write(folder / "taxi.json", json.dumps(taxis))
    for name, content in tables.items():
        output.write(folder / f"{name}.json", content)


def _taxis(parts: dict[str, list[str]]) -> list[dict[str, str]]:
    """MultiWOZ lists no taxis, only their colours and makes."""
    cars = product(parts["taxi_colors"], parts["taxi_types"])
    return [{"car": f"{colour} {make}", "phone": f"07700900{number:03}"} for number, (colour, make) in enumerate(cars)]


if __name__ == "__main__":
    run_subcommand("multiwoz")
