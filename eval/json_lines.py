"""Reads the files of the project's own benchmarks, which have one JSON object on each line."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from ..clients.sources.files import UnreachableSourceError, read_file
from ..faults import Fault, SetupError

_Row = TypeVar("_Row", bound=BaseModel)


def read_json_lines(path: Path, model: type[_Row]) -> list[_Row]:
    fix = f"Write a JSON object on each line. Its fields are: {', '.join(model.model_fields)}."
    try:
        lines = read_file(path).text().split("\n")
    except UnreachableSourceError as error:
        raise SetupError(Fault(error.problem, "Check the path.")) from None
    rows = []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            rows.append(model.model_validate_json(line))
        except ValidationError as error:
            first = error.errors()[0]
            field = ".".join(map(str, first["loc"])) or "This line"
            raise SetupError(Fault(f"{field}: {first['msg']}.", fix, path, number)) from None
    if not rows:
        raise SetupError(Fault("This file is empty.", fix, path))
    return rows
