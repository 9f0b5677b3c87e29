"""Phases, hand-overs, time, and what is refused."""

from collections import Counter

import pytest

from gamehub.model.ink.drawing import Stroke
from gamehub.model.ink.materials import PAPER
from gamehub.model.subtexto.view import Reveal
from gamehub.session import events, requests
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.ahorcado.scenes import ChoosingSecret, Guessing, RoundOver
from gamehub.session.countdown import Timer
from gamehub.session.scenes import Finished, Task
from gamehub.session.seats import Controller
from gamehub.session.subtexto import scenes
from gamehub.session.subtexto.practice import practice_session
from gamehub.session.subtexto.requests import (
    EndReveal,
    HandIn,
    Mark,
    PauseReveal,
    PeekAtWord,
    ResumeReveal,
    ShowStep,
    Vote,
    WithdrawVote,
)
from gamehub.session.subtexto.running_order import decoys_in_order
from tests.session.table import (
    NAMES,
    all_hand_in,
    all_vote,
    ask,
    dot,
    new_session,
    refusal,
    up_to_votes,
)


@pytest.fixture
def six(store, watch):
    return new_session(store, "subtexto", NAMES[:6], {"timer": 30}, watch)


@pytest.fixture
def revealing(six):
    up_to_votes(six)
    all_vote(six)
    ask(six, None, ShowStep(1))
    return six


def test_seats_draw_and_vote_in_any_order_and_only_once(six):
    for name in reversed(NAMES[1:6]):
        ask(six, name, HandIn())
        assert refusal(six, name, HandIn()) == "session.not_now"
    assert refusal(six, "Beto", Vote("A")) == "session.not_now"
    up_to_votes(six)
    ask(six, "Elena", Vote("B"))
    assert refusal(six, "Elena", Vote("C")) == refusal(six, None, Vote("C")) == "session.not_now"
    assert refusal(six, "Zoe", Vote("C")) == "session.not_seated"
    assert refusal(six, None, requests.LeaveTable("Zoe")) == "session.not_seated"
    assert (six.scene().voted, six.scene().hand_over.name) == (("Elena",), "Ana")


def test_a_request_for_a_deal_that_has_gone_is_refused(six):
    deal = six.scene().deal
    ask(six, None, requests.VoidRound())
    six.request("Ana", requests.NextRound(), deal=deal)
    for late in (HandIn(), Mark(0, dot()), requests.NextRound(), requests.VoidRound()):
        assert refusal(six, "Beto", late, deal) == "session.too_late"


def test_a_mark_counts_once_and_the_drawing_is_what_they_leave(six):
    ask(six, "Ana", Mark(0, dot(1)), Mark(1, dot(2)), Mark(2, "undo"))
    assert refusal(six, "Ana", Mark(1, dot(2))) == "session.mark_out_of_turn"
    assert refusal(six, "Ana", Mark(3, ["rubbish"])) == "ink.bad_stroke"
    up_to_votes(six)
    assert six.scene().layout.dealer.to_json() == {"strokes": [dot(1)]}


def test_no_new_deal_in_mid_reveal_and_no_step_out_of_order(revealing):
    while not isinstance(scene := revealing.scene(), scenes.RevealingPoints):
        for early in (requests.NextRound(), EndReveal(), requests.SeatGuest("Zoe")):
            assert refusal(revealing, None, early) == "session.not_now"
        assert refusal(revealing, "Ana", WithdrawVote()) == "session.not_now"
        for step in {99, 0, -1, scene.step, scene.step + 2} - {scene.steps}:
            assert refusal(revealing, None, ShowStep(step)) == "session.no_such_step"
        ask(revealing, None, ShowStep(scene.step + 1))
    ask(revealing, "Beto", requests.NextRound())
    assert (revealing.scene().round, revealing.scene().dealer) == (2, "Beto")


def test_the_reveal_plays_by_itself_in_under_a_minute_for_six(revealing, watch):
    start, phases = watch.now, [type(revealing.scene())]
    while (wait := revealing.seconds_to_wait()) is not None:
        watch.pass_by(wait + 0.001, revealing)
        phases.append(type(revealing.scene()))
    decoy = [scenes.RevealingDrawing, scenes.RevealingDecoy]
    assert phases == [
        *(scenes.RevealingVotes, scenes.RevealingWord, *decoy * 3),
        *(scenes.RevealingFinalists, *decoy, scenes.RevealingPair, scenes.RevealingPoints),
    ]
    assert 30 < watch.now - start < 55


def test_the_table_pauses_goes_back_and_skips(revealing, watch):
    watch.pass_by(4, revealing)
    ask(revealing, None, PauseReveal())
    watch.pass_by(600, revealing)
    assert (revealing.scene().step, revealing.seconds_to_wait()) == (1, None)
    ask(revealing, None, ResumeReveal())
    watch.pass_by(0.6, revealing)
    assert revealing.scene().step == 2
    ask(revealing, None, ShowStep(1))
    assert revealing.scene().paused
    ask(revealing, None, ShowStep(revealing.scene().steps))
    assert isinstance(revealing.scene(), scenes.RevealingPoints)


