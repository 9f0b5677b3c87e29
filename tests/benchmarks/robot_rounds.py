"""Sheets for a blind judge of the robots' drawings, and the marking of that judge's answers.

    python tests/benchmarks/robot_rounds.py rounds FOLDER --level 1 --count 100 --seed 1
    python tests/benchmarks/robot_rounds.py pictures FOLDER --seed 1
    python tests/benchmarks/robot_rounds.py score FOLDER-answers.json JUDGED.txt

FOLDER gets only what the judge may see, and the answers go beside it. JUDGED.txt has a line for
each number: `12 B` for a round, or `12 hot air balloon` for a picture. A picture's name counts
only if it is the file's, so read the list of misses for synonyms.
"""

import argparse
import json
import os
import re
import sys
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[2]))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QImage, QPainter

from gamehub.model.engine.match import Match
from gamehub.model.engine.moves import Void
from gamehub.model.ink import pictures
from gamehub.model.storage.store import Store
from gamehub.model.subtexto.robots.deck import RobotDeck
from gamehub.model.subtexto.robots.hands import HANDS
from gamehub.model.subtexto.robots.options import LEVELS, ROUNDS
from gamehub.model.words.supply import CHANCE
from gamehub.ui.ink.render import paint_drawing

W, H, CAPTION, GAP = 300, 225, 30, 10
ROUNDS_TO_A_SHEET = 5
PICTURES_ACROSS, PICTURES_DOWN = 6, 5


def save_sheets(folder, rows, rows_to_a_sheet):
    """Each row is a list of (caption, drawing)."""
    folder.mkdir(parents=True)
    font = QFont()
    font.setPixelSize(22)
    font.setBold(True)
    for number, first in enumerate(range(0, len(rows), rows_to_a_sheet), 1):
        shown = rows[first : first + rows_to_a_sheet]
        size = max(map(len, shown)) * (W + GAP) + GAP, len(shown) * (H + CAPTION + GAP) + GAP
        image = QImage(*size, QImage.Format.Format_RGB32)
        image.fill(QColor("#DDDDDD"))
        with QPainter(image) as painter:
            painter.setFont(font)
            for down, row in enumerate(shown):
                for across, (caption, drawing) in enumerate(row):
                    x, y = GAP + across * (W + GAP), GAP + down * (H + CAPTION + GAP)
                    painter.drawText(
                        QRectF(x, y, W, CAPTION), Qt.AlignmentFlag.AlignCenter, caption
                    )
                    painter.fillRect(sheet := QRectF(x, y + CAPTION, W, H), QColor("white"))
                    paint_drawing(painter, drawing, sheet)
        image.save(str(folder / f"{number:02}.png"))


def save_answers(folder, answers):
    path = folder.with_name(f"{folder.name}-answers.json")
    path.write_text(json.dumps(answers, ensure_ascii=False, indent=1), encoding="utf-8")
    print(f"For the judge: {folder}\nNot for the judge: {path}")


def rounds(call):
    """Deals match after match to one player, as the app does."""
    CHANCE.seed(call.seed)
    store, rows, answers = Store(Path()), [], {}
    for number in range(1, call.count + 1):
        if number % ROUNDS == 1:
            match = Match.begin(store, "subtexto", ("Ana",), {"robots": True, "level": call.level})
        deck = match.word_supply(RobotDeck, call.language)
        match.play(deal := deck.deal(call.level, match.state.pictures, alone=True))
        now = match.state.open
        lettered = [(f"{number} {letter}", clue.drawing) for letter, clue in now.lettered.items()]
        rows.append([(f"Round {number}: dealer", deal.dealer.drawing), *lettered])
        clues = {"dealer": deal.dealer, **now.lettered}
        told = {letter: f"{clue.picture} for {clue.word}" for letter, clue in clues.items()}
        answers[number] = {"answer": now.partner_letter, **told}
        match.play(Void())
    save_sheets(call.folder, rows, ROUNDS_TO_A_SHEET)
    save_answers(call.folder, answers)


def every_picture(call):
    """In a shuffled order, since the alphabet would help."""
    chance = Random(call.seed)
    names = call.only or pictures.names()
    numbered = dict(enumerate(chance.sample(names, len(names)), 1))
    hands = list(HANDS.values())
    cells = [(str(n), chance.choice(hands).draw(name, chance)) for n, name in numbered.items()]
    rows = [cells[at : at + PICTURES_ACROSS] for at in range(0, len(cells), PICTURES_ACROSS)]
    save_sheets(call.folder, rows, PICTURES_DOWN)
    save_answers(call.folder, {number: {"answer": name} for number, name in numbered.items()})


def score(call):
    def plain(text):
        return re.sub(r"[\W_]", "", text.casefold())

    answers = json.loads(call.answers.read_text(encoding="utf-8"))
    lines = call.judged.read_text(encoding="utf-8")
    said = dict(re.findall(r"^(\d+)[.:)]?[ \t]+(.+)$", lines, re.MULTILINE))
    missed = [n for n, known in answers.items() if plain(said.get(n, "")) != plain(known["answer"])]
    for number in missed:
        print(f"{number}: said {said.get(number, 'nothing')}; {answers[number]}")
    right = len(answers) - len(missed)
    print(f"{right} of {len(answers)} right: {right / len(answers):.0%}")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    commands = parser.add_subparsers(required=True)
    by_round, by_picture, marking = map(commands.add_parser, ("rounds", "pictures", "score"))
    for command, run in ((by_round, rounds), (by_picture, every_picture)):
        command.add_argument("folder", type=Path)
        command.add_argument("--seed", type=int, default=1)
        command.set_defaults(run=run)
    by_round.add_argument("--level", type=int, choices=LEVELS, default=1)
    by_round.add_argument("--count", type=int, default=100)
    by_round.add_argument("--language", default="es")
    by_picture.add_argument("--only", nargs="+", metavar="NAME")
    marking.add_argument("answers", type=Path)
    marking.add_argument("judged", type=Path)
    marking.set_defaults(run=score)
    call = parser.parse_args()
    _application = QGuiApplication([])
    call.run(call)


if __name__ == "__main__":
    main()
