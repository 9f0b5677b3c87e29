from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamehub.bots.ahorcado.rival import SKILLS, Rival
from gamehub.model.ahorcado.moves import Letter, Pass, Ruling, Secret, Solve
from gamehub.model.engine.moves import Finish
from gamehub.model.words import builtin
from tests.bots.playing import played, solves
from tests.model.playing import ahorcado, ask, opened

BEST = Rival(3, "es")
VARIANTS = ("classic", "no-vowels", "betting", "group")


def table(variant, secret):
    start = ahorcado(4 if variant == "group" else 2, variant=variant)
    return start.apply(Secret.typed("Ana", secret))


def move(state, rival=BEST):
    return rival.move(state.view(), state.options)


@settings(max_examples=40)
@given(
    st.sampled_from(VARIANTS),
    st.sampled_from(list(SKILLS)),
    st.text("aeñoqsxzü _-'œßжλ7", min_size=1, max_size=14).map("b{}".format)
    | st.sampled_from(["кошка", "γάτα", "a", "aeiou", "x" * 80, "bcdfghjklmnñpqrstvwxyz a"]),
)
def test_it_plays_any_secret_to_the_end_by_the_rules(variant, level, secret):
    state = table(variant, secret)
    moves, end = played(Rival(level, "es"), state)
    assert end.view().latest.solver or end.view().latest.lost
    if variant == "no-vowels":
        vowels = state.view().latest.alphabet.vowels
        assert not [m for m in moves if isinstance(m, Letter) and m.letter in vowels]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(
    "secret", ["refrigerador", "¡Feliz cumpleaños, abuela!", "Más vale tarde que nunca"]
)
def test_the_best_level_solves_words_and_phrases(variant, secret):
    assert played(BEST, table(variant, secret))[1].view().latest.solver


def test_it_solves_a_word_that_is_in_no_list():
    assert solves(BEST, "desparramadísimo")


@pytest.mark.slow
def test_each_level_solves_more_than_the_one_before():
    words = [word.word for word in builtin.topic_words("es") if word.word.isalpha()][::70]
    easy, middle, best = (sum(solves(Rival(n, "es"), word) for word in words) for n in SKILLS)
    assert easy < len(words) / 2
    assert easy < middle < best


@pytest.mark.parametrize("level", SKILLS)
def test_the_same_board_gets_the_same_move_whatever_the_secret(level):
    boards = (ask(opened(ahorcado(), secret), "AE") for secret in ("casa", "mapa", "jaxa"))
    assert len({move(state, Rival(level, "es")) for state in boards}) == 1


def test_a_vowel_asked_by_mistake_is_not_ruled_out():
    state = ask(table("no-vowels", "mariposa"), "A").apply(Ruling("Ana", part=False))
    assert move(ask(state, "MRPS")) == Solve("Beto", "mariposa")


def test_it_stakes_high_on_a_letter_that_will_pay_and_low_on_a_doubt():
    assert move(ask(table("betting", "cocodrilo"), "CDRILA", stake=1)) in (
        Letter("Beto", "O", 3),
        Solve("Beto", "cocodrilo"),
    )
    assert move(table("betting", "otorrinolaringología")).stake == 3
    assert move(table("betting", "sol")).stake == 1


def test_it_passes_rather_than_risk_a_hanging():
    state = ask(table("group", "pata"), "EIOUXA")
    assert move(state) == Pass(state.view().waiting[0])


@pytest.mark.parametrize(("level", "parts"), [(1, [0, 0]), (2, [0, 1]), (3, [1, 1])])
def test_a_higher_level_pardons_fewer_vowels(level, parts):
    state = table("no-vowels", "casa")
    for vowel, part in zip("AEIOU", parts, strict=False):
        state = ask(state, vowel)
        ruling = move(state, Rival(level, "es"))
        assert ruling == Ruling("Ana", part=bool(part))
        state = state.apply(ruling)


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("level", SKILLS)
def test_it_sets_fresh_secrets_of_its_level_with_their_hints(level, language):
    ours = {(w.word, w.hint) for w in builtin.topic_words(language) if w.difficulty == level}
    rival, used = Rival(level, language), []
    for _ in range(5):
        secret = rival.secret(Random(1), used)
        assert (secret.word, secret.hint) in ours
        assert secret.word not in used
        used.append(secret.word)
    assert ahorcado().apply(move(ahorcado(), rival)).round_open


def test_it_has_no_move_where_no_player_is_awaited():
    assert move(ahorcado(1, moderator="app")) is None
    assert move(ahorcado().apply(Finish())) is None
