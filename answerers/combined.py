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
    if not isinstance(uses, dict):
        return uses
    return {name: text or "{{ text }}" for name, text in uses.items()}


class CombinedSettings(Settings):
    uses: Annotated[dict[str, Localized], BeforeValidator(_with_openings), Field(min_length=1)]
    """The answerers to call, each with the message that opens its dialogue."""
    done: Localized | None = None


class _Asking(BaseModel):
    replies: list[Reply]
    lead: str
    question: Question
    failed: bool = False


class _Progress(BaseModel):
    request: str = ""
    to_call: list[str] = []
    to_drop: list[str] = []
    waiting: dict[str, _Asking] = {}
    """The open questions, by answerer. The first is the one that the visitor is asked next."""
    results: dict[str, list[Reply]] = {}
    cancelled: bool = False


class Combined:
    def __init__(self, settings: CombinedSettings, setup: Setup) -> None:
        self._settings = settings
        self._sections = setup.sections
        openings = [text for texts in settings.uses.values() for text in texts.values()]
        if any("{{" in _MESSAGE.sub("", text) for text in openings):
            raise SetupError(setup.fault("'uses' knows only {{ text }}.", "Take the other braces out.", "uses"))
        reached = [*_answerers_used((setup.name,), setup)]
        if twice := next((name for name in reached if reached.count(name) > 1), None):
            fix = "An answerer has one dialogue in a conversation, so name it once."
            raise SetupError(setup.fault(f"'{setup.name}' would use '{twice}' twice.", fix, "uses"))
        if len(reached) > MOST_OPEN_QUESTIONS:
            problem = f"'{setup.name}' would use {len(reached)} answerers."
            raise SetupError(setup.fault(problem, f"Use {MOST_OPEN_QUESTIONS} at most.", "uses"))

    async def step(self, given: Input, context: Context, state: State) -> Step:
        progress = _Progress.model_validate(state)
        remarks = []
        match given:
            case Return() if given.by in progress.to_drop:
                progress.to_drop.remove(given.by)
            case Return():
                remarks = _hear(progress, given.by, given.step, context.language)
            case Cancel():
                progress.cancelled = True
            case _ if not progress.waiting:
                progress = _Progress(request=given.text, to_call=[*self._settings.uses])

        if progress.cancelled and not progress.waiting:
            return Step([Reply(text=say(context.language, "dialogue.called_off"))], cancelled=True)
        if progress.cancelled:
            return Step(state=progress.model_dump(mode="json"), call=Call(next(iter(progress.waiting)), cancel=True))
        if progress.to_drop:
            return Step(state=progress.model_dump(mode="json"), call=Call(progress.to_drop[0], cancel=True))
        if progress.to_call:
            name = progress.to_call.pop(0)
            text = _MESSAGE.sub(lambda _: progress.request, in_language(self._settings.uses[name], context.language))
            return Step(state=progress.model_dump(mode="json"), call=Call(name, text))
        if progress.waiting:
            name, due = next(iter(progress.waiting.items()))
            # Only the question is kept for asking again, since its replies and its lead are said once.
            progress.waiting[name] = due.model_copy(update={"replies": [], "lead": ""})
            return Step([*remarks, *due.replies], progress.model_dump(mode="json"), due.question, due.lead)
        return self._joined(progress, context)

    def _joined(self, progress: _Progress, context: Context) -> Step:
        results = [reply for name in self._settings.uses for reply in progress.results.get(name, ())]
        if not results:
            return Step(cannot_answer=True)
        failed = [name for name, result in progress.results.items() if not result]
        replies = [*results, *(self._missing(name, context.language) for name in failed)]
        if context.has_caller:
            return Step(replies)
        done = self._settings.done
        heading = in_language(done, context.language) if done else say(context.language, "dialogue.joined")
        return Step([Reply(text=heading), *replies])

    def _missing(self, name: str, language: str) -> Reply:
        description = self._sections[name]["description"]
        part = in_language(description, language) if isinstance(description, dict) else description
        return Reply(text=say(language, "dialogue.part_missing", part=part))


def _hear(progress: _Progress, name: str, step: Step, language: str) -> list[Reply]:
    """Takes in an inner answerer's step, and gives what the visitor should be told at once."""
    asked = progress.waiting.get(name)
    if asked and step.error and not (progress.cancelled or asked.failed):
        asked.failed = True
        return [Reply(text=say(language, "dialogue.unavailable"))]
    progress.waiting.pop(name, None)
    if asked and step.error and not progress.cancelled:  # it has failed twice, and the others must not wait for ever
        progress.to_drop.append(name)
    progress.cancelled |= step.cancelled
    replies = [reply.model_copy(update={"by": reply.by or name}) for reply in step.replies]
    if step.question and not progress.cancelled:
        asking = {name: _Asking(replies=replies, lead=step.lead, question=step.question)}
        if asked and asked.question == step.question:
            progress.waiting = (
                asking | progress.waiting
            )  # it stays first, or its "that is not a date" would come turns later
        else:
            progress.waiting = progress.waiting | asking
    else:
        progress.results[name] = [] if step.cannot_answer else replies
    return []


def _answerers_used(path: tuple[str, ...], setup: Setup) -> Iterator[str]:
    """The answerers that a combined one uses, through any others like it."""
    uses = _with_openings(setup.sections[path[-1]].get("uses"))
    if not isinstance(uses, dict):
        return
    for name in uses:
        if name in path:
            problem = f"This is a cycle: {' → '.join((*path, name))}."
            raise SetupError(setup.fault(problem, "Take one of them out of 'uses'.", "uses"))
        if name not in setup.sections:
            raise SetupError(setup.fault(f"There is no answerer '{name}'.", suggest(name, setup.sections), "uses"))
        if setup.sections[name].get("type") == "combined":
            yield from _answerers_used((*path, name), setup)
        else:
            yield name


TYPE = AnswererType(CombinedSettings, Combined)
