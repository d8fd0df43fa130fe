import json

from support.bots import DESK, write_bot
from support.server import tertulia


def test_a_load_run_reports_both_sides(tmp_path):
    run = tertulia("eval", "load", write_bot(tmp_path, DESK), "--turns", 100, "--json", tmp_path / "load.json")
    report = json.loads((tmp_path / "load.json").read_text())
    assert run.returncode == 0 and "times the CPU of the floor" in run.stdout
    for side in (report["tertulia"], report["floor"]):
        assert (side["turns"], side["errors"]) == (100, {}) and 0 < side["p50_ms"] <= side["p99_ms"]
    assert report["cpu_ratio"] == report["tertulia"]["cpu_ms"] / report["floor"]["cpu_ms"]
