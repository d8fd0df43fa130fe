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


async def measure_wording(model: str, url: str | None) -> None:
    if model == "none":
        raise SetupError(Fault("This benchmark measures an LLM.", "Name one, such as embedded."))
    bot = load_manager(None, model, url, llm_deadline=60).bot
    cases = [json.loads(line) for line in BARE_ANSWERS.read_text(encoding="utf-8").splitlines()]
    for language in bot.settings.languages:
        own, worded = [case for case in cases if case["language"] == language], 0
        for case in own:
            asker = Asker(bot.llm, bot.templates, [])
            result = await complete(bot, asker, Memory(language=language), case["question"], case["answer"], False)
            worded += len(result.text.split()) >= len(case["answer"].split()) + 2
            print(f"  {case['answer']} → {result.note or result.text}")
        print(f"{language}: {worded} of {len(own)} became a sentence")


if __name__ == "__main__":
    run_subcommand("wording")
