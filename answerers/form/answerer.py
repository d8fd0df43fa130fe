from collections.abc import Sequence

from ...language.acts import Act
from ...language.schema import Schema, Slot
from ...locales import say
from ..capabilities import Kept, Offer, keys_written
from ..contract import Context, Input, State, Step
from ..requests import SUBMISSIONS, Erase
from ..settings import Setup, in_language
from .draft import FormDraft
from .fields import FormField
from .filling import TAKEN_TALK, Filling
from .lookup import look_up
from .settings import FormSettings

_ANSWERS = TAKEN_TALK | {Act.CORRECT, Act.GIVE}


class Form:
    def __init__(self, settings: FormSettings, setup: Setup) -> None:
        self._settings = settings
        self._setup = setup

    def offer(self) -> Offer:
        fields = self._settings.fields
        hidden = [name for name, field in fields.items() if field.sensitive]
        languages = self._setup.languages
        return Offer(
            schema=Schema(answers=_ANSWERS, slots=[*map(self._slot, fields)]),
            columns=[] if self._settings.lookup else [*fields],
            hidden_columns=hidden,
            secret_questions=[FormField(name, fields[name], code).question for name in hidden for code in languages],
        )

    async def step(self, given: Input, context: Context, state: State) -> Step:
        filling = Filling(self._settings, self._setup.name, context, FormDraft.model_validate(state))
        step = filling.step(given)
        lookup = self._settings.lookup
        language = context.language
        if lookup is None or step.cancelled or not filling.is_complete:
            return step
        if found := await look_up(lookup, filling.all_fields, filling.given, language):  # in place of the summary
            return found
        not_found = in_language(lookup.not_found, language) if lookup.not_found else say(language, "form.not_found")
        return filling.start_again(not_found)

    async def kept(self, context: Context) -> Sequence[Kept]:
        purpose = in_language(self._settings.description, context.language).rstrip(".")
        description = say(context.language, "form.kept", purpose=purpose)
        keys = await keys_written(context, self._setup.name, SUBMISSIONS)
        return [Kept(description, [Erase(SUBMISSIONS, key)]) for key in keys]

    def _slot(self, name: str) -> Slot:
        settings = self._settings.fields[name]
        versions = [FormField(name, settings, language) for language in self._setup.languages]
        cells = {written: value for value, labels in settings.options.items() for written in (value, *labels.values())}
        names = sorted({each for version in versions for each in version.names})
        return Slot(name, settings.type, names, cells, settings.sensitive)
