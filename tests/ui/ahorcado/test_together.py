"""Everybody guessing at once, in the real window."""

import pytest

from gamehub.entry import rival_turns
from gamehub.model.people.name_changes import rename
from gamehub.model.storage.tables.circle_settings import EXTRA_TIME
from gamehub.model.words.entry import Entry
from gamehub.session.ahorcado.requests import AskLetter, SolveWord
from tests.classroom import LONG_NAMES, PUPILS, TOGETHER
from tests.session.table import ask
from tests.ui import playing as play
from tests.ui.ahorcado.together import open_lesson, some_guess
from tests.ui.driver import watching_text

ONE_WORD = [Entry("el murciélago", "Vuela de noche")]


@pytest.fixture
def app(app):
    app.prefer(less_motion=True)
    return app


def test_the_stage_shows_progress_but_no_letter_and_no_failure(app):
    open_lesson(app, PUPILS[:28], entries=ONE_WORD)
    untouched = app.find("player:Beto").grab().toImage()
    ask(app.session, "Ana", *map(AskLetter, "MURCI"))
    ask(app.session, "Beto", *map(AskLetter, "BDFHJ"), SolveWord("zapatillas", anyway=True))
    ask(app.session, "Carla", SolveWord("murcielago"))
    app.wait(1)
    told = app.everything_told()
    assert "Ana: 50 %." in told and "Carla: palabra acertada." in told and "Beto: 0 %." in told
    assert not any(len(line) == 1 for line in told.splitlines())
    assert "murci" not in told.lower() and "zapatillas" not in told
    assert app.find("player:Beto").grab().toImage() == untouched
    app.click("together.end_word")
    told = app.everything_told()
    assert "el murciélago" in told and app.text("status") == "¡1 acierto de 28!"
    assert "Carla" in told and not any(name in told for name in ("Ana", "Beto"))


def test_the_clock_ends_the_word_and_a_pause_holds_it(app):
    open_lesson(app, PUPILS[:3], seconds=30)
    app.wait(18)
    app.click("together.pause")
    app.wait(100)
    assert "12" in app.everything_told().splitlines()
    app.click("together.pause")
    app.wait(12)
    assert app.text("status") == "¡Esta era difícil!"


def test_a_double_click_on_the_next_word_does_not_pause_it(app):
    open_lesson(app, PUPILS[:3], seconds=30)
    app.click("together.end_word")
    app.hasty = True
    app.wait(1)
    app.double_click("together.next_word")
    assert app.session.scene().round == 2 and not app.session.scene().paused


def test_a_seat_plays_behind_the_curtain_and_hands_the_stage_back(app):
    open_lesson(app, PUPILS[:3], here=["Beto"], entries=ONE_WORD)
    app.click("together.play_here")
    assert app.screen == "PlayerCurtain"
    app.click("lift", "key:M", "key:X")
    assert app.top.private and app.text("misses") == "X"
    play.from_menu(app, "together.hand_back")
    assert app.screen == "TogetherStage"
    app.click("together.play_here", "lift")
    play.solve(app, "murcielago")
    assert app.text("status") == "¡Lo lograste! +5"
    app.click("common.done")
    assert app.screen == "TogetherStage" and not app.has("together.play_here")


def test_robots_guess_on_while_the_class_does(app, qtbot, monkeypatch):
    monkeypatch.setattr(rival_turns, "PAUSE_SECONDS", 0.01)
    options = TOGETHER | {"computers": {"Robi": 2, "Chispa": 3}, "rounds": 1}
    open_lesson(app, ("Robi", "Chispa", *PUPILS[:4]), options=options)
    ask(app.session, "Ana", AskLetter("A"))
    qtbot.waitUntil(lambda: app.session.scene().waiting == PUPILS[:4], timeout=60_000)
    assert all(board.closed for board in [*app.session.scene().progress.values()][:2])


def test_a_lesson_is_resumed_with_every_board(app):
    open_lesson(app, PUPILS, here=PUPILS[:1])
    some_guess(app)
    number, boards = app.session.number, [app.session.scene(name).board for name in PUPILS]
    app.reopen()
    app.window.go.open_match(number)
    assert [app.session.scene(name).board for name in PUPILS] == boards


def test_extra_time_is_remembered_and_follows_a_change_of_name(app):
    play.seat(app, "ahorcado", ["Ana", "Beto"], "way:together")
    app.click("setup.options", "together.extra_time")
    assert not app.has("player:Beto")
    app.click("teacher.lift", "player:Beto", "player:Ana", "player:Ana")
    rename(app.store, "Beto", "Alberto")
    assert app.store.settings.get(EXTRA_TIME, []) == ["Alberto"]


def test_people_who_pass_the_laptop_get_no_clock(app):
    play.start(app, "ahorcado", ["Ana", "Beto"], "way:together", "way:laptop", "boards:True")
    options = app.session.scene().options
    assert (
        options.together
        and (options.seconds, options.bonus) == (None, False)
        and app.screen == "PlayerCurtain"
    )


def test_a_thirteenth_player_on_phones_is_pointed_to_playing_at_once(app):
    play.seat(app, "ahorcado", PUPILS[:12], "variant:group", "way:phones")
    app.fill("setup.name", PUPILS[12])
    app.click("setup.start")
    assert "a la vez" in app.text("problem")
    app.click("way:together")
    assert app.top.seated() and app.top.options.variant == "classic"


def test_a_class_is_pasted_at_set_up(app):
    play.seat(app, "ahorcado", [], "way:together")
    app.paste("setup.name", "\r\n".join(PUPILS[:28]) + "\r\n")
    app.click("setup.add")
    assert app.top.seats.names == list(PUPILS[:28])


def test_shortened_names_still_tell_pupils_apart(app):
    names = ("María José Rodrí (2)", *LONG_NAMES[1:])
    with watching_text() as seen:
        open_lesson(app, [name.replace("Maximiliano", "Maximiliana") for name in names])
        app.window.grab()
    shown = {text for text, _, _ in seen}
    assert len({text for text in shown if text.startswith("Maxim")}) == 12
    assert any(text.endswith("(2)") for text in shown)


def test_extra_time_is_given_from_the_menu(app):
    open_lesson(app, PUPILS[:3], seconds=30)
    play.from_menu(app, "together.extra_time", "teacher.lift", "player:Beto", "common.done")
    app.click("together.end_word", "together.next_word")
    assert [app.session.scene(name).time.seconds for name in PUPILS[:3]] == [30, 45, 30]


def test_what_is_repainted_in_parts_is_what_a_whole_paint_gives(app):
    open_lesson(app, PUPILS[:28], entries=ONE_WORD)
    for letter in "MUR":
        ask(app.session, "Ana", AskLetter(letter))
        app.wait(1)
    on_screen = app.window.screen().grabWindow(app.window.winId()).toImage()
    whole = app.window.grab().toImage()
    assert on_screen.convertToFormat(whole.format()) == whole
