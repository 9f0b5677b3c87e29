"""Plays the real window, in each language, to make the pictures in docs/pictures.

.venv/bin/python -m tests.screenshots

The animation is put together by `img2webp`, of Debian's package `webp`.
"""

import os
import subprocess
import tempfile
from itertools import chain
from math import ceil
from pathlib import Path

from PySide6.QtWidgets import QApplication

from gamehub.model.engine.match import Match
from gamehub.model.subtexto.moves import Deal
from gamehub.model.words.entry import Entry
from gamehub.session.subtexto.scenes import RevealingDecoy, RevealingPair
from gamehub.text import LANGUAGES
from gamehub.ui.shell.launch import prepare
from tests import lessons
from tests.classroom import PUPILS
from tests.ui import playing as play
from tests.ui.ahorcado.together import open_lesson, some_guess
from tests.ui.driver import Driver

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
SIZE, QUALITY = (960, 540), 80
FILM_LANGUAGE, FRAMES_A_SECOND, READING_SECONDS = "en", 12, 1.2

CLASS = (*PUPILS[:15], "Pau", "Rut", "Saúl", "Tere", "Uri", "Vera", "Xime", "Yago", "Zoe")
CLASS += ("Alba", "Biel", "Cora", "Dani")
HINTS = {"es": "un animal que vive en casa", "en": "pet"}
# A secret, its hint and the letters that are asked.
SECRETS = {
    "es": ("Canción de cuna", "se canta bajito, de noche", "tmcrpoa"),
    "en": ("Shooting star", "make a wish when you see one", "emtcpoa"),
}
# Each player's word in each language, drawing and vote. Ana deals, and Carla's drawing is B.
ROUND = {
    "Ana": ({"es": "avión", "en": "plane"}, "suitcase", "B"),
    "Beto": ({"es": "pueblo", "en": "village"}, "house", "A"),
    "Carla": ({"es": "avión", "en": "plane"}, "cloud", "B"),
    "Diego": ({"es": "tren", "en": "train"}, "clock", "E"),
    "Elena": ({"es": "abeja", "en": "bee"}, "flower", "B"),
    "Fito": ({"es": "playa", "en": "beach"}, "wave", "A"),
}
LAYOUT = ("Fito", "Carla", "Beto", "Elena", "Diego")


def ahorcado(app):
    play.seat(app, "ahorcado", play.NAMES[:4], "variant:group")
    yield "setup"
    secret, hint, letters = SECRETS[app.language]
    app.click("setup.start")
    play.set_secret(app, secret, hint)
    app.type(letters)
    app.top.animation_clock.seek(9)
    yield "ahorcado"


def subtexto(app):
    """Stops at the first beat of the reveal."""
    match = Match.begin(app.store, "subtexto", tuple(ROUND), {"rounds": 1})
    match.play(Deal({name: word[app.language] for name, (word, _, _) in ROUND.items()}, LAYOUT))
    app.window.go.open_match(match.number)
    for _, drawing, _ in ROUND.values():
        app.click("lift")
        play.trace(app, drawing)
        play.hand_in(app)
    app.click("lift")
    yield "subtexto"
    app.click("subtexto.to_votes")
    play.all_vote(app, lambda name: ROUND[name][2])
    app.click("lift")


def a_class(app):
    app.window.go_home()
    open_lesson(app, CLASS, entries=[Entry("la mascota", HINTS[app.language])], seconds=60)
    some_guess(app, 0.25)
    app.wait(27)
    app.top.motion.seek(9)
    app.window.sync()
    yield "class"
    words = lessons.new_list(app.store, lessons.FAMILY)
    app.window.go.open_match(lessons.by_chance(app.store, CLASS, words))
    app.click("teacher.report", "lift")
    yield "report"


def reveal(app):
    """Gives the seconds that each frame stays: the votes, the word, one decoy and the pair."""
    while True:
        scene, view = app.top.scene, app.top.view
        is_last = isinstance(scene, RevealingPair)
        is_the_decoy = isinstance(scene, RevealingDecoy) and scene.exposed[-1].author == "Fito"
        if scene.step <= 2 or is_the_decoy or is_last:
            for frame in range(ceil(view.length * FRAMES_A_SECOND)):
                view.seek(frame / FRAMES_A_SECOND)
                yield 1 / FRAMES_A_SECOND
            view.finish()
            yield READING_SECONDS
        if is_last:
            return
        app.click("next")


def photograph(app, scenes):
    folder = PICTURES / app.language
    folder.mkdir(parents=True, exist_ok=True)
    for name in scenes:
        assert app.window.grab().save(str(folder / f"{name}.webp"), quality=QUALITY)


def film(app, frames, path):
    with tempfile.TemporaryDirectory() as scratch:
        stills = []
        for number, seconds in enumerate(frames):
            frame = f"{scratch}/{number}.ppm"
            assert app.window.grab().save(frame)
            stills.append(("-d", str(round(1000 * seconds)), frame))
        # The loop opens on its last frame, for viewers that show only the first.
        looped = chain(stills[-1], *stills[:-1])
        options = "-min_size", "-lossy", "-q", str(QUALITY)
        subprocess.run(["img2webp", *options, *looped, "-o", path], check=True)


def make_pictures(language):
    with tempfile.TemporaryDirectory() as scratch:
        app = Driver(Path(scratch), language, SIZE)
        photograph(app, ahorcado(app))
        photograph(app, subtexto(app))
        if language == FILM_LANGUAGE:
            film(app, reveal(app), PICTURES / language / "reveal.webp")
        photograph(app, a_class(app))
        app.close()


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    prepare(QApplication([]))
    for code in LANGUAGES:
        make_pictures(code)
