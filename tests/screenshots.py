"""Plays the real window to make the pictures in docs/pictures.

.venv/bin/python -m tests.screenshots
"""

import os
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from gamehub.model.engine.match import Match
from gamehub.model.subtexto.moves import Deal
from gamehub.session.subtexto.scenes import RevealingDecoy, RevealingPair
from gamehub.ui.shell.launch import prepare
from tests.classroom import PUPILS, UNIT
from tests.ui import playing as play
from tests.ui.ahorcado.together import open_lesson, some_guess
from tests.ui.driver import Driver

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
CLASSMATES = [
    "Pau",
    "Rut",
    "Saúl",
    "Tere",
    "Uri",
    "Vera",
    "Xime",
    "Yago",
    "Zoe",
    "Alba",
    "Biel",
    "Cora",
    "Dani",
]
# Each player's word, drawing and vote.
ROUND = {
    "Ana": ("avión", "suitcase", "B"),
    "Beto": ("pueblo", "house", "A"),
    "Carla": ("avión", "cloud", "B"),
    "Diego": ("tren", "clock", "E"),
    "Elena": ("abeja", "flower", "B"),
    "Fito": ("playa", "wave", "A"),
}


def scenes(app):
    open_lesson(app, (*PUPILS[:15], *CLASSMATES), entries=UNIT[:1], seconds=60)
    some_guess(app, 0.25)
    app.wait(27)
    app.top.motion.seek(9)
    app.window.sync()
    yield "class"
    app.window.go_home()
    app.store.circles.choose(app.store.circles.create("Casa"))
    play.start(app, "ahorcado", play.NAMES[:4], "variant:group")
    play.set_secret(app, "Canción de cuna", "se canta bajito, de noche")
    app.type("tmcrpoa")
    app.top.animation_clock.seek(9)
    yield "ahorcado"
    match = Match.begin(app.store, "subtexto", tuple(ROUND), {"rounds": 1})
    words = {name: word for name, (word, _, _) in ROUND.items()}
    match.play(Deal(words, ("Fito", "Carla", "Beto", "Elena", "Diego")))
    app.window.go.open_match(match.number)
    for _, drawing, _ in ROUND.values():
        app.click("lift")
        play.trace(app, drawing)
        play.hand_in(app)
    app.click("lift", "subtexto.to_votes")
    play.all_vote(app, lambda name: ROUND[name][2])
    app.click("lift")
    while not isinstance(scene := app.top.scene, RevealingPair):
        if isinstance(scene, RevealingDecoy) and scene.exposed[-1].author == "Fito":
            app.top.view.finish()
            yield "reveal"
        app.click("next")
    app.click("next", "next")
    app.top.view.seek(3.6)
    yield "podium"


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    prepare(QApplication([]))
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        driver = Driver(Path(scratch), size=(1280, 720))
        for name in scenes(driver):
            driver.window.grab().save(str(PICTURES / f"{name}.png"))
        driver.close()
