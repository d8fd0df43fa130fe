"""The query parameter of the console's lists that come a page at a time."""

from typing import Annotated

from fastapi import Query

_LARGEST_OFFSET = 10**9
"""It keeps an offset within what Redis takes for an integer."""
Offset = Annotated[int, Query(ge=0, le=_LARGEST_OFFSET)]
