"""The podium, the favourite drawing and the album's cover."""

import shutil
import subprocess
import time
from itertools import combinations
from threading import current_thread, main_thread
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage, QPainter

from gamehub.model.ahorcado.moves import Letter, Secret, Solve
from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Finish, Join
from gamehub.model.engine.results import places_by, result_of
from gamehub.session.seats import Controller, Seat
from gamehub.ui.ending.podium import Podium
from gamehub.ui.kit.box import STAGE
from gamehub.ui.kit.wording import day
from gamehub.ui.subtexto.album.page import Clue
from tests.model.playing import at_reveal, with_idle_guest
from tests.ui import playing as play
from tests.ui.driver import Key, watching_text


@pytest.fixture
def pair(app):
    """They have won a match of one round."""
    play.start(app, "subtexto", play.NAMES[:5])
    found = play.subtexto_round(app)
    play.finish(app)
    return found


def test_the_podium_names_everybody_and_a_click_skips_to_its_end(app, pair):
    assert app.top.view.playing
    app.click_at(QPoint(5, 300))
    assert not app.top.view.playing
    painted = "\n".join(text for text, _, _ in app.painted())
    assert app.text("status") == f"¡Victoria para {pair[0]} y {pair[1]}!"
    assert all(f": {0 if n not in pair else 3} " in app.text(f"place:{n}") for n in play.NAMES[:5])
    assert "Revancha" in painted


def test_the_favourite_drawing_is_kept_and_shown_with_no_second_fanfare(app, pair):
    app.click("ending.pick_favourite", "exhibit:2")
    assert not app.top.view.playing
    assert app.top._staged.favourite == app.top.scene.gallery[2]
    app.reopen()
    app.click("home.scores", "tab:history", "open:1", "ending.pick_favourite")
    assert app.window.current.scene.favourite == 2
    app.click("common.close", "album.open", "common.back")
    assert not app.top.view.playing


def test_a_rematch_moves_the_first_deal_on(app, pair):
    app.click("ending.rematch")
    assert (app.text("large"), app.text("corner"), app.session.number) == (
        "Beto",
        "Ronda 1 de 10",
        2,
    )


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler, which Windows lacks")
def test_the_pdf_has_a_cover_with_the_date_the_names_and_the_podium(app, pair, tmp_path):
    app.click("album.open", "album.save_pdf")
    app.choose_file(tmp_path / "álbum.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "álbum.pdf", "-"], encoding="utf-8")
    cover, first_round, _ = ("".join(page.split()) for page in text.split("\f"))
    for fact in (day(time.time()), "¡Victoria para", *play.NAMES[:5]):
        assert "".join(fact.split()) in cover
    assert "".join(play.words(app)["Ana"].split()) in first_round


def test_the_pdf_can_be_cancelled_between_two_drawings(app, pair, tmp_path, monkeypatch):
    app.click("album.open", "album.save_pdf")
    in_the_file = []

    def cancel_at(clue, painter, box):
        if current_thread() is not main_thread():
            in_the_file.append(clue)
            app.top.back()

    monkeypatch.setattr(Clue, "paint", cancel_at)
    app.choose_file(tmp_path / "álbum.pdf")
    assert len(in_the_file) == 1 and not list(tmp_path.glob("*álbum*"))


@pytest.mark.parametrize("scores", [range(60, 0, -1), [9] * 59 + [1], [9, 8] + [7] * 30 + [1] * 28])
def test_a_class_is_all_there_and_the_last_is_not_named(application, scores):
    scored = {f"Nombre {n}": score for n, score in enumerate(scores)}
    places = places_by({name: (score,) for name, score in scored.items()})
    winners = tuple(name for name in places if places[name] == 1)
    result = result_of(SimpleNamespace(places=places, scores=scored, winners=winners))
    seats = [
        Seat(name, look, Controller.PHONE, scored[name], places[name], away=False)
        for look, name in enumerate(scored)
    ]
    faces = {}

    class Watched(Podium):
        def paint_face(self, seat, painter, box):
            faces[seat.name] = box

    image = QImage(1280, 720, QImage.Format.Format_RGB32)
    with watching_text() as seen, QPainter(image) as painter:
        Watched("Fin", result, seats, ["Premio"] * 4)(STAGE).paint(painter)
    texts = {text for text, _, _ in seen}
    assert faces.keys() == scored.keys() and "Fin" in texts and not texts & {"Nombre 59", "1"}
    assert all(box.w >= 36 and STAGE.rect.contains(box.rect) for box in faces.values())
    assert not any(a.inset(1).rect.intersects(b.rect) for a, b in combinations(faces.values(), 2))


def test_nothing_solved_gets_no_step_and_no_confetti(app):
    app.click("home.alone", "setup.start")
    for attempt in "abcdef":
        play.solve(app, attempt)
    play.finish(app)
    assert (app.text("status"), app.top._staged.standing) == ("0 aciertos de 1", {})


def on_the_podium(app, match):
    """Every text that is painted once its show has ended."""
    app.window.go.open_match(match.number)
    with watching_text() as seen:
        app.settle()
        app.click_at(QPoint(5, 300))
        app.window.grab()
    return {text for text, _, _ in seen}


def test_a_guest_who_never_played_is_not_on_the_podium(app):
    painted = on_the_podium(app, with_idle_guest(app.store))
    assert {"¡Victoria para Beto!", "Beto"} <= painted
    assert not app.has("place:Zoe") and "Zoe" not in app.everything_told() + "".join(painted)


def test_each_person_is_there_once_and_only_points_earn_a_step(app):
    match = Match.begin(app.store, "ahorcado", tuple(play.NAMES[:5]), {"variant": "group"})
    match.play(Secret("Ana", "sol"), Letter("Beto", "S"), Solve("Beto", "sal"))
    match.play(Letter("Carla", "O"), Solve("Carla", "sol"), Finish())
    painted = on_the_podium(app, match)
    tags = {text for text in painted if text in play.NAMES}
    assert tags == set(play.NAMES[:5]) and list(app.top._staged.standing) == ["Carla"]
    # Beto came last, with −1.
    assert [seat.name for seat in app.top._staged.crowd] == ["Ana", "Beto", "Diego", "Elena"]
    assert not any("−1" in text for text in painted)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler, which Windows lacks")
def test_the_pdfs_cover_has_the_podiums_winners_and_no_idle_guest(app, tmp_path):
    match = at_reveal(app.store, "BBBB")
    match.play(Join("Zoe"), Finish())
    on_the_podium(app, match)
    assert app.text("status") == "¡Empate!"
    app.click("album.open", "album.save_pdf")
    app.choose_file(tmp_path / "álbum.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "álbum.pdf", "-"], encoding="utf-8")
    assert "¡Empate!" in "".join(text.split()) and "Zoe" not in text


def test_an_authors_own_vote_fools_nobody(app):
    match = at_reveal(app.store, "AABA")  # Only Carla votes for B, which she drew.
    app.window.go.open_match(match.number)
    app.settle()
    app.click("lift")
    while getattr(app.session.scene(), "exposed", ())[-1:] == () or (
        app.session.scene().exposed[-1].author != "Carla"
    ):
        app.press(Key.Key_Right)
    assert "No engañó a nadie" in app.everything_told()
