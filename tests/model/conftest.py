import pytest

from gamehub.model.storage.store import Store
from gamehub.model.words.supply import CHANCE


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "datos de José"


@pytest.fixture
def store(folder):
    CHANCE.seed(1)
    opened = Store.opened(folder)
    yield opened
    opened.database.close()
