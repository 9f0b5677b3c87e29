import pytest
from PySide6.QtCore import Qt

from gamehub.model.engine.options import WordChoice
from gamehub.model.subtexto.options import SubtextoOptions
from gamehub.model.subtexto.robots.options import RobotOptions
from gamehub.model.words import builtin
from gamehub.model.words.entry import Entry
from tests.model.stored import match_numbers
from tests.ui import playing as play
from tests.ui.driver import Key
from tests.ui.playing import NAMES


def test_the_same_table_starts_again_in_two_clicks_and_the_first_deal_moves_on(app):
    play.seat(app, "subtexto", NAMES[:4], "level:3")
    app.drag_onto("character:Carla", "character:Beto")
    app.click("character:Diego", "setup.go_first", "character:Ana", "look:7")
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


@pytest.mark.parametrize(
    "typed",
    [
        "Beto, Carla, Diego",
        "Beto,Carla,Diego,",
        "Beto; Carla y Diego",
        "Beto y Carla, Diego",
        "Beto, Carla, y Diego",
        "Beto\nCarla\nDiego\n",
    ],
)
def test_several_names_at_once_are_several_people(app, typed):
    app.click("game:ahorcado")
    app.paste("setup.name", typed)
    app.click("setup.add")
    assert app.top.seats.names == ["Beto", "Carla", "Diego"]


def test_one_bad_name_among_several_adds_none_and_loses_none(app):
    typed = f"Beto, {'x' * 21}, Carla"
    play.seat(app, "ahorcado", [typed])
    assert (app.top.seats.names, app.find("setup.name").text()) == ([], typed)
    assert "20 caracteres" in app.text("problem")


def test_a_name_typed_twice_among_several_is_told(app):
    play.seat(app, "ahorcado", ["Ana, Beto, ana"])
    assert app.text("problem") == "Ya hay alguien que se llama Ana."


def test_typed_names_survive_escape_and_follow_to_a_lesson(app):
    play.seat(app, "ahorcado", NAMES[:4])
    app.press(Key.Key_Escape)
    app.click("game:subtexto")
    assert app.top.seats.names == NAMES[:4]
    app.window.go.word_lists()
    app.window.go.play_list(app.store.lists.create("Clase", [Entry("uno")]))
    assert app.top.seats.names == NAMES[:4]
    app.window.go.circles()
    app.window.go.set_up("ahorcado")
    assert app.top.seats.names == []


def test_twelve_names_are_moved_by_dragging_and_by_keys(app):
    play.seat(app, "subtexto", NAMES)
    app.drag_onto("character:Lola", "character:Ana")
    assert (app.top.seats.names, app.dialogs) == (["Lola", *NAMES[:11]], [])
    app.find("character:Ana").setFocus()
    for key in (Key.Key_Right, Key.Key_Down, Key.Key_Right, Key.Key_Left):
        app.press(key, Qt.KeyboardModifier.ShiftModifier)
    assert app.top.seats.names[:5] == ["Lola", "Beto", "Carla", "Ana", "Diego"]


@pytest.mark.parametrize("game", ["ahorcado", "subtexto"])
def test_a_new_table_starts_in_its_names_and_three_clicks(app, game):
    app.click(f"game:{game}")
    app.type("Ana, Beto, Carla, Diego y Elena")
    app.click("setup.start", *["practice.skip"] * (game == "subtexto"))
    assert set(play.match(app).state.people) == set(NAMES[:5])


@pytest.mark.parametrize(
    ("game", "count", "best"),
    [
        ("subtexto", 4, ["mode:open-vote"]),
        ("subtexto", 5, ["mode:paper"]),
        ("ahorcado", 2, ["way:laptop"]),
        ("ahorcado", 5, ["way:together"]),
    ],
)
def test_the_quickest_way_is_recommended_and_the_laptop_stays_chosen(app, game, count, best):
    play.seat(app, game, NAMES[:count], first_time=True)
    assert [
        w.objectName() for w in app.widgets() if "Recomendado" in w.accessibleDescription()
    ] == best
    assert not app.top.with_phones


