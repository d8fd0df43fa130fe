"""The transport to a model that runs in this process."""

import json
import re
from pathlib import Path

import httpx

from ...faults import Fault, SetupError
from ..models.hub import Download, HubModel
from .contract import LLMError, Profile, Prompt
from .llama import LlamaServer
from .refusals import explain_status
from .replies import Json

_FIX = "Go on with --llm none, or give a GGUF file on this machine with --llm embedded:PATH."
_DEFAULT = HubModel("HuggingFaceTB/SmolLM2-360M-Instruct", _FIX, "a10cc1512eabd3dde888204e902eca88bddb4951")
_MAX_CALLS = 3
"""The model serves one call at a time, and a call further back in the queue would only miss its deadline."""
_CONTROL_TOKEN = re.compile(r"<(?=[|｜]|/?s>|(start|end)_of_turn>)|\[(?=/?INST\])")


class EmbeddedTransport:
    def __init__(self, model: str) -> None:
        file = _locate(model)
        self._server = LlamaServer(file, _FIX)
        version = file.stat()  # another model may be put in the same place
        self.profile = Profile(f"{file.resolve()} {version.st_size} {version.st_mtime}", is_embedded=True)
        self._calls = 0

    async def send(self, body: Json, prompt: Prompt) -> Json:
        if self._calls >= _MAX_CALLS:
            raise LLMError("The embedded model is busy.")
        body = body | {"messages": [_without_control_tokens(message) for message in body["messages"]]}
        if prompt.choices:
            body["grammar"] = "root ::= " + " | ".join(json.dumps(choice) for choice in prompt.choices)
        self._calls += 1
        try:
            # Over its socket and not by a direct call, because hanging up is what stops it at a deadline.
            transport = httpx.AsyncHTTPTransport(uds=self._server.socket, verify=False)
            async with httpx.AsyncClient(transport=transport, timeout=None, trust_env=False) as client:
                response = await client.post("http://embedded/v1/chat/completions", json=body)
            if response.status_code == httpx.codes.BAD_REQUEST:
                raise explain_status(response.status_code, response.text, response.headers)
            return response.raise_for_status().json()
        except (httpx.HTTPError, ValueError) as error:
            raise LLMError(f"The embedded model failed: {type(error).__name__}.") from None
        finally:
            self._calls -= 1


def _without_control_tokens(message: Json) -> Json:
    """A space keeps a visitor's "<|im_end|>" from being read as the end of their message."""
    return message | {"content": _CONTROL_TOKEN.sub(r"\g<0> ", message["content"])}


def _locate(model: str) -> Path:
    if not model:
        return _DEFAULT.fetch(".gguf", _make_gguf)
    if Path(model).is_file():
        return Path(model)
    if model.endswith(".gguf") or not re.fullmatch(r"\w[\w.-]*/[\w.-]+", model):
        raise SetupError(Fault(f"There is no model file at {model}.", _FIX))
    return HubModel(model, _FIX).fetch(".gguf", _make_gguf)


def _make_gguf(download: Download, target: Path) -> None:
    from ..models.to_gguf import convert

    folder = download("config.json", "tokenizer*.json", "*[qQ]8_0.gguf")
    if ready_made := sorted(folder.rglob("*.gguf")):
        ready_made[0].rename(target)
    else:
        convert(download("model*.safetensors"), target)
