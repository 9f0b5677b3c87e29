"""Any number of people play any variant, and every match has a length."""

import pytest

from gamehub.model.words import builtin
from gamehub.model.words.entry import Entry
from gamehub.ui.setup.topics import FOR_CHILDREN, PICTURES
from tests.classroom import PUPILS
from tests.ui import playing as play
from tests.ui.driver import Key
from tests.ui.playing import NAMES

VARIANTS = ["classic", "no-vowels", "betting", "group"]


def sides(app):
    match = play.match(app)
    return {seat: match.options.members_of(seat) for seat in match.view().players}


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("count", [1, 2, 5, 13, 60])
def test_any_number_play_any_variant_to_a_finish_line(app, variant, count):
    app.click("game:ahorcado")
    app.paste("setup.name", ", ".join(PUPILS[:count]))
    app.click("setup.add", f"variant:{variant}", "setup.start")
    match, sizes = play.match(app), [*map(len, sides(app).values())]
    assert sorted(match.state.people) == sorted(PUPILS[:count])
    assert max(sizes) - min(sizes) <= 1
    assert match.options.variant == ("classic" if (variant, count) == ("group", 1) else variant)
    assert match.view().rounds % len(sizes) == 0


def test_teams_are_shuffled_changed_and_named_and_come_back(app):
    play.seat(app, "ahorcado", NAMES[:5])
    assert app.text("explanation") == "Ana, Carla y Elena contra Beto y Diego"
    before = app.top.teams
    app.click("setup.teams", "member:Elena")
    app.drag_onto("member:Beto", "team:0")
    assert app.window.current.sides.members == [["Ana", "Carla", "Beto"], ["Diego", "Elena"]]
    app.click("setup.shuffle", "team:1")
    app.type("Ana")
    app.press(Key.Key_Return)
    assert app.text("problem") == "Ya hay alguien que se llama Ana."
    app.type("Rayos")
    app.click("common.save", "common.done")
    teams = app.top.teams
    assert teams != before and teams[1].name == "Rayos"
    app.click("setup.start")
    assert sides(app) == dict(teams)
    play.set_secret(app, "sol")
    play.from_menu(app, "match.go_home", "game:ahorcado", "setup.start")
    assert sides(app) == dict(teams)


def test_a_look_at_phones_changes_neither_the_variant_nor_the_teams(app):
    play.seat(app, "ahorcado", NAMES[:5], "variant:no-vowels")
    app.click("setup.teams", "setup.shuffle", "common.done")
    teams = app.top.teams
    assert not app.find("way:phones").isEnabled()
    app.click("way:together", "way:laptop")
    assert (app.top.teams, app.top.options.variant) == (teams, "no-vowels")


def test_no_team_is_left_empty(app):
    play.seat(app, "ahorcado", NAMES[:3])
    app.click("setup.teams", "member:Beto", "common.done", "setup.start")
    assert sides(app) == {"Ana + Beto": ("Ana", "Beto"), "Carla": ("Carla",)}


def test_a_group_may_play_in_teams(app):
    play.seat(app, "ahorcado", NAMES[:6], "variant:group")
    app.click("setup.teams", "teams:0", "teams:3", "common.done", "setup.start")
    assert [*sides(app)] == ["Ana + Diego", "Beto + Elena", "Carla + Fito"]


def test_people_form_one_team_against_a_robot(app):
    play.seat(app, "ahorcado", NAMES[:2])
    app.click("setup.add_rival", "rival:1", "setup.start")
    assert [*sides(app)] == ["Ana + Beto", "Tuerca"]


@pytest.mark.parametrize(
    ("variant", "seats"), [("classic", ["Ana + Beto"]), ("group", ["Ana", "Beto"])]
)
def test_a_parent_and_a_child_have_the_app_set_the_words(app, variant, seats):
    play.start(app, "ahorcado", NAMES[:2], "moderator:app", f"variant:{variant}")
    assert ([*sides(app)], app.screen) == (seats, "Board")


def test_balloons_and_easy_animals_take_two_clicks(app):
    play.seat(app, "ahorcado", NAMES[:2])
    app.click("setup.for_children", "topic:animals")
    app.click("setup.start")
    [entry] = [word for word in builtin.topic_words("es") if word.word == play.secret(app)]
    assert (entry.category, entry.difficulty) == ("animals", 1)
    assert play.match(app).options.figure == "balloons"


@pytest.mark.parametrize("language", builtin.languages())
def test_each_topic_has_a_picture_of_its_own_and_a_childs_has_easy_words(language):
    assert len({PICTURES[topic] for topic in builtin.categories(language)}) == len(PICTURES)
    easy = [word.category for word in builtin.topic_words(language) if word.difficulty == 1]
    assert min(map(easy.count, FOR_CHILDREN)) >= 5


def test_two_sides_play_an_even_number_of_rounds(app):
    play.seat(app, "ahorcado", NAMES[:3], "variant:group", "moderator:player")
    play.choose(app, "setup.plus", "setup.plus", "variant:classic")
    assert "6 rondas" in app.text("setup.options")
    play.choose(app, "setup.minus")
    app.click("setup.start")
    assert play.view(app).rounds == 4


def test_alone_the_hint_is_earned_and_the_next_table_is_as_before(app):
    play.start(app, "ahorcado", ["Ana"])
    assert (play.match(app).options.hint_rule, play.view(app).rounds) == ("after-misses", 5)
    play.from_menu(app, "match.go_home")
    play.start(app, "ahorcado", NAMES[:2])
    options = play.match(app).options
    assert (options.hint_rule, options.moderator) == ("at-once", "player")


def test_playing_alone_remembers_a_hint_that_was_asked_to_show_at_once(app):
    for clicks, rule in (([], "after-misses"), (["hint_rule:at-once"], "at-once"), ([], "at-once")):
        app.click("home.alone")
        play.choose(app, *clicks)
        app.click("setup.start")
        assert play.match(app).options.hint_rule == rule
        play.from_menu(app, "match.go_home")


def test_a_class_with_no_devices_plays_a_lesson_in_teams(app):
    app.window.go.play_list(app.store.lists.create("Unidad", map(Entry, ["uno", "dos"])))
    app.settle()
    app.paste("setup.name", "\n".join(PUPILS[:28]))
    app.click("setup.start")
    assert ([*map(len, sides(app).values())], play.view(app).rounds) == ([7] * 4, 2)
    assert not app.window.phones.on


def test_the_teams_outlast_a_match_of_the_other_game(app):
    play.seat(app, "ahorcado", NAMES[:6], "variant:group")
    app.click("setup.teams", "teams:0", "teams:3", "common.done", "setup.start")
    before = {frozenset(members) for members in sides(app).values()}
    play.set_secret(app, "sol")
    play.from_menu(app, "match.go_home")
    play.start(app, "subtexto", NAMES[:6])
    app.click("lift")
    play.scribble(app)
    play.hand_in(app)
    play.from_menu(app, "match.go_home")
    assert app.store.history.newest(1)[0].game == "subtexto"
    app.click("game:ahorcado", "setup.start")
    assert {frozenset(members) for members in sides(app).values()} == before
