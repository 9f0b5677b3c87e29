"""A drawing can be taken back until the lay-out, and the clock robs nobody."""

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.refusals import Illegal
from gamehub.model.subtexto import moves
from gamehub.session.countdown import Timer
from gamehub.session.requests import GoOnWithout, LiftCurtain, MoveSeat, NextRound
from gamehub.session.seats import Controller
from gamehub.session.session import Session
from gamehub.session.subtexto import requests, scenes
from gamehub.session.subtexto.flow import LAST_CALL_SECONDS
from gamehub.session.subtexto.requests import HandIn, Mark, TakeBackDrawing, TurnTimerOff
from gamehub.session.todays_pictures import TodaysPictures
from tests.session.table import NAMES, all_vote, ask, dot, new_session, refusal, up_to_votes
from tests.session.test_silent_phones import on_phones


@pytest.fixture
def four(store, watch):
    return new_session(store, "subtexto", NAMES[:4], {"timer": 30}, watch)


def up_to_points(session):
    up_to_votes(session)
    all_vote(session)
    ask(session, None, requests.ShowStep(1))
    ask(session, None, requests.ShowStep(session.scene().steps))


def test_the_strokes_and_the_time_outlast_a_restart_either_side_of_it(four, store, watch):
    ask(four, "Ana", LiftCurtain(), Mark(0, dot(1)))
    watch.pass_by(12, four)
    for request in (HandIn(), TakeBackDrawing(), Mark(1, dot(900))):
        ask(four, "Ana", request)
        four = Session(Match(store, four.number), watch)
    scene = four.scene("Ana")
    assert (scene.marks, scene.timer) == ((dot(1), dot(900)), Timer(18, False))


def test_the_last_phone_has_a_moment_in_which_nothing_is_shown(store, watch):
    session = on_phones(store, watch, 4)
    for name in NAMES[:4]:
        ask(session, name, HandIn(last_call=True))
    watch.pass_by(LAST_CALL_SECONDS - 1, session)
    assert isinstance(session.scene("Ana"), scenes.Gathering)
    ask(session, "Diego", TakeBackDrawing(), Mark(0, dot()))
    watch.pass_by(60, session)
    ask(session, "Diego", HandIn(last_call=True))
    assert session.seconds_to_wait() == LAST_CALL_SECONDS
    watch.pass_by(LAST_CALL_SECONDS, session)
    assert isinstance(session.scene(), scenes.Voting) and session.seconds_to_wait() is None
    assert refusal(session, "Diego", TakeBackDrawing()) == "session.not_now"


def test_a_phone_that_has_seen_the_lay_out_cannot_take_back_from_the_laptop(store, watch):
    session = on_phones(store, watch, 4)
    up_to_votes(session)
    ask(session, None, *(MoveSeat(name, Controller.LAPTOP) for name in NAMES[:4]))
    assert refusal(session, "Ana", TakeBackDrawing()) == "session.not_now"


def test_there_is_nothing_to_go_back_to_with_no_time_left_or_once_passed_over(four, watch):
    ask(four, "Ana", LiftCurtain(), Mark(0, dot()))
    watch.pass_by(30, four)
    ask(four, "Ana", HandIn())
    ask(four, None, GoOnWithout(("Beto",)))
    assert {refusal(four, name, TakeBackDrawing()) for name in NAMES[:3]} == {"session.not_now"}
    ask(four, None, TurnTimerOff())
    ask(four, "Ana", TakeBackDrawing(), Mark(1, dot(900)))


def test_a_new_word_discards_a_drawing_that_was_taken_back(four):
    ask(four, "Ana", Mark(0, dot()), HandIn(), TakeBackDrawing(), requests.AskNewWord())
    assert four.scene("Ana").marks == ()


def test_a_shared_file_has_only_the_drawing_that_stayed(four, store):
    ask(four, "Ana", Mark(0, dot(1)), HandIn(), TakeBackDrawing(), Mark(1, "undo"))
    ask(four, "Ana", Mark(2, dot(900)))
    up_to_points(four)
    ask(four, None, NextRound())
    shared = Match(store, four.number).shareable_record()
    anas = [move for move in shared.moves if move.get("by") == "Ana" and move["move"] != "vote"]
    assert anas == [{"move": "draw", "by": "Ana", "drawing": {"strokes": [dot(900)]}}]


def test_the_rules_take_no_drawing_back_once_a_vote_is_cast(four, store):
    up_to_votes(four)
    ask(four, "Beto", requests.Vote("A"))
    with pytest.raises(Illegal):
        Match(store, four.number).play(moves.TakeBackDrawing("Ana"))


def test_turning_the_timer_off_keeps_the_marks_and_lasts(four):
    ask(four, "Ana", LiftCurtain(), Mark(0, dot()))
    ask(four, None, TurnTimerOff())
    scene = four.scene("Ana")
    assert (scene.marks, scene.timer, four.seconds_to_wait()) == ((dot(),), None, None)
    up_to_points(four)
    ask(four, None, NextRound())
    assert four.scene("Beto").timer is None


def test_the_first_round_gives_longer_to_read_and_the_table_sees_the_timer(four, watch):
    for name, seconds in (("Ana", 30), ("Beto", 15)):
        watch.pass_by(500, four)
        ask(four, name, LiftCurtain())
        watch.pass_by(seconds + 2, four)
        assert four.scene().laptop_timer == four.scene(name).timer == Timer(28, True)
        up_to_points(four)
        ask(four, None, NextRound())


def test_todays_pictures_are_the_groups_revealed_ones_newest_first(store, watch, monkeypatch):
    def drawn_by(name):
        session = new_session(store, "subtexto", NAMES[:4], {}, watch)
        ask(session, name, Mark(0, dot()))
        up_to_points(session)
        return session

    with monkeypatch.context() as patched:
        patched.setattr("time.time", lambda: 1e9)
        ask(drawn_by("Diego"), None, NextRound())
    ask(drawn_by("Ana"), None, NextRound())
    session = drawn_by("Beto")
    today = TodaysPictures(store, session.number)
    assert [one.author for one in today.latest()] == ["Ana"]
    ask(session, None, NextRound())
    ask(session, "Carla", Mark(0, dot()), HandIn())
    assert [one.author for one in today.latest()] == ["Beto", "Ana"]
    store.circles.choose(store.circles.create("Clase"))
    assert TodaysPictures(store, drawn_by("Carla").number).latest() == []
