"""The board's motion and sound, and that it comes to rest."""

import pytest

from gamehub.model.ahorcado.moves import Letter
from gamehub.ui.ahorcado.art.shapes import AT_REST
from gamehub.ui.ahorcado.board.tiles import TileFace, tiles_of
from gamehub.ui.sound.sounds import Sound
from tests.model.playing import ahorcado, ask, opened
from tests.ui import playing as play
from tests.ui.ahorcado.boards import open_board


def frame(app, seconds, name):
    app.top.animation_clock.seek(seconds)
    return app.find(name).grab().toImage()


def turning(state):
    tiles = sorted(tiles_of(state.view().latest), key=lambda tile: tile.turns_at)
    assert len({tile.turns_at for tile in tiles if tile.before}) == sum(
        bool(t.before) for t in tiles
    )
    return [(tile.character, tile.face) for tile in tiles if tile.before]


def test_only_the_new_letters_turn_over_and_in_order():
    state = ask(opened(ahorcado(), "Árbol alto"), "L").apply(Letter("Beto", "A"))
    assert turning(state) == [("Á", TileFace.FRESH), ("a", TileFace.FRESH)]


def test_a_lost_word_is_spelled_out():
    state = ask(opened(ahorcado(), "luna"), "UBCDEFG")
    assert turning(state) == [(letter, TileFace.MISSED) for letter in "lna"]


def test_each_move_has_one_sound(app, monkeypatch):
    heard = []
    monkeypatch.setattr(app.window.speaker, "play", heard.append)
    open_board(app, "sol")
    app.type("sxsol")
    assert heard == [Sound.HIT, Sound.MISS, Sound.HIT, Sound.WIN]
    app.click("match.next_round")
    play.set_secret(app, "sol")
    app.type("abcdef")
    assert heard[4:] == [Sound.MISS] * 5 + [Sound.LOSS]


@pytest.mark.parametrize("figure", ["gallows", "balloons"])
def test_the_figure_moves_and_each_miss_leaves_another_picture(app, figure):
    open_board(app, "sol", figure=figure)
    rests = [frame(app, AT_REST, "gallows")]
    for letter in "abcdef":
        app.type(letter)
        rests.append(frame(app, AT_REST, "gallows"))
        assert frame(app, 0.3, "gallows") != rests[-1]
        assert rests[-1] not in rests[:-1]


def test_no_frame_depends_on_the_hidden_letters(app):
    def film(secret):
        open_board(app, secret, variant="betting")
        app.type("a")
        return [frame(app, at, n) for at in (0, 0.2, 0.4, AT_REST) for n in ("board", "gallows")]

    assert film("casa") == film("mapa")


def test_less_motion_shows_the_same_end_at_once(app):
    open_board(app, "sol")
    app.type("sol")
    assert app.top.animation_clock.playing
    ends = [frame(app, AT_REST, name) for name in ("board", "gallows")]
    app.prefer(less_motion=True)
    open_board(app, "sol")
    app.type("sol")
    assert not app.top.animation_clock.playing
    assert [app.find(name).grab().toImage() for name in ("board", "gallows")] == ends


def test_the_motion_comes_to_rest(app, qtbot):
    open_board(app, "sol")
    app.type("s")
    assert app.top.animation_clock.playing
    qtbot.waitUntil(lambda: not app.top.animation_clock.playing)
