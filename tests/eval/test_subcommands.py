import runpy
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from support.bots import DESK, write_bot
from tertulia.cli.main import app

BOT, CASES = Path("bot"), Path("cases.jsonl")


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
@pytest.mark.parametrize(
    ("command", "function", "expected"),
    [
        ("console_speed bot cases.jsonl", "measure_console", (BOT, CASES, 100_000)),
        ("dialogue.multiwoz db bot", "write_bot", (Path("db"), BOT)),
        ("fairness", "measure_fairness", (120,)),
        ("fit_answers bot", "fitting.answers.fit_answers", ([BOT], True)),
        ("footprint", "measure_footprint", (5,)),
        ("isolation", "measure_isolation", (10,)),
        ("labelling bot cases.jsonl other", "measure_labelling", (BOT, CASES, Path("other"), 100, 10)),
        ("passages cases.jsonl --reader", "on_passages", (CASES, True)),
        ("scale", "measure_scale", (100_000, 2000)),
        ("speed bot cases.jsonl", "measure_speed", (BOT, CASES)),
        ("storage bot cases.jsonl", "measure_storage", (BOT, CASES, 1000)),
        ("waiting llama 0.5", "measure_waiting", ("llama", 0.5)),
        ("wording llama http://127.0.0.1:1", "measure_wording", ("llama", "http://127.0.0.1:1")),
    ],
)
def test_a_module_runs_its_subcommand(monkeypatch, command, function, expected):
    """A benchmark takes minutes, so each is ended as it is called."""
    name, *arguments = command.split()
    path = function if "." in function else f"{name}.{function}"
    monkeypatch.setattr(f"tertulia.eval.{path}", lambda *given: sys.exit([*given]))
    monkeypatch.setattr(sys, "argv", [name, *arguments])
    with pytest.raises(SystemExit) as ending:
        runpy.run_module(f"tertulia.eval.{name}", run_name="__main__")
    assert ending.value.code == [*expected]


def test_the_help_sets_a_bots_benchmarks_before_the_projects():
    shown = CliRunner().invoke(app, ["eval", "--help"]).output
    yours, projects = shown.split("The project's own benchmarks")
    assert "Your bot" in yours and " routing " in yours and " load " in yours
    assert " console-speed " in projects and " fit " in projects


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("passages --reader", "It needs a FILE"),
        ("passages missing.jsonl", "Check the path"),
        ("passages cases.jsonl", "cases.jsonl:2: passage: Field required"),
        ("multiwoz . woz", "attraction_db.json: No such file"),
        ("wording none", "measures an LLM"),
        ("labelling . cases.jsonl cases.jsonl", "100 labels cannot be taken from 1 cases"),
        ("labelling . cases.jsonl cases.jsonl --labels 1", "both in scope and outside"),
        ("fit answers .", "not an explainer"),
        ("fit routing .", "a file of cases after each bot"),
        ("fit skills --constant RIDGE", "names no module"),
        ("fit skills --constant language.ridge.RIDG", "has no number called 'RIDG'"),
    ],
)
def test_bad_input_is_named(tmp_path, monkeypatch, command, said):
    monkeypatch.chdir(write_bot(tmp_path, DESK))
    CASES.write_text('\ufeff\r\n{"text": "Who won?", "answerer": null}\r\n', encoding="utf-8")
    result = CliRunner().invoke(app, ["eval", *command.split()], catch_exceptions=False)
    assert result.exit_code != 0
    assert said in result.output
