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
"""Its threads then get about a tenth of a core that a visitor's turn wants, and all of an idle one."""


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
        # It always listens somewhere. A socket in a folder of our own keeps other users out.
        self._folder = TemporaryDirectory(prefix="tertulia-")
        self.socket = f"{self._folder.name}/llama.sock"
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        params = engine.CommonParams()
        params.model.path = str(model)
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = min(cores, 8)
        params.hostnames, params.n_threads_http = [self.socket], 4
        params.verbosity, params.ui, params.warmup, params.fit_params = -1, False, False, False
        params.n_ctx, params.n_ubatch = 2048, 128
        params.cache_ram_mib = 192  # keeps each template's worked examples evaluated while another template runs
        try:
            # From a thread of its own, whose priority the threads that it starts inherit.
            with ThreadPoolExecutor(1, "llama", initializer=_lower_priority) as thread:
                self._engine = thread.submit(engine.Server, params).result()
        except RuntimeError:
            raise SetupError(Fault("llama.cpp cannot load this file as a model.", fix, model)) from None


def _lower_priority() -> None:
    if sys.platform == "linux":  # elsewhere it would lower the whole process's
        with suppress(OSError):
            os.nice(_NICENESS)
