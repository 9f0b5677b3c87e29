"""The reveal in the real window: its order, its controls, its sounds and its secrets."""

from math import inf
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint

from gamehub.session.subtexto import running_order as running_order
from gamehub.ui.kit.box import Box
from gamehub.ui.shell.window import Window
from gamehub.ui.show.view import body_of
from gamehub.ui.sound.sounds import Sound
from gamehub.ui.subtexto.reveal.staging import staged
from tests.ui import playing as play
from tests.ui.driver import Key, watching_text
from tests.ui.playing import NAMES
from tests.ui.subtexto.tables import LONG_NAMES, WORDS, reveal_begun, steps

SIX = NAMES[:6]


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(Window, "sound", lambda _, sound: sounds.append(sound))
    return sounds


@pytest.fixture
def most_voted_last(monkeypatch):
    monkeypatch.setattr(running_order, "Random", lambda _: SimpleNamespace(random=lambda: 0.5))


def frames(app, times):
    seen = []
    for seconds in times:
        app.top.view.seek(seconds)
        seen.append(app.window.grab().toImage())
    return seen


def cues(app):
    return staged(app.top.scene, body_of(Box(0, 0, 1280, 720))).cues


def test_until_the_last_two_no_frame_word_or_sound_depends_on_the_partner(app, most_voted_last):
    def watched(partner):
        reveal_begun(app, NAMES[:5], "AABBA", partner=partner)
        return [
            (step, frames(app, (0, 0.2, 0.6, 1.2, 2.4, inf)), app.text("beat"), cues(app))
            for step in steps(app)
        ]

    one, other = watched("A"), watched("B")
    doubt = [step for step, *_ in one].index("RevealingFinalists") + 1
    assert doubt == 7
    assert one[:doubt] == other[:doubt]
    assert all(a[1][-1] != b[1][-1] for a, b in zip(one[doubt:], other[doubt:], strict=True))


def test_no_frame_shows_the_dealers_word_before_its_moment(app):
    def watched(word):
        reveal_begun(app, SIX, "BBAABC", word=word)
        votes = frames(app, (0, 1, inf))
        app.click("next")
        return votes + frames(app, (0, 1, 2.15)), frames(app, [inf])

    one, other = watched("avión"), watched("supermercado")
    assert one[0] == other[0]
    assert one[1] != other[1]


@pytest.mark.parametrize("mode", ["screen", "paper"])
def test_each_word_and_score_is_told_at_its_own_step_and_a_reopening_keeps_the_place(app, mode):
    reveal_begun(app, SIX, "BBBAAC", mode=mode)
    due = set()
    for step in steps(app):
        scene = app.top.scene
        due |= {"RevealingWord": {"aeropuerto"}}.get(step, set())
        due |= {scene.exposed[-1].word} if step == "RevealingDecoy" else set()
        app.reopen()
        with watching_text() as painted:
            app.click("home.continue")
            frames(app, (0.5, 1.5, inf))
        told = app.everything_told(painted)
        assert app.top.scene.step == scene.step
        assert {word for word in ["aeropuerto", *WORDS] if word in told} <= due
        assert ("Socio: " in told) == (step == "RevealingPair")
        assert ("4 puntos" in told) == (step == "RevealingPoints")
        assert not any(app.store.history.newest(1)[0].scores.values())
    assert len(due) == 5


@pytest.mark.parametrize(
    ("names", "votes", "sentences"),
    [
        (SIX, "BBBAAC", ["Beto: 4 puntos. 1 por acertar y 3 porque fallaron 3", "para Beto!"]),
        (SIX, "BBBAAC", ["Ana: 3 puntos. Se encontraron: 3 porque", "en un señuelo"]),
        (SIX, "BAAAAA", ["Ana: 0 puntos. Buen voto, pero la pareja no se", "ronda sin puntos"]),
        (SIX, "BBBBBB", ["Se encontraron, pero nadie falló", "Empate de 4"]),
        (NAMES[:3], "BAB", ["Carla: 2 puntos. Se encontraron: entre tres, el fallo vale 2"]),
    ],
)
def test_the_points_come_with_their_reasons(app, names, votes, sentences):
    reveal_begun(app, names, votes)
    app.click("reveal.skip")
    assert [sentence for sentence in sentences if sentence not in app.text("beat")] == []


