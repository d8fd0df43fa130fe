"""A reply for a channel that has only text."""

from ...answerers.contract import Source
from ...language.markup import as_plain_text
from ...locales import say
from ..messages import AssistantMessage


def cited(source: Source) -> str:
    name = source.title if source.url and source.title else source.name
    place = f"{name}, p. {source.page}" if source.page else name
    return f"{place} ({source.url})" if source.url else place


def as_markdown(reply: AssistantMessage, base_url: str | None = None) -> str:
    """The reply with its sources, and with links to its attachments if the server's address is known."""
    lines = [reply.text]
    if base_url:
        lines += [f"[{file.label}]({base_url}{file.url})" for file in reply.attachments]
    if sources := ", ".join(map(cited, reply.sources)):
        lines.append(f"{say(reply.language, 'widget.source')}: {sources}")
    return "\n".join(lines)


def as_text(reply: AssistantMessage, base_url: str | None = None) -> str:
    return as_plain_text(as_markdown(reply, base_url))
