import re
from pathlib import Path

from support.bots import DESK, Talk, make_bot

GUIDE = (Path(__file__).parents[2] / "docs" / "plugins.md").read_text()
LOCKERS = re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1]
SECTION = "  lockers: {type: python, description: Rent a locker, plugin: '%s', arguments: {price: 3}}"


async def test_the_one_in_the_docs_asks_remembers_and_proposes(tmp_path):
    assert len(LOCKERS.splitlines()) <= 20
    talk = Talk(make_bot(tmp_path, DESK + SECTION % "lockers.py:Lockers", lockers_py=LOCKERS))
    assert "Back to where we were: Which size?" in await talk.say("Rent a locker", "When do you open?")
    assert await talk.say("the second") == "A large locker is yours, for 3 euros."
    assert "large" in await talk.say("Where can I park L-12?") and "rule:lockers" in talk.trace.model_dump_json()


async def test_an_installed_one_may_be_async_and_its_rule_cannot_change_or_break_a_turn(tmp_path, monkeypatch, caplog):
    code = """class Echo:
        def __init__(self, price): pass
        async def answer(self, message): return message.text.upper()
        def propose(self, view): view.scores["lockers"] = 9
    """
    files = {"echo_plugin.py": code, "echo-1.dist-info/METADATA": "Name: echo\nVersion: 1"}
    files["echo-1.dist-info/entry_points.txt"] = "[tertulia.answerers]\necho = echo_plugin:Echo"
    (tmp_path / "echo-1.dist-info").mkdir()
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    monkeypatch.syspath_prepend(tmp_path)
    talk = Talk(make_bot(tmp_path / "bot", DESK + SECTION % "echo"))
    assert await talk.say("Rent a locker") == "RENT A LOCKER"
    assert await talk.say("When do you open?") == "We open at nine." and "TypeError" in caplog.text


async def test_one_that_exits_ends_only_its_answer(tmp_path):
    code = "class Quits:\n    def __init__(self, price): pass\n    async def answer(self, message): raise SystemExit"
    talk = Talk(make_bot(tmp_path, DESK + SECTION % "quits.py:Quits", quits_py=code))
    assert (await talk.say("Rent a locker")).startswith("Sorry")
