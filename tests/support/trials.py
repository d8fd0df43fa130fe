"""Models for the tests of trials, and a way round the trials for all other tests."""

import re

from tertulia.clients.llm.contract import Output, Profile
from tertulia.controller.dialogue.manager import DialogueManager
from tertulia.controller.interpreter.redirection import DECLINING
from tertulia.controller.interpreter.trial import TrialQueue
from tertulia.controller.interpreter.trial_result import TrialResult
from tertulia.locales import LANGUAGES, data

_RIGHT = {
    probe["text"]: probe["right"]
    for language in LANGUAGES
    for step in ("completion", "correction", "understanding")
    for probe in data(language, "probes")[step]
}


class _AllEarned(TrialQueue):
    def result(self, tried):
        return TrialResult(state="earned", permissions={tried.step, DECLINING})


def earned_manager(bot, **options):
    """Its model has earned every step's calls, with no trial."""
    return DialogueManager(bot, **{"trial_queue": _AllEarned(), **options})


def right_output(last_message):
    """For a locale's probe. Anything else gets nothing."""
    ends_a_line = (text for text in _RIGHT if re.search(rf": {re.escape(text)}$", last_message, re.MULTILINE))
    return _RIGHT.get(next(ends_a_line, None), "")


class Competent:
    """Knows the locales' probes, and routes a bot's own examples."""

    def __init__(self, bot, name="", is_embedded=False):
        self.profile, self.prompts = Profile(name, is_embedded), []
        self._numbers = {text: n for n, member in enumerate(bot.members.values(), 1) for text in member.examples}

    async def complete(self, prompt):
        self.prompts.append(prompt)
        return Output(await self.answer(prompt))

    async def answer(self, prompt):
        last = prompt.messages[-1].content
        return str(self._numbers.get(last.rpartition("Message: ")[2], 0)) if prompt.choices else right_output(last)
