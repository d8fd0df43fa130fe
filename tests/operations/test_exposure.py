"""What the server does with any request, and whom it talks to."""

import os
import re
import shutil
import signal
import subprocess

import psutil
import pytest

from support.bots import DESK, write_bot
from support.server import OPERATOR, TERTULIA, Server


def test_schemathesis_finds_no_server_error(tmp_path, redis_url):
    bot = write_bot(
        tmp_path, "namespace: fuzz\nlimits: {messages_per_minute: 999, conversations_per_minute: 999}" + DESK
    )
    with Server(bot, "--redis", redis_url) as server:
        visitor = server.visitor()
        # With a real conversation, or its routes would only ever say 404.
        (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"path.id" = "{visitor.id}"')
        command = [TERTULIA.with_name("schemathesis"), "run", f"{server.url}/openapi.json", "--url", server.url]
        command += ["--checks", "not_a_server_error", "--seed", "1", "--phases", "coverage,fuzzing"]
        command += ["--max-examples", os.environ.get("FUZZ_EXAMPLES", "8"), "--suppress-health-check", "all"]
        endless_or_erasing = "^(stream_messages|erase_conversation|erase_for_a_visitor)"
        command += ["--exclude-path", "/v1/sources/addresses"]  # it would fetch from hosts that the fuzzer makes up
        for headers, tag in ((visitor.headers, "--include-tag"), (OPERATOR, "--exclude-tag")):
            more = ["-H", f"Authorization: {headers['Authorization']}", tag, "visitor"]
            more += ["--exclude-operation-id-regex", endless_or_erasing]
            run = subprocess.run([*command, *more], cwd=tmp_path, capture_output=True, text=True)
            assert run.returncode == 0, run.stdout[-4000:]
        assert visitor.messages() and server.metric("tertulia_http_responses_total", status="500") == 0


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not on the PATH. On Debian, run: apt install strace")
def test_with_its_models_cached_it_connects_to_nothing(tmp_path, demo, embedded_llm):
    calls = tmp_path / "calls"
    traced = ["strace", "-f", "--seccomp-bpf", "-e", "trace=connect,sendto,sendmsg,sendmmsg", "-o", calls, TERTULIA]
    with Server("--data", tmp_path / "data", llm="embedded", program=traced) as server:
        server.visitor().say("What is a black hole?", "Any talks this week?", "Is it big?", "Sign me up")
        psutil.Process(server.process.pid).children()[0].send_signal(signal.SIGTERM)
        server.process.wait(30)
    assert "AF_UNIX" in calls.read_text()  # Redis, so the trace works
    assert re.findall(r"sa_family=AF_INET.*", calls.read_text()) == []
