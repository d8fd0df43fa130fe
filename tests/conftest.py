from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def english_encoder():
    from tertulia.clients.encoder.loading import load_encoder

    return load_encoder(["en"])


@pytest.fixture(scope="session")
def multilingual_encoder():
    from tertulia.clients.encoder.loading import load_encoder

    return load_encoder(["en", "pt"])


@pytest.fixture(scope="session")
def embedded_llm():
    from tertulia.clients.llm.loading import load_llm

    # A generous deadline, so that a busy machine slows the tests and does not fail them.
    return load_llm("embedded", None, deadline=120)


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the development data is not beside this checkout")
    return folder
