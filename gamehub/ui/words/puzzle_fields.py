"""How an entry will play: in a few words for a list's row, and in fields that can correct it."""

from PySide6.QtWidgets import QLineEdit

from gamehub.model.words.characters import tidy
from gamehub.model.words.entry import Entry, Puzzle
from gamehub.model.words.letters import SECRET_LIMIT
from gamehub.model.words.notation import Notation, implied
from gamehub.model.words.notation.gaps import barest
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.widgets import Action

BEFORE, SECRET, AFTER, ACCEPT = "lists.before", "lists.secret", "lists.after", "lists.accept"
ENTRY_COLUMNS = (0, 0.3, 0.58)
HEIGHT = 146


def _other_answers(word: str, puzzle: Puzzle) -> list[str]:
    obvious = (word, *implied(puzzle))
    return [answer for answer in puzzle.accept if answer not in obvious]


def entry_texts(entry: Entry, notation: Notation) -> tuple[str, str, str]:
    """An entry's row, for columns that start at ENTRY_COLUMNS."""
    clues = " · ".join(filter(None, (entry.hint, entry.topic)))
    return entry.word, clues, _how_it_plays(entry, notation)


def _how_it_plays(entry: Entry, notation: Notation) -> str:
    """What is guessed and what else solves it. Empty for an entry that plays as it is written."""
    puzzle = notation.puzzle(entry)
    if puzzle == Puzzle(entry.word):
        return ""
    others = ", ".join(a for a in _other_answers(entry.word, puzzle) if a in barest(puzzle))
    return tr("lists.plays_or" if others else "lists.plays", secret=puzzle.secret, others=others)


class PuzzleFields:
    """Follows the `word` field until it is typed in, which makes it a correction."""

    def __init__(
        self, stage: Stage, box: Box, word: QLineEdit, notation: Notation, entered: Action
    ) -> None:
        self._word, self._notation = word, notation
        top, below = box.band(0, 84), box.band(96, 50)
        columns = {
            BEFORE: top.part(0, 200),
            SECRET: top.part(210, box.w - 460),
            AFTER: top.part(-240),
        }
        self.fields: dict[str, QLineEdit] = {}
        for name, column in columns.items():
            stage.label(column.band(0, 32).part(8), tr(name), 18, align=LEFT)
            self.fields[name] = stage.field(column.band(34, 50), name, entered, 20)
        stage.label(below.part(8, 196), tr(ACCEPT), 18, align=LEFT)
        self.fields[ACCEPT] = stage.field(
            below.part(210), ACCEPT, entered, 20, tr("lists.accept_how")
        )
        for field in self.fields.values():
            field.textEdited.connect(lambda: stage.sync())

    def _texts(self, correction: Puzzle | None) -> list[str]:
        # Any longer, and it will be refused anyway.
        word = tidy(self._word.text())[:SECRET_LIMIT]
        puzzle = self._notation.puzzle(Entry(word, correction=correction))
        others = correction.accept if correction else _other_answers(word, puzzle)
        return [puzzle.before, puzzle.secret, puzzle.after, "; ".join(others)]

    def show(self, correction: Puzzle | None = None) -> None:
        for field, text in zip(self.fields.values(), self._texts(correction), strict=True):
            field.setText(text)
            field.setCursorPosition(0)

    def correction(self) -> Puzzle | None:
        texts = [tidy(field.text()) for field in self.fields.values()]
        if texts == self._texts(None):
            return None
        before, secret, after, others = texts
        return Puzzle(secret, before, after, tuple(filter(None, map(tidy, others.split(";")))))
