"""Lessons, every size of table, and a host who forgives."""

import pytest

from gamehub.model.engine.match import Match
from gamehub.model.subtexto.options import Mode
from gamehub.model.words.entry import Entry
from gamehub.session import requests
from gamehub.session.ahorcado import requests as ahorcado
from gamehub.session.ahorcado.scenes import ChoosingSecret, Guessing
from gamehub.session.countdown import Timer
from gamehub.session.scenes import Finished, TooFewPlayers
from gamehub.session.seats import Controller
from gamehub.session.session import Session
from gamehub.session.subtexto import requests as subtexto
from gamehub.session.subtexto import scenes
from gamehub.session.subtexto.work_in_progress import FIRST_WAIT_SECONDS
from tests.model.stored import match_numbers
from tests.session.table import NAMES, all_vote, ask, dot, new_session, refusal, up_to_votes


@pytest.fixture
def heard():
    return []


@pytest.fixture
def begin(store, watch, heard):
    def begun(game, count, **options):
        session = new_session(store, game, NAMES[:count], options, watch)
        session.listen(heard.append)
        return session

    return begun


def letters(session, asked, stake=None):
    ask(session, None, *(ahorcado.AskLetter(letter, stake) for letter in asked))


def to_the_points(session):
    ask(session, None, subtexto.ShowStep(1))
    ask(session, None, subtexto.ShowStep(session.scene().steps))


def test_a_lesson_from_its_first_word_to_the_missed_ones(store, begin, heard, watch):
    own = store.lists.create("L", [Entry("ήλιος", "sol"), Entry("νερό", "agua")])
    session = begin("ahorcado", 1, moderator="app", whole_list=True, words={"lists": [own]})
    for number in (1, 2):
        scene = session.scene()
        assert (scene.round, scene.rounds, scene.board.alphabet.name) == (number, 2, "el")
        letters(session, "ΝΕΡΟ" if scene.board.hint == "agua" else "ΒΓΔΖΘΚ")
        ask(session, None, requests.NextRound() if number == 1 else ahorcado.ShowPodium())
    assert {row.word: row.solver for row in session.scene().report} == {
        "ήλιος": None,
        "νερό": "Ana",
    }
    ask(session, None, ahorcado.PlayMissedWords())
    again = Session(Match(store, heard[-1].number), watch).scene()
    assert (again.rounds, again.board.hint) == (1, "sol")


def test_a_lesson_ends_when_its_list_is_cut_short(store, begin):
    own = store.lists.create("L", [Entry("a", "1"), Entry("b", "2")])
    session = begin("ahorcado", 1, moderator="app", whole_list=True, words={"lists": [own]})
    first, other = "ab" if session.scene().board.hint == "1" else "ba"
    store.lists.remove(own, Entry(other))
    letters(session, first)
    ask(session, None, requests.NextRound())
    assert isinstance(session.scene(), Finished)


def test_a_typed_secret_hides_every_letter_and_a_misfit_costs_nothing(begin):
    session = begin("ahorcado", 2)
    assert refusal(session, "Ana", ahorcado.SetSecret("日本")) == "refusal.script_not_playable"
    ask(session, "Ana", ahorcado.SetSecret("smør"))
    assert session.scene().board.board == "____"
    assert refusal(session, None, ahorcado.SolveWord("sol")) == "session.attempt_wrong_length"
    letters(session, "S")
    assert refusal(session, None, ahorcado.SolveWord("gato")) == "session.attempt_wrong_letters"
    ask(session, None, ahorcado.SolveWord("gato", anyway=True))
    assert session.scene().board.parts == 1


def test_in_a_group_solving_too_soon_says_that_a_letter_comes_first(begin):
    session = begin("ahorcado", 2, variant="group", moderator="app")
    assert refusal(session, "Ana", ahorcado.SolveWord("sol")) == "refusal.letter_first"


def test_hints_are_earned(begin):
    session = begin("ahorcado", 2, hint_rule="after-misses")
    ask(session, "Ana", ahorcado.SetSecret("sol", "Brilla", topic="no-such-topic"))
    letters(session, "BC")
    scene = session.scene()
    assert (scene.board.hint, scene.board.topic, scene.parts_until_hint) == ("", "", 1)
    letters(session, "D")
    assert session.scene().board.hint == "Brilla"
    session = begin("ahorcado", 1, moderator="app", hint_rule="on-request")
    assert (bool(session.scene().board.topic), session.scene().board.hint) == (True, "")
    ask(session, "Ana", ahorcado.AskHint())
    assert session.scene().board.hint


