"""How much longer the demo's turns take with an LLM than with none, on a first start and on the next.

It starts servers on loopback, one at a time, and holds the demo's scripted conversations with each.
Turns that word a bare answer are left out.
"""

import os
import secrets
import time
from collections import defaultdict
from dataclasses import dataclass
from tempfile import TemporaryDirectory

import httpx
import numpy as np

from ..controller import clock
from ..controller.bot.loading import DEMO, load_bot
from ..controller.launch import OPERATOR_TOKEN
from .alias import run_subcommand
from .cases import read_cases
from .load import started_bot

_LONGEST_TRIAL_SECONDS = 600


@dataclass(frozen=True)
class TimedTurn:
    ms: float
    met_a_trial: bool
    prompts: list[str]


def measure_waiting(model: str, pause: float) -> None:
    """With a `pause` longer than the lull that a trial waits for, messages arrive in the middle of its probes."""
    os.environ[OPERATOR_TOKEN] = secrets.token_urlsafe()
    conversations = _conversations()
    with TemporaryDirectory() as no_trials_yet:
        os.environ["TERTULIA_TRIALS"] = no_trials_yet
        without = _visit_a_new_server("none", conversations, pause)
        first = _visit_a_new_server(model, conversations, pause)
        second = _visit_a_new_server(model, conversations, pause)
    # Each run is set beside the same turns with no LLM, as some messages cost more than others.
    _compare("First start", first, without)
    during = [number for number, turn in enumerate(first) if turn.met_a_trial]
    _compare("First start, during the trials", [first[n] for n in during], [without[n] for n in during])
    _compare("Second start", second, without)


def _conversations() -> list[list[str]]:
    answerers = load_bot(DEMO, clock.now()).members
    texts = defaultdict[str | None, list[str]](list)
    for case in read_cases(DEMO / "cases" / "conversations.jsonl", "conversation", answerers):
        texts[case.conversation].append(case.text)
    return [*texts.values()]


def _visit_a_new_server(llm: str, conversations: list[list[str]], pause: float) -> list[TimedTurn]:
    operator = {"Authorization": f"Bearer {os.environ[OPERATOR_TOKEN]}"}
    with (
        TemporaryDirectory() as data,
        started_bot(DEMO, data, llm=llm) as server,
        httpx.Client(base_url=f"{server.url.rstrip('/')}/v1", headers=operator, timeout=60, trust_env=False) as client,
    ):
        turns = [turn for texts in conversations for turn in _converse(client, texts, pause)]
        deadline = time.monotonic() + _LONGEST_TRIAL_SECONDS
        while _is_being_tried(client) and time.monotonic() < deadline:
            time.sleep(1)
        for trial in client.get("/overview").json()["trials"]:
            print(f"  {llm}, {trial['step']}: {trial['summary']}")
    return turns


def _converse(client: httpx.Client, texts: list[str], pause: float) -> list[TimedTurn]:
    opened = client.post("/conversations", json={}).raise_for_status().json()
    path = f"/conversations/{opened['id']}"
    visitor = {"Authorization": f"Bearer {opened['token']}"}
    turns = []
    for text in texts:
        time.sleep(pause)
        started = time.perf_counter()
        client.post(f"{path}/messages?wait=true", json={"text": text}, headers=visitor).raise_for_status()
        ms = 1000 * (time.perf_counter() - started)
        calls = client.get(f"{path}/turns").json()["turns"][-1]["llm_calls"]
        turns.append(TimedTurn(ms, _is_being_tried(client), [call["prompt"] for call in calls]))
    return turns


def _is_being_tried(client: httpx.Client) -> bool:
    return any(trial["state"] == "trying" for trial in client.get("/overview").json()["trials"])


def _compare(title: str, turns: list[TimedTurn], without: list[TimedTurn]) -> None:
    pairs = [(turn.ms, base.ms) for turn, base in zip(turns, without, strict=True) if "completion" not in turn.prompts]
    if not pairs:
        print(f"{title}: no turns.")
        return
    slow, usual = np.quantile(pairs, 0.95, axis=0)
    print(f"{title}: 95% of {len(pairs)} turns within {slow:.0f} ms, against {usual:.0f} ms. Ratio {slow / usual:.2f}")


if __name__ == "__main__":
    run_subcommand("waiting")
