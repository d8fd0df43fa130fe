"""A plug-in: a class in the bot's folder, or an installed entry point."""

import inspect
import sys
import traceback
from copy import deepcopy
from importlib.metadata import entry_points
from types import ModuleType
from typing import Any

from pydantic import Field

from ..clients.sources.files import File
from ..clients.sources.remote.source import Origin
from ..clients.web import UnusableError
from ..faults import Fault, SetupError, suggest
from ..language.published import published
from ..plugin import Answer, Message, Proposal, View
from .contract import AnswererType, Context, Input, State
from .outside.answerer import Outside, OutsideAnswer, OutsideQuery, reply
from .outside.settings import OutsideSettings
from .outside.threads import Threads
from .settings import Data, SettingsText, Setup

ENTRY_POINTS = "tertulia.answerers"


class PythonSettings(OutsideSettings):
    plugin: SettingsText
    arguments: Data = Field(default_factory=dict)

    @property
    def files(self) -> list[Origin]:
        return [*super().files, *filter(None, [self.plugin.rpartition(":")[0]])]


class Python(Outside):
    def __init__(self, settings: PythonSettings, setup: Setup) -> None:
        super().__init__(settings, setup.name)
        self._plugin = _load(settings, setup)
        self._threads = Threads()

    async def ask(self, given: OutsideQuery, memory: dict[str, Any]) -> OutsideAnswer:
        message = Message(
            text=given.picked or given.text,
            language=given.language,
            conversation=given.conversation,
            state=memory,
            profile=deepcopy(given.profile),
            answering=given.answering,
            reading=published(given.reading),
        )
        answer = await self._threads.run(lambda: self._plugin.answer(message))
        if inspect.isawaitable(answer):
            answer = await answer
        if answer is None or isinstance(answer, str):
            answer = Answer(answer or "")
        if not isinstance(answer, Answer) or isinstance(answer.options, str):
            raise UnusableError("Its answer() must return a string, None, or an Answer whose options are a list.")
        options = [(str(label), str(label)) for label in answer.options]
        return OutsideAnswer([reply(answer.text, options)], answer.waits)

    async def propose(self, view: View, given: Input, context: Context, state: State) -> Proposal | None:
        return self._plugin.propose(view) if hasattr(self._plugin, "propose") else None


def _load(settings: PythonSettings, setup: Setup) -> Any:
    path, _, name = settings.plugin.rpartition(":")
    try:
        plugin_class = _from_file(path, name, setup) if path else _installed(name, setup)
        plugin = plugin_class(**settings.arguments)
    except SetupError:
        raise
    except (Exception, SystemExit) as error:
        raise SetupError(_fault(error, str(setup.folder / path), setup)) from None
    if not callable(getattr(plugin, "answer", None)):
        raise SetupError(setup.fault(f"{name} has no method answer().", "Add answer(self, message).", "plugin"))
    return plugin


def _from_file(path: str, name: str, setup: Setup) -> Any:
    def run(file: File) -> ModuleType:
        folder = str(setup.folder.resolve())
        if folder not in sys.path:
            sys.path.append(folder)  # so that it can import its neighbours, and last so that they hide no library
        module = ModuleType(f"plugin:{file.place}")
        sys.modules[module.__name__] = module
        module.__file__ = file.place
        exec(compile(file.content, file.place, "exec"), vars(module))  # not imported, so that an edit is seen
        return module

    module = setup.read([path], run, "plugin")[0]
    if not hasattr(module, name):
        classes = [each for each, value in vars(module).items() if getattr(value, "__module__", "") == module.__name__]
        fix = suggest(name, classes) if classes else "Write it there."
        raise SetupError(setup.fault(f"{path} has no class {name}.", fix, "plugin"))
    return getattr(module, name)


def _installed(name: str, setup: Setup) -> Any:
    found = entry_points(group=ENTRY_POINTS)
    if name not in found.names:
        fix = f"Write a class in the bot's folder as FILE.py:CLASS. {suggest(name, found.names) if found else ''}"
        raise SetupError(setup.fault(f"No installed package has the plug-in '{name}'.", fix, "plugin"))
    return found[name].load()


def _fault(error: BaseException, file: str, setup: Setup) -> Fault:
    cause = error.msg if isinstance(error, SyntaxError) else str(error)
    problem = f"The plug-in failed to load: {type(error).__name__}: {cause.rstrip('.')}."
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    if isinstance(error, SyntaxError) and error.filename == file:
        lines.append(error.lineno)
    return Fault(problem, "", file, lines[-1]) if lines else setup.fault(problem, "", "plugin")


TYPE = AnswererType(PythonSettings, Python)
