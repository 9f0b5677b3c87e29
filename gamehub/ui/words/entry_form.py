"""The fields for a word and its hint, and the dialog that changes one entry."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice

from PySide6.QtWidgets import QLineEdit

from gamehub.model.refusals import Illegal, Refusal
from gamehub.model.words import alphabets
from gamehub.model.words.entry import Entry
from gamehub.text import explain, tr
from gamehub.ui.kit.dialog import Dialog
from gamehub.ui.kit.letter_keys import beyond_ascii, letter_keys
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.widgets import Action

WORD, HINT = "lists.word", "lists.hint"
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
    """Edits one entry, and stays open with the reason while `change` refuses it."""

    def __init__(
        self,
        app: Shell,
        entry: Entry,
        letters: str,
        change: Callable[[Entry], object],
        remove: Action | None = None,
    ) -> None:
        super().__init__(app)
        self._entry, self._letters, self._problem = entry, letters, ""
        self._change, self._remove = change, remove

    def build(self) -> None:
        keys = 88 if len(self._letters) > 22 else 46
        body = self.frame(tr("lists.edit" if self._remove else "lists.bring_back"), 900, 246 + keys)
        fields = []
        for row, name in zip(body.stack(2, 56, 12), (WORD, HINT), strict=True):
            self.label(row.part(0, 100), tr(name), align=LEFT)
            fields.append(self.field(row.part(100), name, self._save))
        self._fields = EntryFields(*fields)
        self._fields.show(self._entry)
        letter_keys(self, body.band(136, keys), self._letters, self._fields.in_use)
        self.problem(body.band(140 + keys, 48), lambda: self._problem)
        *others, cancel, save = body.band(body.h - 54, 54).row(3 if self._remove else 2, 290)
        for box in others:
            self.button(box, "lists.remove", partial(self.dismiss, self._remove))
        self.button(cancel, "common.cancel", self.dismiss)
        self.button(save, "common.save", self._save, kind="main")

    def _save(self) -> None:
        done = partial(self.dismiss, self.app.sync)
        self.app.attempt(lambda: self._change(self._fields.typed()), done, self._refused)

    def _refused(self, why: Refusal) -> None:
        self._problem = explain(why)
        self.sync(self._fields.at_fault(why))
