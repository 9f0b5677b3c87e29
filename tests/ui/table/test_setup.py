import pytest

from gamehub.model.words import builtin
from gamehub.model.words.entry import Entry
from tests.model.stored import match_numbers
from tests.ui import playing as play
from tests.ui.driver import Key
from tests.ui.playing import NAMES


def test_the_same_table_starts_again_in_two_clicks_and_the_first_deal_moves_on(app):
    play.seat(app, "subtexto", NAMES[:4], "level:3", "up:Carla", "may_start:Diego")
    app.click("character:Ana", "look:7")
    play.choose(app, "setup.plus")
    app.click("setup.start", "practice.skip")
    first = play.match(app)
    assert first.view().players == ("Diego", "Ana", "Carla", "Beto")
    assert (first.options.level, first.options.rounds) == (3, 9)
    options = first.options
    app.click("lift")
    play.hand_in(app)
    app.reopen()
    app.click("game:subtexto", "setup.start")
    assert (play.match(app).number, play.match(app).options) == (2, options)
    assert (app.text("large"), app.top.scene.looks["Ana"]) == ("Ana", 7)


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        (" ana ", "Ya hay alguien que se llama Ana."),
        ("  ", "Escribe un nombre."),
        ("x" * 21, "Un nombre puede tener hasta 20 caracteres, y este tiene 21."),
    ],
)
def test_a_bad_name_gets_a_sentence_and_stays(app, typed, problem):
    play.seat(app, "ahorcado", ["Ana", typed])
    assert (app.text("problem"), app.find("setup.name").text()) == (problem, typed)


def test_too_few_players_are_told_and_a_name_left_in_the_field_counts(app):
    play.start(app, "subtexto", NAMES[:2])
    assert app.text("problem") == "Hacen falta de 3 a 12 personas."
    app.type("Carla")
    app.click("setup.start", "practice.skip")
    assert play.view(app).players == tuple(NAMES[:3])


def test_a_set_up_survives_the_rules_and_a_change_of_language(app):
    play.seat(app, "ahorcado", NAMES[:3], "variant:group")
    app.type("Die")
    app.click("setup.rules", "language", "common.back")
    assert (app.top.seats.names, app.find("setup.name").text()) == (NAMES[:3], "Die")
    assert app.text("variant:group") == "Group"
    assert app.find("variant:group").isChecked()


def lengths(app):
    cards = (app.find(f"mode:{mode}") for mode in ("open-vote", "screen", "paper"))
    return [int(card.accessibleDescription().split()[1]) for card in cards]


def test_the_estimate_follows_the_options(app):
    play.seat(app, "subtexto", NAMES[:6])
    assert lengths(app) == [55, 65, 30]
    play.choose(app, "length:3")
    assert lengths(app) == [30, 35, 15]


def test_a_first_table_gets_a_quick_way_and_a_short_match(app):
    play.seat(app, "subtexto", NAMES[:6], first_time=True)
    assert app.find("mode:open-vote").isChecked()
    assert not (app.has("level:1") or app.has("timer:30") or app.has("words"))
    app.click("setup.start", "practice.skip")
    assert (play.match(app).options.mode, play.view(app).rounds) == ("open-vote", 3)


def test_a_late_guest_is_seated_in_the_next_match_of_either_game(app):
    play.start(app, "subtexto", NAMES[:4])
    play.subtexto_round(app)
    play.from_menu(app, "match.go_home")
    play.start(app, "ahorcado", NAMES[:4], "variant:group")
    play.set_secret(app, "sol")
    app.type("sol")
    app.click("match.join")
    app.type("Zoe")
    app.click("match.join_now")
    play.from_menu(app, "match.go_home", "game:subtexto")
    assert app.top.seats.names == [*NAMES[:4], "Zoe"]


@pytest.mark.parametrize("game", ["ahorcado", "subtexto"])
def test_a_match_left_before_any_move_is_dropped(app, game):
    play.start(app, game, NAMES[: 2 if game == "ahorcado" else 4])
    play.from_menu(app, "match.go_home")
    assert (app.has("home.continue"), match_numbers(app.store)) == (False, [])


def test_a_robot_takes_a_seat_and_stays_out_of_the_other_game(app):
    play.seat(
        app, "ahorcado", NAMES[:3], "variant:group", "figure:balloons", "hint_rule:on-request"
    )
    app.click("setup.add_rival", "rival:3", "setup.start")
    options = play.match(app).options
    assert (dict(options.computers), options.figure) == ({"Chispa": 3}, "balloons")
    assert options.hint_rule == "on-request"
    play.set_secret(app, "sol")
    play.from_menu(app, "match.go_home", "game:subtexto")
    assert app.top.seats.names == NAMES[:3]
    assert "Chispa" not in app.store.players.recent_first()


def test_one_child_meets_a_robot_in_three_clicks_and_again_in_two(app):
    for clicks in (["rival:1"], []):
        app.click("home.alone", *clicks, "setup.start")
        assert play.view(app).players == ("Tuerca", "Yo")
        play.from_menu(app, "match.go_home")


@pytest.mark.parametrize(("teams", "variant"), [([], "classic"), (["Rojos", "Azules"], "group")])
def test_a_list_is_played_to_its_end_as_one_class_or_in_teams(app, teams, variant):
    app.window.go.play_list(app.store.lists.create("Clase", map(Entry, ["uno", "dos", "tres"])))
    app.settle()
    for team in teams:
        app.type(team)
        app.press(Key.Key_Return)
    app.click("setup.start")
    assert (play.view(app).rounds, play.match(app).options.variant) == (3, variant)
    assert play.view(app).players == (tuple(teams) or ("La clase",))


def test_words_are_chosen_by_language_topic_and_difficulty(app):
    app.click(
        "home.alone",
        "setup.options",
        "words",
        "words:en",
        "topic:sea",
        "difficulty:3",
        "common.done",
    )
    assert app.text("words") == "El mar · Difícil · English"
    app.click("common.done")
    app.press(Key.Key_Return)
    [entry] = [word for word in builtin.topic_words("en") if word.word == play.secret(app)]
    assert (entry.category, entry.difficulty) == ("sea", 3)
    assert app.text("hint").endswith(entry.hint)


def test_a_short_list_is_said_and_filled_up_with_ours(app):
    own = ["uno", "dos", "tres", "cuatro"]
    app.store.lists.create("Clase", map(Entry, own))
    play.seat(app, "subtexto", NAMES[:4], "words", "list:Clase", "common.done")
    assert app.text("shortage") == "Tienes 4 palabras, y esta partida necesita 24."
    app.click("setup.start", "setup.fill", "practice.skip")
    first = set(play.words(app).values())
    play.subtexto_round(app)
    app.click("match.next_round")
    second = set(play.words(app).values())
    assert first < set(own) < first | second
    assert not first & second
