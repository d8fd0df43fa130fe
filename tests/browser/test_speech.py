"""Real Whisper, on questions that espeak-ng speaks."""

import io
import shutil
import subprocess
import sys
import wave
from pathlib import Path

import openai
import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from support.bots import DESK, write_bot
from support.browser import Chat
from support.server import OPERATOR, Server, is_problem
from support.services import Service
from tertulia.language.speakable import speakable

pytestmark = pytest.mark.skipif(
    not shutil.which("espeak-ng"), reason="espeak-ng is not on the PATH. On Debian, run: apt install espeak-ng"
)


@pytest.fixture(scope="module")
def server(tmp_path_factory, redis_url):
    bot = write_bot(
        tmp_path_factory.mktemp("bot"), f"namespace: speech{DESK}  page: {{type: passage, description: This page.}}"
    )
    with Server(bot, "--redis", redis_url, "--speech", "base") as running:
        yield running


@pytest.fixture(scope="module")
def spoken(tmp_path_factory):
    path = tmp_path_factory.mktemp("audio") / "question.wav"
    subprocess.run(
        ["espeak-ng", "-v", "en-us", "-s", "140", "-w", path, "What time do you open on Sundays?"], check=True
    )
    return path


def silence(seconds):
    with wave.open(content := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(16000 * seconds))
    return content.getvalue()


def test_the_official_client_and_the_robot_are_understood(server, spoken):
    client = openai.OpenAI(base_url=f"{server.url}/v1", api_key="operator-secret")
    assert "open" in client.audio.transcriptions.create(model="whisper-1", file=spoken).text
    robot = [sys.executable, Path(__file__).parents[2] / "docs" / "robot.py", server.url, spoken]
    assert "Robot: We open at nine." in subprocess.run(robot, capture_output=True, text=True).stdout


def test_what_is_too_long_or_not_audio_is_refused_and_silence_is_no_text(server, service):
    def send(audio):
        return server.http.post("/v1/audio/transcriptions", files={"file": ("a.wav", audio)}, headers=OPERATOR)

    playlist = f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{service.url}/a.ts\n#EXT-X-ENDLIST".encode()
    assert all(is_problem(send(audio), 415, "not audio") for audio in (b"", b"Hello" * 99, silence(1)[:30], playlist))
    assert is_problem(send(silence(61)), 413, "60 seconds") and send(silence(2)).json() == {"text": ""}
    assert not service.requests


def test_the_widget_listens_reads_aloud_and_hands_over_its_page(browser, server, spoken):
    flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    flags.append(f"--use-file-for-fake-audio-capture={spoken}%noloop")
    script = f'<script src="{server.url}/widget.js" data-open data-passage="main"></script>'
    html = f"<html lang=en><title>A</title><main><h1>Bridges</h1>The old bridge was opened in 1932.</main>{script}"
    with (
        Service() as site,
        browser.browser_type.launch(executable_path=shutil.which("chromium"), args=flags) as hearing,
    ):
        site.answer = lambda body: html.encode()
        chat = Chat(hearing.new_context(), site.url)
        chat.page.evaluate("() => { window.said = []; speechSynthesis.speak = ({ text }) => said.push(text); }")
        chat.page.get_by_role("button", name="Read replies aloud").click()
        microphone = chat.page.get_by_role("button", name="Speak your message")
        microphone.click()
        chat.page.wait_for_timeout(4000)  # the length of the recording
        chat.check_accessibility("widget-listening")
        microphone.click()
        expect(chat.replies.last).to_contain_text("We open at nine.")
        chat.say("When was the old bridge opened?", "1932")
        assert chat.page.evaluate("said") == ["We open at nine.", "The old bridge was opened in 1932."]


@given(st.lists(st.sampled_from(["**", "- ", "\n", "talk ", "[site](https://a.org)", " https://a.org/x_y ", "<b>"])))
def test_a_speakable_form_has_no_links_or_markup(pieces):
    spoken = speakable(text := "".join(pieces), "blank", "hidden")
    assert not any(mark in spoken for mark in ("*", "http", "<", "\n", "[")) and spoken.count("talk") == text.count(
        "talk"
    )
