import gzip
import re
import shutil
import subprocess
from importlib.resources import files

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from support.bots import CPF, DESK, write_bot
from support.browser import SCREENSHOTS, Chat
from support.server import Server, Visitor, free_port, wait_for
from tertulia.clients.widget.assets import preferred_language, widget_script

FILMS = "Facts about films"


@pytest.fixture(scope="module")
def server(tmp_path_factory, redis_url, remote):
    more = f"  facts: {{type: http, description: {FILMS}., url: '{remote.url}'}}\nnamespace: widget"
    more += "\nlanguages: [en, pt]\nlimits: {conversations_per_minute: 1000}"
    with Server(write_bot(tmp_path_factory.mktemp("bot"), DESK + more), "--redis", redis_url) as running:
        yield running


@pytest.fixture
def held(remote):
    remote.released.clear()
    remote.bodies.clear()
    remote.hold()
    yield remote
    remote.released.set()


def host_page(service, script, head="", attributes="data-open"):
    page = f"""<!doctype html><html lang=en><title>Host</title>{head}<main><h1>Host</h1>
        <button id=own>Own</button></main><script src="{script}/widget.js" {attributes} async></script>"""
    service.answer = lambda body: page.encode()
    return service.url


def test_it_is_under_30_kb():
    assert len(gzip.compress(widget_script())) < 30_000


def test_a_pale_colour_stays_readable_with_a_logo_a_corner_and_suggestions(server, context, service):
    logo = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle r='2'/></svg>"
    look = (
        f'data-color="#ffd400" data-corner="left" data-logo="{logo}" data-suggestions="When do you open? | <b>Parking"'
    )
    chat = Chat(context, host_page(service, server.url, attributes=f"data-open {look}"))
    chips = chat.page.locator("#log .chip")
    expect(chips).to_have_text(["When do you open?", "<b>Parking"])
    expect(chat.page.locator("#logo")).to_be_visible()
    assert chat.page.locator("#panel").bounding_box()["x"] == 20
    chat.check_accessibility("widget-colour")
    chat.input.focus()
    expect(chat.input).to_have_css("outline-color", chips.first.evaluate("chip => getComputedStyle(chip).color"))
    chat.page.emulate_media(color_scheme="dark")
    expect(chips.first).to_have_css("color", "rgb(255, 212, 0)")
    chat.pick("When do you open?", "nine")


def test_a_language_whose_code_has_three_letters(tmp_path, redis_url, context, service):
    words = {"locales__ptx__phrases__widget_yaml": "open: Aprila babilo\n"}  # cut to two letters, it is Portuguese
    bot = write_bot(tmp_path, f"{DESK}namespace: three-letters\nlanguages: [en, ptx]", **words)
    with Server(bot, "--redis", redis_url) as server:
        page = context.new_page()
        page.goto(host_page(service, server.url, attributes='data-language="ptx-BR"'))
        expect(page.get_by_role("button", name="Aprila babilo")).to_be_visible()


