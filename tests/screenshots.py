"""Plays the real window to make the pictures in docs/pictures.

.venv/bin/python -m tests.screenshots
"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from gamehub.model.match import Match
from gamehub.model.subtexto.moves import Deal
from gamehub.ui import routes
from gamehub.ui.kit import curtain
from gamehub.ui.launch import prepare
from tests.ui import playing as play
from tests.ui.driver import Driver

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
# Each player's word, drawing and vote.
ROUND = {
    "Ana": ("avión", "suitcase", "B"),
    "Beto": ("pueblo", "house", "A"),
    "Carla": ("avión", "plane-window", "B"),
    "Diego": ("tren", "clock", "E"),
    "Elena": ("abeja", "flower", "B"),
    "Fito": ("playa", "waves", "A"),
}


def scenes(app):
    play.start(app, "ahorcado", play.NAMES[:4], "variant:group")
    play.set_secret(app, "Canción de cuna", "se canta bajito, de noche")
    app.type("tmc")
    play.solve(app, "camión de caña")
    app.type("rpsoa")
    yield "ahorcado"
    match = Match.begin(app.store, "subtexto", tuple(ROUND), {})
    words = {name: word for name, (word, _, _) in ROUND.items()}
    match.play(Deal(words, ("Fito", "Carla", "Beto", "Elena", "Diego")))
    routes.open_match(app.window, match.number)
    for name, (_, drawing, _) in ROUND.items():
        app.click("lift")
        play.trace(app, drawing)
        if name == "Carla":
            with app.holding("word"):
                yield "drawing"
        play.hand_in(app)
    app.click("lift", "subtexto.to_votes")
    play.all_vote(app, lambda name: ROUND[name][2])
    app.click("lift", *["next"] * 4)
    yield "reveal"
    play.from_menu(app, "match.go_home")
    app.click_at(QPoint(5, 5))
    yield "home"


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    prepare(QApplication([]))
    curtain.GUARD_SECONDS = 0
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        driver = Driver(Path(scratch), size=(1280, 720))
        driver.window.set("less_motion", True)
        for scene in scenes(driver):
            driver.window.grab().save(str(PICTURES / f"{scene}.png"))
        driver.close()
