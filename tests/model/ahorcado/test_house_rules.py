import pytest

from gamehub.model.ahorcado.fit import Misfit, misfit
from gamehub.model.ahorcado.moves import AskHint, Pardon, Ruling, Secret, Solve
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Annul, Finish, Join, Leave, LeaveAfterRound, TakeBack, Void
from tests.model.playing import NAMES, after, ahorcado, ask, opened, refused


def hinted(**options):
    return ahorcado(**options).apply(Secret("Ana", "sol", "Brilla", topic="space-and-weather"))


def test_a_hint_on_request_is_in_no_view_until_a_guesser_asks():
    state = ask(hinted(hint_rule="on-request"), "BCDF")
    for reader in (None, "Ana", "Beto"):
        assert "Brilla" not in repr(state.view(reader))
    assert (state.view().latest.topic, state.view().latest.hint_waits) == (
        "space-and-weather",
        True,
    )
    with refused("no_hint_to_ask"):
        state.apply(AskHint("Ana"))
    assert state.apply(AskHint("Beto")).view().latest.hint == "Brilla"
    assert ask(state, "SOL").view().latest.hint == "Brilla"


def test_a_hint_comes_with_the_third_part_and_then_stays():
    state = ask(hinted(hint_rule="after-misses", variant="no-vowels"), "BCA")
    assert state.view().latest.hint == ""
    with refused("ruling_first"):
        ask(state, "D")
    with refused("no_hint_to_ask"):
        state.apply(AskHint("Beto"))
    assert after(state, Ruling("Ana", True), TakeBack("Ana")).view().latest.hint == "Brilla"


def test_a_pardon_gives_back_the_part_and_the_stake_and_the_letter_stays_asked():
    state = ask(opened(ahorcado(variant="betting"), "sol"), "BC", 3)
    with refused("not_moderator"):
        state.apply(Pardon("Beto"))
    state = state.apply(Pardon("Ana"))
    seen = state.view().latest
    assert (seen.parts, seen.points, seen.asked, seen.pardoned) == (1, 12, ("B", "C"), ("C",))
    with refused("nothing_to_pardon"):
        state.apply(Pardon("Ana"))
    with refused("nothing_to_pardon"):
        ask(state, "S", 1).apply(Pardon("Ana"))


def test_a_pardon_undoes_a_hanging_and_gives_the_turn_back():
    before = ask(opened(ahorcado(3, variant="group"), "sol"), "BCDFG")
    view = ask(before, "H").apply(Pardon("Ana")).view()
    assert (view.latest.hanged, view.latest.parts) == ((), 5)
    assert (view.waiting, view.scores) == (before.view().waiting, before.view().scores)


def test_the_app_pardons_once_a_round_and_nobody_pardons_the_losing_miss():
    state = ask(opened(ahorcado(1, moderator="app"), "sol"), "B").apply(Pardon(None))
    assert not ask(state, "C").view().may_pardon
    assert not ask(opened(ahorcado(), "sol"), "BCDFGH").view().may_pardon


def test_the_round_just_ended_can_be_voided_until_the_next_begins():
    first = ask(opened(ahorcado(), "mar"), "MAR")
    ended = ask(opened(first, "sool"), "BCDFGH")
    view = ended.apply(Annul()).view()
    assert (view.scores, view.lead, view.round) == ({"Ana": 0, "Beto": 1}, "Beto", 1)
    for too_late in (opened(ended, "luz"), ended.apply(Annul()), ahorcado()):
        with refused("nothing_to_annul"):
            too_late.apply(Annul())
    with refused("match_over"):
        after(ended, Finish(), Annul())


def test_voiding_the_last_round_reopens_the_match_and_keeps_it_out_of_shared_files(store):
    match = Match.begin(store, "ahorcado", NAMES[:3], {"variant": "group", "rounds": 2})
    match.play(Secret("Ana", "a"), ask_for("Beto"), Join("Diego"), Annul())
    assert match.round_dropped
    assert match.shareable_record().moves == [{"move": "join", "name": "Diego"}]
    match.play(Secret("Ana", "a"), ask_for("Beto"), Secret("Beto", "a"), ask_for("Carla"))
    assert match.view().over
    match.play(Annul())
    [summary] = store.history.newest(1)
    assert (summary.over, summary.completed, summary.scores["Carla"]) == (False, 1, 0)


def ask_for(name):
    return ahorcado().read_move({"move": "letter", "by": name, "letter": "a"})


def test_leaving_after_the_round():
    state = opened(ahorcado(4, variant="group"), "a").apply(LeaveAfterRound("beto"))
    assert (state.view().leaving, state.view().waiting) == (("Beto",), ("Beto",))
    assert ask(state, "A").view().away == state.apply(Void()).view().away == ("Beto",)
    assert ask(state.apply(Join("Beto")), "A").view().away == ()
    with refused("last_player"):
        after(state, *map(LeaveAfterRound, NAMES[2:4]), Leave("Ana"))


@pytest.mark.parametrize(
    ("secret", "letters", "attempt", "why"),
    [
        ("perro", "", "gato", Misfit.LENGTH),
        ("perro", "", "gatitos", Misfit.LENGTH),
        ("perro", "", "GATÓS", None),
        ("perro", "R", "gatos", Misfit.LETTERS),
        ("perro", "R", "rarro", Misfit.LETTERS),
        ("perro", "T", "gatos", Misfit.LETTERS),
        ("¿Qué tal?", "Q", "quetal", None),
        ("cœur", "", "coeur", None),
        ("cœur", "O", "coeur", None),
        ("Straße", "T", "strasse", None),
        ("ήλιος", "Σ", "ηλιος", None),
    ],
)
def test_an_attempt_that_cannot_fit(secret, letters, attempt, why):
    state = ask(ahorcado().apply(Secret.typed("Ana", secret)), letters)
    assert misfit(state.view().latest, attempt) == why


@pytest.mark.parametrize("secret", ["R2_D2", "Straße мир", "año", "œuf"])
@pytest.mark.parametrize("alphabet", ["", "es", "de"])
def test_the_secret_itself_always_fits(secret, alphabet):
    state = ahorcado(variant="no-vowels").apply(Secret("Ana", secret, "", alphabet))
    state = ask(state, "SA").apply(Ruling("Ana", False))
    assert misfit(state.view().latest, secret) is None
    assert state.apply(Solve("Beto", secret)).view().latest.solver


def test_computer_seats_are_recorded_and_are_not_people(store):
    match = Match.begin(store, "ahorcado", ("Ana", "Robi"), {"computers": {"robi": 3}})
    state = match.shareable_record().replay()
    assert (state.computers, state.people) == ({"Robi": 3}, ("Ana",))
    assert match.rematch().view().computers == {"Robi": 3}
    with refused("not_at_table"):
        ahorcado(computers={"Robi": 1})
    with refused("field_not_allowed"):
        ahorcado(computers={"Beto": 4})


def test_a_rematch_moves_the_first_deal_on_and_seats_a_late_guest(store):
    match = Match.begin(store, "ahorcado", NAMES[:3], {"variant": "group", "figure": "balloons"})
    match.play(Join("Diego"), Finish())
    again = match.rematch()
    assert again.view().players == ("Beto", "Carla", "Diego", "Ana")
    assert again.options == match.options
    assert again.rematch().view().lead == "Carla"
