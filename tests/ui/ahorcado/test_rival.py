"""Playing against the computer, in the window."""

import pytest

from gamehub.entry import rival_turns
from gamehub.model.words import builtin
from tests.ui import playing as play
from tests.ui.ahorcado.boards import board, open_board


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(rival_turns, "PAUSE_SECONDS", 0)


@pytest.mark.parametrize(
    ("level", "variant"), [(1, "classic"), (2, "betting"), (3, "no-vowels")], ids=str
)
def test_it_guesses_a_secret_and_then_sets_one(app, qtbot, level, variant):
    open_board(app, players=("Ana", "Robi"), computers={"Robi": level}, variant=variant)
    app.type("mariposa")  # There is nobody to hide from, so no curtain.
    app.click("ahorcado.play")
    qtbot.waitUntil(lambda: app.has("match.next_round"), timeout=30_000)
    assert board(app).asked
    assert level < 3 or board(app).solver == "Robi"
    app.click("match.next_round")
    qtbot.waitUntil(lambda: app.has("ahorcado.solve"))
    secret = play.secret(app)
    assert secret in {word.word for word in builtin.topic_words("es") if word.difficulty == level}
    assert secret not in app.everything_told().splitlines()
    if variant == "no-vowels":
        app.click("key:A")
        qtbot.waitUntil(lambda: board(app).parts == 1)
    play.solve(app, secret)
    assert app.text("status") == f"¡Punto para Ana{', con 15 fichas' * (variant == 'betting')}!"


def test_it_thinks_in_view_and_nobody_moves_for_it(app, monkeypatch):
    monkeypatch.setattr(rival_turns, "PAUSE_SECONDS", 60)
    open_board(app, "gato", players=("Ana", "Robi"), computers={"Robi": 3})
    app.type("z")
    app.click("key:X")
    assert (app.text("status"), board(app).asked) == ("Turno de Robi. Pensando…", ())
    assert app.has("rival")
    assert not app.has("ahorcado.solve")


def test_it_waits_under_the_menu_and_goes_on_after_it(app, qtbot, monkeypatch):
    monkeypatch.setattr(rival_turns, "PAUSE_SECONDS", 0.2)
    open_board(app, "otorrinolaringología", players=("Ana", "Robi"), computers={"Robi": 1})
    app.click("match.menu")
    asked = board(app).asked
    qtbot.wait(700)
    assert board(app).asked == asked
    app.click("match.resume")
    qtbot.waitUntil(lambda: board(app).asked != asked, timeout=30_000)


def test_it_takes_its_turn_in_a_group(app, qtbot):
    players = ("Ana", "Beto", "Robi")
    open_board(app, "refrigerador", players=players, computers={"Robi": 3}, variant="group")
    app.click("key:Z")
    qtbot.waitUntil(lambda: len(board(app).asked) > 1, timeout=30_000)


def test_its_secret_is_from_the_topic_that_the_table_chose(app, qtbot):
    words = {"language": "es", "categories": ["colours"]}
    open_board(app, players=("Robi", "Ana"), computers={"Robi": 3}, words=words)
    qtbot.waitUntil(lambda: app.has("ahorcado.solve"))
    colours = {word.word for word in builtin.topic_words("es") if word.category == "colours"}
    assert play.secret(app) in colours
    assert board(app).topic == "colours"
