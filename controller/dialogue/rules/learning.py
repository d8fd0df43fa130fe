"""What a visitor teaches is kept in their profile, and holds for nobody else. STROBE calls that an environment."""

from typing import Any

from ....answerers.contract import Reply
from ....answerers.requests import ChangeProfile
from ....answerers.settings import label_of
from ....language.lessons import TERM, Lesson, terms_of
from ....language.text import plain
from ....locales import available, say
from ..rule import Preference, Proposal, Rule, Turn
from ..state import Choice
from .built_in import languages_spoken
from .replying import is_a_reply

MOST_TERMS = 20


class Learning(Rule[Lesson]):
    name = "learning"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> Lesson | None:
        memory = turn.state.memory
        lesson = turn.state.reading.lesson
        if lesson is None or lesson.kind in turn.bot.lessons_for_answerers:
            return None
        if lesson.kind in ("nickname", "level") and memory.tasks and is_a_reply(turn.state.reading, memory):
            return None  # it is the reply to a question
        if lesson.kind == "forget" and not lesson.value:
            is_known = plain(lesson.term) in map(plain, terms_of(memory.profile))
            return lesson if is_known else None
        return lesson

    def effect(self, turn: Turn, found: Lesson) -> Proposal:
        memory = turn.state.memory
        phrase, taught = _taught(found, memory.profile, turn.bot.settings.languages)
        language = taught.get("language") or memory.language
        name = say(language, "learning.language_name")
        text = say(language, f"learning.{phrase}", value=found.value, term=found.term, most=MOST_TERMS, language=name)
        if phrase == "recall":
            text = "\n".join([text, *(f"- {line}" for line in describe_profile(memory.profile, language))])
        elif phrase == "no_language":
            text = f"{text} {languages_spoken(turn)}"
        changes: dict[str, Any] = {"choice": Choice("decline", reply=Reply(text=text)), "language": language}
        if taught:
            changes["profile"] = ChangeProfile(taught).applied_to(memory.profile)
            changes["requests"] = (*turn.state.requests, ("", ChangeProfile(taught)))
        if found.kind == "forget_all":
            waiting = {name for task in memory.tasks for name in task.path}
            changes["answerers"] = {name: state for name, state in memory.answerers.items() if name in waiting}
            changes["history"] = ()
        return Proposal(changes, Preference.LESSON, say(language, "why.learning"))


def _taught(lesson: Lesson, profile: dict[str, Any], languages: tuple[str, ...]) -> tuple[str, dict[str, Any]]:
    """The phrase to say, and the values to set. None erases one."""
    earlier = {TERM + term: None for term in terms_of(profile) if plain(term) == plain(lesson.term)}
    match lesson.kind:
        case "term":
            if len(terms_of(profile)) - len(earlier) >= MOST_TERMS:
                return "full", {}
            return "term", earlier | {TERM + lesson.term: lesson.value}
        case "language":
            if lesson.value not in languages:
                return "no_language", {}
            return "language", {"language": lesson.value}
        case "level":
            return lesson.value, {"level": lesson.value}
        case "nickname":
            return "nickname", {"nickname": lesson.value}
        case "recall":
            phrase = "recall" if profile else "nothing"
            return phrase, {}
        case "forget_all":
            return "forgot_all", dict.fromkeys([*profile, "nickname", "level", "language"])
        case "forget":
            if lesson.value == "nickname":
                return "forgot", {"nickname": None, "name": None}
            if lesson.value:
                return "forgot", {lesson.value: None}
            return "forgot", earlier


def describe_profile(profile: dict[str, Any], language: str) -> list[str]:
    lines = []
    for key, value in profile.items():
        shown = ", ".join(map(str, value)) if isinstance(value, list) else value
        if key.startswith(TERM):
            lines.append(say(language, "learning.known_term", term=key.removeprefix(TERM), value=value))
        elif key == "nickname":
            lines.append(say(language, "learning.known_nickname", value=shown))
        elif key == "language" and value in available():
            lines.append(say(language, "learning.known_language", value=say(value, "learning.language_name")))
        elif key == "level" and value in ("beginner", "expert"):
            lines.append(say(language, f"learning.known_{value}"))
        else:
            lines.append(f"{label_of(key, language)}: {shown}")
    return lines