def test_the_cost_of_a_miss_shows_first_and_the_moderator_can_pardon_it(begin):
    session = begin("ahorcado", 2, variant="betting")
    ask(session, "Ana", ahorcado.SetSecret("sol"))
    letters(session, "B", 3)
    assert session.scene().miss_costs == {1: 2, 2: 3, 3: 4}
    letters(session, "C", 3)
    assert session.scene().board.points == 12 - 4
    assert refusal(session, "Beto", ahorcado.PardonMiss("C")) == "session.not_now"
    assert refusal(session, "Ana", ahorcado.PardonMiss("B")) == "session.too_late"
    ask(session, "Ana", ahorcado.PardonMiss("C"))
    assert (session.scene().board.points, session.scene().board.pardoned) == (12, ("C",))


def test_the_computer_has_its_seat_and_pardons_one_slip(begin):
    session = begin("ahorcado", 2, computers={"Ana": 2})
    seat = session.scene().seat("Ana")
    assert (seat.controller, seat.level) == (Controller.COMPUTER, 2)
    ask(session, "Ana", ahorcado.SetSecret("sol"))
    letters(session, "B")
    ask(session, None, ahorcado.PardonMiss("B"))
    letters(session, "C")
    assert ahorcado.PardonMiss not in session.scene().may


def test_even_the_last_round_can_be_voided_as_it_ends(begin):
    session = begin("ahorcado", 3, variant="group", rounds=1)
    ask(session, "Ana", ahorcado.SetSecret("a"))
    letters(session, "A")
    ask(session, None, ahorcado.AnnulRound())
    scene = session.scene()
    assert (type(scene), scene.moderator, scene.scores["Beto"]) == (ChoosingSecret, "Ana", 0)
    ask(session, None, requests.FinishMatch())
    assert isinstance(session.scene(), Finished)


def test_a_match_left_before_any_move_is_dropped(store, begin):
    assert begin("subtexto", 4).close()
    assert begin("ahorcado", 1, moderator="app").close()
    assert match_numbers(store) == []
    drawn, typed, asked = begin("subtexto", 4), begin("ahorcado", 2), begin("ahorcado", 2)
    ask(drawn, "Beto", subtexto.Mark(0, dot()))
    ask(typed, "Ana", ahorcado.KeepSecret("mari"))
    ask(asked, "Ana", ahorcado.SetSecret("sol"))
    assert isinstance(asked.scene(), Guessing)
    assert [session.close() for session in (drawn, typed, asked)] == [False] * 3
    assert len(match_numbers(store)) == 3


@pytest.mark.parametrize("count", [3, 12])
def test_a_whole_round_at_a_table_of_another_size(store, watch, count):
    session = new_session(store, "subtexto", tuple("ABCDEFGHIJKL"[:count]), {}, watch)
    words = {card.word for n in session.scene().players for card in session.scene(n).own.cards}
    up_to_votes(session)
    all_vote(session)
    to_the_points(session)
    scene = session.scene()
    assert {scene.word, *(decoy.word for decoy in scene.exposed)} == words
    assert len(words) == max(4, count - 1)


def test_a_second_sheet_follows_the_first_behind_the_same_curtain(begin):
    session = begin("subtexto", 3, timer=30)
    ask(session, "Beto", requests.GoFirst(), requests.LiftCurtain())
    first, second = (card.word for card in session.laptop_scene().own.cards)
    ask(session, "Beto", subtexto.Mark(0, dot(), first), subtexto.HandIn(first))
    scene = session.laptop_scene()
    assert (scene.own.word, scene.marks, scene.timer) == (second, (), Timer(30, False))
    assert refusal(session, "Beto", subtexto.HandIn(first)) == "session.too_late"
    assert refusal(session, "Beto", subtexto.Mark(0, dot(), first)) == "session.already_handed_in"


