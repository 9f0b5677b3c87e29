"""The rules where everybody guesses at once."""

import json
from random import Random

import pytest

from gamehub.model.ahorcado.moves import AskHint, Letter, Pardon, Pass, Ruling, Skip, Solve, TimeUp
from gamehub.model.ahorcado.parts import PARTS
from gamehub.model.engine.moves import Annul, Finish, Join, Leave, Void
from gamehub.model.engine.record import MOST_MOVES, Record
from gamehub.model.games import GAMES
from gamehub.model.refusals import Refusal
from gamehub.model.words.letters import PRINTED
from tests.classroom import PUPILS, TOGETHER
from tests.model.playing import NAMES, after, ahorcado, opened, refused


def together(players=3, secret="sol", **options):
    return opened(ahorcado(players, **TOGETHER | options), secret)


def asks(name, letters, stake=None):
    return [Letter(name, letter, stake) for letter in letters]


def test_a_board_scores_six_less_its_parts_and_the_first_one_more():
    state = after(together(), *asks("Beto", "XZ"), Solve("Beto", "sol"), *asks("Ana", "SAOL"))
    assert (state.view().waiting, state.scores) == (("Carla",), dict.fromkeys(NAMES[:3], 0))
    assert state.view().latest.board == "___"
    ended = state.apply(TimeUp()).view()
    assert (ended.scores, ended.latest.board) == ({"Ana": 5, "Beto": 5, "Carla": 0}, "sol")


def test_with_no_bonus_speed_counts_for_nothing():
    state = after(together(2, bonus=False), Solve("Beto", "sol"), Solve("Ana", "sol"))
    assert state.scores == {"Ana": 6, "Beto": 6}


def test_in_betting_a_board_scores_its_chips_and_closes_without_any():
    state = together(2, "dado", variant="betting")
    state = after(state, Letter("Ana", "D", 3), Solve("Ana", "dado"), *asks("Beto", "BCFG", 3))
    assert state.scores == {"Ana": 19, "Beto": 0} and not state.round_open


def test_a_vowel_draws_a_part_at_once_and_stays_covered():
    own = together(variant="no-vowels").apply(Letter("Ana", "O")).view("Ana").latest
    assert (own.board, own.parts, own.misses, own.awaits_ruling) == ("___", 1, (), False)


def test_a_solved_board_does_not_show_the_secret_before_the_end():
    assert together().apply(Solve("Ana", "sol")).view("Ana").latest.board == "___"


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([Solve("Ana", "sol"), Letter("Ana", "S")], "board_closed"),
        ([*asks("Ana", "BCDFGH"), Solve("Ana", "sol")], "board_closed"),
        ([Letter("Ana", "S"), Letter("Beto", "S"), Letter("Ana", "s")], "letter_repeated"),
        ([TimeUp(), TimeUp()], "no_open_round"),
        ([Pass("Ana")], "not_when_together"),
        ([Letter("Ana", "X"), Pardon(None)], "not_when_together"),
        ([Ruling(None, part=True)], "not_when_together"),
        ([Skip("Ana")], "not_when_together"),
        ([Join("Diego")], "join_between_rounds"),
        ([AskHint("Ana")], "no_hint_to_ask"),
    ],
)
def test_refused(moves, reason):
    state = after(together(), *moves[:-1])
    with refused(reason):
        state.apply(moves[-1])


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (1, {}, "players_between"),
        (2, {"moderator": "player"}, "players_between"),
        (61, {}, "players_between"),
        (3, {"variant": "group"}, "together_not_group"),
        (3, {"seconds": 9}, "seconds_range"),
        (3, {"together": "yes"}, "field_not_flag"),
    ],
)
def test_a_set_up_is_refused(players, options, reason):
    with refused(reason):
        GAMES["ahorcado"].start((*PUPILS, "Zoe")[:players], TOGETHER | options)


