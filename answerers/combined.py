"""Holds a dialogue with each of several answerers, takes their questions in turns, and joins their results."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from ..faults import SetupError, suggest
from ..locales import say
from .contract import (
    MOST_OPEN_QUESTIONS,
    AnswererType,
    Call,
    Cancel,
    Context,
    Input,
    Question,
    Reply,
    Return,
    State,
    Step,
)
from .settings import Localized, Settings, Setup, in_language

_MESSAGE = re.compile(r"\{\{\s*text\s*\}\}")


def _with_openings(uses: Any) -> Any:
    if isinstance(uses, list):
        uses = dict.fromkeys(map(str, uses))
    return {name: text or "{{ text }}" for name, text in uses.items()} if isinstance(uses, dict) else uses


class CombinedSettings(Settings):
    uses: Annotated[dict[str, Localized], BeforeValidator(_with_openings), Field(min_length=1)]
    """What each is told first."""
    done: Localized | None = None


class _Asking(BaseModel):
    replies: list[Reply]
    lead: str
    question: Question
    failed: bool = False


class _Plan(BaseModel):
    request: str = ""
    to_call: list[str] = []
    to_drop: list[str] = []
    waiting: dict[str, _Asking] = {}
    """The first has the floor."""
    results: dict[str, list[Reply]] = {}
    cancelled: bool = False


class Combined:
    def __init__(self, settings: CombinedSettings, setup: Setup) -> None:
        self._settings, self._sections = settings, setup.sections
        if any("{{" in _MESSAGE.sub("", text) for texts in settings.uses.values() for text in texts.values()):
            raise SetupError(setup.fault("'uses' knows only {{ text }}.", "Take the other braces out.", "uses"))
        reached = [*_reach((setup.name,), setup)]
        if twice := next((name for name in reached if reached.count(name) > 1), None):
            fix = "An answerer has one dialogue in a conversation, so name it once."
            raise SetupError(setup.fault(f"'{setup.name}' would use '{twice}' twice.", fix, "uses"))
        if len(reached) > MOST_OPEN_QUESTIONS:
            problem = f"'{setup.name}' would use {len(reached)} answerers."
            raise SetupError(setup.fault(problem, f"Use {MOST_OPEN_QUESTIONS} at most.", "uses"))

    async def step(self, given: Input, context: Context, state: State) -> Step:
        plan, remarks = _Plan.model_validate(state), []
        match given:
            case Return() if given.by in plan.to_drop:
                plan.to_drop.remove(given.by)
            case Return():
                remarks = _hear(plan, given.by, given.step, context.language)
            case Cancel():
                plan.cancelled = True
            case _ if not plan.waiting:
                plan = _Plan(request=given.text, to_call=[*self._settings.uses])

        if plan.cancelled and not plan.waiting:
            return Step([Reply(text=say(context.language, "dialogue.called_off"))], cancelled=True)
        if plan.cancelled:
            return Step(state=plan.model_dump(mode="json"), call=Call(next(iter(plan.waiting)), cancel=True))
        if plan.to_drop:
            return Step(state=plan.model_dump(mode="json"), call=Call(plan.to_drop[0], cancel=True))
        if plan.to_call:
            name = plan.to_call.pop(0)
            text = _MESSAGE.sub(lambda _: plan.request, in_language(self._settings.uses[name], context.language))
            return Step(state=plan.model_dump(mode="json"), call=Call(name, text))
        if plan.waiting:
            name, due = next(iter(plan.waiting.items()))
            plan.waiting[name] = due.model_copy(update={"replies": [], "lead": ""})  # the rest is said once
            return Step([*remarks, *due.replies], plan.model_dump(mode="json"), due.question, due.lead)
        return self._joined(plan, context)

    def _joined(self, plan: _Plan, context: Context) -> Step:
        results = [reply for name in self._settings.uses for reply in plan.results.get(name, ())]
        if not results:
            return Step(cannot_answer=True)
        done = self._settings.done
        heading = in_language(done, context.language) if done else say(context.language, "dialogue.joined")
        described = (self._sections[name]["description"] for name, result in plan.results.items() if not result)
        parts = (in_language(text, context.language) if isinstance(text, dict) else text for text in described)
        missing = [Reply(text=say(context.language, "dialogue.part_missing", part=part)) for part in parts]
        return Step([*([] if context.has_caller else [Reply(text=heading)]), *results, *missing])


def _hear(plan: _Plan, name: str, step: Step, language: str) -> list[Reply]:
    """Takes in an inner answerer's step, and gives what the visitor should be told at once."""
    asked = plan.waiting.get(name)
    if asked and step.error and not (plan.cancelled or asked.failed):
        asked.failed = True
        return [Reply(text=say(language, "dialogue.unavailable"))]
    plan.waiting.pop(name, None)
    if asked and step.error and not plan.cancelled:  # for the second time, and the others must not wait for ever
        plan.to_drop.append(name)
    plan.cancelled |= step.cancelled
    replies = [reply.model_copy(update={"by": reply.by or name}) for reply in step.replies]
    if step.question and not plan.cancelled:
        now = {name: _Asking(replies=replies, lead=step.lead, question=step.question)}
        # One that must ask the same again keeps the floor, or its "that is not a date" would come turns later.
        plan.waiting = now | plan.waiting if asked and asked.question == step.question else plan.waiting | now
    else:
        plan.results[name] = [] if step.cannot_answer else replies
    return []


def _reach(path: tuple[str, ...], setup: Setup) -> Iterator[str]:
    """The answerers that a combined one uses, through any others like it."""
    uses = _with_openings(setup.sections[path[-1]].get("uses"))
    for name in uses if isinstance(uses, dict) else ():
        if name in path:
            problem = f"This is a cycle: {' → '.join((*path, name))}."
            raise SetupError(setup.fault(problem, "Take one of them out of 'uses'.", "uses"))
        if name not in setup.sections:
            raise SetupError(setup.fault(f"There is no answerer '{name}'.", suggest(name, setup.sections), "uses"))
        yield from _reach((*path, name), setup) if setup.sections[name].get("type") == "combined" else [name]


TYPE = AnswererType(CombinedSettings, Combined)
