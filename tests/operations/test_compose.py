"""No Docker engine is needed: the file is validated, and its commands run as plain processes."""

import os
import shlex
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
import yaml

from support.bots import DESK, write_bot
from support.server import Server, Visitor, free_port, wait_for

ROOT = Path(__file__).parents[2]
SECRETS = {"REDIS_PASSWORD": "redis-secret", "TERTULIA_OPERATOR_TOKEN": "operator-secret"}
pytestmark = pytest.mark.skipif(
    not (shutil.which("docker-compose") and shutil.which("nginx")),
    reason="docker-compose or nginx is not on the PATH. On Debian, run: apt install docker-compose nginx",
)


def configured(is_exported=False, **environment):
    with tempfile.TemporaryDirectory(prefix="bot") as folder:  # away from a developer's own .env
        shutil.copy(ROOT / "compose.yaml", folder)
        shutil.copytree(ROOT / "deploy", Path(folder, "deploy"))
        shell = {"PATH": os.environ["PATH"]}
        if is_exported:
            shell |= environment
        else:
            lines = (f"{name}={value}\n" for name, value in {"ENV_FILE": ".env", **environment}.items())
            Path(folder, ".env").write_text("".join(lines))
        command = ["docker-compose", "--project-name", "tertulia", "config"]
        return subprocess.run(command, cwd=folder, env=shell, capture_output=True, text=True)


def words(command):
    """The first Compose prints a command as it was written, and later ones print a list."""
    return shlex.split(command) if isinstance(command, str) else command


def test_any_secret_and_flag_in_the_env_file_reaches_both_replicas():
    secrets = {"TERTULIA_IDENTITY_KEY": "k" * 32, "TERTULIA_TELEGRAM_TOKEN": "1:a", "CRM_PASSWORD": "of this bot"}
    flags = ["--llm-url", "http://llm:8080/v1", "--telegram", "polling"]
    services = yaml.safe_load(configured(**SECRETS, **secrets, SERVE_FLAGS=" ".join(flags)).stdout)["services"]
    for replica in (services["tertulia-1"], services["tertulia-2"]):
        assert secrets.items() <= replica["environment"].items()
        assert words(replica["command"])[-6:] == ["--llm", "embedded", *flags]


def test_exported_secrets_need_no_env_file():
    services = yaml.safe_load(configured(is_exported=True, **SECRETS).stdout)["services"]
    assert services["tertulia-1"]["environment"]["TERTULIA_OPERATOR_TOKEN"] == "operator-secret"


@pytest.mark.parametrize("missing", SECRETS)
def test_there_is_no_default_password(missing):
    refused = configured(**{name: value for name, value in SECRETS.items() if name != missing})
    assert refused.returncode and "Set it in .env" in refused.stderr


def test_its_commands_and_nginx_serve_a_conversation_through_a_replicas_death(tmp_path, redises):
    services = yaml.safe_load(configured(**SECRETS, LLM="none").stdout)["services"]
    store = redises.start(*services["redis"]["command"][1:], password=SECRETS["REDIS_PASSWORD"])
    ports = {name: free_port() for name in ("tertulia-1", "tertulia-2", "nginx")}
    here = {"/bot": write_bot(tmp_path / "bot", DESK), "0.0.0.0": "127.0.0.1"}
    here[services["nginx"]["networks"]["default"]["ipv4_address"]] = "127.0.0.1"

    def replica(name):
        environment = services[name]["environment"]
        environment["TERTULIA_REDIS"] = environment["TERTULIA_REDIS"].replace("redis:6379", f"127.0.0.1:{store.port}")
        arguments = [(here | {"8000": ports[name]}).get(word, word) for word in words(services[name]["command"])[1:]]
        return Server(*arguments, env=environment, wait=False)

    config = (ROOT / "deploy" / "nginx.conf").read_text().replace("/tmp/", f"{tmp_path}/")
    for name, address in (("tertulia-1", "tertulia-1:8000"), ("tertulia-2", "tertulia-2:8000"), ("nginx", "8080")):
        config = config.replace(address, f"127.0.0.1:{ports[name]}")
    (tmp_path / "nginx.conf").write_text(config)

    with ExitStack() as running:
        replicas = [running.enter_context(s.wait_until_ready()) for s in [*map(replica, ("tertulia-1", "tertulia-2"))]]
        nginx = running.enter_context(subprocess.Popen(["nginx", "-c", tmp_path / "nginx.conf", "-g", "daemon off;"]))
        running.callback(nginx.terminate)
        url = f"http://127.0.0.1:{ports['nginx']}"

        def arrive(host):
            with httpx.Client(transport=httpx.HTTPTransport(local_address=f"127.0.0.{host}", verify=False)) as client:
                return client.post(f"{url}/v1/conversations", headers={"X-Forwarded-For": "192.0.2.1"})

        wait_for(lambda: httpx.get(f"{url}/readyz").is_success, ignoring=httpx.TransportError)
        assert httpx.get(f"{url}/metrics").status_code == 404
        assert {arrive(host).status_code for host in range(10, 71)} == {201}
        assert [arrive(2).status_code for _ in range(61)][-2:] == [201, 429]

        front = SimpleNamespace(http=running.enter_context(httpx.Client(base_url=url)))
        visitor = Visitor(front, arrive(3).json())
        visitor.say("Sign me up", "Ana Lima")
        assert all(each.metric("tertulia_http_responses_total", status="201") for each in replicas)
        replicas[0].kill()
        wait_for(lambda: visitor.post("ana@example.org", client_id="1").is_success)
        assert "seats" in wait_for(lambda: visitor.messages(after="3-0"))[0]["text"].lower()
