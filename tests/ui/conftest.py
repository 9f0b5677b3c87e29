import pytest

from gamehub.model.words.supply import CHANCE
from gamehub.ui.shell.launch import prepare
from tests.ui.driver import Driver


@pytest.fixture(scope="session")
def application(qapp):
    prepare(qapp)
    return qapp


@pytest.fixture
def app(application, qtbot, tmp_path):
    """The real window on a new data folder. Its clock is the driver's, and deals are seeded."""
    CHANCE.seed(1)
    driver = Driver(tmp_path / "mis datos ñ")
    yield driver
    driver.close()
