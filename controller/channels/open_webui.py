"""What Open WebUI adds to OpenAI's protocol: a chat's id, and requests of its own that paste a chat into a prompt."""

import re
from collections.abc import Mapping

NO_RESULT = "{}"
"""Open WebUI seeks a JSON object in a task's reply. With an empty one it suggests nothing, and makes its own title."""
_SAVED_CHAT = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_TOOL_CHOICE = "Available Tools:"
_OTHER_TASKS = ("Your task is to reflect the speaker's", "You have been provided with a set of responses")


def chat_id(headers: Mapping[str, str]) -> str | None:
    """The id of a saved chat. Temporary chats share one id, which is that of their browser tab."""
    given = headers.get("x-openwebui-chat-id", "")
    return given if _SAVED_CHAT.fullmatch(given) else None


def is_task(headers: Mapping[str, str], system: str, last: str) -> bool:
    """Whether the request is Open WebUI's own, and no message of a visitor's.

    It sends the header only if its administrator has added that, so its default prompts are also recognised.
    """
    if headers.get("x-openwebui-task"):
        return True
    has_a_pasted_chat = "<chat_history>" in last and "</chat_history>" in last
    is_a_tool_choice = system.startswith(_TOOL_CHOICE) and "Query: " in last
    return has_a_pasted_chat or is_a_tool_choice or last.startswith(_OTHER_TASKS)
