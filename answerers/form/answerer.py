from collections.abc import Sequence

from pydantic import BaseModel

from ...language import cues
from ...language.values import Value
from ...prompts.phrasebook import say
from ..contract import ChangeProfile, Input, Offer, Option, Post, Question, Reply, Request, State, Step, Write
from ..settings import Setup, in_language
from .amendments import find_amendment
from .fields import FormField, FormSettings, InvalidValueError


class Draft(BaseModel):
    values: dict[str, Value] = {}
    changing: str | None = None
    """A filled field that is being asked again. Its value stays until a valid one replaces it."""


class Form:
    def __init__(self, settings: FormSettings, setup: Setup) -> None:
        self._name, self._settings = setup.name, settings
        self._fields = {name: FormField(name, field) for name, field in settings.fields.items()}

    def offer(self) -> Offer:
        return Offer(sensitive=[field.type for field in self._settings.fields.values() if field.sensitive])

    async def step(self, given: Input, state: State) -> Step:
        draft, language = Draft.model_validate(state), given.language
        # The operator may have removed a field since this draft was stored.
        draft.values = {name: value for name, value in draft.values.items() if name in self._fields}
        if given.cancelled:
            if draft.changing and cues.retracts(given.typed):
                return self._ask(Draft(values=draft.values), language, say(language, "form.unchanged"))
            return Step([Reply(text=say(language, "form.cancelled"))], cancelled=True)
        if not given.answering:
            return self._ask(draft, language, say(language, "form.resume" if draft.values else "form.begin"))
        try:
            return self._take(given, draft)
        except InvalidValueError as error:
            return self._ask(draft, language, str(error))

    def _take(self, given: Input, draft: Draft) -> Step:
        language, asked = given.language, self._asked(draft)
        filled = [self._fields[name] for name in draft.values]
        may_amend = given.picked is None and (cues.amends(given.typed) or asked is None)
        if may_amend and (amendment := find_amendment(given.typed, filled, language)):
            return self._change(draft, *amendment, language)
        if asked is not None:
            if draft.changing:
                return self._change(draft, asked, given.typed, language)
            draft.values[asked.name] = asked.read(given.typed, language)
            return self._ask(draft, language)
        if given.picked == "yes":
            return self._submit(given, draft)
        if given.picked == "no":
            options = tuple(Option(label=field.label(language), value=f"field:{field.name}") for field in filled)
            reply = Reply(text=say(language, "form.which"), options=options)
            return Step(state=draft.model_dump(), question=Question(reply=reply, asker=self._name))
        if field := self._fields.get((given.picked or "").removeprefix("field:")):
            return self._change(draft, field, "", language)
        return self._ask(draft, language, say(language, "form.not_understood"))

    def _change(self, draft: Draft, field: FormField, text: str, language: str) -> Step:
        draft.changing = field.name
        if not text:
            return self._ask(draft, language)
        value = draft.values[field.name] = field.read(text, language)
        draft.changing = None
        return self._ask(
            draft, language, say(language, "form.changed", label=field.label(language), value=field.show(value))
        )

    def _asked(self, draft: Draft) -> FormField | None:
        unfilled = (field for name, field in self._fields.items() if name not in draft.values)
        return self._fields.get(draft.changing or "") or next(unfilled, None)

    def _ask(self, draft: Draft, language: str, lead: str = "") -> Step:
        if field := self._asked(draft):
            question = Question(
                reply=Reply(text=field.question(language)),
                asker=self._name,
                expects=field.settings.type,
                sensitive=field.settings.sensitive,
            )
        else:
            question = Question(reply=self._summary(draft, language), asker=self._name)
        return Step(state=draft.model_dump(), question=question, lead=lead)

    def _summary(self, draft: Draft, language: str) -> Reply:
        lines = [f"- {f.label(language)}: {f.show(draft.values[name])}" for name, f in self._fields.items()]
        options = (
            Option(label=say(language, "form.yes"), value="yes"),
            Option(label=say(language, "form.change"), value="no"),
            Option(label=say(language, "form.cancel")),
        )
        return Reply(text=say(language, "form.summary", lines="\n".join(lines)), options=options)

    def _submit(self, given: Input, draft: Draft) -> Step:
        values = {name: draft.values[name] for name in self._fields}
        requests: Sequence[Request] = [
            Write("submissions", f"{given.visitor}-{given.turn}", {"time": given.now.isoformat(), "values": values}),
            ChangeProfile(self._profile(values)),
            *([Post(self._settings.submit.url, values)] if self._settings.submit else []),
        ]
        done = self._settings.done
        text = in_language(done, given.language) if done else say(given.language, "form.done")
        return Step([Reply(text=text)], requests=requests)

    def _profile(self, values: dict[str, Value]) -> dict[str, Value]:
        """Other answerers look for `name` and `email`, whatever this form calls them."""
        open_fields = [field for field in self._fields.values() if not field.settings.sensitive]
        by_kind = {
            f.settings.type: values[f.name] for f in reversed(open_fields) if f.settings.type in ("name", "email")
        }
        return by_kind | {field.name: values[field.name] for field in open_fields}
