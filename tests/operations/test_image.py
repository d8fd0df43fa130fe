"""No Docker engine is needed: what the locked wheels link to is set beside what the Dockerfile provides."""

import importlib.metadata
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tertulia.clients.llm.llama import LlamaServer
from tertulia.faults import SetupError

ROOT = Path(__file__).parents[2]
BASE_IMAGE = "python:3.11-slim-trixie"
IN_THE_BASE_IMAGE = {"libc6", "libgcc-s1", "libstdc++6", "zlib1g"}
"""Debian's apt depends on each of them."""
PACKAGE_OF = {
    **dict.fromkeys(["libc.so.6", "libdl.so.2", "libm.so.6", "libpthread.so.0", "librt.so.1", "libutil.so.1"], "libc6"),
    **dict.fromkeys(["ld-linux-x86-64.so.2", "ld-linux-aarch64.so.1"], "libc6"),
    "libgcc_s.so.1": "libgcc-s1",
    "libgomp.so.1": "libgomp1",
    "libstdc++.so.6": "libstdc++6",
    "libz.so.1": "zlib1g",
}


def shared_libraries():
    locked = re.findall(r"^([\w.-]+)==", (ROOT / "requirements.lock").read_text(), re.MULTILINE)
    wheels = [wheel for name in locked for wheel in importlib.metadata.distributions(name=name)]
    return [file.locate() for wheel in wheels for file in wheel.files if ".so" in file.suffixes]


@pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("readelf"),
    reason="This needs Linux, with readelf on the PATH. On Debian, run: apt install binutils",
)
def test_the_image_has_every_library_that_a_wheel_needs():
    base, *steps = (ROOT / "Dockerfile").read_text().rpartition("FROM ")[2].splitlines()
    packages = IN_THE_BASE_IMAGE | {word for step in steps if "apt-get install" in step for word in step.split()}
    libraries = shared_libraries()
    sections = subprocess.run(["readelf", "--dynamic", *libraries], capture_output=True, text=True, check=True).stdout
    needed = set(re.findall(r"\(NEEDED\).*\[(.+)\]", sections)) - {library.name for library in libraries}
    assert base == BASE_IMAGE and "libc.so.6" in needed
    assert {library for library in needed if PACKAGE_OF.get(library) not in packages} == set()


def test_a_library_that_the_embedded_model_lacks_is_named(tmp_path, monkeypatch):
    (tmp_path / "xllamacpp.py").write_text("raise ImportError('libgomp.so.1: cannot open shared object file')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "xllamacpp", raising=False)
    with pytest.raises(SetupError, match=r"libgomp\.so\.1.*libgomp1.*--llm none"):
        LlamaServer(tmp_path / "model.gguf", "")
