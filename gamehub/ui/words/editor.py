"""One list: its words, and adding, changing and finding them. Each change is saved at once."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

from gamehub.model.letters import SECRET_LIMIT, tidy
from gamehub.model.refusals import Refusal
from gamehub.model.storage.lists import WordList
from gamehub.model.words.entry import Entry
from gamehub.model.words.reading import MAX_FILE_BYTES
from gamehub.text import explain, tr
from gamehub.ui.kit.box import BODY, FOOT, Box
from gamehub.ui.kit.dialog import Answer, Message
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.widgets import Action
from gamehub.ui.words.counts import counted
from gamehub.ui.words.entry_form import HINT, WORD, EntryForm, field_at_fault, typed_entry
from gamehub.ui.words.exchange import Intake, copied_file, export
from gamehub.ui.words.listing import Listing
from gamehub.ui.words.table import Table

if TYPE_CHECKING:
    from gamehub.ui.window import Window

_SEARCH, _TABLE = "lists.search", "lists.words"


def _is_several(text: str) -> bool:
    """Lines, cells or an enumeration, for the preview to take apart. A saying has one comma."""
    text = text.strip()
    marks = text.count(",") + text.count(";")
    return len(text.splitlines()) > 1 or "\t" in text or marks > 1


def _with_hint_apart(typed: Entry) -> Entry:
    """For `word: hint`, typed all in the word's field."""
    word, _, hint = typed.word.partition(": ")
    return Entry(word, hint) if hint.strip() and not typed.hint.strip() else typed


