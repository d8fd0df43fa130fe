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

_CPU_SECONDS, _MEMORY_BYTES = 1, 500_000_000
_ONE_AT_A_TIME = {False: threading.Lock(), True: threading.Lock()}
_children: dict[bool, subprocess.Popen[str]] = {}


def _start() -> subprocess.Popen[str]:
    pipe, command = subprocess.PIPE, [sys.executable, "-P", "-m", __name__]
    child = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, start_new_session=True)
    atexit.register(_end, child)
    return child


def _end(child: subprocess.Popen[str]) -> None:
    with suppress(OSError), child:
        child.kill()


def ask(request: dict[str, Any], is_draft: bool) -> dict[str, Any]:
    """Drafts have a child of their own, so that one which loops does not hold up visitors' prompts."""
    with _ONE_AT_A_TIME[is_draft]:
        child = _children[is_draft] = _children.get(is_draft) or _start()
        assert child.stdin and child.stdout
        with suppress(OSError):
            print(json.dumps(request), file=child.stdin, flush=True)
            if answer := child.stdout.readline():
                return json.loads(answer)
        _end(child)
        del _children[is_draft]
    return {"problem": f"The template runs for over {_CPU_SECONDS} s.", "fix": "Shorten its loops.", "line": 1}


if __name__ == "__main__":
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
    for line in sys.stdin:
        signal.setitimer(signal.ITIMER_PROF, _CPU_SECONDS)  # unhandled, so it ends even a loop in C
        print(json.dumps(serve(json.loads(line))), flush=True)
