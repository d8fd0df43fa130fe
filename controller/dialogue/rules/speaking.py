"""The last rule of a turn. It sets the next utterance, and what the next turn must remember of it."""

from ....language.text import shorten
from ..memory import KEPT_UTTERANCES, Offered, Utterance
from ..rule import Proposal, Rule, Turn
from ..state import Choice, InformationState, Said

_MOST_REMINDERS = 3
"""After that the question stays open, but a visitor who has moved on is not nagged."""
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
        said = (Said(found.reply),) if found.reply else state.said
        offers = [each for each in said if each.reply.options and not each.asks]
        about = (state.corrected or "") if found.decision == "clarify" else ""
        offered = (
            Offered(options=offers[-1].reply.options, answerer=offers[-1].answerer, about=about) if offers else None
        )

        chosen = found.invocation.path[0] if found.invocation else None
        history = [Utterance(role="user", text=shorten(state.corrected, _REMEMBERED_LENGTH))] if state.corrected else []
        spoken = shorten(" ".join(each.reply.text for each in said), _REMEMBERED_LENGTH)
        history.append(Utterance(role="assistant", text=spoken, answerer=chosen))

        if tasks and not said[-1].asks and tasks[-1].reminders < _MOST_REMINDERS:
            question = tasks[-1].question
            reminder = question.reply.model_copy(
                update={"text": turn.say("dialogue.resume", question=question.reply.text)}
            )
            said = (*said, Said(reminder, question.asker, asks=True))
            tasks = (*tasks[:-1], tasks[-1].model_copy(update={"reminders": tasks[-1].reminders + 1}))
            reason = turn.say("why.resumed", name=question.asker)
        history = (*state.memory.history, *history)[-KEPT_UTTERANCES:]
        return Proposal({"next_utterance": said, "history": history, "offered": offered, "tasks": tasks}, reason=reason)
