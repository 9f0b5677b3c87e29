"""The fields for a word and its hint, and the dialog that changes one entry."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import islice

from PySide6.QtWidgets import QLineEdit

from gamehub.model.refusals import Illegal, Refusal
from gamehub.model.words import alphabets
from gamehub.model.words.entry import Entry
from gamehub.model.words.notation import Notation, checked_entry
from gamehub.text import explain, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import Dialog
from gamehub.ui.kit.letter_keys import beyond_ascii, letter_keys
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.widgets import Action
from gamehub.ui.words import puzzle_fields
from gamehub.ui.words.puzzle_fields import PuzzleFields

WORD, HINT, TOPIC = "lists.word", "lists.hint", "lists.topic"
_SPANISH = "ñáéíóúü"
_SAMPLE = 500
_MOST_LETTERS = 36


def letters_for(words: Iterable[str]) -> str:
    """The letters of a list's alphabet and words that a plain keyboard lacks."""
    sample = list(islice(words, _SAMPLE))
    text = " ".join(sample).lower()
    script = alphabets.script_of(text) or alphabets.Script.LATIN
    own = beyond_ascii(alphabets.for_list(sample, script)).lower()
    used = sorted({c for c in text if not c.isascii() and alphabets.script_of(c) is script})
    first = _SPANISH if script is alphabets.Script.LATIN else ""
    letters = (c for c in dict.fromkeys([*first, *own, *used]) if c.isalpha() and not c.isascii())
    return "".join(islice(letters, _MOST_LETTERS))


class EntryFields:
    def __init__(self, word: QLineEdit, hint: QLineEdit) -> None:
        self.word, self.hint = word, hint

    def typed(self) -> Entry:
        if not self.word.text().strip():
            raise Illegal("lists.word_missing")
        return Entry(self.word.text(), self.hint.text())

    def show(self, entry: Entry) -> None:
        self.word.setText(entry.word)
        self.hint.setText(entry.hint)

    def in_use(self) -> QLineEdit:
        return self.hint if self.hint.hasFocus() else self.word

    def at_fault(self, why: Refusal) -> QLineEdit:
        return self.hint if why.reason == "refusal.hint_too_long" else self.word


class EntryForm(Dialog):
    """Edits one entry, and stays open with the reason while `change` refuses it.

    It shows how the entry plays by the `notation` of its list.
    """

    def __init__(
        self,
        app: Shell,
        entry: Entry,
        letters: str,
        change: Callable[[Entry], object],
        remove: Action | None = None,
        notation: Notation | None = None,
    ) -> None:
        super().__init__(app)
        self._notation = notation or Notation([entry.word])
        self._entry, self._letters, self._problem = entry, letters, ""
        self._change, self._remove = change, remove

    def build(self) -> None:
        keys = 88 if len(self._letters) > 22 else 46
        title = tr("lists.edit" if self._remove else "lists.bring_back")
        body = self.frame(title, 1000, 418 + keys)
        first, second = body.stack(2, 54, 10)
        word = self._labelled(first.part(0, 620), WORD)
        hint = self._labelled(second, HINT)
        self._topic = self._labelled(first.part(640), TOPIC)
        self._fields = EntryFields(word, hint)
        self._fields.show(self._entry)
        self._topic.setText(self._entry.topic)
        letter_keys(self, body.band(126, keys), self._letters, self._in_use)
        plays = body.band(136 + keys, puzzle_fields.HEIGHT + 24)
        self.card(plays)
        self._puzzle = PuzzleFields(self, plays.inset(16, 10), word, self._notation, self._save)
        self._puzzle.show(self._entry.correction)
        word.textChanged.connect(self._follow_the_word)
        hint.textChanged.connect(lambda: self.sync())
        below = body.band(plays.bottom + 4 - body.y, 48)
        self.problem(below.part(0, 760), lambda: self._problem, LEFT)
        with self.when(lambda: not self._problem):
            self.note(below.part(0, 760), self._hint_with_gaps, align=LEFT)
        with self.when(self._puzzle.correction):
            self.button(
                below.part(-230).inset(0, 3), "lists.uncorrect", self._follow_the_word, size=17
            )
        *others, cancel, save = body.band(body.h - 54, 54).row(3 if self._remove else 2, 290)
        for box in others:
            self.button(box, "lists.remove", partial(self.dismiss, self._remove))
        self.button(cancel, "common.cancel", self.dismiss)
        self.button(save, "common.save", self._save, kind="main")

    def _labelled(self, row: Box, name: str) -> QLineEdit:
        self.label(row.part(0, 100), tr(name), align=LEFT)
        return self.field(row.part(100), name, self._save)

    def _in_use(self) -> QLineEdit:
        others = (self._topic, *self._puzzle.fields.values())
        return next((field for field in others if field.hasFocus()), self._fields.in_use())

    def _follow_the_word(self) -> None:
        self._puzzle.show()
        self._problem = ""
        self.sync()

    def _typed(self) -> Entry:
        entry = self._fields.typed()
        return entry._replace(topic=self._topic.text(), correction=self._puzzle.correction())

    def _hint_with_gaps(self) -> str:
        with suppress(Refusal):
            entry = checked_entry(self._typed())
            if (shown := self._notation.clues(entry)[0]) != entry.hint:
                return tr("lists.hint_with_gap", hint=shown)
        return ""

    def _save(self) -> None:
        done = partial(self.dismiss, self.app.sync)
        self.app.attempt(lambda: self._change(self._typed()), done, self._refused)

    def _refused(self, why: Refusal) -> None:
        self._problem = explain(why)
        too_long = why.reason == "refusal.topic_too_long"
        self.sync(self._topic if too_long else self._fields.at_fault(why))
