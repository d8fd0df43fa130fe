"""Runs a GGUF file in this process, with llama.cpp."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ...faults import Fault, SetupError

_NICENESS = 10
"""The model's threads then get about a tenth of a core that a visitor's turn wants, and all of an idle one."""
_MOST_THREADS = 8
_HTTP_THREADS = 4
_WINDOW_TOKENS = 2048
_BATCH_TOKENS = 128
_PROMPT_CACHE_MIB = 192
"""The cache keeps each template's worked examples evaluated while another template runs."""
_SILENT = -1


class LlamaServer:
    def __init__(self, model: Path, fix: str) -> None:
        # By default its threads spin while they wait for each other, and one busy core stalls them all.
        os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
        try:
            import xllamacpp
        except ImportError as error:
            fix = "Install the library that it names: on Debian or Ubuntu, libgomp1. Or go on with --llm none."
            raise SetupError(Fault(f"The embedded model's engine cannot be loaded: {error}.", fix)) from None

        engine: Any = xllamacpp  # it ships no type information
        # The engine always listens somewhere. A socket in a folder of our own keeps other users out.
        self._folder = TemporaryDirectory(prefix="tertulia-")
        self.socket = f"{self._folder.name}/llama.sock"
        threads = min(_usable_cores(), _MOST_THREADS)
        params = engine.CommonParams()
        params.model.path = str(model)
        params.cpuparams.n_threads = threads
        params.cpuparams_batch.n_threads = threads
        params.hostnames = [self.socket]
        params.n_threads_http = _HTTP_THREADS
        params.verbosity = _SILENT
        params.ui = False
        params.warmup = False
        params.fit_params = False
        params.n_ctx = _WINDOW_TOKENS
        params.n_ubatch = _BATCH_TOKENS
        params.cache_ram_mib = _PROMPT_CACHE_MIB
        try:
            # From a thread of its own, whose priority the threads that it starts inherit.
            with ThreadPoolExecutor(1, "llama", initializer=_lower_priority) as thread:
                self._engine = thread.submit(engine.Server, params).result()
        except RuntimeError:
            raise SetupError(Fault("llama.cpp cannot load this file as a model.", fix, model)) from None


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _lower_priority() -> None:
    if sys.platform == "linux":  # elsewhere it would lower the whole process's
        with suppress(OSError):
            os.nice(_NICENESS)
