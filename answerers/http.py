"""Asks a service of the operator's own."""

import json

from ..clients.web import WebError, post_json
from ..language.text import encodable
from .contract import AnswererType, Input, Offer, Reply, State, Step
from .settings import Settings, Setup, Url


class HttpSettings(Settings):
    url: Url
    courtesies: bool = False


class Http:
    def __init__(self, settings: HttpSettings, setup: Setup) -> None:
        self._settings = settings

    def offer(self) -> Offer:
        return Offer(courtesies=self._settings.courtesies)

    async def step(self, given: Input, state: State) -> Step:
        body = {"text": given.text, "conversation": given.conversation, "language": given.language}
        # A turn can run twice, and the key lets the service tell.
        headers = {"Idempotency-Key": f"{given.conversation}-{given.turn}"}
        try:
            answer = json.loads(await post_json(self._settings.url, body, headers))["text"]
        except WebError as error:
            return Step(error=str(error), cannot_answer=True)
        except (ValueError, LookupError, TypeError):
            return Step(error='Its answer is not JSON of the form {"text": ...}.', cannot_answer=True)
        if isinstance(answer, bool) or not isinstance(answer, str | int | float) or not str(answer).strip():
            return Step(cannot_answer=True)
        return Step([Reply(text=encodable(str(answer).strip()))])


TYPE = AnswererType(HttpSettings, Http)
