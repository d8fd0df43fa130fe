"""The part of `tertulia check` that calls the LLM."""

import time

from ..clients.llm.contract import LLM, LLMError
from ..clients.llm.warming import WARM_UP
from ..faults import Fault, SetupError
from ..language.text import shorten

_LONGEST_QUOTE = 60


async def describe_a_call(llm: LLM, deadline: float) -> list[str]:
    started = time.perf_counter()
    try:
        output = await llm.complete(WARM_UP)
    except LLMError as error:
        raise SetupError(Fault("The LLM does not work.", str(error))) from None
    seconds = time.perf_counter() - started
    question = WARM_UP.messages[0].content
    answer = shorten(output.text, _LONGEST_QUOTE)
    lines = [f"The LLM works. Asked {question!r}, it said {answer!r} after {seconds:.1f} s.", *output.adaptations]
    if seconds > deadline:
        lines.append(
            f"Warning: a turn gives a call {deadline:g} s. The model may only have been loading, so check again. "
            "If it stays slow, raise --llm-deadline."
        )
    return lines
