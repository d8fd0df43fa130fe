import pytest

from support.bots import Talk, make_bot


@pytest.fixture
def talk(tmp_path, service):
    section = f"{{type: http, description: Facts about films., url: '{service.url}/ask?key=secret'}}"
    return Talk(make_bot(tmp_path, f"answerers:\n  facts: {section}"))


async def test_relays_the_answer(talk, service):
    assert await talk.say("Some facts about films") == "2001"
    assert service.bodies[0].keys() == {"text", "conversation", "language"}


@pytest.mark.parametrize(
    "answer", [(500, {"text": "stack"}), b"<html>", [], {"txt": "x"}, {"text": ""}, {"text": None}]
)
async def test_a_failure_still_gets_a_reply_and_shows_no_secret(talk, service, answer, caplog):
    service.answer = lambda body: answer
    assert (await talk.say("Some facts about films")).startswith("Sorry")
    assert "cannot_answer" in talk.trace.model_dump_json()
    assert "secret" not in talk.trace.model_dump_json() + caplog.text
