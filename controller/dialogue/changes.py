"""How a turn changed what is remembered, for its trace."""

import json
from typing import Any

from ...language.text import shorten
from ..bot.bot import Bot
from ..memory import Memory
from .trace import Change

_LONGEST_VALUE = 1000


def changes(before: Memory, after: Memory, bot: Bot) -> list[Change]:
    old = _slots(before)
    new = _slots(after)
    hidden = {f"state of {name}" for name, member in bot.members.items() if member.offer.sensitive}

    def shown(slot: str, value: Any) -> str:
        if not value:
            return ""
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        return "(hidden, as it may hold a sensitive value)" if slot in hidden else shorten(text, _LONGEST_VALUE)

    def has_changed(slot: str) -> bool:
        """One kind of empty value giving way to another is no change."""
        return old.get(slot) != new[slot] and bool(old.get(slot) or new[slot])

    changed = filter(has_changed, new)
    return [Change(slot=slot, before=shown(slot, old.get(slot)), after=shown(slot, new[slot])) for slot in changed]


def _slots(memory: Memory) -> dict[str, Any]:
    return {
        "language": memory.language,
        "current answerer": memory.current,
        "open questions": [f"{' > '.join(task.path)}: {task.question.reply.text}" for task in memory.tasks],
        "options": memory.offered and [option.label for option in memory.offered.options],
        "profile": memory.profile,
        "hand-off": memory.handoff,
        **{f"state of {name}": state for name, state in memory.answerers.items()},
    }
