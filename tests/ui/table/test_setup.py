import pytest

from gamehub.model.words import builtin
from gamehub.model.words.entry import Entry
from tests.ui import playing as play
from tests.ui.driver import Key
from tests.ui.playing import NAMES


def test_the_same_table_starts_again_in_two_clicks(app):
    play.seat(app, "subtexto", NAMES[:4], "level:3", "up:Carla", "may_start:Diego")
    app.click("colour:Ana", "look:7", "setup.plus", "setup.start", "practice.skip")
    first = play.match(app)
    assert first.view().players == ("Diego", "Ana", "Carla", "Beto")
    assert (first.options.level, first.options.rounds) == (3, 9)
    options = first.options
    app.reopen()
    app.click("game:subtexto", "setup.start")
    assert (play.match(app).number, play.match(app).options) == (2, options)
    assert (app.text("large"), app.top.host.looks["Ana"]) == ("Diego", 7)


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
    play.start(app, "subtexto", NAMES[:3])
    assert app.text("problem") == "Hacen falta de 4 a 8 personas."
    app.type("Diego")
    app.click("setup.start", "practice.skip")
    assert play.view(app).players == tuple(NAMES[:4])


def test_a_set_up_survives_the_rules_and_a_change_of_language(app):
    play.seat(app, "ahorcado", NAMES[:3], "variant:group")
    app.type("Die")
    app.click("setup.rules", "language", "common.back")
    assert (app.top.seating.names, app.find("setup.name").text()) == (NAMES[:3], "Die")
    assert app.text("variant:group") == "Group · 3 to 12 players"
    assert app.find("variant:group").isChecked()


def test_the_estimate_follows_the_options(app):
    play.seat(app, "subtexto", NAMES[:6])
    assert "65 minutos" in app.text("estimate")
    app.click("mode:paper", "length:3")
    assert "15 minutos" in app.text("estimate")


def test_words_are_chosen_by_language_topic_and_difficulty(app):
    app.click("home.alone", "words", "words:en", "topic:sea", "difficulty:3", "common.done")
    assert app.text("words") == "El mar · Difícil · English"
    app.press(Key.Key_Return)
    [entry] = [word for word in builtin.ahorcado_words("en") if word.word == play.secret(app)]
    assert (entry.category, entry.difficulty) == ("sea", 3)
    assert app.text("hint") == f"Pista: {entry.hint}"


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
