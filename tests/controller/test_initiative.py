from support.bots import DESK, write_bot
from support.server import OPERATOR, Server, wait_for

ARTICLE = "  article: {type: passage, description: The article., source: a.txt}"


def unasked(visitor):
    return [m for m in visitor.messages() if m["role"] == "assistant" and m["reply_to"] is None]


def test_it_greets_quizzes_and_closes_but_not_in_a_form_or_a_hand_off(tmp_path, redis_url):
    text = (
        "namespace: eager\ninitiative: {greet_after: 1, nudge_after: 1, close_after: 2, quiz: article}" + DESK + ARTICLE
    )
    bot = write_bot(tmp_path, text, a_txt="The old bridge over the river was opened in 1932 by the mayor.")
    with Server(bot, "--redis", redis_url) as server:
        filling, helped = server.visitor(greet=True), server.visitor()
        filling.say("Sign me up")
        server.http.post(f"{helped.path}/handoff", json={"action": "reply", "text": "Ana here."}, headers=OPERATOR)
        silent = server.visitor()
        greeting, quiz, close = wait_for(lambda: len(found := unasked(silent)) == 3 and found)
        assert "welcome" in greeting["text"] and "opened in _____" in quiz["text"] and close["closing"]
        assert (len(unasked(filling)), len(unasked(helped))) == (1, 2)


def test_with_two_replicas_and_a_kill_in_between_a_nudge_is_sent_once(tmp_path, redis_url):
    bot = write_bot(
        tmp_path,
        "namespace: nudging\ninitiative: {nudge_after: 2, close_after: 4}\npersona: {phrases: {nudge: 'Well?'}}" + DESK,
    )
    started = [Server(bot, "--redis", redis_url, wait=False) for _ in range(3)]
    with started[0].wait_until_ready() as doomed, started[1].wait_until_ready() as other, started[2].wait_until_ready():
        visitors = [doomed.visitor() for _ in range(10)]
        for visitor in visitors:
            visitor.say("When do you open?")
        doomed.kill()
        for visitor in (each.through(other) for each in visitors):
            said = wait_for(lambda visitor=visitor: (found := unasked(visitor)) and found[-1]["closing"] and found)
            assert [message["text"] for message in said[:-1]] == ["Well?"]
