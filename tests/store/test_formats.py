"""What any release stored opens whole, and a damaged export changes nothing."""

import json
import time
from pathlib import Path

import jwt
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from support.redises import stored_text
from support.server import OPERATOR, Server, Visitor, tertulia
from tertulia.controller.store.archive import export_to, import_from
from tertulia.controller.store.connection import FORMAT, Database
from tertulia.faults import SetupError

SAMPLES, KEY = Path(__file__).with_name("formats"), "a secret of more than thirty-two characters"
LATEST = SAMPLES / f"{FORMAT}.jsonl"


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_stored_sample_opens_and_goes_on(tmp_path, version):
    tertulia("import", SAMPLES / f"{version}.jsonl", SAMPLES, "--data", tmp_path).check_returncode()
    seen = json.loads((SAMPLES / f"{version}.seen.json").read_text())
    with Server(SAMPLES, "--data", tmp_path, env={"TERTULIA_IDENTITY_KEY": KEY}) as server:
        booked, halfway = (Visitor(server, seen[name]) for name in ("booked", "halfway"))
        for then, now in zip(seen["booked"]["messages"], booked.messages(), strict=True):
            assert then.items() <= now.items()
        assert booked.turns()[-1]["answerer"] == "events"
        assert halfway.post("Again", client_id="name").json()["message"]["text"] == "Rui Costa"
        halfway.say("rui@example.org", "yes")
        assert "full" in halfway.say("Any talks about comets?", "Book the first one")[0]["text"]
        submissions = server.http.get("/v1/records/signup.csv", headers=OPERATOR).text
        assert "Ana Lima" in submissions and "Rui Costa" in submissions

        identity = jwt.encode({"sub": "ana", "exp": time.time() + 600}, KEY)
        assert server.http.delete("/v1/identity", headers={"Authorization": f"Bearer {identity}"}).status_code == 204
        assert booked.request("GET", "/messages").status_code == 404


async def test_an_export_of_an_import_is_the_same(redis_url, namespace, tmp_path):
    def keys(path):
        lines = [json.loads(line) for line in path.read_text().splitlines()[1:-1]]
        return {line["key"]: line | {"expires_in_ms": 0, "set": sorted(line.get("set", ()))} for line in lines}

    async with (database := Database(redis_url, namespace)).opened():
        await import_from(database, LATEST, replace=False)
        with pytest.raises(SetupError, match="--replace"):
            await import_from(database, LATEST, replace=False)
        await export_to(database, tmp_path / "again")
    assert keys(tmp_path / "again") == keys(LATEST) and (tmp_path / "again").stat().st_mode & 0o077 == 0


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
async def test_an_export_that_is_cut_or_has_lost_a_line_changes_nothing(redis_url, namespace, tmp_path, data):
    whole = LATEST.read_bytes()
    lines = whole.splitlines(keepends=True)
    cut = st.integers(0, len(whole) - 2).map(lambda end: whole[:end])
    lost = st.integers(0, len(lines) - 1).map(lambda gone: b"".join(lines[:gone] + lines[gone + 1 :]))
    (tmp_path / "damaged").write_bytes(data.draw(cut | lost))
    async with (database := Database(redis_url, namespace)).opened():
        await database.redis.set(database.key("kept"), "yes")
        before = stored_text(redis_url, f"{database.prefix}*")
        with pytest.raises(SetupError, match="damaged"):
            await import_from(database, tmp_path / "damaged", replace=True)
        assert stored_text(redis_url, f"{database.prefix}*") == before


async def test_an_export_replaces_no_other_file_and_is_never_empty(redis_url, namespace, tmp_path):
    (tmp_path / "bot.yaml").write_text("name: Mine")
    (tmp_path / "backup").write_bytes(LATEST.read_bytes())
    async with (database := Database(redis_url, namespace)).opened():
        for name, cause in (("bot.yaml", "not an export"), ("backup", "Nothing is stored")):
            with pytest.raises(SetupError, match=cause):
                await export_to(database, tmp_path / name)
    assert (tmp_path / "backup").read_bytes() == LATEST.read_bytes()


async def test_nothing_starts_on_an_import_that_was_cut_off_until_it_is_run_again(redis_url, namespace, monkeypatch):
    async with (database := Database(redis_url, namespace)).opened():
        with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
            patch.setattr("tertulia.controller.store.archive._write", lambda *_: 1 / 0)
            await import_from(database, LATEST, replace=False)
        with pytest.raises(SetupError, match="has not finished"):
            await Database(redis_url, namespace).opened().__aenter__()
        await import_from(database, LATEST, replace=False)
    async with Database(redis_url, namespace).opened():
        assert await database.redis.zcard(database.key("active"))
