import pytest

from gamehub.model.words.dealer import CHANCE
from tests.phones.browser import Phone, chromium
from tests.phones.laptop import NAME, Laptop, resolve_name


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