def test_six_watch_it_play_by_itself_in_under_a_minute(app):
    reveal_begun(app, SIX, "BBBAAC")
    seconds = 0
    while (scene := app.top.scene).step < scene.steps:
        assert app.top.view.length <= scene.seconds
        app.wait(scene.seconds + 0.01)
        assert app.top.scene.step == scene.step + 1
        seconds += scene.seconds
    assert seconds + app.top.view.length < 60


def test_the_table_can_pause_step_go_back_and_skip(app):
    reveal_begun(app, SIX, "BBBAAC")
    app.press(Key.Key_Space)
    app.wait(30)
    assert (app.top.scene.step, app.text("title")) == (1, "En pausa")
    for key in (Key.Key_Left, Key.Key_Right, Key.Key_Return):
        app.press(key)
    app.click("pause", "reveal.back")
    app.wait(30)
    assert app.top.scene.step == 2
    app.click("pause")
    app.wait(6)
    assert app.top.scene.step == 3
    app.click("reveal.skip", "next")
    assert (app.screen, app.text("large")) == ("PlayerCurtain", "Beto")


def test_a_drawing_is_replayed_and_a_click_ends_the_motion(app):
    reveal_begun(app, SIX, "BBBAAC")
    app.click("next", "next")
    assert app.top.view.playing
    app.click_at(QPoint(500, 300))
    assert not app.top.view.playing
    early, late, whole = frames(app, (0.7, 1.4, inf))
    assert early != late != whole


@pytest.mark.parametrize(("votes", "verdict"), [("BBBA", "PAIR_FOUND"), ("ABBA", "PAIR_MISSED")])
def test_less_motion_has_the_same_steps_still_each_with_its_sound(heard, app, votes, verdict):
    def watched():
        reveal_begun(app, NAMES[:4], votes)
        return [(app.top.view.playing, app.text("beat"), frames(app, [inf])) for _ in steps(app)]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(running_order, "Random", lambda _: SimpleNamespace(random=lambda: 0.5))
        moving = watched()
        app.prefer(less_motion=True)
        heard.clear()
        still = watched()
    assert [(False, *rest) for _, *rest in moving] == still
    decoy = ["DRUM_ROLL", "DECOY"]
    names = ["VOTES_LAND", "WORD", *decoy, "DRUM_ROLL", *decoy, verdict, "POINTS"]
    assert heard == [Sound[name] for name in names]


def test_every_private_turn_ends_with_the_same_sound(heard, app):
    play.start(app, "subtexto", NAMES[:4])
    play.up_to_votes(app)
    play.all_vote(app, dict(zip(NAMES, "ABCA", strict=False)).get)
    assert heard == [Sound.VOTE] * 8


@pytest.mark.parametrize("size", [(1024, 600), (1024, 768)])
@pytest.mark.parametrize("votes", ["BAB", "BBBAACAD", "A" * 12, "B" * 12])
def test_long_names_stay_on_the_stage_and_can_be_read(app, size, votes):
    app.window.resize(*size)
    app.prefer(less_motion=True)
    window = Box(0, 0, 1280, size[1] * 1.25)
    with watching_text() as painted:
        reveal_begun(app, LONG_NAMES[: len(votes)], votes)
        for _ in steps(app):
            app.window.grab()
            for actor in staged(app.top.scene, body_of(window)).actors:
                assert window.rect.contains(actor.box.rect) or not actor.pose(inf).opacity
    assert [(text, size) for text, _, size in painted if size < 12] == []
