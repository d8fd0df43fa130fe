"""The last rule of a turn. It sets the next utterance, and what the next turn must remember of it."""

from ....language.social import social_act
from ....language.text import shorten
from ..memory import KEPT_UTTERANCES, Offered, Task, Utterance
from ..rule import Proposal, Rule, Turn
from ..state import Choice, InformationState, Said

_MOST_REMINDERS = 3
"""After that the task is paused, so that a visitor who has moved on is not nagged."""
_REMEMBERED_LENGTH = 600


class Speaking(Rule[Choice]):
    name = "speaking"
    watches = ("choice", "worded")

    def precondition(self, state: InformationState) -> bool:
        return state.worded or (state.choice is not None and state.choice.reply is not None)

    async def side_condition(self, turn: Turn) -> Choice | None:
        return turn.state.choice

    def effect(self, turn: Turn, found: Choice) -> Proposal:
        state, tasks, reason = turn.state, turn.state.memory.tasks, ""
        said = (*state.served, *((Said(found.reply),) if found.reply else state.said))
        said = tuple(sorted(said, key=lambda each: each.asks))  # a question goes last
        about = (state.corrected or "") if found.decision == "clarify" else ""
        offers = [Offered(options=s.reply.options, answerer=s.answerer) for s in said if s.reply.options and not s.asks]
        offered = offers[-1].model_copy(update={"about": about, "earlier": tuple(offers[:-1])}) if offers else None
        is_unasked, is_leaving = state.event.kind == "timer", social_act(state.corrected or "") == "goodbye"
        offered = offered or (state.memory.offered if is_unasked else None)
        silence = state.memory.silence if is_unasked else "closed" if is_leaving else None

        chosen = found.invocation.path[0] if found.invocation else None
        history = [Utterance(role="user", text=shorten(state.corrected, _REMEMBERED_LENGTH))] if state.corrected else []
        spoken = shorten(" ".join(each.reply.text for each in said), _REMEMBERED_LENGTH)
        history.append(Utterance(role="assistant", text=spoken, answerer=chosen))

        if tasks and not said[-1].asks and state.memory.handoff != "leaving":
            task = tasks[-1]
            # After a list to pick from, a second set of options would make "1" or "yes" ambiguous.
            would_clash = task.question.reply.options and (said[-1].reply.cards or found.decision == "clarify")
            paused = bool(would_clash) or is_leaving or task.question.casual or task.reminders >= _MOST_REMINDERS
            paused &= not is_unasked or task.paused
            tasks = (
                *tasks[:-1],
                task.model_copy(update={"paused": paused, "reminders": task.reminders + (not paused)}),
            )
            if not paused and not is_unasked:
                said, reason = (*said, _reminder(turn, task)), turn.say("why.resumed", name=task.question.asker)
        history = (*state.memory.history, *history)[-KEPT_UTTERANCES:]
        remembered = {"history": history, "offered": offered, "tasks": tasks, "silence": silence}
        return Proposal({"next_utterance": said, **remembered}, reason=reason)


def _reminder(turn: Turn, task: Task) -> Said:
    asked = task.question.reply
    text = turn.bot.settings.persona.phrase(task.language, "resume").format(question=asked.text)
    return Said(asked.model_copy(update={"text": text}), task.question.asker, asks=True)
