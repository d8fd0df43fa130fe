from contextlib import contextmanager

from tertulia.clients.llm.contract import Output


class ScriptedLLM:
    def __init__(self, script):
        self.script, self.prompts = list(script), []

    async def complete(self, prompt):
        self.prompts.append(prompt)
        line = self.script.pop(0)
        if isinstance(line, Exception):
            raise line
        return Output(line)


@contextmanager
def scripted(*script):
    """Fails unless it was called exactly once for each line."""
    yield (llm := ScriptedLLM(script))
    assert len(llm.prompts) == len(script)


def completion(content, finish_reason="stop"):
    choice = {"index": 0, "message": {"role": "assistant", "content": content}, "finish_reason": finish_reason}
    usage = {"prompt_tokens": 7, "completion_tokens": 2, "total_tokens": 9}
    return {"id": "1", "object": "chat.completion", "created": 0, "model": "m", "choices": [choice], "usage": usage}