def test_keyboard_alone(server, context, service):
    page = context.new_page()
    page.goto(host_page(service, server.url, attributes=""))
    launcher = page.get_by_role("button", name="Open the chat")
    expect(launcher).to_be_visible()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog", name="Desk")).to_contain_text("welcome")
    for key in ("Shift+Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("log")).to_contain_text("What is your name?")
    expect(page.get_by_role("textbox", name="Your message")).to_be_focused()
    page.keyboard.press("Escape")
    expect(launcher).to_be_focused()


def test_a_reload_mid_answer_shows_the_reply_once_and_no_second_greeting(server, context, held):
    chat = Chat(context, server.url)
    chat.type(FILMS)
    wait_for(lambda: held.bodies)
    chat.page.reload()
    expect(chat.page.locator("#log .user")).to_contain_text(FILMS)
    expect(chat.page.locator("#typing")).to_be_visible()
    held.released.set()
    expect(chat.replies).to_contain_text(["welcome", "Late."])
    expect(chat.page.locator(".message")).to_have_count(3)
    expect(chat.page.locator("#typing")).to_be_hidden()


def test_a_message_whose_acknowledgement_was_lost_is_not_doubled(server, context):
    chat = Chat(context, server.url)
    chat.page.route("**/messages", lambda route: (route.fetch(), route.abort()), times=2)
    chat.say("When do you open?", "nine")
    chat.say("thanks", "welcome")
    expect(chat.page.locator(".message")).to_have_count(5)


def test_a_message_that_cannot_be_sent_is_kept_to_send_again(server, context):
    chat = Chat(context, server.url)
    chat.page.route("**/messages", lambda route: route.fulfill(status=500, body="{}"), times=1)
    chat.type("When do you open?")
    chat.pick("Send again", "nine")
    expect(chat.page.locator(".user")).to_have_count(1)


def block_storage(context, *stores):
    for store in stores:
        context.add_init_script(f"Object.defineProperty(window, '{store}', {{get() {{ throw Error() }}}})")


def cut_off(chat, *texts, answer=lambda route: route.abort()):
    """Types while the API cannot be reached. The page and its script still load, as from a cache."""
    chat.page.route("**/v1/**", answer)
    for text in texts:
        chat.type(text)
    expect(chat.page.get_by_text("Not sent yet").first).to_be_visible()


def stored_in(page, store):
    return page.evaluate(f"JSON.stringify({store})")


def test_unsent_messages_outlast_a_reload_and_go_once_and_in_order_when_local_storage_throws(server, context):
    block_storage(context, "localStorage")
    chat, texts = Chat(context, server.url), ["Sign me up", "Ana", "a@example.org", "2", CPF]
    # The first arrives, and only its acknowledgement is lost.
    cut_off(chat, *texts, answer=lambda route: (route.request.method == "POST" and route.fetch(), route.abort()))
    chat.page.reload()
    expect(chat.page.locator("#pending .user")).to_contain_text(texts[1:])
    chat.page.unroute_all(behavior="wait")
    expect(chat.replies.last).to_contain_text("right")
    expect(chat.page.locator(".user .bubble")).to_have_text([*texts[:-1], re.compile("•")])
    assert CPF not in stored_in(chat.page, "sessionStorage")


def test_it_keeps_trying_through_a_proxys_errors_and_a_rate_limit_even_when_storage_throws(server, context):
    block_storage(context, "localStorage", "sessionStorage")
    chat, statuses = Chat(context, server.url), [502, 404, 503, 429, 504]
    chat.page.clock.install()
    chat.page.route("**/messages", lambda route: route.fulfill(status=statuses.pop(0)), times=len(statuses))
    chat.type("When do you open?")
    chat.type("thanks")
    wait_for(lambda: chat.page.clock.fast_forward(5000) or chat.replies.count() == 3)
    expect(chat.page.locator(".user .bubble")).to_have_text(["When do you open?", "thanks"])
    assert statuses == [] == context.cookies()


@pytest.mark.parametrize("change", ["two hours pass", "its conversation is erased"])
def test_a_kept_message_that_may_no_longer_fit_waits_for_the_visitor(server, context, change):
    chat = Chat(context, server.url)
    cut_off(chat, "When do you open?")
    assert "When do you open?" not in stored_in(chat.page, "localStorage")
    if change == "two hours pass":
        chat.page.clock.install(time=chat.page.evaluate("Date.now()") / 1000 + 7200)
    else:
        Visitor(server, chat.page.evaluate("JSON.parse(localStorage[`tertulia ${location}`])")).request("DELETE")
    chat.page.reload()
    chat.page.unroute_all(behavior="wait")
    expect(chat.page.get_by_role("button", name="Send again")).to_be_visible()
    expect(chat.replies).to_have_count(1)
    assert "When do you open?" not in stored_in(chat.page, "sessionStorage")
    chat.pick("Send again", "nine")


def test_starting_again_drops_what_was_not_sent(server, context):
    chat = Chat(context, server.url)
    chat.page.route("**/messages", lambda route: route.abort())
    chat.type("When do you open?")
    chat.page.get_by_role("button", name="Start again").click()
    expect(chat.page.get_by_text("Any message that you left for our team is erased too.")).to_be_visible()
    chat.page.get_by_role("button", name="Erase it").click()
    expect(chat.page.locator(".user")).to_have_count(0)
    assert "When do you open?" not in stored_in(chat.page, "sessionStorage")
    chat.page.unroute_all(behavior="wait")
    expect(chat.replies).to_have_count(1)
    chat.say("Where can I park?", "")
    expect(chat.page.locator(".user .bubble")).to_have_text(["Where can I park?"])


def test_the_input_is_at_hand_after_a_reload_and_on_the_next_page(server, context, service):
    chat = Chat(context, url := host_page(service, server.url))
    chat.say("When do you open?", "nine")
    chat.page.reload()
    expect(chat.input).to_be_focused()
    chat.page.goto(f"{url}?next")
    expect(chat.replies).to_have_count(2)
    expect(chat.input).not_to_be_focused()  # a new page keeps its own focus
    for key in ("Tab", "Tab"):
        chat.page.keyboard.press(key)
    chat.page.screenshot(path=SCREENSHOTS / "widget-skip.png")
    chat.page.keyboard.press("Enter")
    expect(chat.input).to_be_focused()


def test_it_works_under_the_strictest_content_security_policy(server, context, service):
    policy = f"default-src 'none'; script-src {server.url}; connect-src {server.url}"
    policy += "; require-trusted-types-for 'script'; trusted-types 'none'"
    head = f'<meta http-equiv=Content-Security-Policy content="{policy}">'
    chat = Chat(context, host_page(service, server.url, head))
    chat.say("When do you open?", "nine")
    assert chat.page.locator("#submit svg").evaluate("icon => icon.viewBox.baseVal.width") == 24


def test_an_attachment_with_the_server_down_leaves_the_page_in_place(server, context, service):
    def with_an_attachment(route):
        body = route.fetch().json()
        body["messages"][0]["attachments"] = [{"label": "Add to calendar", "url": "v1/files/events/a.ics"}]
        route.fulfill(json=body)

    chat = Chat(context, url := host_page(service, server.url))
    chat.page.route("**/messages?*", with_an_attachment)
    chat.page.reload()
    context.route("**/v1/files/**", lambda route: route.abort())
    with context.expect_event("requestfailed", lambda request: ".ics" in request.url):
        chat.page.get_by_role("link", name="Add to calendar").click()
    chat.say("When do you open?", "nine")
    assert chat.page.url.rstrip("/") == url.rstrip("/")


@pytest.mark.parametrize(
    ("accepted", "expected"),
    [
        ("pt-BR,pt;q=0.9,en;q=0.8", "pt"),
        ("de, en;q=0.5, PT ; q=0.7", "pt"),
        ("en-GB,pt", "en"),
        ("pt;q=0, *", "en"),
        ("fr", "en"),
        ("", "en"),
    ],
)
def test_the_demo_page_takes_the_browsers_best_language(accepted, expected):
    assert preferred_language(accepted, ["en", "pt"]) == expected


@given(st.text("ptenq=;,.-01 *", max_size=30))
def test_any_header_gives_one_of_the_bots_languages(accepted):
    assert preferred_language(accepted, ["pt"]) == "pt"


def test_the_demo_page_greets_a_portuguese_browser_in_portuguese(server, browser):
    with browser.new_context(locale="pt-BR") as context:
        chat = Chat(context, server.url)
        expect(chat.replies.first).to_have_attribute("lang", "pt")
        expect(chat.page.locator("main")).to_contain_text("Faça uma pergunta")


def test_neither_it_nor_the_page_restyles_the_other(server, context, service):
    def look(locator):
        return locator.evaluate(
            "e => ['color', 'fontSize', 'letterSpacing', 'borderRadius'].map(k => getComputedStyle(e)[k])"
        )

    plain = Chat(context, host_page(service, server.url))
    loud = (
        "<style>html {font-size: 40px} *, button, input, textarea {color: red !important; letter-spacing: 5px}</style>"
    )
    styled = Chat(context, host_page(service, server.url, loud))
    for part in ("#input", "#submit", ".bubble"):
        assert look(styled.page.locator(part)) == look(plain.page.locator(part))
    assert look(plain.page.locator("#own"))[3] == "0px"


def test_enter_that_confirms_composed_text_sends_nothing(server, context):
    chat = Chat(context, server.url)
    chat.input.fill("にほん")
    chat.input.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(chat.input).to_have_value("にほん")
    expect(chat.page.locator(".user")).to_have_count(0)


def test_the_input_and_the_newest_reply_stay_above_a_phones_keyboard(server, context):
    chat = Chat(context, server.url)
    chat.page.set_viewport_size({"width": 360, "height": 740})
    chat.say("When do you open?", "nine")
    chat.page.evaluate("Object.defineProperty(visualViewport, 'height', {value: 320}) && 0")
    chat.page.evaluate("visualViewport.dispatchEvent(new Event('resize'))")
    reply, field = chat.replies.last.bounding_box(), chat.input.bounding_box()
    assert reply["y"] > 0 and reply["y"] + reply["height"] <= field["y"] <= 320 - field["height"]


def test_markup_in_a_reply_is_shown_as_text(server, context, remote):
    text = "**<img src=x onerror=alert(1)>** [a](javascript:alert(1)) [site](https://example.org/a_b) a_b_c"
    remote.answer = lambda body: {"text": text}
    chat = Chat(context, server.url)
    chat.say(FILMS, "<img src=x onerror=alert(1)> [a](javascript:alert(1)) site a_b_c")
    expect(chat.page.locator("img")).to_have_count(0)
    expect(chat.replies.last.locator("a")).to_have_attribute("href", "https://example.org/a_b")


def test_a_reply_keeps_its_form_on_a_phone(server, context, remote):
    command = "tar --extract --verbose --file **/archive.tar --directory /srv/a/very/long/path\n- ls"
    lines = ["**Use [the `tar` tool](https://example.org/tar).**", "1. Run:", f"```\n{command}\n```"]
    remote.answer = lambda body: {"text": "\n".join([*lines, r"2. [Call](tel:+35121) about 2\*\*3."])}
    chat = Chat(context, server.url)
    chat.page.set_viewport_size({"width": 360, "height": 640})
    chat.say(FILMS, "Call about 2**3.")
    reply = chat.replies.last
    expect(reply.locator("strong a code")).to_have_text("tar")
    expect(reply.get_by_role("link", name="Call")).to_have_attribute("href", "tel:+35121")
    assert reply.locator("li").evaluate_all("items => items.map((item) => item.value)") == [1, 2]
    code = reply.locator("pre")
    assert code.text_content() == command
    assert code.evaluate("code => code.scrollWidth > code.clientWidth && code.getBoundingClientRect().right < 360")
    chat.check_accessibility("widget-code")


def test_a_source_links_to_its_heading(context):
    page = context.new_page()
    for name in ("markup.js", "render.js"):
        page.add_script_tag(content=(files("tertulia.clients.widget") / name).read_text())
    sources = [{"name": "faq", "title": "Dogs", "url": "https://a.org/faq#dogs"}, {"name": "b", "url": "javascript:b"}]
    page.evaluate("sources => document.body.append(...sources.map(renderSource))", sources)
    expect(page.get_by_role("link")).to_have_attribute("href", "https://a.org/faq#dogs")
    expect(page.locator("body")).to_have_text("Dogsb")


def test_a_sensitive_value_does_not_stay_on_screen(server, context):
    chat = Chat(context, server.url)
    for text, expected in [
        ("Sign me up", "name"),
        ("Ana", "e-mail"),
        ("a@example.org", "seats"),
        ("2", "CPF"),
        (CPF, "right"),
    ]:
        chat.say(text, expected)
    expect(chat.page.locator("#panel")).not_to_contain_text(CPF)


def test_seven_tabs_each_get_their_answer(server, context):
    tabs = [Chat(context, server.url) for _ in range(7)]
    for number, tab in enumerate(tabs, 1):
        tab.type("When do you open?")
        expect(tab.replies).to_have_count(1 + number)


def test_starting_again_erases_the_conversation(server, context):
    chat = Chat(context, server.url)
    chat.say("When do you open?", "nine")
    chat.page.get_by_role("button", name="Start again").click()
    chat.check_accessibility("erasing")
    chat.page.get_by_role("button", name="Erase it").click()
    expect(chat.page.locator(".message")).to_have_count(1)
    chat.page.reload()
    expect(chat.page.locator(".message")).to_contain_text(["welcome"])
    expect(chat.page.locator(".user")).to_have_count(0)


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not on the PATH. On Debian, run: apt install nginx")
def test_on_another_origin_under_a_prefix_and_through_a_dropped_connection(server, context, service, held, tmp_path):
    port = free_port()
    temporary = "".join(
        f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid {tmp_path}/pid; events {{}}
        http {{ access_log off; {temporary}
          server {{ listen 127.0.0.1:{port}; location /assistente/ {{ proxy_pass {server.url}/; }} }} }}"""
    )
    prefix = f"http://127.0.0.1:{port}/assistente"

    def start():
        process = subprocess.Popen(["nginx", "-e", "stderr", "-c", tmp_path / "nginx.conf"])
        wait_for(lambda: httpx.get(f"{prefix}/healthz"), ignoring=httpx.TransportError)
        return process

    nginx = start()
    try:
        chat = Chat(context, host_page(service, prefix))
        chat.say("When do you open?", "nine")
        chat.type(FILMS)
        wait_for(lambda: held.bodies)
        nginx.kill()
        nginx.wait()
        expect(chat.page.get_by_text("No connection")).to_be_visible()
        held.released.set()
        nginx = start()
        expect(chat.replies).to_contain_text(["welcome", "nine", "Late."])
        expect(chat.page.locator(".message")).to_have_count(5)
    finally:
        nginx.kill()
        nginx.wait()
