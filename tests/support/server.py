"""Runs `tertulia serve` as a process, and talks to it as a client would."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx

TERTULIA = Path(sys.executable).with_name("tertulia")
OPERATOR = {"Authorization": "Bearer operator-secret"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, seconds=60, ignoring=()):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(ignoring):
            if result := condition():
                return result
        time.sleep(0.03)
    raise TimeoutError(f"{condition} did not come true")


class Server:
    def __init__(self, *arguments, llm="none", port=0, env=None, program=TERTULIA, cwd=None):
        self._log = tempfile.NamedTemporaryFile("a")  # noqa: SIM115
        environment = os.environ | {"TERTULIA_OPERATOR_TOKEN": "operator-secret"} | (env or {})
        command = [program, "serve", "--port", port, "--llm", llm, *arguments]
        self.process = subprocess.Popen(
            [*map(str, command)], stdout=self._log, stderr=self._log, env=environment, cwd=cwd
        )

        def ready():
            assert self.process.poll() is None, self.log()
            return re.search(r"ready at (\S+)/", self.log())

        self.url = wait_for(ready, seconds=300)[1]
        self.http = httpx.Client(base_url=self.url, timeout=60)

    def log(self):
        return Path(self._log.name).read_text()

    def visitor(self, **body):
        return Visitor(self, self.http.post("/v1/conversations", json=body).raise_for_status().json())

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        self.process.terminate()
        self.process.wait(30)


class Visitor:
    def __init__(self, server, conversation):
        self.server, self.id = server, conversation["id"]
        self.path = f"/v1/conversations/{self.id}"
        self.headers = {"Authorization": f"Bearer {conversation['token']}"}

    def request(self, method, path="", **options):
        return self.server.http.request(method, self.path + path, headers=self.headers, **options)

    def post(self, text, wait=False, **body):
        return self.request("POST", "/messages", params={"wait": wait}, json={"text": text, **body})

    def say(self, *texts):
        for text in texts:
            replies = self.post(text, wait=True).raise_for_status().json()["replies"]
        return replies

    def messages(self, **params):
        return self.request("GET", "/messages", params=params).raise_for_status().json()["messages"]

    def turns(self):
        return self.server.http.get(f"{self.path}/turns", headers=OPERATOR).raise_for_status().json()["turns"]
