import pytest

from support.bots import DESK, make_bot


@pytest.fixture(scope="session")
def desk(tmp_path_factory):
    return make_bot(tmp_path_factory.mktemp("desk"), DESK)
