"""What holds for every type that stands for someone else's bot, through a real server."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from support import peers
from support.samples import API_KEY, OUTSIDE, write_samples
from support.server import Server, free_port, tertulia

ENVIRONMENT = {"KEY": API_KEY, "PYTHONPATH": str(peers.__file__).removesuffix("support/peers.py")}
every_type = pytest.mark.parametrize("kind", OUTSIDE)


def text_for(kind, word="please"):
    return OUTSIDE[kind].request.replace("please", word)


def bot_of(folder, urls):
    def overrides(kind):
        examples = [text_for(kind, word) for word in ("please", "hang", "crash", "flood", "nothing")]
        return {"timeout": 1.5, "examples": examples}

    return write_samples(folder, OUTSIDE, urls, overrides)


@pytest.fixture(scope="module")
def running():
    with ExitStack() as stack:
        yield {kind: stack.enter_context(sample.peer()) for kind, sample in OUTSIDE.items()}


@pytest.fixture(scope="module")
def bot(tmp_path_factory, running):
    return bot_of(tmp_path_factory.mktemp("bot"), {kind: peer.url for kind, peer in running.items()})


@pytest.fixture(scope="module")
def server(bot, redis_url, running):
    with Server(bot, "--redis", redis_url, env=ENVIRONMENT) as started:
        running["blab"].controller = started.url
        yield started


@pytest.fixture(scope="module")
def ask_with_fault(server):
    """Gives the visitor and their first reply. All types hang at once, so that their deadlines pass together."""

    def ask(kind, fault):
        visitor = server.visitor()
        return visitor, visitor.say(text_for(kind, fault))[0]

    with ThreadPoolExecutor(len(OUTSIDE)) as pool:
        hung = {kind: pool.submit(ask, kind, "hang") for kind in OUTSIDE}
    return lambda kind, fault: hung[kind].result() if fault == "hang" else ask(kind, fault)


@every_type
@pytest.mark.parametrize(("fault", "named"), [("hang", "1.5 s"), ("crash", ""), ("nothing", "silent")])
def test_a_failure_gets_an_apology_shows_no_secret_and_is_not_repeated(
    server, running, ask_with_fault, kind, fault, named
):
    visitor, reply = ask_with_fault(kind, fault)
    assert reply["text"].startswith("Sorry")
    [rule] = [rule for rule in visitor.turns()[0]["rules"] if rule["rule"] == f"answerer:{kind}"]
    assert named in rule["error"] + rule["note"] and bool(rule["error"]) == (fault != "nothing")
    assert "s3cret" not in str(visitor.turns()) + server.log()
    assert running[kind].texts.count(text_for(kind, fault)) == (kind != "python")
    assert server.visitor().say(text_for(kind))[0]["text"].startswith("You said")


@every_type
def test_a_long_answer_is_cut(server, kind):
    assert 9000 < len(server.visitor().say(text_for(kind, "flood"))[0]["text"]) <= 10_000


def test_check_probes_each_and_names_those_that_are_down(bot, tmp_path):
    passed = tertulia("check", bot, env=ENVIRONMENT)
    assert passed.returncode == 0 and "probed: http, openai, haystack, rasa, watson, blab." in passed.stdout
    down = bot_of(tmp_path, dict.fromkeys(OUTSIDE, f"http://127.0.0.1:{free_port()}"))
    failed = tertulia("check", down, env=ENVIRONMENT)
    assert (failed.returncode, failed.stderr.count("bot.yaml:")) == (1, 6) and "s3cret" not in failed.stderr
    assert tertulia("check", down, "--no-probe", env=ENVIRONMENT).returncode == 0


def test_a_blab_bot_is_reached_at_another_replica_and_calls_again_when_that_dies(server, bot, redis_url, running):
    blab, visitor = running["blab"], server.visitor()
    with Server(bot, "--redis", redis_url, env=ENVIRONMENT) as other:
        blab.controller, before = other.url, len(blab.bodies)
        assert [visitor.say(text_for("blab"))[0]["answerer"] for _ in range(6)] == ["blab"] * 6
        assert len(blab.bodies) == before + 1
        blab.controller = server.url
        other.kill()
    assert visitor.say(text_for("blab"))[0]["text"].startswith("You said") and len(blab.bodies) == before + 2
    used = {"Cookie": f"sessionid={blab.bodies[-1]['session']}"}
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"{server.url.replace('http', 'ws')}/ws/chat/{visitor.id}/", additional_headers=used)
