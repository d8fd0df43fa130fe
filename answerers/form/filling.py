"""One step of one visitor's draft."""

from collections.abc import Mapping
from dataclasses import replace

from ...language import cues
from ...language.acts import ASSENT, STEERING, Act
from ...language.reading import LIKELY, SURE, Reading
from ...language.values.value import Value
from ..contract import Answer, Called, Cancel, Context, Input, Pick, Question, Reply, Step
from ..requests import SUBMISSIONS, ChangeProfile, Post, Request, Write, record_key
from ..settings import in_language
from .assigning import Assigned, Assigning
from .codes import code_in
from .draft import FormDraft
from .fields import Entry, FormField, InvalidValueError
from .settings import FormSettings
from .wording import FormWording

TAKEN_TALK = STEERING | ASSENT | {Act.NO, Act.REFUSE, Act.WHY}


class Filling:
    def __init__(self, settings: FormSettings, name: str, context: Context, draft: FormDraft) -> None:
        self._settings = settings
        self._name = name
        self._context = context
        self._draft = draft
        self.all_fields = [FormField(name, field, context.language) for name, field in settings.fields.items()]
        self._wording = FormWording(settings, context.language)

    @property
    def is_complete(self) -> bool:
        return self._asked() is None

    @property
    def given(self) -> dict[str, Entry]:
        """The values, without those of the fields that were skipped or do not apply."""
        values = self._draft.values
        return {field.name: values[field.name] for field in self._fields() if values.get(field.name) is not None}

    def step(self, given: Input) -> Step:
        doubted = self._draft.doubted
        self._draft.doubted = None
        match given:
            case Cancel() if self._draft.changing and given.reading.does(Act.RETRACT):
                self._draft.changing = None
                return self._ask(self._say("unchanged"))
            case Cancel():
                return self._cancel()
            case Pick(answers=True) | Answer() if self._draft.due not in (None, self._due()):
                return self._ask(self._say("form_changed"))  # the reply is to a question that is no longer next
            case Pick(answers=True):
                return self._picked(given.value, doubted)
            case Answer():
                return self._answered(given.reading, doubted)
            case Called() if given.refused:
                for name in given.refused:
                    self._draft.values.pop(name, None)
                return self._ask(" ".join(given.refused.values()))
            case _:
                return self._open(given)

    def start_again(self, lead: str) -> Step:
        """A mistyped value can then be typed again. A visitor who moves on is not reminded."""
        self._draft = FormDraft()
        step = self._ask(lead)
        return replace(step, question=step.question and step.question.model_copy(update={"casual": True}))

    def _open(self, given: Input) -> Step:
        draft = self._draft
        lead = self._say(self._opening_phrase())
        if self._context.signed_in and not draft.values:
            self._take_from_the_profile()
        if not isinstance(given, Called):  # "Sign me up, I'm Ana Lima"
            self._take({name: values for name, values in self._assigned(given.reading, None).items() if values})
        elif given.values:
            draft.extras = {name: text for name, text in given.values.items() if name not in self._settings.fields}
            draft.shown_as = dict(given.shown_as)
            return self._ask(self._take_texts(given.values))
        return self._ask(lead)

    def _opening_phrase(self) -> str:
        if self._draft.values:
            return "resume"
        if self._context.has_caller:
            return "begin_called"
        return "begin_lookup" if self._settings.lookup else "begin"

    def _take_from_the_profile(self) -> None:
        """Fills the first name field and the first e-mail field with what the host site vouches for."""
        profile = self._context.profile
        firsts = {field.kind: field.name for field in reversed(self.all_fields)}
        known = (kind for kind in ("name", "email") if kind in firsts and kind in profile)
        self._take_texts({firsts[kind]: str(profile[kind]) for kind in known})

    def _picked(self, option: str, doubted: str | None) -> Step:
        asked = self._asked()
        if asked and doubted:
            return self._ask(self._take_texts({asked.name: doubted}) if option == "yes" else "")
        if option.startswith("field:") and option.removeprefix("field:") in self._draft.values:
            self._draft.changing = option.removeprefix("field:")
            return self._ask()
        if asked and option in asked.choices:
            return self._ask(self._take_texts({asked.name: option}))
        if asked:
            return self._ask(self._say("form_changed"))
        if remark := self._drop_outdated():
            return self._ask(remark)
        return self._submit() if option == "yes" else self._ask_which()

    def _answered(self, reading: Reading, doubted: str | None) -> Step:
        asked = self._asked()
        if reading.does(Act.WHY, at_least=LIKELY) and not reading.given:
            return self._ask(self._why(reading, asked))
        if doubted and reading.yes_or_no == "no":
            return self._ask()
        if reading.talk == Act.BACK:
            return self._go_back(asked)
        if asked and asked.kind == "yes_no" and reading.yes_or_no and not reading.does(Act.CORRECT):
            return self._ask(self._take_texts({asked.name: reading.yes_or_no}))
        if reading.talk in TAKEN_TALK and not (asked and asked.kind == "text" and reading.left_over):
            return self._without_a_value(reading, asked)

        assigned = self._assigned(reading, asked)
        picked = asked.picked_in(reading) if asked else []
        if asked and picked and (picked[0].confidence > SURE or not assigned):
            assigned = {asked.name: picked}
        if asked and (unsure := _unsure(assigned.get(asked.name, []), doubted)):
            return self._ask_whether(asked, unsure)
        if assigned:
            return self._ask(self._take(assigned))
        if self._draft.values and reading.does(Act.CORRECT):
            return self._ask_which()
        return self._ask(asked.complaint if asked else self._say("not_understood"), misunderstood=True)

    def _without_a_value(self, reading: Reading, asked: FormField | None) -> Step:
        """The visitor says "no", "none", "skip" or the like."""
        draft = self._draft
        act = reading.talk
        if asked is None:
            if act == Act.REFUSE:
                return self._cancel()
            return self._ask(self._say("not_understood"), misunderstood=True)
        if act in ASSENT:
            return self._ask()
        if asked.settings.optional or draft.changing:
            if asked.settings.optional:
                draft.values[asked.name] = None
            draft.changing = None
            return self._ask()
        is_a_no = act == Act.NO and cues.is_yes_or_no_question(asked.question, self._context.language)
        if asked.kind == "text" and not asked.settings.sensitive and (act == Act.NONE or is_a_no):
            return self._ask(self._take_texts({asked.name: reading.text.strip()}))
        if (act == Act.NO and not draft.values) or (reading.does(Act.REFUSE) and not self._named(reading)):
            return self._cancel()
        remark = self._say("lacking" if act == Act.LACK else "required")
        return self._ask(f"{asked.why} {remark}".strip(), misunderstood=act == Act.LACK)

    def _why(self, reading: Reading, asked: FormField | None) -> str:
        field = next(iter(self._named(reading)), asked)
        return self._wording.why(field, is_asked=field == asked)

    def _named(self, reading: Reading) -> list[FormField]:
        names = [value.slot for value in reading.of_kind("slot") if value.owner == self._name]
        return [field for field in self.all_fields if field.name in names]

    def _assigned(self, reading: Reading, asked: FormField | None) -> Assigned:
        filled = set(self._draft.values) - {self._draft.changing}
        is_reviewing = self._asked() is None
        fields = self._fields() if is_reviewing else self.all_fields
        assigned = Assigning(self._name, fields, filled, asked, reading, is_reviewing).assigned()
        return self._with_codes(assigned, reading, asked) if self._settings.lookup else assigned

    def _with_codes(self, assigned: Assigned, reading: Reading, asked: FormField | None) -> Assigned:
        """A lookup has no summary in which to mend a text. So it takes a code alone, and unasked takes nothing else."""
        texts = [field for field in self.all_fields if field.kind == "text"]
        if asked is None:
            named = [field for field in self._named(reading) if field in texts]
            offered = [(field, reading.text) for field in named[:1]]
            text_names = {field.name for field in texts}
            assigned = {name: values for name, values in assigned.items() if name not in text_names}
        else:
            offered = [(field, assigned[field.name][0].value) for field in texts if assigned.get(field.name)]
        for field, text in offered:
            if code := code_in(text, field.names, reading.language):
                assigned[field.name] = [Value("text", code, code)]
        return assigned

    def _take_texts(self, texts: Mapping[str, str]) -> str:
        """As `_take`, for values that come by themselves and not in a visitor's sentence."""
        today = self._context.now.date()
        fields = (field for field in self.all_fields if field.name in texts)
        return self._take({field.name: field.values_in(texts[field.name], today) for field in fields})

    def _take(self, assigned: Assigned) -> str:
        """Fills in what is valid, and gives what to tell the visitor."""
        draft = self._draft
        remarks = []
        refused = None
        for field in self.all_fields:
            if field.name not in assigned:
                continue
            values = assigned[field.name]
            is_change = field.name in draft.values
            try:
                entry = field.entry(values, self._context.now.date(), draft.values.get(field.name))
            except InvalidValueError as error:
                if values or not is_change:  # "change my name" has no value to complain of
                    remarks.append(str(error))
                if is_change:
                    refused = field.name
                continue
            draft.values[field.name] = entry
            if is_change:
                remarks.append(self._say("changed", label=field.label, value=field.show(entry)))
        draft.changing = refused  # a change that was refused is dropped once the visitor moves on
        return " ".join(remarks)

    def _go_back(self, asked: FormField | None) -> Step:
        fields = self._fields()
        earlier = fields[: fields.index(asked)] if asked else fields
        if not earlier:
            return self._ask(self._say("at_start"))
        self._draft.changing = earlier[-1].name
        return self._ask()

    def _fields(self) -> list[FormField]:
        return self._draft.applying(self.all_fields)

    def _asked(self) -> FormField | None:
        return self._draft.next_among(self._fields())

    def _due(self) -> str:
        asked = self._asked()
        return asked.name if asked else ""

    def _drop_outdated(self) -> str:
        """Forgets the values that the settings no longer allow, and gives what to tell the visitor."""
        values = self._draft.values
        today = self._context.now.date()
        outdated = [field for field in self._fields() if not field.accepts(values[field.name], today)]
        for field in outdated:
            del values[field.name]
        return self._say("outdated", labels=", ".join(field.label for field in outdated)) if outdated else ""

    def _ask(self, lead: str = "", misunderstood: bool = False) -> Step:
        if self._asked() is None:
            lead = f"{lead} {self._drop_outdated()}".strip()
        field = self._asked()
        if field:
            return self._waiting(Reply(text=field.question, options=field.options), lead, field, misunderstood)
        summary = self._wording.summary(self._fields(), self._draft)
        return replace(self._waiting(summary, lead, misunderstood=misunderstood), is_a_summary=True)

    def _ask_which(self) -> Step:
        return self._waiting(
            self._wording.which([field for field in self._fields() if field.name in self._draft.values])
        )

    def _ask_whether(self, field: FormField, value: str) -> Step:
        self._draft.doubted = value
        return self._waiting(self._wording.whether(field, value), field=field)

    def _waiting(
        self, reply: Reply, lead: str = "", field: FormField | None = None, misunderstood: bool = False
    ) -> Step:
        question = Question(
            reply=reply,
            asker=self._name,
            expects=field.expects if field else (),
            sensitive=bool(field and field.settings.sensitive),
        )
        self._draft.due = self._due()
        state = self._draft.model_dump()
        return Step(state=state, question=question, lead=lead, misunderstood=misunderstood, values=self._shareable())

    def _shareable(self) -> dict[str, Entry]:
        names = (field.name for field in self._fields() if not field.settings.sensitive)
        return {name: self._draft.values[name] for name in names if self._draft.values.get(name) is not None}

    def _cancel(self) -> Step:
        return Step([Reply(text=self._say("cancelled"))], cancelled=True)

    def _submit(self) -> Step:
        context = self._context
        settings = self._settings
        values = self._draft.extras | self.given
        shareable = [field for field in self._fields() if field.name in self._shareable()]
        # Other answerers look for `name` and `email`, whatever this form calls them.
        profile = {field.kind: values[field.name] for field in reversed(shareable) if field.kind in ("name", "email")}
        key = record_key(context.visitor, context.conversation, context.turn)
        requests: list[Request] = [
            Write(SUBMISSIONS, key, {"time": context.now.isoformat(), "values": values}),
            ChangeProfile(profile | self._shareable()),
        ]
        if settings.submit:
            requests.append(Post(settings.submit.url, values, context.visitor, (SUBMISSIONS, key)))
        text = in_language(settings.done, context.language) if settings.done else self._say("done")
        return Step([Reply(text=text)], requests=requests, values=self._shareable())

    def _say(self, phrase: str, **values: object) -> str:
        return self._wording.say(phrase, **values)


def _unsure(values: list[Value], doubted: str | None) -> str | None:
    """The value to ask the visitor about, if there is one. Typing it a second time settles the doubt."""
    if not values:
        return None
    first = values[0]
    is_unsure = first.kind in ("name", "cell", "text") and first.confidence < SURE
    return first.value if is_unsure and first.value != doubted else None
