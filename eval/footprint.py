"""Measures the demo's time to ready and its memory, and the widget's size. It needs Linux."""

import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from ..clients.widget.assets import widget_script
from .alias import run_subcommand

_CONVERSATION = ("what is a blak hole?", "how big is it?", "Any talks in Lisbon?", "O que é um vulcão?", "Sign me up")


def measure(llm: str) -> tuple[float, float]:
    """Seconds until /readyz answers, and the peak resident MB of the server after a short conversation."""
    with TemporaryDirectory() as data:
        command = [Path(sys.executable).with_name("tertulia"), "serve", "--port", "0", "--llm", llm, "--data", data]
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"http://\S+", server.stdout.readline() if server.stdout else "")
                if address is None:
                    raise SystemExit("The server did not start.")
                with httpx.Client(base_url=address[0], timeout=60) as client:
                    client.get("readyz").raise_for_status()
                    seconds = time.perf_counter() - started
                    _converse(client)
                status = Path(f"/proc/{server.pid}/status").read_text()
                peak_kibibytes = int(status.partition("VmHWM:")[2].split()[0])
                return seconds, peak_kibibytes * 1024 / 1e6
            finally:
                server.terminate()


def _converse(client: httpx.Client) -> None:
    conversation = client.post("v1/conversations").json()
    client.headers["Authorization"] = f"Bearer {conversation['token']}"
    for text in _CONVERSATION:
        client.post(f"v1/conversations/{conversation['id']}/messages?wait=true", json={"text": text}).raise_for_status()


def measure_footprint(starts: int) -> None:
    measure("embedded")  # fills the caches
    print(f"{os.cpu_count()} cores; the median time and the highest memory of {starts} starts.")
    for llm in ("none", "embedded"):
        seconds, megabytes = zip(*(measure(llm) for _ in range(starts)), strict=True)
        print(f"--llm {llm}: ready in {statistics.median(seconds):.1f} s, {max(megabytes):.0f} MB resident")
    print(f"widget.js: {len(widget_script(compressed=True)) / 1000:.1f} kB gzipped")


if __name__ == "__main__":
    run_subcommand("footprint")
