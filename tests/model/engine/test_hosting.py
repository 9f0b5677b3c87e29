"""Joining, leaving and voiding."""

import pytest

from gamehub.model.ahorcado.moves import Letter
from gamehub.model.engine.moves import Finish, Join, Leave, Void
from gamehub.model.subtexto.state import Subtexto
from tests.model.playing import (
    NAMES,
    after,
    ahorcado,
    ask,
    deal,
    opened,
    refused,
    subtexto,
    whole_round,
)


def group(players=4, **options):
    return ahorcado(players, variant="group", **options)


def solved(state):
    return ask(opened(state, "a"), "A")


def test_a_newcomer_sits_last_or_where_told_and_starts_at_zero():
    seen = after(solved(group(3)), Join("Zoe"), Join("Yago", after="ana")).view()
    assert seen.players == ("Ana", "Yago", "Beto", "Carla", "Zoe")
    assert (seen.scores["Zoe"], seen.rounds, seen.waiting) == (0, 5, ("Yago",))


def test_who_comes_back_has_their_seat_and_score_and_moderates_no_second_time():
    before = solved(solved(group()))
    assert after(before, Leave("Beto"), Join(" BETO", after="Diego")) == before


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (opened(group(), "sol"), Join("Zoe"), "join_between_rounds"),
        (group(), Join("ANA"), "name_taken"),
        (group(), Join(" "), "name_empty"),
        (group(), Join("Zoe", after="Yago"), "not_at_table"),
        (group().apply(Leave("Ana")), Join("Ana", after="\ud800"), "not_at_table"),
        (group(12), Join("Zoe"), "table_full"),
        (subtexto(8), Join("Zoe"), "table_full"),
        (ahorcado(), Join("Zoe"), "table_full"),
        (group().apply(Leave("Ana")), Leave("Ana"), "not_at_table"),
        (ahorcado(1, moderator="app"), Leave("Ana"), "last_player"),
    ],
)
def test_refused(state, move, reason):
    with refused(reason):
        state.apply(move)


def test_sixteen_can_pass_through_a_match():
    state = ahorcado()
    for gone, come in zip(NAMES[:14], NAMES[2:], strict=False):
        state = after(state, Leave(gone), Join(come))
    with refused("roster_full"):
        after(state, Leave(NAMES[15]), Join(NAMES[16]))


def test_a_guesser_leaves_and_the_round_goes_on():
    hit = ask(opened(group(), "sol"), "S")
    assert hit.apply(Leave("Carla")).view().latest.may_solve
    left = hit.apply(Leave("Beto"))
    seen = left.view()
    assert (seen.waiting, seen.latest.board, seen.latest.may_solve) == (("Carla",), "s__", False)
    assert ask(left, "ZY").view().waiting == ("Carla",)
    with refused("not_at_table"):
        left.apply(Letter("Beto", "O"))


def test_leaving_does_not_undo_a_hanging():
    state = ask(opened(group(), "a"), "BCDFGH").apply(Leave("Diego"))
    assert ask(state, "A").scores["Diego"] == -1


def test_the_moderator_leaves_and_takes_the_secret_along():
    seen = ask(opened(group(), "sol"), "BCDFGH").apply(Leave("Ana")).view()
    assert (seen.latest, seen.waiting, seen.rounds, seen.round) == (None, ("Beto",), 3, 0)
    assert set(seen.scores.values()) == {0}


@pytest.mark.parametrize("in_mid_round", [False, True])
def test_the_match_ends_when_the_last_to_moderate_leaves(in_mid_round):
    state = solved(solved(group(3)))
    seen = (opened(state, "sol") if in_mid_round else state).apply(Leave("Carla")).view()
    assert (seen.over, seen.players_needed, seen.round) == (True, 0, 2)
    assert seen.winners == ("Beto", "Carla")


def test_the_apps_round_outlasts_whoever_opened_it():
    state = opened(solved(solved(group(3, moderator="app"))), "a").apply(Leave("Carla"))
    assert (state.over, state.view().waiting) == (False, ("Ana",))
    assert ask(state, "A").over


@pytest.mark.parametrize("leaver", NAMES[:5])
def test_a_subtexto_round_is_dealt_again_whoever_leaves(leaver):
    start = subtexto(5)
    scored = after(start, *whole_round(start.view(), "AABAB"))
    left = after(scored, deal(scored.view()), Leave(leaver))
    assert left == scored.apply(Leave(leaver))
    assert (left.scores, left.rounds) == (scored.scores, 10)
    dealer = left.apply(deal(left.view())).view().latest.dealer
    assert dealer == ("Carla" if leaver == "Beto" else "Beto")


@pytest.mark.parametrize("start", [subtexto(), group(3), ahorcado()])
def test_too_few_players_can_only_take_another_or_finish(start):
    def open_round(state):
        return (
            state.apply(deal(state.view())) if isinstance(state, Subtexto) else opened(state, "a")
        )

    short = open_round(start).apply(Leave("Beto"))
    assert (short.view().players_needed, short.view().waiting, short.round_open) == (1, (), False)
    with refused("players_needed"):
        open_round(short)
    assert open_round(short.apply(Join("Zoe"))).view().round == 1
    assert short.apply(Finish()).over


def test_a_void_round_never_happened():
    before = solved(group())
    assert ask(opened(before, "sol"), "BCDFGH").apply(Void()) == before
    start = subtexto()
    assert after(start, *whole_round(start.view(), "AAB"), Void()) == start
