"""The moves by which a match goes on without somebody who keeps their seat."""

import pytest

from gamehub.model.ahorcado.moves import Letter, Pardon, Secret, Skip, Solve
from gamehub.model.engine.moves import Annul, TakeBack
from gamehub.model.subtexto.awards import awards
from gamehub.model.subtexto.moves import Draw, NoVote, Vote
from gamehub.model.subtexto.round import Reason
from tests.model.playing import NAMES, after, ahorcado, deal, opened, refused, subtexto


def laid_out(players):
    state = subtexto(players, any_size=True)
    state = state.apply(deal(state.view()))
    while not state.view().latest.layout:
        state = state.apply(Draw(state.view().waiting[0]))
    return state


def scored(letters):
    """Ana deals, and Beto is the partner, at A. A dash is no vote."""
    pairs = zip(NAMES, letters, strict=False)
    moves = (NoVote(name) if letter == "-" else Vote(name, letter) for name, letter in pairs)
    return after(laid_out(len(letters)), *moves)


@pytest.mark.parametrize(
    ("letters", "points", "reasons"),
    [
        ("AA-B", [1, 1, 0, 0], "pair pair absent wrong"),
        ("-ABA", [1, 1, 0, 2], "pair pair wrong right"),
        ("B-AA", [0, 0, 2, 2], "wrong absent right right"),
        ("--AB", [0, 0, 2, 0], "absent absent right wrong"),
        ("-AB", [2, 2, 0], "pair pair wrong"),
        ("AA-", [0, 0, 0], "pair pair absent"),
        ("----", [0, 0, 0, 0], "absent absent absent absent"),
    ],
)
def test_no_vote_is_not_a_wrong_one_and_costs_no_seat(letters, points, reasons):
    view = scored(letters).view()
    assert [*view.scores.values()] == points
    assert [*view.latest.reveal.reasons.values()] == [*map(Reason, reasons.split())]
    assert view.players == NAMES[: len(letters)] and view.places.keys() == {*view.players}


def test_a_round_with_no_votes_earns_no_award():
    assert not any(awards([scored("----").view()], []))


def test_only_a_vote_that_is_awaited_can_be_done_without():
    state = subtexto()
    with refused("draw_first"):
        after(state, deal(state.view()), NoVote("Ana"))
    state = after(laid_out(4), Vote("Ana", "A"), NoVote("beto"))
    for move, why in (
        (NoVote("Ana"), "already_voted"),
        (NoVote("Beto"), "went_on_without"),
        (Vote("Beto", "A"), "went_on_without"),
        (TakeBack("Beto"), "nothing_to_take_back"),
        (NoVote("Zoe"), "not_at_table"),
    ):
        with refused(why):
            state.apply(move)


def test_a_skipped_guesser_loses_nothing_but_the_turn():
    state = after(opened(ahorcado(3, variant="group"), "sol"), Letter("Beto", "Z"), Skip("Carla"))
    assert (state.view().waiting, state.view().latest.parts) == (("Beto",), 1)
    with refused("not_your_turn"):
        state.apply(Skip("Carla"))
    with refused("nothing_to_pardon"):
        state.apply(Pardon("Ana"))
    assert state.apply(Letter("Beto", "X")).view().waiting == ("Carla",)


def test_the_only_guesser_a_vowel_and_the_app_cannot_be_skipped():
    state = opened(ahorcado(variant="no-vowels"), "sol")
    with refused("only_guesser"):
        state.apply(Skip("Beto"))
    with refused("ruling_first"):
        after(state, Letter("Beto", "A"), Skip("Ana"))
    with refused("app_moderates"):
        ahorcado(moderator="app", variant="group").apply(Skip("Ana"))


@pytest.mark.parametrize(("rounds", "left"), [(None, 2), (3, 3)])
def test_a_skipped_moderator_takes_a_round_away_unless_the_table_set_them(rounds, left):
    state = ahorcado(3, variant="group", rounds=rounds)
    with refused("not_moderator"):
        state.apply(Skip("Beto"))
    view = state.apply(Skip("Ana")).view()
    assert (view.lead, view.round, view.rounds, view.players) == ("Beto", 0, left, NAMES[:3])


def test_the_last_round_stands_once_the_next_moderator_is_skipped():
    state = after(ahorcado(), Secret("Ana", "sol"), Solve("Beto", "sol"), Skip("Beto"))
    assert state.lead == "Ana"
    with refused("nothing_to_annul"):
        state.apply(Annul())
