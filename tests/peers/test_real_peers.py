"""Other people's real servers. `make test-peers` installs them and runs this."""

import os
import shlex
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from support.bots import write_bot
from support.pipelines import serialised_pipeline
from support.server import Server, free_port, tertulia, wait_for

HERE = Path(__file__).parent
PEERS = Path(os.environ.get("PEERS", ".peers")).absolute()
QUIET = {"RASA_TELEMETRY_ENABLED": "false", "HAYSTACK_TELEMETRY_ENABLED": "False"}
WRAPPER = """from hayhooks import BasePipelineWrapper
class PipelineWrapper(BasePipelineWrapper):
    def setup(self) -> None: pass
    def run_api(self, question: str) -> str: return question.upper()
"""


@contextmanager
def serving(*command, cwd):
    """The word PORT in the command stands for a free one."""
    port = free_port()
    command = [str(word).replace("PORT", str(port)) for word in command]
    with subprocess.Popen(command, cwd=cwd, env=os.environ | QUIET | {"BOT_PORT": str(port)}) as process:
        try:
            url = f"http://127.0.0.1:{port}"
            wait_for(lambda: process.poll() is not None or httpx.get(url), 300, httpx.TransportError)
            yield url
        finally:
            process.kill()


@contextmanager
def in_front_of(folder, sections, **options):
    events = "  events: {type: events, description: Finds talks., sources: [events.csv]}"
    bot = write_bot(folder, f"answerers:\n{events}\n{sections}", events_csv="title,date\nComets,2099-01-01")
    assert (checked := tertulia("check", bot)).returncode == 0, checked.stderr
    with Server(bot, "--data", folder / "stored", **options) as server:
        yield server.visitor()


def test_rasas_form_is_interrupted_by_an_event_search_and_finished(tmp_path):
    rasa, folder = PEERS / "rasa/bin/rasa", shutil.copytree(HERE / "rasa_bot", tmp_path / "rasa")
    subprocess.run([rasa, "train"], cwd=folder, env=os.environ | QUIET, check=True)
    with serving(rasa, "run", "--enable-api", "-i", "127.0.0.1", "-p", "PORT", cwd=folder) as url:
        section = f"  support: {{type: rasa, description: Ticket problems., url: '{url}', nlu: rasa/data}}"
        with in_front_of(tmp_path, section) as visitor:
            assert visitor.say("My ticket has a problem", "Find my ticket")[-1]["images"]
            assert visitor.say("I have a problem with my ticket", "A refund")[0]["text"] == "Your order code, please."
            found, reminder = visitor.say("Any talks about comets?")
            assert found["answerer"] == "events" and "order code" in reminder["text"]
            assert visitor.say("ZX-991", "/ticket_problem")[0]["text"] == "Refunded ZX-991: ticket_problem"
            assert len(visitor.say("Any talks about comets?")) == 1


def test_hayhooks_serves_a_serialised_pipeline_and_a_wrapped_one(tmp_path):
    ends = "inputs:\n  query: [prompt.query, answer.query]\noutputs:\n  answers: answer.answers\n"
    (tmp_path / "pipelines/loud").mkdir(parents=True)
    (tmp_path / "pipelines/qa.yml").write_text(serialised_pipeline() + ends)
    (tmp_path / "pipelines/loud/pipeline_wrapper.py").write_text(WRAPPER)
    with serving(PEERS / "hayhooks/bin/hayhooks", "run", "--host", "127.0.0.1", "--port", "PORT", cwd=tmp_path) as url:
        sections = f"""  qa: {{type: haystack, description: Printer manuals, url: '{url}/qa'}}
  loud: {{type: haystack, description: Bread recipes, url: '{url}/loud/run', request: {{question: '{{{{ text }}}}'}}}}
  here: {{type: haystack, description: Train times, pipeline: pipelines/qa.yml}}"""
        with in_front_of(tmp_path, sections) as visitor:
            said = [visitor.say(text)[0]["text"] for text in ("Printer manuals", "Bread recipes", "Train times")]
            assert said == ["On Printer manuals: none.", "BREAD RECIPES", "On Train times: none."]


@pytest.mark.skipif(
    "BLAB_EXAMPLE" not in os.environ, reason="Set BLAB_EXAMPLE to the command that starts C4AI's example bot."
)
def test_c4ais_example_bot_answers(tmp_path):
    (tmp_path / "settings.py").write_text(f"""import os
EXAMPLE_SETTINGS = {{"GREETING_TEXT": "Hey!"}}
BLAB_CONNECTION_SETTINGS = dict(BOT_HTTP_SERVER_HOSTNAME="127.0.0.1", BOT_HTTP_SERVER_PORT=int(os.environ["BOT_PORT"]),
    BLAB_CONTROLLER_WS_URL="ws://127.0.0.1:{(port := free_port())}")""")
    command = [*shlex.split(os.environ["BLAB_EXAMPLE"]), "--config", tmp_path / "settings.py", "startserver"]
    with serving(*command, cwd=tmp_path) as url:
        section = f"  states: {{type: blab, description: Where is Recife?, url: '{url}'}}"
        with in_front_of(tmp_path, section, port=port) as visitor:
            assert [[r["text"] for r in visitor.say("Where is Recife?")] for _ in range(2)] == [["Pernambuco"]] * 2
