"""What a form says, apart from its fields' own questions."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...locales import say
from ..contract import Option, Reply
from ..settings import in_language, label_of
from .draft import FormDraft
from .fields import FormField
from .settings import FormSettings

_DOUBTS = {"name": "is_it", "text": "is_it_the_answer"}


@dataclass(frozen=True)
class FormWording:
    settings: FormSettings
    language: str

    def say(self, phrase: str, **values: object) -> str:
        purpose = in_language(self.settings.description, self.language).rstrip(".")
        return say(self.language, f"form.{phrase}", purpose=purpose, **values)

    def summary(self, fields: Sequence[FormField], draft: FormDraft) -> Reply:
        shown = [
            (label_of(draft.shown_as.get(name, name), self.language), value) for name, value in draft.extras.items()
        ]
        shown += [(field.label, field.show(draft.values[field.name])) for field in fields]
        lines = "\n".join(f"- {label}: {value}" for label, value in shown)
        options = (
            Option(label=self.say("yes"), value="yes"),
            Option(label=self.say("change"), value="no"),
            Option(label=self.say("cancel")),
        )
        return Reply(text=self.say("summary", lines=lines), options=options)

    def which(self, fields: Sequence[FormField]) -> Reply:
        """Asks which of these fields is to be changed."""
        options = tuple(Option(label=field.label, value=f"field:{field.name}") for field in fields)
        return Reply(text=self.say("which"), options=options)

    def whether(self, field: FormField, value: str) -> Reply:
        """Asks whether a doubtful value is the one that was meant."""
        question = self.say(_DOUBTS.get(field.kind, "did_you_mean"), name=field.show(value))
        options = tuple(Option(label=self.say(f"answer_{answer}"), value=answer) for answer in ("yes", "no"))
        return Reply(text=question, options=options)

    def why(self, field: FormField | None, is_asked: bool) -> str:
        """Explains why the form wants this field, or with no field, why it asks at all."""
        usual = self.say("why_lookup" if self.settings.lookup else "why")
        if field is None:
            return usual
        remarks = [field.why or usual]
        if field.settings.sensitive:
            remarks.append(self.say("why_sensitive"))
        if is_asked and field.settings.optional:
            remarks.append(self.say("why_optional"))
        return " ".join(remarks)