def test_decoys_that_fooled_most_tend_to_come_last_but_any_order_can_be():
    authors = dict(zip("ABCD", NAMES[1:], strict=False))
    votes = dict(zip(NAMES, "AAABD", strict=False))
    rest = {"wrong_votes": 4, "points": {}, "reasons": {}, "words": dict.fromkeys(NAMES, "")}
    reveal = Reveal(partner="Elena", partner_letter="D", authors=authors, votes=votes, **rest)
    orders = Counter(
        "".join(decoy.letter for decoy in decoys_in_order(reveal, str(seed))) for seed in range(999)
    )
    assert (len(orders), orders.most_common(1)[0][0]) == (6, "CBA")


def test_the_laptops_timer_runs_only_while_the_sheet_is_on_show(six, watch):
    watch.pass_by(50, six)
    ask(six, "Ana", requests.LiftCurtain(), Mark(0, dot()))
    watch.pass_by(10.25, six)
    assert (six.scene("Ana").timer, six.seconds_to_wait()) == (Timer(20, True), 0.75)
    ask(six, None, requests.DropCurtain())
    watch.pass_by(50, six)
    assert (six.scene("Ana").timer, six.seconds_to_wait()) == (Timer(20, False), None)
    ask(six, "Ana", requests.LiftCurtain())
    watch.pass_by(20, six)
    ask(six, "Ana", Mark(1, dot()))
    watch.pass_by(5, six)
    assert refusal(six, "Ana", Mark(2, dot())) == "session.time_is_up"
    assert (six.scene("Ana").timer.left, six.scene("Beto").timer.left) == (0, 30)


def test_a_curtain_lifts_for_one_player_and_one_turn(six):
    assert refusal(six, "Carla", requests.LiftCurtain()) == "session.not_now"
    ask(six, "Carla", requests.GoFirst(), requests.LiftCurtain())
    assert six.laptop_scene().own == six.scene("Carla").own is not None
    ask(six, "Carla", HandIn(), PeekAtWord())
    hand_over = six.laptop_scene().hand_over
    assert (hand_over.name, hand_over.task, hand_over.lifted) == ("Carla", Task.PEEK, False)
    assert six.laptop_scene().own is None


def test_with_every_seat_on_a_phone_there_is_no_hand_over(six, watch):
    ask(six, None, *(requests.MoveSeat(name, Controller.PHONE) for name in NAMES[:6]))
    assert six.scene().hand_over is None
    all_hand_in(six)
    assert (type(six.scene()), six.scene().hand_over) == (scenes.Voting, None)
    all_vote(six)
    watch.pass_by(six.seconds_to_wait(), six)
    assert isinstance(six.scene(), scenes.RevealingVotes)


def test_a_round_of_ahorcado_is_told_as_it_goes(store, watch):
    session, heard = (
        new_session(store, "ahorcado", NAMES[:3], {"variant": "group", "rounds": 1}, watch),
        [],
    )
    session.listen(heard.append)
    assert refusal(session, "Ana", ahorcado.SetSecret("oso", "un OSO")) == "session.hint_gives_away"
    assert isinstance(session.scene(), ChoosingSecret)
    ask(session, "Ana", ahorcado.SetSecret("oso"))
    assert refusal(session, "Carla", ahorcado.AskLetter("o")) == "session.not_now"
    ask(session, None, ahorcado.AskLetter("o"), ahorcado.SolveWord("ojo"))
    assert isinstance(session.scene(), Guessing)
    ask(session, "Carla", ahorcado.AskLetter("s"))
    assert heard == [events.Event()] * 4
    assert (session.scene().board.hanged, session.scene().board.solver) == (("Beto",), "Carla")
    assert isinstance(session.scene(), RoundOver)
    ask(session, None, ahorcado.ShowPodium())
    assert isinstance(session.scene(), Finished)
    ask(session, "Beto", requests.Rematch())
    assert heard[-1] == events.RematchBegun(2)
    assert refusal(session, "Carla", requests.Rematch()) == "session.not_now"


def test_the_practice_round_is_a_session_whose_robots_play_their_seats(watch):
    sessions = [practice_session("Tú", "es", watch) for _ in range(4)]
    assert len({session.laptop_scene().own.word for session in sessions}) > 1
    session = sessions[0]
    mine = session.laptop_scene()
    assert (mine.waiting, mine.hand_over.private) == (("Tú",), False)
    ask(session, "Tú", HandIn())
    ask(session, "Tú", Vote(session.laptop_scene().own.letter))
    ask(session, None, ShowStep(session.scene().steps))
    assert session.scene().points == {"Bip": 1, "Tú": 1, "Tic": 2, "Zum": 0}


def test_a_listener_can_come_first(six):
    told = []
    six.listen(lambda event: told.append("window"))
    six.listen(lambda event: told.append("phones"), first=True)
    ask(six, "Ana", HandIn())
    assert told == ["phones", "window"]


def test_what_was_rubbed_out_is_not_handed_in(store):
    session = new_session(store, "subtexto", NAMES[:4], {})
    slip = Stroke.through([(1000, 1000, 58), (1200, 1050, 58)])
    rubbing = Stroke.through([(900, 1000, 400), (1300, 1000, 400)], PAPER)
    clue = Stroke.through([(1000, 1000, 26)])
    marks = (Mark(n, stroke.to_json()) for n, stroke in enumerate([slip, rubbing, clue]))
    ask(session, "Ana", *marks)
    up_to_votes(session)
    assert session.scene().layout.dealer.strokes == (clue,)
