"""No phone holds up the table: the laptop's clock decides, and the table can go on."""

from contextlib import closing

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.storage.store import Store
from gamehub.session.ahorcado.requests import AskLetter, KeepSecret, SetSecret
from gamehub.session.countdown import Timer
from gamehub.session.requests import GoOnWithout, MoveSeat, NextRound
from gamehub.session.seats import Controller
from gamehub.session.session import Session
from gamehub.session.subtexto import requests, scenes
from gamehub.session.subtexto.requests import HandIn, HoldTimer, Mark
from gamehub.session.subtexto.scenes import CutShort
from gamehub.session.subtexto.turn_timers import MOST_HELD_SECONDS, PHONE_GRACE_SECONDS
from gamehub.session.subtexto.work_in_progress import FAIR_WAIT_SECONDS
from tests.disk import full_disk
from tests.session.table import NAMES, all_vote, ask, dot, new_session, refusal, up_to_votes

WHOLE_TURN = FAIR_WAIT_SECONDS + 30 + PHONE_GRACE_SECONDS


def on_phones(store, watch, count, game="subtexto", **options):
    session = new_session(store, game, NAMES[:count], options, watch)
    ask(session, None, *(MoveSeat(name, Controller.PHONE) for name in NAMES[:count]))
    return session


def left_alone(session, watch):
    """Ticks only when the session asks to, as the window does. Gives the seconds until it rests."""
    start = watch.now
    for _ in range(500):
        if (seconds := session.seconds_to_wait()) is None:
            return watch.now - start
        watch.pass_by(seconds, session)
    raise AssertionError("It never rests")


def strokes(session, name):
    """How many each of their drawings has."""
    scene = session.scene(name)
    sheets = {None: scene.layout.dealer, **scene.layout.lettered}
    return [len(sheets[card.letter].strokes) for card in scene.own.cards]


def without(session, *names):
    ask(session, None, GoOnWithout(names))


def test_the_clock_hands_in_for_phones_that_never_say_a_word(store, watch):
    session = on_phones(store, watch, 4, timer=30)
    ask(session, "Beto", Mark(0, dot()))
    ask(session, "Carla", HandIn())
    assert left_alone(session, watch) == WHOLE_TURN
    assert isinstance(session.scene(), scenes.Voting)
    assert [strokes(session, name) for name in NAMES[:4]] == [[0], [1], [0], [0]]
    for now in (session, Session(Match(store, session.number), watch)):
        assert [now.scene(n).own.cut_short for n in ("Beto", "Carla")] == [CutShort.CLOCK, None]


def test_a_mark_counts_during_the_grace_and_is_refused_after_it(store, watch):
    session = on_phones(store, watch, 4, timer=30)
    ask(session, "Ana", Mark(0, dot()))
    watch.pass_by(30, session)
    watch.pass_by(PHONE_GRACE_SECONDS - 1, session)
    ask(session, "Ana", Mark(1, dot(500)))
    watch.pass_by(1, session)
    assert refusal(session, "Ana", Mark(2, dot(900))) == "session.already_handed_in"
    left_alone(session, watch)
    assert refusal(session, "Ana", Mark(2, dot(900))) == "session.already_handed_in"
    assert strokes(session, "Ana") == [2]


def test_at_a_table_of_three_each_drawing_has_its_time(store, watch):
    session = on_phones(store, watch, 3, timer=30)
    first = session.scene("Beto").own.word
    ask(session, "Beto", Mark(0, dot(), first))
    for seconds in (30, PHONE_GRACE_SECONDS):
        watch.pass_by(seconds, session)
    assert session.scene("Beto").timer == Timer(30, False)
    assert refusal(session, "Beto", Mark(1, dot(), first)) == "session.already_handed_in"
    left_alone(session, watch)
    assert (strokes(session, "Beto"), strokes(session, "Carla")) == ([1, 0], [0, 0])


@pytest.mark.parametrize("spent", [10, 30])
def test_the_clock_goes_on_after_a_restart(store, watch, spent):
    session = on_phones(store, watch, 4, timer=30)
    for name in NAMES[:4]:
        ask(session, name, Mark(0, dot()))
    watch.pass_by(spent, session)
    watch.now += 3600
    session = Session(Match(store, session.number), watch)
    assert left_alone(session, watch) == 30 - spent + PHONE_GRACE_SECONDS
    assert strokes(session, "Ana") == [1]