def test_each_way_says_how_long_a_person_waits(app):
    play.seat(app, "subtexto", NAMES[:5], first_time=True)
    ways = ("mode:open-vote", "mode:paper", "way:phones")
    assert [app.find(way).accessibleDescription().splitlines()[1] for way in ways] == [
        *("Esperas 5 min por turno", "Esperas 80 s por turno", "Sin esperas")
    ]


def test_what_and_on_what_are_two_questions(app):
    play.seat(app, "ahorcado", NAMES[:2], "variant:betting", "way:together")
    cards = [w for w in app.widgets() if w.objectName().startswith(("variant:", "way:"))]
    ticked = [card for card in cards if card.isChecked()]
    assert [card.objectName() for card in ticked] == ["variant:betting", "way:together"]
    assert ticked[0].geometry().bottom() < ticked[1].y()


def test_the_printed_length_is_one_click_away(app):
    play.seat(app, "subtexto", NAMES[:5], first_time=True)
    app.click("length:usual", "setup.start", "practice.skip")
    assert play.view(app).rounds == 10


@pytest.mark.parametrize("stored", [None, {"mode": "paper"}])
def test_drawing_has_a_clock_until_the_table_turns_it_off(app, stored):
    if stored:
        app.store.settings.set("options:subtexto", stored)
    app.click("game:subtexto")
    app.type("Ana, Beto, Carla")
    assert app.top.options.timer == 60
    play.choose(app, "timer:0")
    app.click("setup.start", "practice.skip")
    play.from_menu(app, "match.go_home", "game:subtexto")
    assert app.top.options.timer == 0


def test_an_empty_table_is_told_and_a_name_left_in_the_field_counts(app):
    play.start(app, "subtexto", [])
    assert app.text("problem") == "Escribe al menos un nombre."
    app.type("Carla")
    app.click("setup.start")
    assert play.view(app).players == ("Carla",)


@pytest.mark.parametrize("count", [1, 2])
def test_one_or_two_names_lead_to_the_robots_whose_level_is_remembered(app, count):
    play.start(app, "subtexto", NAMES[:count], "robots:3")
    assert play.match(app).options == RobotOptions(3, words=WordChoice("es"))
    play.from_menu(app, "match.go_home", "game:subtexto")
    assert app.find("robots:3").isChecked()
    app.type("Carla, Diego")
    app.click("setup.start", "practice.skip")
    assert (type(play.match(app).options), play.match(app).options.level) == (SubtextoOptions, 1)


def test_a_newcomer_alone_votes_within_three_clicks_and_next_time_in_two(app):
    for clicks in (["game:subtexto"], []):
        app.click("home.alone", *clicks, "setup.start")
        assert (app.has("vote"), play.view(app).players) == (True, ("Yo",))
        play.from_menu(app, "match.go_home")


def test_a_name_typed_for_one_game_alone_goes_to_the_other(app):
    app.click("home.alone")
    app.type("Leo")
    app.click("game:subtexto", "robots:2", "game:ahorcado", "setup.start")
    assert play.view(app).players == ("Leo",)


def test_practice_is_not_offered_to_a_table_that_has_played_it(app):
    app.click("home.rules", "topic:subtexto", "rules.practise", "practice.before_button")
    play.hand_in(app)
    app.click("sheet:B", "vote")
    play.reveal(app)
    app.window.go_home()
    play.seat(app, "subtexto", NAMES[:4])
    app.click("setup.start")
    assert app.screen == "PlayerCurtain"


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
    assert app.top.seats.names == [*NAMES[1:4], "Zoe", "Ana"]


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
    assert app.top.seats.names == ["Beto", "Carla", "Ana"]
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
    app.click("hint_rule:at-once", "common.done")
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
