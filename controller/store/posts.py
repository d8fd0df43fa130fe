"""A post as the scripts take it. docs/storage.md describes how it is stored."""

import json
from collections.abc import Iterable
from typing import Any

from ...answerers.requests import Post
from .connection import digest

STAFF = "@staff"
"""The owner of the posts that are notifications. No answerer can have this name."""
KEY_LENGTH = 32
"""The digests that name a post and its lane are cut to this length."""


def for_outbox(post: Post, key: str, answerer: str, subjects: Iterable[str] = ()) -> dict[str, Any]:
    """`key` is its idempotency key. Erasing its visitor, or one of the `subjects`, also erases the post."""
    lane = digest(post.visitor or key)[:KEY_LENGTH]
    return {
        "id": key,
        "answerer": answerer,
        "url": post.url,
        "body": json.dumps(post.body),
        "lane": lane,
        "subjects": [*filter(None, (lane, post.visitor, *subjects))],
    }
