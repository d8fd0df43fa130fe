import pytest

from support.bots import Talk, make_bot, write_bot
from support.server import OPERATOR, Server
from tertulia.faults import SetupError

BOT = """
namespace: evening
answerers:
  evening: {{type: combined, description: Plan my evening, uses: [table, taxi]}}
  night: {{type: combined, description: Arrange a whole night out, uses: {{events: Any talks?, evening: }}}}
  events: {{type: events, description: Finds talks., sources: [events.csv], signup: none}}
  table: {{type: form, description: Reserve a restaurant, done: Table booked., fields: {{seats: {{type: number}}}}}}
  taxi: {{type: http, description: Order a taxi, url: '{url}'}}
"""
EVENTS = "title,date\nComets,2099-01-01\nVolcanoes,2099-01-02"


@pytest.fixture
def text(service):
    script = {"Elm Street": "At what time?", "Half past six": "Taxi ordered.", "Broken Road": None}
    service.answer = lambda body: {"text": said} if (said := script.get(body["text"], "From where?")) else (500, {})
    return BOT.format(url=service.url)


@pytest.fixture
def talk(tmp_path, text):
    return Talk(make_bot(tmp_path, text, events_csv=EVENTS))


def test_two_ask_back_in_turns_across_a_restart_and_both_finish(tmp_path, text, redis_url):
    def askers(replies):
        return [reply["answerer"] for reply in replies]

    bot = write_bot(tmp_path, text, events_csv=EVENTS)
    with Server(bot, "--redis", redis_url) as server:
        visitor = server.visitor()
        assert askers(visitor.say("Plan my evening")) == ["table"]
        assert askers(visitor.say("4")) == ["taxi"]
        server.kill()
    with Server(bot, "--redis", redis_url) as server:
        visitor = visitor.through(server)
        assert askers(visitor.say("Elm Street")) == ["table"]
        assert askers(visitor.say("yes")) == ["taxi"]
        assert [reply["text"] for reply in visitor.say("Half past six")][1:] == ["Table booked.", "Taxi ordered."]
        assert '"4"' in server.http.get("/v1/records/table.csv", headers=OPERATOR).text


async def test_a_wrong_reply_a_failure_and_an_interruption_keep_the_place(talk):
    await talk.say("Plan my evening", "zzz")
    assert talk.outcomes[-1].said[-1].answerer == "table"
    assert (await talk.say("4", "Broken Road")).endswith("moment.\nFrom where?")
    assert (await talk.say("Any talks about comets?")).endswith("Back to where we were: From where?")
    assert "Taxi ordered." in await talk.say("Elm Street", "yes", "Half past six") and not talk.memory.tasks


async def test_one_within_another_and_a_result_keeps_its_options(talk):
    joined = await talk.say("Arrange a whole night out", "4", "Elm Street", "yes", "Half past six")
    assert joined.count("put together") == 1 and joined.index("Volcanoes") < joined.index("Table booked.")
    await talk.say("Volcanoes")
    assert talk.trace.answerer == "events" and "Comets" not in talk.reply.text


async def test_cancelling_ends_every_part(talk):
    assert await talk.say("Arrange a whole night out", "4", "cancel") == "All right, I have cancelled that."
    assert not talk.memory.tasks and not any(talk.memory.answerers[n] for n in ("night", "evening", "table"))


async def test_a_part_that_is_down_is_said_to_be_missing(talk, service):
    service.answer = lambda body: (500, {})
    assert "Table booked.\nI could not get an answer for this part: Order a taxi" in await talk.say(
        "Plan my evening", "4", "yes"
    )


async def test_a_part_that_keeps_failing_lets_the_others_finish(talk):
    assert "this part: Order a taxi" in await talk.say("Plan my evening", "4", "Broken Road", "Broken Road", "yes")
    assert not talk.memory.tasks


async def test_a_part_that_already_waits_is_not_given_the_opening_as_its_reply(talk, service):
    await talk.say("Plan my evening", "4", "Elm Street", "Arrange a whole night out")
    assert [body["text"] for body in service.bodies] == ["Plan my evening", "Elm Street"]
    assert len({headers["Idempotency-Key"] for headers in service.headers}) == 2


@pytest.mark.parametrize(("uses", "named"), [("night", "cycle"), ("events", "twice"), ("taxy", "mean 'taxi'")])
def test_what_could_not_finish_is_refused(tmp_path, text, uses, named):
    with pytest.raises(SetupError, match=named):
        make_bot(tmp_path, text.replace("[table, taxi]", f"[table, {uses}]"), events_csv=EVENTS)
