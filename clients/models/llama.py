"""Runs a GGUF file in this process, with llama.cpp."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ...faults import Fault, SetupError


class LlamaServer:
    def __init__(self, model: Path, way_on: str, threads: int, **settings: Any) -> None:
        # By default its threads spin while they wait for each other, and one busy core stalls them all.
        os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
        import xllamacpp

        engine: Any = xllamacpp  # it ships no type information
        # It always listens somewhere. A socket in a folder of our own keeps other users out.
        self._folder = TemporaryDirectory(prefix="tertulia-")
        self.socket = f"{self._folder.name}/llama.sock"
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        params = engine.CommonParams()
        params.model.path = str(model)
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = min(threads, cores)
        quiet = {"verbosity": -1, "ui": False, "warmup": False, "fit_params": False, "n_threads_http": 2}
        for name, value in {"hostnames": [self.socket], **quiet, **settings}.items():
            setattr(params, name, value)
        try:
            self.engine = engine.Server(params)
        except RuntimeError:
            raise SetupError(Fault("llama.cpp cannot load this file as a model.", way_on, model)) from None
