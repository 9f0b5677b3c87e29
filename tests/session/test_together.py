"""The flow where everybody guesses at once: the clock, the laptop's seat, and who is told what."""

from dataclasses import replace
from random import Random

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.refusals import Refusal
from gamehub.model.storage.tables.circle_settings import EXTRA_TIME
from gamehub.phones.encoding import encoded, sent_scene
from gamehub.session.ahorcado.requests import (
    AskLetter,
    EndWord,
    HandBack,
    PauseWord,
    PlayHere,
    ShowPodium,
    SolveWord,
)
from gamehub.session.ahorcado.together.scenes import GuessingTogether, WordShown
from gamehub.session.events import Event, StageChanged
from gamehub.session.requests import LeaveTable, LiftCurtain, MoveSeat, NextRound, QueueGuest
from gamehub.session.seats import Controller
from gamehub.session.session import Session
from tests.classroom import PUPILS, TOGETHER, UNIT, lesson
from tests.session.table import Watch, ask, new_session, refusal

ONE_WORD = TOGETHER | {"words": {"only": ["mascota"]}}


@pytest.fixture
def watch():
    return Watch()


@pytest.fixture
def begin(store, watch):
    def begin(players=3, options=ONE_WORD, here=(), **more):
        session = new_session(store, "ahorcado", PUPILS[:players], options | more, watch)
        ask(
            session,
            None,
            *(MoveSeat(n, Controller.PHONE) for n in PUPILS[:players] if n not in here),
        )
        return session

    return begin


def left(session, watch, name=None):
    return session.scene(name).time.left(watch.now)


def test_time_up_ends_the_word_with_no_help_from_any_phone(begin, watch):
    session = begin(seconds=30)
    ask(session, "Ana", SolveWord("mascota"))
    while (wait := session.seconds_to_wait()) is not None:
        watch.pass_by(wait + 0.001, session)
    assert watch.now == pytest.approx(130, abs=0.1)
    assert (session.scene().solved, session.scene().gains) == (1, {"Ana": 7})


def test_a_pause_stops_the_clock_and_the_boards_and_outlasts_a_restart(begin, watch, store):
    session = begin(seconds=30)
    watch.pass_by(12, session)
    ask(session, None, PauseWord(True), PauseWord(True))
    watch.pass_by(500, session)
    session = Session(Match(store, session.number), watch)
    assert left(session, watch) == 18
    assert refusal(session, "Ana", AskLetter("A")) == "session.paused"
    ask(session, None, PauseWord(False))
    watch.pass_by(17, session)
    ask(session, "Ana", AskLetter("A"))
    watch.pass_by(1, session)
    assert isinstance(session.scene(), WordShown)


def test_a_restart_gives_back_a_few_seconds_at_most(begin, watch, store):
    session = begin(seconds=60)
    for _ in range(23):
        watch.pass_by(1, session)
    watch.now += 900
    assert 37 <= left(Session(Match(store, session.number), watch), watch) <= 42


def test_extra_time_is_half_as_long_again_and_the_stage_shows_nothing_of_it(begin, watch, store):
    store.settings.set(EXTRA_TIME, ["beto"])
    session = begin(seconds=30)
    assert [left(session, watch, name) for name in (None, "Ana", "Beto")] == [30, 30, 45]
    watch.pass_by(30, session)
    stage, heard = session.scene(), []
    session.listen(heard.append)
    assert refusal(session, "Ana", AskLetter("A")) == "session.not_now"
    ask(session, "Beto", AskLetter("A"), AskLetter("X"))
    watch.pass_by(14, session)
    assert session.scene() == stage and stage.waiting == PUPILS[:3] and not heard
    ask(session, "Beto", SolveWord("mascota"))
    assert session.scene().gains == {"Beto": 6}


def test_extra_time_ends_too(begin, watch, store):
    store.settings.set(EXTRA_TIME, ["Beto"])
    session = begin(seconds=30)
    for seconds in (30, 15):
        watch.pass_by(seconds, session)
    assert isinstance(session.scene(), WordShown)


def test_the_moves_of_a_moment_reach_the_stage_as_one_event(begin, watch):
    session, heard = begin(60), []
    session.listen(heard.append, "Ana")
    for name in PUPILS:
        ask(session, name, AskLetter("A"))
    watch.pass_by(session.seconds_to_wait() + 0.001, session)
    assert heard == [Event(only_for="Ana"), StageChanged()] and session.seconds_to_wait() is None
    assert {board.found for board in session.scene().progress.values()} == {2}


def test_a_latecomer_plays_from_the_next_word(begin, store):
    session = begin(options=lesson(store))
    ask(session, None, QueueGuest("Zoe"))
    assert not session.scene("Zoe").have_a_board
    ask(session, None, EndWord(), NextRound())
    assert AskLetter in session.scene("Zoe").may


