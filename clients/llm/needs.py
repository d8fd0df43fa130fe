"""How one model's requests must be written."""

from dataclasses import dataclass, replace

from .contract import Prompt
from .replies import Json

_OPTIONAL = ("response_format", "reasoning_effort")
"""A server that lacks one of these may refuse it in words that do not name it."""


@dataclass(frozen=True)
class Needs:
    rejected: frozenset[str] = frozenset()
    """The parameters that the model does not take."""
    room: int = 0
    """Tokens for its reasoning, which count against an output's limit."""
    effort: str | None = None

    def token_limit(self, prompt: Prompt) -> int:
        return prompt.max_tokens + self.room

    def body(self, prompt: Prompt) -> Json:
        limit = "max_completion_tokens" if "max_tokens" in self.rejected else "max_tokens"
        tuning: Json = {"temperature": 0, limit: self.token_limit(prompt)}
        if self.effort:
            tuning["reasoning_effort"] = self.effort
        if prompt.json_schema:
            wanted = {"name": "output", "strict": True, "schema": prompt.json_schema}
            tuning["response_format"] = {"type": "json_schema", "json_schema": wanted}
        messages = [{"role": message.role, "content": message.content} for message in prompt.messages]
        accepted = {name: value for name, value in tuning.items() if name not in self.rejected}
        return {"messages": messages} | accepted

    def after_refusal(self, prompt: Prompt, complaint: str) -> "Needs | None":
        """These needs, with the parameter that is the likeliest cause rejected. None if no parameter is to blame."""
        body = self.body(prompt)
        named = [name for name in body if name != "messages" and name in complaint]
        suspects = named or [name for name in _OPTIONAL if name in body]
        return replace(self, rejected=self.rejected | {suspects[0]}) if suspects else None

    def describe(self) -> tuple[str, ...]:
        lines = [describe_rejection(name) for name in sorted(self.rejected)]
        if self.room:
            lines.append(f"Each call has {self.room:,} more tokens, for the model's reasoning.")
        if self.effort and "reasoning_effort" not in self.rejected:
            lines.append(f"Calls ask for the reasoning effort '{self.effort}'.")
        return tuple(lines)


def describe_rejection(parameter: str) -> str:
    instead = "use 'max_completion_tokens'" if parameter == "max_tokens" else "go without it"
    return f"The LLM rejects '{parameter}', so calls {instead}."
