import pytest

from gamehub.model.storage.store import Store
from gamehub.model.words.supply import CHANCE
from tests.session.table import Watch


@pytest.fixture
def store(tmp_path):
    """In memory, for speed. The tests of resuming open a real one."""
    CHANCE.seed(1)
    return Store(tmp_path)


@pytest.fixture
def watch():
    return Watch()
