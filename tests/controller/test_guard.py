import asyncio

import pytest

from support.bots import Talk, make_bot, write_bot
from support.server import Server, free_port, wait_for
from tertulia.controller.bot import guard

FILMS = "Facts about films"
BOT = """
answerers:
  facts: {{type: http, description: Facts about films, url: '{url}', {more}}}
  spare: {{type: http, description: Garden tools, url: '{url}/spare'}}
"""


def talk_to(folder, url, more=""):
    return Talk(make_bot(folder, BOT.format(url=url, more=more)))


async def test_the_breaker_opens_and_one_trial_closes_it(tmp_path, service, monkeypatch):
    talk, service.answer = talk_to(tmp_path, service.url), lambda body: (503, {})
    monkeypatch.setattr(guard, "REST_SECONDS", 600)
    await talk.say(*[FILMS] * 7)
    assert len(service.bodies) == 5 and "5 times in a row" in talk.trace.model_dump_json()
    service.answer, talk.manager.bot.members["facts"].guard._resting_until = lambda body: {"text": "Back."}, 0
    assert await talk.say(FILMS, FILMS) == "Back." and len(service.bodies) == 7


async def test_a_message_that_it_refuses_does_not_open_the_breaker(tmp_path, service):
    service.answer = lambda body: (400, {})
    await talk_to(tmp_path, service.url).say(*[FILMS] * 7)
    assert len(service.bodies) == 7


async def test_a_call_that_was_never_sent_is_made_again(tmp_path, monkeypatch):
    talk, pauses, sleep = talk_to(tmp_path, f"http://127.0.0.1:{free_port()}"), [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: pauses.append(seconds) or sleep(0))
    assert (await talk.say(FILMS)).startswith("Sorry") and [pause for pause in pauses if pause] == [0.1, 0.4]


async def test_one_that_hangs_holds_only_so_many_turns(tmp_path, service, monkeypatch):
    monkeypatch.setattr(guard, "AT_ONCE", 2)
    service.hold()
    bot = talk_to(tmp_path, service.url).manager.bot
    turns = [asyncio.create_task(Talk(bot).say(FILMS)) for _ in range(3)]
    assert (await next(asyncio.as_completed(turns))).startswith("Sorry")
    service.released.set()
    assert (await asyncio.gather(*turns)).count("Late.") == 2


@pytest.mark.parametrize(("spare", "said"), [("Rake.", "Rake."), ("", "Sorry, I cannot get that answer right now.")])
async def test_its_fallback_answers_or_the_first_excuse_stands(tmp_path, service, spare, said):
    service.route = lambda request: {"text": spare} if request.path == "/spare" else (500, {})
    talk = talk_to(tmp_path, service.url, "fallback: spare")
    assert (await talk.say(FILMS)).startswith(said) and "So I tried “spare”" in talk.trace.why


async def test_with_none_named_only_one_that_suits_the_message_is_tried(tmp_path, service):
    service.route = lambda request: {"text": "Rake."} if request.path == "/spare" else {"text": ""}
    talk = talk_to(tmp_path, service.url, "examples: [Films about garden tools]")
    assert await talk.say(FILMS) == "Sorry, I have no answer to that."
    assert await Talk(talk.manager.bot).say("Facts on films and garden tools") == "Rake."


def test_a_turn_that_runs_again_does_not_repeat_a_call_that_finished(tmp_path, service, redis_url):
    service.route = lambda request: {"text": "Rake."} if request.path == "/" or service.released.wait(60) else None
    both = "  both: {type: combined, description: Do everything, uses: [facts, spare]}\nnamespace: journal"
    bot = write_bot(tmp_path, BOT.format(url=service.url, more="") + both)
    with Server(bot, "--redis", redis_url) as server:
        (visitor := server.visitor()).post("Do everything")
        wait_for(lambda: len(service.requests) == 2)
        server.kill()
    service.released.set()
    with Server(bot, "--redis", redis_url) as server:
        assert wait_for(visitor.through(server).turns)[0]["replies"][1:] == ["Rake.", "Rake."]
    assert [request.path for request in service.requests] == ["/", "/spare", "/spare"]
