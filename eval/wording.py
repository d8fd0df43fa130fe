"""How many bare answers an LLM turns into a sentence that passes Completion's check.

The cases are model-written.
"""

import json
from pathlib import Path

from ..controller.interpreter.asking import Asker
from ..controller.interpreter.completion import complete
from ..controller.launch import load_manager
from ..controller.memory import Memory
from ..faults import Fault, SetupError
from .alias import run_subcommand

BARE_ANSWERS = Path(__file__).with_name("data") / "bare_answers.jsonl"
_DEADLINE_SECONDS = 60
_WORDS_ADDED_BY_A_SENTENCE = 2


async def measure_wording(model: str, url: str | None) -> None:
    if model == "none":
        raise SetupError(Fault("This benchmark measures an LLM.", "Name one, such as embedded."))
    bot = load_manager(None, model, url, llm_deadline=_DEADLINE_SECONDS).bot
    cases = [json.loads(line) for line in BARE_ANSWERS.read_text(encoding="utf-8").splitlines()]
    for language in bot.settings.languages:
        own = [case for case in cases if case["language"] == language]
        if not own:
            continue
        worded = 0
        for case in own:
            asker = Asker(bot.llm, bot.templates, [])
            result = await complete(bot, asker, Memory(language=language), case["question"], case["answer"], False)
            if len(result.text.split()) >= len(case["answer"].split()) + _WORDS_ADDED_BY_A_SENTENCE:
                worded += 1
            print(f"  {case['answer']} → {result.note or result.text}")
        print(f"{language}: {worded} of {len(own)} became a sentence")


if __name__ == "__main__":
    run_subcommand("wording")