def test_a_phone_cannot_hold_its_timer_for_ever(store, watch):
    session = on_phones(store, watch, 4, timer=30)
    ask(session, "Ana", HoldTimer())
    assert left_alone(session, watch) == MOST_HELD_SECONDS + WHOLE_TURN


def test_nor_by_asking_again_and_again(store, watch):
    session, start = on_phones(store, watch, 4, timer=30), watch.now
    while HoldTimer in session.scene("Ana").may:
        ask(session, "Ana", HoldTimer(False), HoldTimer())
        watch.pass_by(1, session)
        assert watch.now - start <= MOST_HELD_SECONDS + WHOLE_TURN


def test_the_clock_leaves_the_untimed_and_the_laptop_alone(store, watch):
    session = on_phones(store, watch, 4, timer=30)
    ask(session, None, requests.SetTimed("Ana", False), MoveSeat("Beto", Controller.LAPTOP))
    left_alone(session, watch)
    assert session.scene().waiting == ("Ana", "Beto")


def test_what_the_disk_refuses_at_time_up_is_tried_again_later(tmp_path, watch):
    store = Store.opened(tmp_path)
    with closing(store.database):
        session = on_phones(store, watch, 4, timer=30)
        ask(session, "Ana", Mark(0, dot()))
        watch.pass_by(WHOLE_TURN, session)
        with full_disk():
            watch.pass_by(PHONE_GRACE_SECONDS, session)
        assert session.scene().waiting == NAMES[:4]
        assert left_alone(session, watch) == PHONE_GRACE_SECONDS
        assert strokes(session, "Ana") == [1]


@pytest.mark.parametrize("mode", ["screen", "open-vote", "paper"])
@pytest.mark.parametrize("count", [3, 4, 12])
def test_a_round_goes_on_without_its_dealer_and_another(store, watch, count, mode):
    session = on_phones(store, watch, count, mode=mode)
    words = [session.scene(name).own.word for name in NAMES[:count]]
    if mode != "paper":
        ask(session, "Beto", Mark(0, dot()))
    without(session, "Ana", "Beto")
    assert session.scene().waiting == NAMES[2:count]
    up_to_votes(session)
    assert [session.scene(name).own.word for name in NAMES[:count]] == words
    assert strokes(session, "Beto") == [mode != "paper", *[0] * (count == 3)]
    if mode == "screen":
        without(session, "Ana", "Beto")
        assert session.scene().voted == ()
        all_vote(session)
        ask(session, None, requests.ShowStep(1))
    else:
        ask(session, None, *(requests.EnterVote(name, "A") for name in NAMES[2:count]))
        without(session, "Ana", "Beto")
        assert refusal(session, None, requests.EnterVote("Ana", "A")) == "refusal.went_on_without"
        ask(session, None, requests.ConfirmVotes())
    left_alone(session, watch)
    assert (session.scene().absent, (*session.scene().votes,)) == (NAMES[:2], NAMES[2:count])
    ask(session, None, NextRound())
    assert session.scene().waiting == NAMES[:count] and not session.scene("Ana").own.cut_short


def test_whoever_has_played_meanwhile_is_not_gone_on_without(store, watch):
    session = on_phones(store, watch, 4)
    up_to_votes(session)
    ask(session, "Ana", requests.Vote("A"))
    for names in (("Ana",), ("Zoe",), ()):
        assert refusal(session, None, GoOnWithout(names)) == "session.too_late"
    without(session, "Ana", "Beto", "Beto")
    assert (session.scene().absent, session.scene().voted) == (("Beto",), ("Ana",))


def test_ahorcado_goes_on_without_a_moderator_or_a_guesser(store, watch):
    session = on_phones(store, watch, 3, "ahorcado", variant="group", rounds=3)
    ask(session, "Ana", KeepSecret("maripo"))
    without(session, "Ana")
    assert session.scene("Beto").draft.typed.word == "" and not session.scene("Ana").draft
    ask(session, "Beto", SetSecret("sol"))
    without(session, "Carla")
    ask(session, "Ana", AskLetter("Z"))
    assert AskLetter in session.scene("Carla").may


def test_a_vowel_is_pardoned_without_its_moderator_and_a_lone_guesser_uses_the_laptop(store, watch):
    session = on_phones(store, watch, 2, "ahorcado", variant="no-vowels")
    ask(session, "Ana", SetSecret("sol"))
    assert GoOnWithout not in session.scene().may
    ask(session, None, AskLetter("O"))
    without(session, "Ana")
    scene = session.scene()
    assert (scene.waiting, scene.board.board, scene.board.parts) == (("Beto",), "___", 0)
