"""Subtexto with the robots, in the real window."""

import subprocess
import sys

from gamehub import characters
from gamehub.model.storage.tables.rows import LOOKS
from gamehub.model.subtexto.robots.cast import ROBOTS, robot_looks
from gamehub.text import tr
from tests.ui import playing as play
from tests.ui.subtexto.tables import steps
from tests.ui.tour_of_robots import begin, wrong_letter


def test_somebody_alone_plays_six_rounds_to_the_stars_across_a_restart(app):
    begin(app, ["Ana"])
    for number in range(6):
        now = play.match(app).state.open
        app.click(f"sheet:{now.partner_letter if number else wrong_letter(now)}", "vote")
        if number == 2:
            app.reopen()
            app.window.go.open_match(play.match(app).number)
            app.settle()
        app.click(f"choice:{now.deal.word}", "reveal.skip", "next")
    assert (app.screen, app.text("status")) == ("Ending", "¡Tres estrellas!")
    assert "Mejor resultado en este nivel: 11" in app.text("awards")


def test_the_reveal_explains_every_clue_and_the_robots_react(app):
    now = begin(app, ["Ana"], rounds=1)
    app.click(f"sheet:{wrong_letter(now)}", "vote", f"choice:{now.deal.word}")
    told = "\n".join(app.text("beat") for _ in steps(app))
    assert [clue.why for clue in now.deal.clues if clue.why not in told] == []
    for reaction in ("gloat", "caught"):
        assert sum(tr(f"robots.{reaction}_{n}") in told for n in range(3)) == 1
    assert "1 de 2 puntos" in told


def test_two_pass_the_laptop_and_the_drawing_is_in_the_album(app, tmp_path):
    now = begin(app, ["Ana", "Beto"], rounds=1)
    app.click("lift")
    assert now.deal.word in app.everything_told()
    play.scribble(app)
    play.hand_in(app)
    app.click("lift")
    assert app.top.name == "Beto" and not app.has("word")
    app.click(f"sheet:{now.partner_letter}", "vote", "lift", f"sheet:{now.partner_letter}", "vote")
    app.click("lift", "reveal.skip", "next", "album.open")
    assert f"Ana: {now.deal.word}" in app.text("sheet:")
    app.click("album.save_pdf")
    app.choose_file(tmp_path / "album.pdf")
    assert (tmp_path / "album.pdf").read_bytes().startswith(b"%PDF")


def test_only_somebody_with_a_word_is_offered_another_look_at_it(app):
    begin(app, ["Ana"])
    app.click("match.menu")
    assert not app.has("subtexto.my_word")
    app.click("match.resume")
    now = begin(app, ["Ana", "Beto"])
    app.click("lift")
    play.hand_in(app)
    app.click("lift")
    play.from_menu(app, "subtexto.my_word")
    assert not app.has("player:Beto")
    app.click("player:Ana", "lift")
    assert app.screen == "WordScreen" and now.deal.word in app.everything_told()
    app.click("subtexto.got_it")
    assert app.top.name == "Beto"


def test_the_rules_say_that_the_robots_do_not_look(app):
    begin(app, ["Ana"])
    play.from_menu(app, "match.rules")
    assert "Los robots no miran tu dibujo" in app.everything_told()


def test_each_robot_has_a_face_that_no_player_can_pick():
    looks = [*robot_looks([]).values()]
    assert looks[0] == LOOKS
    assert len({characters.picture(look, "happy") for look in looks}) == len(ROBOTS)


def test_the_home_screen_loads_no_pictures(tmp_path):
    program = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from gamehub.entry.window import make_window
application = QApplication(["", "-platform", "offscreen"])
window = make_window(Path(sys.argv[1]), "es")
window.show()
window.grab()
print(*(name for name in sys.modules if "svgelements" in name or "robots" in name))
"""
    done = subprocess.run(
        [sys.executable, "-c", program, tmp_path], capture_output=True, check=True
    )
    assert done.stdout.split() == []


def test_somebody_alone_is_spoken_to_and_not_named(app):
    now = begin(app, ["Yo"], rounds=1)
    assert app.text("title") == tr("robots.vote_alone", dealer=now.deal.dealer.robot)
    app.click(f"sheet:{now.partner_letter}", "vote")
    assert tr("robots.your_vote") in app.everything_told()
    app.click(f"choice:{now.deal.word}")
    told = "\n".join(app.text("beat") for _ in steps(app))
    assert tr("robots.you_voted_right", letter=now.partner_letter) in told


def test_two_who_choose_phones_are_still_asked_about_the_robots(app):
    play.seat(app, "subtexto", ["Ana", "Beto"], "way:phones", "robots:2")
    assert app.top.with_phones and app.text("explanation") == tr("setup.robots_on_phones")
    assert app.top.for_match(("Ana", "Beto")).level == 2
    app.click("way:laptop", "setup.start")
    assert (play.match(app).options.variant_name, play.match(app).options.level) == ("robots", 2)


def test_the_history_says_that_two_played_as_a_team(app):
    now = begin(app, ["Ana", "Beto"], rounds=1)
    number, vote = app.session.number, ("lift", f"sheet:{now.partner_letter}", "vote")
    app.click("lift")
    play.hand_in(app)
    app.click(*vote, *vote, "lift", "reveal.skip", "next")
    app.click("ending.home", "home.scores", "tab:history")
    assert app.text(f"match:{number}").endswith(tr("scores.as_a_team"))
