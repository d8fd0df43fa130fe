import os
import secrets
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings

from support.bots import NOW
from support.redises import Redises
from support.services import Service
from support.sites import Web
from tertulia.cli.options import collect_garbage_seldom
from tertulia.clients.llm.loading import load_llm
from tertulia.controller.bot.loading import DEMO, load_bot
from tertulia.locales import use

collect_garbage_seldom()
_TRIALS = TemporaryDirectory(prefix="tertulia-trials-")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    """Stand-in LLMs share names and ports, and so do sources, so each test keeps its trials and copies apart."""
    os.environ["TERTULIA_COPIES"] = f"{_TRIALS.name}/{secrets.token_hex(8)}"
    os.environ["TERTULIA_TRIALS"] = f"{_TRIALS.name}/{secrets.token_hex(8)}"
    return (yield)


def pytest_terminal_summary(terminalreporter):
    """Gives one line for each reason to skip, where `-rs` would give one for each test that a fixture skipped."""
    files_by_reason = defaultdict(list)
    for report in terminalreporter.stats.get("skipped", ()):
        _, _, reason = report.longrepr
        files_by_reason[reason.removeprefix("Skipped: ")].append(Path(report.fspath).name)
    if files_by_reason:
        terminalreporter.section("skipped", yellow=True)
    for reason, files in sorted(files_by_reason.items()):
        names = sorted(set(files))
        place = names[0] if len(names) == 1 else f"{len(names)} files"
        terminalreporter.line(f"{len(files)} in {place}: {reason}")


@pytest.fixture(scope="session")
def embedded_llm():
    # A generous deadline, so that a busy machine slows the tests and does not fail them.
    return load_llm("embedded", None, deadline=120)


@pytest.fixture(scope="session")
def demo():
    return load_bot(DEMO, NOW)


@pytest.fixture(autouse=True)
def languages_of_the_demo(request):
    """A process has one bot's languages in use, and other bots have been loaded since the demo was."""
    if "demo" in request.fixturenames:
        use(request.getfixturevalue("demo").locales)


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("The public data sets are missing. Put those that docs/benchmarks.md names in ../shared/data.")
    return folder


@pytest.fixture
def service():
    with Service() as running:
        yield running


@pytest.fixture
def web():
    with Web() as running:
        yield running


@pytest.fixture(scope="module")
def remote():
    """A service for a server that a whole module shares."""
    with Service() as running:
        yield running


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    from tertulia.controller.store.local import local_redis

    with local_redis(tmp_path_factory.mktemp("data")) as url:
        yield url


@pytest.fixture
def redises(tmp_path):
    """Starts Redis servers that the test may kill."""
    with Redises(tmp_path) as started:
        yield started


@pytest.fixture
def namespace():
    return secrets.token_hex(4)
