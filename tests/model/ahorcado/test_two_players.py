import pytest

from gamehub.model.ahorcado.moves import Letter, Pass, Ruling, Secret, Solve
from gamehub.model.engine.moves import Finish, TakeBack, Void
from tests.model.playing import after, ahorcado, ask, opened, refused


def test_before_the_first_round():
    seen = ahorcado().view().to_json()
    assert (seen["round"], seen["waiting"], seen["winners"]) == (0, ["Ana"], [])
    assert "board" not in seen


def test_the_sixth_part_loses_and_roles_swap():
    five = ask(opened(ahorcado(), "sol"), "ZYXW").apply(Solve("Beto", "mar"))
    assert (five.view().latest.parts, five.view().latest.board) == (5, "___")
    for sixth in (Letter("Beto", "B"), Solve("Beto", "luz")):
        lost = five.apply(sixth)
        seen = lost.view()
        assert (seen.latest.board, seen.latest.parts, seen.round) == ("sol", 6, 1)
        assert (seen.scores, seen.waiting) == ({"Ana": 1, "Beto": 0}, ("Beto",))
        assert opened(lost, "mar").view().waiting == ("Ana",)


def test_repeats_cost_nothing():
    state = ask(opened(ahorcado(), "sol"), "ZO").apply(Solve("Beto", "cosa"))
    for letter in "zÓ":
        with refused("letter_repeated"):
            ask(state, letter)
    with refused("attempt_repeated"):
        state.apply(Solve("Beto", "¡Cósa!"))
    assert (state.view().latest.parts, state.view().latest.attempts) == (2, ("cosa",))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Letter("Ana", "S"), "not_your_turn"),
        (Letter("Zoe", "S"), "not_at_table"),
        (Letter("Beto", "S", 1), "no_stakes"),
        (Pass("Beto"), "no_passing"),
        (Ruling("Ana", True), "no_vowel_to_rule"),
        (Secret("Ana", "mar"), "round_already_open"),
        (TakeBack("Ana"), "nothing_to_take_back"),
    ],
)
def test_refused_in_a_round(move, reason):
    with refused(reason):
        opened(ahorcado(), "sol").apply(move)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Secret("Beto", "sol"), "not_moderator"),
        (Secret(None, "sol"), "not_moderator"),
        (Letter("Beto", "S"), "no_open_round"),
        (Void(), "no_open_round"),
    ],
)
def test_refused_between_rounds(move, reason):
    with refused(reason):
        ahorcado().apply(move)


def test_a_tie_is_shared_and_nothing_follows_the_end():
    ended = ask(opened(ask(opened(ahorcado(), "a"), "A"), "b"), "B").apply(Finish())
    assert (ended.view().winners, ended.view().waiting) == (("Ana", "Beto"), ())
    for move in (Finish(), Secret("Ana", "sol")):
        with refused("match_over"):
            ended.apply(move)


def test_finishing_in_the_first_round_shows_the_secret_and_has_no_winners():
    seen = ask(opened(ahorcado(), "sol"), "S").apply(Finish()).view()
    assert (seen.over, seen.winners, seen.round, seen.latest.board) == (True, (), 1, "sol")


@pytest.mark.parametrize("secret", ["casa", "luz"])
def test_a_vowel_tells_nothing_and_waits_for_the_ruling(secret):
    asked = ask(opened(ahorcado(variant="no-vowels"), secret), "á")
    assert asked.view().waiting == ("Ana",)
    for move in (Letter("Beto", "C"), Solve("Beto", secret)):
        with refused("ruling_first"):
            asked.apply(move)
    with refused("not_moderator"):
        asked.apply(Ruling("Beto", False))
    for part in (True, False):
        ruled = asked.apply(Ruling("Ana", part))
        seen = ruled.view().latest
        assert (set(seen.board), seen.misses, seen.parts) == ({"_"}, (), part)
        with refused("letter_repeated"):
            ask(ruled, "A")


def test_with_no_vowels_only_solving_wins_and_y_is_a_consonant():
    state = ask(opened(ahorcado(variant="no-vowels"), "rey"), "RY")
    assert state.view().latest.board == "r_y"
    assert state.apply(Solve("Beto", "rey")).scores["Beto"] == 1
    assert ask(opened(ahorcado(variant="no-vowels"), "R2-D2"), "RD").scores["Beto"] == 1


