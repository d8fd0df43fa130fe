"""The operator's routes to submissions and attendance."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, Response
from pydantic import BaseModel

from ...faults import suggest
from ...language.values.masking import MASK
from ..dialogue.rules.handing_off import MESSAGES
from .access import Running, operator_only

router = APIRouter(prefix="/v1/records", tags=["operator"], dependencies=[Depends(operator_only)])
_PAGE_SIZE = 100


@router.get("/{answerer}.csv", response_class=Response)
async def export_records(answerer: str, assistant: Running) -> Response:
    """A form's submissions, or an events answerer's attendance."""
    records = await assistant.records.exportable(answerer)
    member = assistant.bot.members.get(answerer)
    if not records and member is None and answerer != MESSAGES:
        raise HTTPException(404, f"There is no such answerer. {suggest(answerer, assistant.bot.members)}")
    return Response(
        as_csv(records, member.offer.columns if member else ()),
        media_type="text/csv",
        headers={"Cache-Control": "no-store"},
    )


class Page(BaseModel):
    total: int
    columns: list[str]
    records: list[dict[str, Any]]


@router.get("")
async def list_tables(assistant: Running) -> dict[str, list[str]]:
    """The answerers that keep records, and the messages left for a person."""
    keepers = [name for name, member in assistant.bot.members.items() if member.offer.columns]
    return {"tables": [*keepers, MESSAGES]}


@router.get("/{answerer}")
async def read_records(answerer: str, assistant: Running, offset: Annotated[int, Query(ge=0)] = 0) -> Page:
    """The records, 100 at a time, newest first."""
    records = await assistant.records.exportable(answerer)
    member = assistant.bot.members.get(answerer)
    page = dict([*reversed(records.items())][offset : offset + _PAGE_SIZE])
    hidden = member.offer.hidden_columns if member else ()
    rows = []
    for id_, record in page.items():
        row = {"id": id_, "time": record["time"]}
        if answerer == MESSAGES and "conversation" in record:
            row["conversation"] = record["conversation"]
        row["values"] = {field: MASK if field in hidden else value for field, value in record["values"].items()}
        rows.append(row)
    columns = _fields(page, member.offer.columns if member else ())
    return Page(total=len(records), columns=columns, records=rows)


@router.delete("/{answerer}/{id}", status_code=204)
async def erase_record(answerer: str, id: str, assistant: Running) -> None:
    if not await assistant.records.erase(answerer, id):
        raise HTTPException(404, "There is no such record.")


def _fields(records: Mapping[str, Mapping[str, Any]], columns: Sequence[str]) -> list[str]:
    """The answerer's present columns, and then any others that older records have."""
    stored = [field for record in records.values() for field in record["values"]]
    return list(dict.fromkeys([*columns, *stored]))


def as_csv(records: Mapping[str, Mapping[str, Any]], columns: Sequence[str]) -> bytes:
    fields = _fields(records, columns)
    rows = [[id_, record["time"], *map(record["values"].get, fields)] for id_, record in records.items()]
    text = io.StringIO()
    # Every cell is quoted, or a spreadsheet that splits at semicolons would find a formula inside a cell.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    for row in (["record", "recorded", *fields], *rows):
        writer.writerow(map(_cell, row))
    return text.getvalue().encode("utf-8-sig")  # without the byte order mark, Excel garbles accents


def _cell(value: Any) -> str:
    if isinstance(value, int | float):
        return str(value).lower()
    if not value:
        return ""
    text = ", ".join(value) if isinstance(value, list) else value
    is_formula = text.lstrip().startswith(tuple("=+-@＝＋－＠")) or text.startswith(("\t", "\r"))
    return f"'{text}" if is_formula else text
