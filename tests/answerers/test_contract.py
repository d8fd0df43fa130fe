"""What holds for every type that stands for someone else's bot, through a real server."""

import json
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from support import peers
from support.bots import write_bot
from support.server import OPERATOR, Server, free_port, tertulia

TYPES = {
    "http": (peers.Http, "weather", {"url": "URL/ask?key=${KEY}", "headers": {"X-Key": "${KEY}"}}),
    "openai": (peers.OpenAI, "recipes", {"url": "URL/v1", "model": "m", "api_key": "${KEY}"}),
    "haystack": (peers.Hayhooks, "manuals", {"url": "URL/qa"}),
    "rasa": (peers.Rasa, "refunds", {"url": "URL"}),
    "watson": (peers.Watson, "loans", {"url": "URL", "iam_url": "URL", "assistant": "a1", "api_key": "${KEY}"}),
    "blab": (peers.Blab, "whales", {"url": "URL", "pause": 0.1}),
    "python": (peers.Peer, "chess", {"plugin": "mine.py:Mine"}),
}
PLUGIN = "from support.peers import behave\nclass Mine:\n    def answer(self, message): return behave(message.text)"
ENVIRONMENT = {"KEY": "s3cret", "PYTHONPATH": str(peers.__file__).removesuffix("support/peers.py")}
every_type = pytest.mark.parametrize("kind", TYPES)


def text_for(kind, word="please"):
    return f"{TYPES[kind][1]} {word}"


def bot_of(folder, urls):
    answerers = {
        kind: json.loads(json.dumps(settings).replace("URL", urls[kind]))
        | {"type": kind, "description": subject, "timeout": 1.5, "fallback": "none"}
        | {"examples": [text_for(kind, word) for word in ("please", "hang", "crash", "flood", "nothing")]}
        for kind, (_, subject, settings) in TYPES.items()
    }
    return write_bot(folder, json.dumps({"namespace": "contract", "answerers": answerers}, indent=1), mine_py=PLUGIN)


@pytest.fixture(scope="module")
def running():
    with ExitStack() as stack:
        yield {kind: stack.enter_context(peer()) for kind, (peer, *_) in TYPES.items()}


@pytest.fixture(scope="module")
def bot(tmp_path_factory, running):
    return bot_of(tmp_path_factory.mktemp("bot"), {kind: peer.url for kind, peer in running.items()})


@pytest.fixture(scope="module")
def server(bot, redis_url, running):
    with Server(bot, "--redis", redis_url, env=ENVIRONMENT) as started:
        running["blab"].controller = started.url
        yield started


@every_type
def test_it_answers_and_a_route_does_not_call_it(server, running, kind):
    route = server.http.post("/v1/route", json={"text": text_for(kind)}, headers=OPERATOR).json()
    assert route["answerer"] == kind and not running[kind].texts
    [reply] = server.visitor().say(text_for(kind), text_for(kind))
    assert (reply["answerer"], reply["text"]) == (kind, f"You said: {text_for(kind)}")


@every_type
@pytest.mark.parametrize(("fault", "named"), [("hang", "1.5 s"), ("crash", ""), ("nothing", "silent")])
def test_a_failure_gets_an_apology_shows_no_secret_and_is_not_repeated(server, running, kind, fault, named):
    visitor = server.visitor()
    assert visitor.say(text_for(kind, fault))[0]["text"].startswith("Sorry")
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
    down = bot_of(tmp_path, dict.fromkeys(TYPES, f"http://127.0.0.1:{free_port()}"))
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