def test_a_new_word_clears_the_sheets_of_those_who_get_one(begin):
    session = begin("subtexto", 6)
    before = {name: session.scene(name).own.word for name in NAMES[:6]}
    for name in before:
        ask(session, None, requests.MoveSeat(name, Controller.PHONE))
        ask(session, name, subtexto.Mark(0, dot()))
    ask(session, "Carla", subtexto.AskNewWord())
    assert session.scene().askers == ("Carla",)
    for name, word in before.items():
        scene, renewed = session.scene(name), name == "Carla" or word == before["Ana"]
        assert (scene.own.word != word, scene.own.is_new, not scene.marks) == (renewed,) * 3


def test_the_round_is_finished_without_a_dealer_who_left(begin):
    session = begin("subtexto", 4, mode="open-vote")
    assert session.scene().may_step_out == ()
    up_to_votes(session)
    ask(session, None, subtexto.EnterVote("Carla", "B"), subtexto.StepOut("Beto"))
    assert session.scene().entered == {"Ana": "", "Carla": "B", "Diego": ""}
    ask(session, None, subtexto.StepOut("Ana"))
    ask(session, None, *(subtexto.EnterVote(name, "A") for name in ("Carla", "Diego")))
    ask(session, None, subtexto.ConfirmVotes())
    assert session.scene().votes == {"Carla": "A", "Diego": "A"}
    assert session.scene().seat("Ana").away


def test_who_leaves_after_the_round_sees_its_reveal_and_three_play_on(store, begin):
    session = begin("subtexto", 4)
    ask(session, None, requests.LeaveAfterRound("Beto"))
    up_to_votes(session)
    all_vote(session)
    to_the_points(session)
    assert session.scene("Beto").reader == "Beto"
    assert session.scene().seat("Beto").leaving
    assert "Beto" in session.scene().players
    ask(session, None, subtexto.EndReveal())
    assert session.scene().seat("Beto").away
    assert isinstance(session.scene(), TooFewPlayers)
    ask(session, None, subtexto.PlayWithThree(), requests.NextRound())
    assert len(session.scene("Ana").own.cards) == 2


def test_a_ninth_guest_is_seated_and_is_there_for_the_next_match(store, begin, heard):
    session = begin("subtexto", 8)
    ask(session, None, requests.VoidRound(), requests.SeatGuest("Zoe"), requests.FinishMatch())
    assert store.settings.get("table:subtexto", [""]) == [*NAMES[:8], "Zoe"]
    ask(session, None, requests.Rematch())
    assert Match(store, heard[-1].number).view().players == (*NAMES[1:8], "Zoe", "Ana")


def test_a_rematch_keeps_everybodys_look_though_a_guest_came_with_a_taken_one(store, begin, heard):
    session = begin("subtexto", 4)
    store.players.choose_looks({"Zoe": session.scene().looks["Ana"]})
    ask(session, None, requests.VoidRound(), requests.SeatGuest("Zoe"), requests.FinishMatch())
    looks = session.scene().looks
    ask(session, None, requests.Rematch())
    assert store.players.looks(Match(store, heard[-1].number).view().players) == looks


def test_the_table_sees_every_second_look_and_every_changed_vote(begin):
    session = begin("subtexto", 4)
    ask(session, "Ana", requests.LiftCurtain(), subtexto.HandIn(), subtexto.PeekAtWord())
    assert session.scene().peeks == ()
    ask(session, "Ana", requests.LiftCurtain(), subtexto.EndPeek())
    ask(session, "Beto", requests.LiftCurtain(), requests.DropCurtain(), requests.LiftCurtain())
    assert "Ana" in session.scene().peeks
    up_to_votes(session)
    ask(session, "Ana", requests.LiftCurtain(), subtexto.Vote("A"), subtexto.WithdrawVote())
    ask(session, "Ana", requests.LiftCurtain())
    all_vote(session)
    assert (session.scene().peeks, session.scene().votes_changed) == (("Ana", "Beto"), ("Ana",))


def test_the_timer_waits_for_a_reader_and_can_be_off_for_one(begin, watch):
    session = begin("subtexto", 4, timer=30)
    ask(session, "Ana", requests.LiftCurtain())
    assert session.seconds_to_wait() == FIRST_WAIT_SECONDS
    watch.pass_by(FIRST_WAIT_SECONDS - 1, session)
    assert session.scene("Ana").timer == Timer(30, False)
    watch.pass_by(3, session)
    assert session.scene("Ana").timer == Timer(28, True)
    ask(session, None, subtexto.SetTimed("Ana", False))
    watch.pass_by(600, session)
    ask(session, "Ana", subtexto.Mark(0, dot()))
    assert (session.scene("Ana").timer, session.seconds_to_wait()) == (None, None)
    assert session.scene("Beto").timer == Timer(30, False)