def test_a_seat_takes_the_laptop_behind_the_curtain_and_keeps_it_to_see_the_end(begin):
    session = begin(here=["Beto"])
    assert session.laptop_scene().hand_over is None
    assert refusal(session, None, PlayHere("Ana")) == "session.too_late"
    assert refusal(session, None, AskLetter("A")) == "session.not_now"
    ask(session, None, PlayHere("Beto"))
    assert session.laptop_scene().reader is None
    ask(session, "Beto", LiftCurtain(), SolveWord("mascota"))
    assert session.laptop_scene().worth == 7
    ask(session, "Beto", HandBack())
    assert session.laptop_scene().hand_over is None and PlayHere not in session.scene().may


def test_with_no_phones_the_laptop_goes_round(begin):
    session = begin(2, here=PUPILS)
    ask(session, "Ana", LiftCurtain(), SolveWord("mascota"), HandBack())
    assert session.scene().hand_over.name == "Beto" and session.laptop_scene().reader is None


def sent(session, name):
    scene = session.scene(name)
    return encoded(sent_scene(scene.for_phone(name), scene.may)[0])


@pytest.mark.parametrize("variant", ["classic", "no-vowels", "betting"])
@pytest.mark.parametrize("seed", range(4))
def test_nobodys_move_changes_what_another_phone_is_sent(begin, store, variant, seed):
    chance, players = Random(seed), PUPILS[: (3, 14)[seed % 2]]
    rule = chance.choice(["at-once", "on-request", "after-misses"])
    session = begin(len(players), lesson(store, UNIT[:2]), variant=variant, hint_rule=rule)
    for _ in range(2):
        while isinstance(stage := session.scene(), GuessingTogether):
            name = chance.choice(stage.waiting)
            others = {
                other: sent(session, other) for other in (None, *players[:4]) if other != name
            }
            stake = 1 if variant == "betting" else None
            guess = AskLetter(chance.choice("MASCOTBUELXZ"), stake)
            try:
                ask(session, name, chance.choice([guess] * 5 + [SolveWord("gato", anyway=True)]))
            except Refusal:
                continue
            if isinstance(now := session.scene(), GuessingTogether):
                assert others == {other: sent(session, other) for other in others}
                assert replace(now, progress={}, solvers=(), waiting=()) == replace(
                    stage, progress={}, solvers=(), waiting=()
                )
                assert set(now.board.board) == {"_"} and b"mascota" not in others[None]
        if NextRound in session.scene().may:
            ask(session, None, NextRound())


def test_in_a_lesson_a_phone_is_told_no_other_score_than_the_leaders(begin, store):
    session = begin(4, lesson(store, UNIT[:1]))
    ask(session, "Carla", SolveWord("mascota"))
    ask(session, None, EndWord())
    assert session.scene("Ana").for_phone("Ana").scores == {"Ana": 0, "Carla": 6}
    assert b"Beto" not in sent(session, "Diego").replace(b'"lead":"Beto"', b"")


def test_a_solver_in_the_last_seconds_appears_only_at_the_end_and_in_seating_order(begin, watch):
    session = begin(seconds=30)
    ask(session, "Carla", SolveWord("mascota"))
    watch.pass_by(26, session)
    ask(session, "Ana", SolveWord("mascota"))
    watch.pass_by(3, session)
    assert session.scene().solvers == ("Carla",)
    watch.pass_by(1, session)
    assert [*session.scene().gains] == ["Ana", "Carla"]


def test_somebody_who_leaves_keeps_the_word_that_they_have_solved(begin, store):
    session = begin(4, lesson(store, UNIT[:1] + UNIT[2:3]))
    ask(session, "Ana", SolveWord(session._flow.match.state.open.secret))
    ask(session, None, LeaveTable("Ana"), LeaveTable("Ana"), LeaveTable("Beto"), EndWord())
    assert session.scene().players == ("Carla", "Diego") and session.scene().scores["Ana"] == 6


def test_the_laptop_is_the_stage_again_after_time_runs_out(begin, watch, store):
    session = begin(options=lesson(store), here=["Beto"], seconds=30)
    ask(session, None, PlayHere("Beto"))
    ask(session, "Beto", LiftCurtain())
    watch.pass_by(30, session)
    ask(session, None, NextRound())
    assert session.laptop_scene().hand_over is None


@pytest.mark.parametrize(("first", "second", "on_steps"), [(2, 54, 2), (56, 0, 0), (1, 9, 10)])
def test_the_podium_never_leaves_a_few_apart(begin, store, first, second, on_steps):
    session = begin(60, lesson(store, UNIT[:1]))
    for order, name in enumerate(PUPILS[: first + second]):
        ask(session, name, *[AskLetter("X")] * (order >= first), SolveWord("mascota"))
    ask(session, None, EndWord(), ShowPodium())
    assert len(session.scene().result.steps) == on_steps
