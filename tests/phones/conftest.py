import pytest

from gamehub.model.words.supply import CHANCE
from gamehub.phones.http import limits
from gamehub.ui.shell.launch import prepare
from tests.phones.browser import Phone, chromium
from tests.phones.laptop import NAME, Laptop, resolve_name
from tests.phones.window import Room, Stage


@pytest.fixture(autouse=True)
def nobody_is_missed(monkeypatch):
    """A phone with no page does not poll, and a slow machine must not have it taken for away."""
    monkeypatch.setattr(limits, "SECONDS_UNTIL_MISSED", 3600)


@pytest.fixture
def make_laptop(tmp_path, monkeypatch):
    CHANCE.seed(1)
    resolve_name(monkeypatch)
    made = []

    def make(host=NAME, **options):
        made.append(Laptop(tmp_path / str(len(made)), host, **options))
        return made[-1]

    yield make
    for laptop in made:
        laptop.close()


@pytest.fixture
def laptop(make_laptop):
    return make_laptop()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def make_phone(browser):
    made = []

    def make(*arguments, **named):
        made.append(Phone(browser, *arguments, **named))
        return made[-1]

    yield make
    for phone in made:
        phone.close()


@pytest.fixture
def app(qapp, qtbot, tmp_path, monkeypatch):
    """The real window."""
    CHANCE.seed(1)
    resolve_name(monkeypatch)
    prepare(qapp)
    stage = Stage(tmp_path / "data")
    yield stage
    stage.close()


@pytest.fixture(scope="module")
def shared_room():
    room = Room()
    yield room
    room.close()


@pytest.fixture
def room(shared_room, app):
    yield shared_room
    shared_room.clear()