def test_a_corrected_vote_changes_the_points_but_not_the_order_of_the_reveal(begin):
    session = begin("subtexto", 8, mode="open-vote")
    up_to_votes(session)
    ask(session, None, *(subtexto.EnterVote(name, "A") for name in NAMES[:8]))
    ask(session, None, subtexto.ConfirmVotes())
    ask(session, None, subtexto.ShowStep(session.scene().steps))
    before = session.scene()
    first = before.exposed[0].letter
    ask(session, None, *(subtexto.CorrectVote(name, first) for name in NAMES[:7]))
    ask(session, None, subtexto.CorrectVote("Hugo", before.letter))
    scene = session.scene()
    assert [decoy.letter for decoy in scene.exposed] == [decoy.letter for decoy in before.exposed]
    fooled = tuple(name for name in NAMES[:7] if name != scene.exposed[0].author)
    assert (scene.step, scene.wrong_votes, scene.exposed[0].fooled) == (before.step, 7, fooled)


def test_options_change_at_the_end_of_a_reveal(begin):
    session = begin("subtexto", 4)
    change = subtexto.ChangeOptions(level=3, mode=Mode.OPEN_VOTE, timer=60)
    assert refusal(session, None, change) == "session.not_now"
    up_to_votes(session)
    all_vote(session)
    to_the_points(session)
    ask(session, None, change, requests.NextRound())
    assert (session.scene().options.level, session.scene("Ana").timer.left) == (3, 60)
    up_to_votes(session)
    assert isinstance(session.scene(), scenes.VotingOpenly)


def test_guests_who_gave_their_name_are_seated_before_the_next_deal_or_match(
    store, begin, heard, watch
):
    session = begin("subtexto", 4, rounds=2)
    for guest in ("Zoe", "Yago"):
        ask(session, None, requests.QueueGuest(guest))
        assert refusal(session, None, requests.QueueGuest(guest.upper())) == "refusal.name_taken"
        up_to_votes(session)
        all_vote(session)
        to_the_points(session)
        assert (session.scene().guests, session.scene().guest_expected) == ((guest,), False)
        ask(session, "Ana", requests.NextRound() if guest == "Zoe" else subtexto.EndReveal())
    assert "Zoe" in session.scene().players
    ask(session, None, requests.Rematch())
    scene = Session(Match(store, heard[-1].number), watch).scene()
    assert (scene.players[-3:], scene.guests) == (("Zoe", "Ana", "Yago"), ())
    assert scene.seat("Zoe").controller is scene.seat("Yago").controller is Controller.PHONE


def test_taking_a_seat_off_its_phone_to_see_its_word_leaves_a_trace(begin):
    session = begin("subtexto", 4)
    ask(
        session,
        None,
        *(requests.MoveSeat("Ana", on) for on in (Controller.PHONE, Controller.LAPTOP)),
    )
    ask(session, "Ana", requests.LiftCurtain())
    assert session.scene().peeks == ("Ana",)


def test_a_guest_at_a_full_table_is_told_so(begin):
    assert refusal(begin("ahorcado", 2), None, requests.QueueGuest("Zoe")) == "refusal.table_full"


@pytest.mark.parametrize(("on", "seconds"), [(Controller.LAPTOP, 600), (Controller.PHONE, 25)])
def test_the_timer_stands_while_a_player_reads_about_their_word(begin, watch, on, seconds):
    session = begin("subtexto", 4, timer=30)
    ask(session, None, requests.MoveSeat("Ana", on))
    ask(session, "Ana", *[requests.LiftCurtain()] * (on is Controller.LAPTOP), subtexto.HoldTimer())
    watch.pass_by(seconds, session)
    assert session.scene("Ana").timer == Timer(30, False)
    ask(session, "Ana", subtexto.Mark(0, dot()))
    watch.pass_by(10, session)
    ask(session, "Ana", subtexto.HoldTimer())
    watch.pass_by(seconds, session)
    ask(session, "Ana", subtexto.HoldTimer(False))
    watch.pass_by(5, session)
    assert session.scene("Ana").timer == Timer(15, True)
