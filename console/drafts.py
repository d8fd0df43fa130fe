"""Trying a draft of a prompt, with nothing published or stored."""

import asyncio
from typing import Any

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from ..clients.llm.contract import ChatMessage
from ..controller import clock
from ..controller.assistant import Assistant
from ..controller.bot.advice import advise_on_prompt
from ..controller.channels.access import Running
from ..controller.channels.conversations import Body, MessageText
from ..controller.dialogue.hearing import situation_of
from ..controller.dialogue.rehearsal import Rehearsal
from ..controller.dialogue.trace import Trace
from ..controller.interpreter.asking import Asker, LLMCall, recent_history
from ..controller.interpreter.redirection import listing
from ..controller.interpreter.understanding_scene import scene_of
from ..controller.memory import Memory, Utterance
from ..prompts.templates import VARIABLES, Template
from .prompts import Name, TemplateSource
from .vetting import with_draft

router = APIRouter(prefix="/prompts/{name}")
_OUTPUT_TOKENS = 128


class PreviewRequest(Body):
    template: TemplateSource
    conversation: str | None = Field(None, max_length=64, description="Without it, the variables' samples are used.")
    turn: int | None = Field(None, description="The default is its last message.")
    ask: bool = Field(False, description="Also send it to the LLM.")


class PromptPreview(LLMCall):
    warnings: list[str]


class DraftTurnRequest(Body):
    template: TemplateSource
    text: MessageText
    memory: Memory | None = Field(None, description="From the last answer of this trial. Treat it as opaque.")


class DraftTurnResponse(BaseModel):
    trace: Trace
    memory: Memory


@router.post("/preview")
async def preview(name: Name, body: PreviewRequest, assistant: Running) -> PromptPreview:
    """What the LLM would be sent. A faulty template gets a 422 with its line."""
    draft = await asyncio.to_thread(Template, name, body.template, name, is_draft=True)
    call = await _call(draft, body, assistant)
    return PromptPreview(**dict(call), warnings=advise_on_prompt(draft))


async def _call(draft: Template, body: PreviewRequest, assistant: Assistant) -> LLMCall:
    name = draft.name
    variables = await _variables(name, body, assistant) if body.conversation else dict(VARIABLES[name])
    if not body.ask or assistant.bot.llm is None:
        rendered = await asyncio.to_thread(draft.render, **variables)
        return LLMCall(prompt=name, messages=[ChatMessage(*each) for each in rendered])  # pyright: ignore
    memory = Memory(language=variables.pop("language"), history=variables.pop("history"))
    choices = []
    if name == "redirection":
        numbers = [str(each["number"]) for each in variables["answerers"]]
        choices = ["0", *numbers]  # 0 stands for none of them
    asker = Asker(assistant.bot.llm, {name: draft}, [])
    await asker.ask(name, memory, _OUTPUT_TOKENS, choices, **variables)
    return asker.calls[0]


@router.post("/trial")
async def trial_turn(name: Name, body: DraftTurnRequest, assistant: Running) -> DraftTurnResponse:
    """One turn with the draft in place. Nothing is stored or submitted, but outside bots are really called."""
    draft = await asyncio.to_thread(Template, name, body.template, name, is_draft=True)
    rehearsal = Rehearsal(with_draft(assistant.manager, draft))
    await rehearsal.manager.trial.settled()
    if body.memory:
        rehearsal.resume(body.memory)
    outcome = await rehearsal.turn(body.text, clock.now())
    return DraftTurnResponse(trace=outcome.trace, memory=outcome.memory)


async def _variables(name: str, body: PreviewRequest, assistant: Assistant) -> dict[str, Any]:
    bot = assistant.bot
    traces = await assistant.traces(body.conversation or "")
    traces = [each for each in traces if each.kind == "message"]
    if body.turn:
        traces = [each for each in traces if each.turn <= body.turn]
    if not traces or body.turn not in (None, traces[-1].turn):
        raise HTTPException(404, "That conversation has no such message, or its trace is no longer kept.")
    *earlier, trace = traces
    history = []
    for each in earlier:
        history.append(Utterance(role="user", text=each.corrected or each.text))
        history.append(Utterance(role="assistant", text=" ".join(each.replies)))
    corrected = trace.corrected or trace.text
    found: dict[str, Any] = {
        "text": trace.text if name == "correction" else corrected,
        "language": trace.language or bot.settings.languages[0],
        "history": recent_history(history),
        "subject": "",
        "mode": bot.settings.mode,
        "answerers": listing(bot, bot.routable, trace.language),
        "answer": next(iter(trace.replies), ""),
        "is_passage": False,
    }
    if name == "understanding":
        memory = Memory(language=found["language"])
        situation = situation_of(bot, memory, trace.time)
        found |= scene_of(bot, memory, trace.text, situation, [*trace.scores, *bot.routable]).variables()
    found |= next((call.variables for call in trace.llm_calls if call.prompt == name), {})
    return {variable: found[variable] for variable in VARIABLES[name]}