class Editor(Screen):
    def __init__(self, app: Window, own: WordList, back: Action) -> None:
        super().__init__(app)
        self._own, self._back = own, back
        self._listing = Listing(app.store.lists, own.id)
        self.intake = Intake(app, self._imported, own)
        self._problem = self._news = ""
        self._deleted: Entry | None = None
        self._table = Table(self, lambda place: self._listing.pairs[place], tools=True)
        self._table.opened.connect(self._edit)
        self._table.removed.connect(self._remove)
        self._show()

    def _show(self, at: int | None = None) -> None:
        self._table.show_rows(self._listing.shown, at)

    def build(self) -> None:
        size = len(self._listing.pairs)
        self.label(BODY.band(-8, 36), tr("lists.type_a_word"), 22, align=LEFT)
        self._typing_row(BODY.band(32, 54))
        self._status(BODY.band(96, 44).part(0, 880))
        if size:
            search = self.field(
                BODY.band(96, 44).part(-320), _SEARCH, self._to_rows, 18, tr(_SEARCH)
            )
            search.textChanged.connect(self._searched)
        area = BODY.band(148, BODY.h - 148)
        self._table.put(area, _TABLE, tr("lists.table"))
        self._blank = self.note(area.centred(760, 120), self._blank_text(), 21)
        paste, pick, save = FOOT.part(0, 740).grid(3)
        self.button(paste, "lists.paste", self.intake.paste)
        self.button(pick, "lists.pick", self.intake.pick_file)
        self.button(save, "lists.export", partial(export, self.app, self._own), enabled=size > 0)
        self.note(FOOT.part(760), tr("lists.drop_here"), 17)
        self.top_bar(self._own.name, corner=counted("lists.words", size))
        self._table.setEnabled(size > 0)

    def _typing_row(self, row: Box) -> None:
        word = self.field(row.part(0, 420), WORD, self._add, hint=tr("lists.word_or_phrase"))
        word.installEventFilter(self)
        # The field's own menu can paste a whole list too, which must not be cut short.
        word.setMaxLength(MAX_FILE_BYTES + 1)
        word.textEdited.connect(self._word_edited)
        self.field(row.part(430, 586), HINT, self._add, hint=tr("lists.optional_hint"))
        self.button(row.part(-190), "lists.add", self._add, kind="main")

    def _status(self, row: Box) -> None:
        self.problem(row, self._problem, LEFT)
        if self._deleted:
            self.button(
                row.part(0, 150), "lists.undo", partial(self._restore, self._deleted), size=18
            )
            row = row.part(164)
        if self._news:
            self.label(row, self._news, 18, "soft", align=LEFT, name="news")

    def _blank_text(self) -> str:
        if self._listing.shown:
            return ""
        return tr("lists.no_match" if self._listing.pairs else "lists.no_words")

    def _report(self, news: str, focus: str | None = None, deleted: Entry | None = None) -> None:
        self._problem, self._news, self._deleted = "", news, deleted
        self.app.announce(news)
        self.refresh(focus)

    def _refused(self, why: Refusal) -> None:
        self._problem, self._news, self._deleted = explain(why), "", None
        self.refresh(field_at_fault(why))

    def back(self) -> None:
        word = tidy(self.typed[WORD])
        if not word:
            self._back()
            return
        body = tr("lists.not_added_body", word=word[:SECRET_LIMIT])
        leave = Answer("lists.leave", self._back)
        add = Answer("lists.add", partial(self._add, self._back), "main")
        self.app.open_dialog(Message(self.app, tr("lists.not_added"), body, leave, add))

    # Finding

    def _searched(self, text: str) -> None:
        # No rebuild, which would move the cursor and break a dead key's accent.
        self._listing.search(text)
        self._show()
        self._blank.setText(self._blank_text())

    def _to_rows(self) -> None:
        if self._listing.shown:
            self._show(0)
            self._table.setFocus()

    # Changing

    def _add(self, then: Action | None = None) -> None:
        if _is_several(self.typed[WORD]) and not self.typed[HINT].strip():
            self.intake._replace(saved=self._typed_in).text(self.typed[WORD])
            return

        def change() -> None:
            self._listing.add(_with_hint_apart(typed_entry(self)))
            self.typed[WORD] = self.typed[HINT] = ""

        self.app.attempt(change, then or self._added, self._refused)

    def _restore(self, entry: Entry) -> None:
        self.app.attempt(partial(self._listing.add, entry), self._added, self._refused)

    def _added(self) -> None:
        self._show_newest(tr("lists.added", word=self._listing.entry(-1).word))

    def _show_newest(self, news: str) -> None:
        self.typed[_SEARCH] = ""
        self._show(len(self._listing.shown))
        self._report(news, WORD)

    def _edit(self, row: int) -> None:
        def change(typed: Entry) -> None:
            self._listing.change(row, typed)
            self._show(row)
            self._problem, self._news, self._deleted = "", "", None

        remove = partial(self._remove, row)
        self.app.open_dialog(EntryForm(self.app, self._listing.entry(row), change, remove))

    def _remove(self, row: int) -> None:
        entry = self._listing.entry(row)

        def removed() -> None:
            self._show(row)
            focus = None if self._listing.shown else WORD
            self._report(tr("lists.removed", word=entry.word), focus, entry)

        self.app.attempt(partial(self._listing.remove, row), removed)

    def _word_edited(self, text: str) -> None:
        if len(text.strip().splitlines()) > 1:
            self.typed[WORD] = ""
            self.refresh()
            self.intake.text(text)

    def _typed_in(self, gained: WordList) -> None:
        self.typed[WORD] = ""
        self._imported(gained)

    def _imported(self, gained: WordList) -> None:
        self._listing.reload()
        self._show_newest(counted("lists.gained", gained.size))

    # Keys

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.intake.paste()
        elif event.matches(QKeySequence.StandardKey.Find):
            self.refresh(_SEARCH)
        elif event.matches(QKeySequence.StandardKey.Undo) and self._deleted:
            self._restore(self._deleted)
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A whole list pasted into the word's field goes to the preview instead."""
        if (
            event.type() == QEvent.Type.KeyPress
            and isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.Paste)
            and (copied_file() or _is_several(QGuiApplication.clipboard().text()))
        ):
            self.intake.paste()
            return True
        return False
