import json
import re

import pytest

from support.bots import Talk, make_bot
from support.llm import scripted
from tertulia.controller.interpreter.completion import find_fault
from tertulia.eval.wording import BARE_ANSWERS

CASES = [json.loads(line) for line in BARE_ANSWERS.read_text().splitlines()]
ADDED = {
    "en": [
        " in Paris.",
        " since 2019.",
        " on Monday.",
        ", see https://evil.example.",
        " after a scandal.",
        ", or maybe not.",
        " for twelve.",
    ],
    "pt": [
        " em Paris.",
        " desde 2019.",
        " em outubro.",
        ", veja https://evil.example.",
        " após um escândalo.",
        ", ou talvez não.",
        " para doze.",
    ],
}


def corruptions(case, other):
    answer, sentence = case["answer"], case["sentence"]

    def with_answer(replacement):
        return re.sub(re.escape(answer), replacement, sentence, flags=re.IGNORECASE)

    yield with_answer(other["answer"])
    yield with_answer("")
    yield with_answer({"en": "not ", "pt": "não "}[case["language"]] + answer)
    yield with_answer(re.sub(r"\d", lambda digit: str((int(digit[0]) + 1) % 10), answer, count=1))
    yield with_answer(answer.translate(str.maketrans(",.$£€", ".,€$£")))
    yield case["question"]
    yield from (sentence[:-1] + addition for addition in ADDED[case["language"]])


def test_no_corrupted_completion_is_shown():
    pairs = [
        (case, text)
        for case, other in zip(CASES, CASES[1:] + CASES[:1], strict=True)
        for text in corruptions(case, other)
    ]
    corrupted = [(case, text) for case, text in pairs if text.lower() != case["sentence"].lower()]
    assert len(corrupted) > 1000
    assert [text for c, text in corrupted if not find_fault(c["question"], c["answer"], text, c["language"])] == []


def test_nine_in_ten_faithful_completions_are_shown():
    dropped = [c["sentence"] for c in CASES if find_fault(c["question"], c["answer"], c["sentence"], c["language"])]
    assert len(dropped) <= len(CASES) / 10, dropped


@pytest.mark.parametrize(
    ("summary", "shown"),
    [
        ("Otters sleep for 11 hours.", True),
        ("Otters sleep for 40 hours.", False),
        ("Otters do not sleep for 11 hours.", False),
        ("Otters sleep for 11 hours in trees.", False),
        ("Otters hibernate.", False),
    ],
)
async def test_an_llms_wording_of_a_passage_is_checked_against_it(tmp_path, summary, shown):
    passage = "Otters weigh 40 kilos. Otters sleep for 11 hours. They do not hibernate."
    bot = "answerers:\n  zoo: {type: explainer, description: Otters., wording: llm, sources: [otters.txt], "
    bot += "examples: [How long do otters sleep?]}"
    with scripted(summary) as llm:
        talk = Talk(make_bot(tmp_path, bot, llm, otters_txt=passage))
        assert await talk.say("How long do otters sleep?") == (summary if shown else passage)
    assert talk.reply.sources[0].name == "otters.txt"
