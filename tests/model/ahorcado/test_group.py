from gamehub.model.ahorcado.moves import Pass, Solve
from gamehub.model.engine.moves import Finish
from tests.model.playing import ahorcado, ask, opened, refused


def group(secret="luna", players=3, **options):
    return opened(ahorcado(players, variant="group", **options), secret)


def test_a_turn_opens_with_a_letter():
    for move in (Pass("Beto"), Solve("Beto", "luna")):
        with refused("letter_first"):
            group().apply(move)


def test_a_hit_keeps_the_turn_and_a_miss_ends_it():
    hit = ask(group(), "LU")
    assert hit.view().waiting == ("Beto",)
    for ended in (hit.apply(Pass("Beto")), ask(hit, "Z")):
        assert (ended.view().waiting, ended.view().latest.may_solve) == (("Carla",), False)
    assert ask(hit, "ZY").view().waiting == ("Beto",)


def test_the_sixth_part_hangs_and_the_round_goes_on():
    seen = ask(group(), "LBCDFGH").view()
    assert (seen.latest.hanged, seen.latest.parts, seen.latest.board) == (("Carla",), 0, "l___")
    assert ("".join(seen.latest.misses), seen.waiting) == ("BCDFGH", ("Beto",))
    assert seen.scores == {"Ana": 0, "Beto": 0, "Carla": -1}


def test_a_wrong_attempt_hangs_at_once():
    seen = ask(group(), "ZL").apply(Solve("Carla", "lupa")).view()
    assert (seen.latest.hanged, seen.latest.parts, seen.waiting) == (("Carla",), 0, ("Beto",))


def test_the_hanged_ask_one_letter_and_can_hang_again_or_uncover_the_last():
    hanged = ask(group(), "BCDFGHJ")
    assert ask(hanged, "L").view().waiting == ("Beto",)
    twice = ask(hanged, "KMPQR")
    assert twice.view().latest.hanged == ("Carla", "Carla")
    ended = ask(ask(twice, "LUN").apply(Pass("Beto")), "A")
    assert (ended.view().latest.solver, ended.scores["Carla"]) == ("Carla", -1)
    assert ask(opened(ended, "sol"), "S").view().waiting == ("Carla",)


def test_an_open_rounds_hangings_count_for_nothing():
    first = ask(group("a"), "A")
    seen = ask(opened(first, "a"), "BCDFGH").apply(Finish()).view()
    assert (seen.scores, seen.winners) == ({"Ana": 0, "Beto": 1, "Carla": 0}, ("Beto",))


def openers(state):
    """Who moderates and who asks first, in each round to the end."""
    pairs = []
    while not state.over:
        state = opened(state, "a")
        pairs.append((state.view().latest.moderator, *state.view().waiting))
        state = ask(state, "A")
    return pairs


def test_each_moderates_once_unless_the_rounds_are_set():
    once = [("Ana", "Beto"), ("Beto", "Carla"), ("Carla", "Ana")]
    assert openers(ahorcado(3, variant="group")) == once
    assert openers(ahorcado(3, variant="group", rounds=50)) == (once * 17)[:50]


def test_with_the_app_each_opens_a_round():
    once = [(None, "Ana"), (None, "Beto")]
    assert openers(ahorcado(2, variant="group", moderator="app")) == once
    assert openers(ahorcado(2, variant="group", moderator="app", rounds=3)) == [*once, once[0]]
    assert ask(group(players=2, moderator="app"), "ZY").view().waiting == ("Ana",)
