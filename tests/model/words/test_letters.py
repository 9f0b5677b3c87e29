import pytest

from gamehub.model.ahorcado.moves import Letter, Secret, Solve
from gamehub.model.ahorcado.view import CellState
from gamehub.model.games import GAMES
from gamehub.model.words.letters import ALPHABET, PRINTED, gives_away
from tests.model.playing import ahorcado, ask, opened, refused


@pytest.mark.parametrize(
    ("secret", "letters", "board", "misses"),
    [
        ("ratón", "O", "___ó_", ""),
        ("pingüino", "U", "____ü___", ""),
        ("Ágata à", "á", "Á_a_a à", ""),
        ("Barça", "c", "___ç_", ""),
        ("año", "N", "___", "N"),
        ("nana", "ñ", "____", "Ñ"),
        ("nin\u0303o", "Ñ", "__ñ_", ""),
        ("São Paulo", "A", "_ã_ _a___", ""),
        ("¿Qué tal?", "", "¿___ ___?", ""),
        ("  oso \t\u00a0 polar\n", "zo", "o_o _o___", "Z"),
        ("Straße 7 мир 日本", "S", "S___ß_ 7 мир 日本", ""),
        ("q\u0303a", "", "__", ""),
    ],
)
def test_board(secret, letters, board, misses):
    seen = ask(opened(ahorcado(), secret), letters).view().latest
    assert (seen.board, "".join(seen.misses)) == (board, misses)


def test_27_letters_can_be_asked():
    assert [PRINTED.asked(letter.lower()) for letter in ALPHABET] == list(ALPHABET)
    assert len(set(ALPHABET)) == 27
    assert PRINTED.asked("n\u0303") == "Ñ"


@pytest.mark.parametrize("typed", ["", "1", "´", "\u0301", "ab", "ß", "я", "a" + "\u0301" * 99])
def test_what_is_not_one_letter_is_refused(typed):
    with refused("not_a_letter"):
        opened(ahorcado(), "sol").apply(Letter("Beto", typed))


@pytest.mark.parametrize(
    ("secret", "attempt", "right"),
    [
        ("¿Qué tal?", "que tal", True),
        ("¿Qué tal?", "QUETAL 2", True),
        ("año", "ano", False),
        ("ano", "año", False),
        ("año", "AN\u0303O", True),
        ("año", "an\u0323\u0303o", True),
        ("São", "sao", True),
        ("Straße", "STRASSE", True),
        ("sol мир", "sol", False),
        ("sol мир", "SOL МИР", True),
        ("R2-D2", "rd", True),
    ],
)
def test_attempts_are_compared_by_their_letters(secret, attempt, right):
    seen = opened(ahorcado(), secret).apply(Solve("Beto", attempt)).view().latest
    assert (seen.solver, seen.parts) == (("Beto", 0) if right else (None, 1))


def test_digits_need_no_asking():
    assert ask(opened(ahorcado(), "R2-D2"), "RD").view().scores == {"Ana": 0, "Beto": 1}


@pytest.mark.parametrize(
    ("secret", "hint", "reason"),
    [
        ("123", "", "secret_without_letters"),
        (" ", "", "secret_without_letters"),
        ("мир ß", "", "secret_without_letters"),
        ("a" * 81, "", "secret_too_long"),
        ("sol", "a" * 301, "hint_too_long"),
        ("sol\x00", "", "control_character"),
        ("sol", "\ud800", "control_character"),
    ],
)
def test_bad_secrets(secret, hint, reason):
    with refused(reason):
        ahorcado().apply(Secret("Ana", secret, hint))


def test_limits_count_the_tidied_text():
    seen = ahorcado().apply(Secret("Ana", " " + "n\u0303" * 80, "e\u0301" * 120 + " ")).view()
    assert (seen.latest.board, seen.latest.hint) == ("_" * 80, "é" * 120)


def test_an_attempt_needs_a_letter():
    with refused("attempt_without_letters"):
        opened(ahorcado(), "sol").apply(Solve("Beto", "¿12?"))


def test_a_lost_round_marks_the_missing_letters():
    seen = ask(opened(ahorcado(), "¡sol"), "OBCDFGH").view().latest
    assert seen.board == "¡sol"
    assert seen.marks == (CellState.GIVEN, CellState.MISSING, CellState.FOUND, CellState.MISSING)


@pytest.mark.parametrize(
    ("hint", "secret", "warns"),
    [
        ("un RATON", "ratón", True),
        ("Hay muchos soles", "sol", True),
        ("Se pone solo", "sol", False),
        ("Come queso", "ratón", False),
        ("", "sol", False),
    ],
)
def test_a_hint_that_spells_the_secret(hint, secret, warns):
    assert gives_away(hint, secret) == warns


@pytest.mark.parametrize(
    ("players", "reason"),
    [
        (("Ana", " ana "), "name_taken"),
        (("Ana  María", "ANA MARI\u0301A"), "name_taken"),
        (("Ana", "  "), "name_empty"),
        (("Ana", "\u200b"), "name_empty"),
        (("Ana", "b" * 21), "name_too_long"),
    ],
)
def test_bad_names(players, reason):
    with refused(reason):
        GAMES["ahorcado"].start(players, {})


@pytest.mark.parametrize(
    "players", [("Ines", "Inés"), ("Ana María", "AnaMaría"), ("7", f" {'b' * 20} ")]
)
def test_different_names(players):
    assert GAMES["ahorcado"].start(players, {}).view().players == tuple(map(str.strip, players))
