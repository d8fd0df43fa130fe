"""Asks the operator's service about a visitor's values, and words what it answers."""

import logging
import re
from collections.abc import Mapping, Sequence
from http import HTTPStatus

from ...clients.web import WebError, request_json
from ...language.values.masking import MASK
from ...locales import say
from ..contract import Reply, Step
from ..settings import in_language
from .fields import Entry, FormField
from .lookup_reply import UnwordableError, worded
from .lookup_url import filled
from .settings import Lookup

log = logging.getLogger(__name__)
_NOT_THERE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
_NOTHING = (None, [], {})


async def look_up(
    lookup: Lookup, fields: Sequence[FormField], values: Mapping[str, Entry], language: str
) -> Step | None:
    """None if nothing is found.

    A service that is down raises, so that the answerer's guard retries it and rests it like any other.
    """
    result = await _result(lookup, values)
    if result in _NOTHING:
        return None

    shown = {field.name: field.show(values[field.name]) if field.name in values else "" for field in fields}
    try:
        text = worded(in_language(lookup.reply, language), shown, result)
    except UnwordableError as error:
        problem = f"A lookup's reply does not fit what its service answered: {error}."
        log.warning("%s Correct lookup.reply, or give the value a default filter.", problem)
        return Step([Reply(text=say(language, "form.found_incomplete"))], detail=problem)

    secrets = (str(values[field.name]) for field in fields if field.settings.sensitive and field.name in values)
    for secret in secrets:  # the service may send one back
        text = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", MASK, text)
    return Step([Reply(text=text)])


async def _result(lookup: Lookup, values: Mapping[str, Entry]) -> object:
    url = filled(lookup.url, values)
    if url is None:
        return None
    try:
        return await request_json("GET", url, headers=lookup.headers)
    except WebError as error:
        if error.status in _NOT_THERE:
            return None
        raise