def test_players_moderate_once_each_and_do_not_guess():
    state = together(moderator="player")
    assert (state.rounds, state.view().waiting) == (3, ("Beto", "Carla"))
    with refused("moderator_has_no_board"):
        state.apply(Letter("Ana", "S"))
    assert state.apply(TimeUp()).view().waiting == ("Beto",)
    assert together().rounds == 10


def test_each_board_earns_its_own_hint():
    state = ahorcado(2, **TOGETHER, hint_rule="after-misses")
    state = state.apply(state.read_move({"move": "secret", "text": "sol", "hint": "Calienta"}))
    state = after(state, *asks("Ana", "BCD"))
    assert [state.view(who).latest.hint for who in ("Ana", "Beto", None)] == ["Calienta", "", ""]


def test_the_round_ends_when_the_last_open_board_leaves():
    state = after(together(), Solve("Ana", "sol"), Solve("Beto", "sol"), Leave("Carla"))
    assert state.scores == {"Ana": 7, "Beto": 6, "Carla": 0} and "Carla" not in state.places


def test_an_open_or_annulled_round_counts_for_nothing():
    begun = together().apply(Solve("Ana", "sol"))
    for moves in ([Finish()], [Void()], [TimeUp(), Annul()]):
        state = after(begun, *moves)
        assert not (any(state.scores.values()) or state.played)


def _alone(variant, secret, moves):
    """The same guesses, made by one player against the app."""
    state = opened(ahorcado(1, moderator="app", variant=variant), secret)
    for move in moves:
        state = state.apply(state.read_move(move.to_json() | {"by": "Ana"}))
        state = state.apply(state.forced_move) if state.forced_move else state
    return state.open or state.last


@pytest.mark.parametrize("variant", ["classic", "no-vowels", "betting"])
@pytest.mark.parametrize("seed", range(12))
def test_each_board_plays_as_it_would_alone_and_tells_nobody_else(variant, seed):
    chance, players = Random(seed), PUPILS[: (2, 7, 60)[seed % 3]]
    secret = chance.choice(["mascota", "año", "¿Qué tal?", "ritmo y luz"])
    options = TOGETHER | {"variant": variant, "rounds": 1, "bonus": bool(seed % 2)}
    state, made = opened(GAMES["ahorcado"].start(players, options), secret), []
    blank, first = state.view().latest, None
    while state.round_open:
        name, other = chance.sample(players, 2)
        stake = chance.randint(1, 3) if variant == "betting" else None
        move = chance.choices(
            [
                Letter(name, chance.choice("AÑOMSCTQUELRIYZXB"), stake),
                Solve(name, chance.choice([secret, "nada", "otra cosa"])),
                TimeUp(),
            ],
            [40 * len(players), 4 * len(players), 1],
        )[0]
        try:
            before, state = state, state.apply(move)
        except Refusal:
            continue
        made.append(move)
        first = first or next((n for n, board in state.view().boards.items() if board.solved), None)
        if state.round_open:
            assert state.view().latest == blank and not any(state.scores.values())
            assert state.view(other).latest == before.view(other).latest
    for name in players:
        alone = _alone(variant, secret, [move for move in made if move.author == name])
        own = state.view(name).latest
        assert (own.misses, own.parts, own.points) == (alone.misses, alone.parts, alone.points)
        worth = (alone.points if variant == "betting" else 6 - alone.parts) if alone.solver else 0
        assert state.scores[name] == worth + (options["bonus"] and name == first)
    moves = [{"move": "secret", "text": secret}, *(move.to_json() for move in made)]
    replayed = Record("ahorcado", players, options, json.loads(json.dumps(moves))).replay()
    assert replayed.view() == state.view() and state.over


def test_a_match_holds_the_longest_lesson():
    most_on_a_board = len(PRINTED.letters) + PARTS
    assert 100 * (1 + len(PUPILS) * most_on_a_board) < MOST_MOVES