def test_a_ruling_can_be_taken_back_until_the_next_guess():
    asked = ask(opened(ahorcado(variant="no-vowels"), "sol"), "A")
    ruled = asked.apply(Ruling("Ana", True))
    assert ruled.view().may_take_back
    assert ruled.apply(TakeBack("Ana")) == asked
    with refused("not_moderator"):
        ruled.apply(TakeBack("Beto"))
    with refused("nothing_to_take_back"):
        ask(ruled, "S").apply(TakeBack("Ana"))


def test_a_ruling_that_showed_the_secret_stands():
    lost = ask(opened(ahorcado(variant="no-vowels"), "sol"), "BCDFGA").apply(Ruling("Ana", True))
    assert (lost.view().latest.board, lost.view().may_take_back) == ("sol", False)
    with refused("no_open_round"):
        lost.apply(TakeBack("Ana"))


def betting(secret="dado"):
    return opened(ahorcado(variant="betting"), secret)


@pytest.mark.parametrize(
    ("letters", "stake", "points"),
    [("D", 3, 18), ("A", 2, 15), ("Z", 3, 12), ("ZY", 1, 12), ("ZYX", 3, 3), ("ZYXW", 3, 0)],
)
def test_what_a_letter_pays_or_costs(letters, stake, points):
    seen = ask(betting(), letters, stake).view().latest
    assert (seen.points, seen.lost) == (points, points == 0)


@pytest.mark.parametrize("stake", [None, 0, 4, -1])
def test_a_stake_is_1_2_or_3(stake):
    with refused("stake_range"):
        ask(betting(), "D", stake)


def test_the_last_point_can_be_staked_but_no_more():
    poor = ask(ask(betting(), "ZYX", 2), "W", 2)
    assert poor.view().latest.points == 1
    with refused("stake_too_high"):
        ask(poor, "A", 2)
    assert ask(poor, "A", 1).round_open


def test_attempts_cost_no_points_and_the_sixth_part_still_loses():
    lost = after(betting(), *(Solve("Beto", word) for word in "uvwxyz"))
    assert (lost.view().latest.points, lost.scores["Ana"]) == (15, 1)
    assert opened(ask(betting(), "DAO", 3), "mar").view().latest.points == 15


@pytest.mark.parametrize(
    ("stake", "winners"), [(1, ("Beto",)), (2, ("Ana", "Beto")), (3, ("Ana",))]
)
def test_points_kept_break_a_tie(stake, winners):
    state = ask(opened(ask(betting("aa"), "A", 2), "bb"), "B", stake)
    assert state.apply(Finish()).winners == winners


def test_points_of_a_lost_round_break_no_tie():
    state = after(betting(), *(Solve("Beto", word) for word in "uvwxyz"))
    state = ask(opened(state, "a"), "ZYXW", 3)
    assert state.apply(Finish()).winners == ("Ana", "Beto")


def test_alone_against_the_app():
    start = ahorcado(1, moderator="app")
    assert start.view().waiting == ()
    with refused("app_moderates"):
        start.apply(Secret("Ana", "sol"))
    state = ask(opened(ask(opened(start, "a"), "A"), "b"), "B")
    seen = ask(opened(state, "a"), "UVWXYZ").apply(Finish()).view()
    assert (seen.scores, seen.winners, seen.streak) == ({"Ana": 2}, (), 0)
    assert opened(state, "c").apply(Void()).view().streak == 0


def test_the_app_always_draws_the_part():
    asked = ask(opened(ahorcado(1, moderator="app", variant="no-vowels"), "sol"), "O")
    assert (asked.view().waiting, asked.forced_move) == ((), Ruling(None, True))
    with refused("app_never_pardons"):
        asked.apply(Ruling(None, False))
    assert not asked.apply(asked.forced_move).view().may_take_back


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (1, {}, "players_exactly"),
        (3, {"variant": "betting"}, "players_exactly"),
        (2, {"moderator": "app"}, "players_exactly"),
        (2, {"variant": "group"}, "players_between"),
        (13, {"variant": "group"}, "players_between"),
        (1, {"variant": "group", "moderator": "app"}, "players_between"),
        (2, {"rounds": 51}, "rounds_range"),
        (3, {"variant": "group", "rounds": 0}, "rounds_range"),
        (3, {"variant": "group", "rounds": 51}, "rounds_range"),
        (3, {"variant": "group", "rounds": True}, "field_not_number"),
        (2, {"variant": "fast"}, "field_not_allowed"),
    ],
)
def test_bad_setups(players, options, reason):
    with refused(reason):
        ahorcado(players, **options)
