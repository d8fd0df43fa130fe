"""Transports to an LLM on another server."""

import os
import re
from typing import Any

from ...faults import Fault, SetupError
from .contract import Profile, Prompt
from .refusals import explain
from .replies import Json

_ADDRESS_VARIABLE = re.compile(r"\w+_(API_BASE|BASE_URL)")
_CREDENTIALS = re.compile(r"(?<=//)[^/]*@|[?#].*")


class OpenAITransport:
    def __init__(self, model: str, url: str, key: str | None) -> None:
        import openai

        self._model = model
        self.profile = _profile(model, url)
        # Never OPENAI_API_KEY: the server at this URL may be anyone's.
        self._client = openai.AsyncOpenAI(base_url=url, api_key=key or "none", max_retries=0)

    async def send(self, body: Json, prompt: Prompt) -> Json:
        try:
            response = await self._client.chat.completions.create(model=self._model, **body)
            return response.to_dict(warnings=False)
        except Exception as error:
            raise explain(error) from None


class LiteLLMTransport:
    def __init__(self, model: str, key: str | None) -> None:
        import litellm  # slow and large, so only for those who use it

        self._litellm: Any = litellm
        self._litellm.suppress_debug_info = True
        # LiteLLM takes a provider's address from the environment.
        addresses = [value for name, value in sorted(os.environ.items()) if _ADDRESS_VARIABLE.fullmatch(name)]
        self.profile = _profile(model, *addresses)
        self._settings = {"model": model, "api_key": key, "max_retries": 0, "drop_params": True}
        try:
            self._litellm.get_llm_provider(model)
        except self._litellm.BadRequestError:
            fix = "Write it as provider/model, or give its server with --llm-url, or use 'embedded' or 'none'."
            raise SetupError(Fault(f"LiteLLM does not know the model '{model}'.", fix)) from None

    async def send(self, body: Json, prompt: Prompt) -> Json:
        try:
            response = await self._litellm.acompletion(**self._settings, **body)
            return response.model_dump(warnings=False)
        except Exception as error:
            raise explain(error) from None


def _profile(model: str, *addresses: str) -> Profile:
    public_addresses = [_CREDENTIALS.sub("", address) for address in addresses]
    return Profile(" ".join([model, *public_addresses]))
