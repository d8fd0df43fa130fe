"""Runs operators' templates in a child process. Jinja's sandbox bounds neither time nor memory, and this does."""

import atexit
import json
import resource
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from .sandbox import serve

_CPU_SECONDS = 1
_MEMORY_BYTES = 500_000_000


def _start() -> subprocess.Popen[str]:
    command = [sys.executable, "-P", "-m", __name__]
    child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, start_new_session=True)
    atexit.register(_end, child)
    return child


def _end(child: subprocess.Popen[str]) -> None:
    with suppress(OSError), child:
        child.kill()


class _Renderer:
    """One child process, which takes one request at a time. It is started when needed, and again after it dies."""

    def __init__(self) -> None:
        self._one_at_a_time = threading.Lock()
        self._child: subprocess.Popen[str] | None = None

    def ask(self, request: dict[str, Any]) -> dict[str, Any]:
        with self._one_at_a_time:
            self._child = self._child or _start()
            assert self._child.stdin and self._child.stdout
            with suppress(OSError):
                print(json.dumps(request), file=self._child.stdin, flush=True)
                if answer := self._child.stdout.readline():
                    return json.loads(answer)
            _end(self._child)
            self._child = None
        return {"problem": f"The template runs for over {_CPU_SECONDS} s.", "fix": "Shorten its loops.", "line": 1}


_FOR_VISITORS = _Renderer()
_FOR_DRAFTS = _Renderer()


def ask(request: dict[str, Any], is_draft: bool) -> dict[str, Any]:
    """Drafts have a child of their own, so that one which loops does not hold up visitors' prompts."""
    renderer = _FOR_DRAFTS if is_draft else _FOR_VISITORS
    return renderer.ask(request)


if __name__ == "__main__":
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
    for line in sys.stdin:
        signal.setitimer(signal.ITIMER_PROF, _CPU_SECONDS)  # its signal has no handler, so it ends even a loop in C
        answer = serve(json.loads(line))
        print(json.dumps(answer), flush=True)
