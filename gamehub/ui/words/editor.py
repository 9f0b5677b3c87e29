"""One list: its words, and adding, changing and finding them. Each change is saved at once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from gamehub.model.refusals import Refusal
from gamehub.model.storage.tables.lists import WordList, entry_of
from gamehub.model.words.characters import tidy
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import SECRET_LIMIT
from gamehub.model.words.reading import MAX_FILE_BYTES
from gamehub.text import explain, tr
from gamehub.ui.games import lessons
from gamehub.ui.kit.box import BODY, FOOT, Box
from gamehub.ui.kit.dialog import Answer, Message
from gamehub.ui.kit.letter_keys import letter_keys
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.row_list import RowLayout, RowList, RowTools
from gamehub.ui.kit.widgets import Action
from gamehub.ui.shell.app import App, Page
from gamehub.ui.words.counts import counted
from gamehub.ui.words.entry_form import HINT, WORD, EntryFields, EntryForm, letters_for
from gamehub.ui.words.exchange import Intake, PastedLists, is_several
from gamehub.ui.words.listing import Listing
from gamehub.ui.words.progress import place_progress, progress_of
from gamehub.ui.words.puzzle_fields import ENTRY_COLUMNS, entry_texts
from gamehub.ui.words.ways_out import place_ways_out

_SEARCH, _WORDS = "lists.search", "lists.words"
_SIDE_WIDTH = 420
_KEY_WIDTH = 52


def _with_hint_apart(typed: Entry) -> Entry:
    """Splits `word: hint`, where it was all typed in the word's field."""
    word, _, hint = typed.word.partition(": ")
    return Entry(word, hint) if hint.strip() and not typed.hint.strip() else typed


class Editor(Page):
    def __init__(self, app: App, own: WordList, back: Action) -> None:
        super().__init__(app)
        self._own, self._back = own, back
        self._listing = Listing(app.store.lists, own.id)
        self._intake = Intake(app, self._imported, own)
        self._refusal: Refusal | None = None
        self._news: Callable[[], str] = str
        self._deleted: Entry | None = None
        columns = RowLayout(self._row_texts, ENTRY_COLUMNS, grow=True)
        self._rows = RowList(self, columns, RowTools.EDIT)
        self._rows.opened.connect(self._edit)
        self._rows.removed.connect(self._remove)
        self._progress = progress_of(app, own.id)
        self._show()

    def _row_texts(self, place: int) -> tuple[str, str, str]:
        return entry_texts(entry_of(self._listing.texts[place]), self._listing.notation)

    def _show(self, at: int | None = None) -> None:
        self._rows.show_rows(self._listing.shown, at)

    def take_file(self, path: Path) -> bool:
        self._intake.file(path)
        return True

    def build(self) -> None:
        def filled() -> bool:
            return bool(self._listing.texts)

        self._learn_letters()
        self._typing_row(BODY.band(-2, 54))
        letter_keys(self, self._under_the_word, lambda: self._letters, self._fields.in_use)
        self._status(BODY.band(104, 44).part(0, 600))
        self._articles_switch(BODY.band(104, 44).part(610, 276))
        with self.when(filled):
            box = BODY.band(104, 44).part(-320)
            self._search = self.field(box, _SEARCH, self._to_rows, 18, says(_SEARCH))
            self._search.textChanged.connect(self._searched)
        self._row_lists(BODY.band(156, BODY.h - 156))
        paste, pick = FOOT.part(0, 370).grid(2, 1, 8)
        self.button(paste, "lists.paste", self._intake.paste, size=18)
        self.button(pick, "lists.pick", self._intake.pick_file, size=18)
        place_ways_out(self, FOOT.part(400, 556), self._own, filled)
        play = partial(self._leave, partial(self.app.go.play_list, self._own.id))
        self.button(FOOT.part(-230), "lists.play_list", play, kind="right", enabled=filled)
        self.top_bar(
            self._own.name, corner=lambda: counted("lists.words", len(self._listing.texts))
        )

    def _under_the_word(self) -> Box:
        return BODY.band(58, 40).part(0, min(BODY.w, _KEY_WIDTH * len(self._letters)))

    def _learn_letters(self) -> None:
        self._letters = letters_for(texts[0] for texts in self._listing.texts)

    def _typing_row(self, row: Box) -> None:
        word = self.field(row.part(0, 420), WORD, self._add, hint=says("lists.word_or_phrase"))
        PastedLists(word, self._intake)
        # The field's own menu can paste a whole list too, which must not be cut short.
        word.setMaxLength(MAX_FILE_BYTES + 1)
        word.textEdited.connect(self._word_edited)
        hint = self.field(row.part(430, 586), HINT, self._add, hint=says("lists.optional_hint"))
        self._fields = EntryFields(word, hint)
        self.button(row.part(-190), "lists.add", self._add, kind="main")

    def _status(self, row: Box) -> None:
        self.problem(row, lambda: explain(self._refusal) if self._refusal else "", LEFT)
        with self.when(lambda: self._deleted):
            self.button(row.part(0, 150), "lists.undo", self._restore, size=18)
        with self.when(lambda: self._news()):
            news = self.announced(lambda: self._news())
            self.label(
                lambda: row.part(164 if self._deleted else 0),
                news,
                18,
                "soft",
                align=LEFT,
                name="news",
            )

    def _articles_switch(self, box: Box) -> None:
        def guessed() -> bool:
            return self._listing.notation.articles_guessed

        def switched() -> None:
            self._rows.texts_changed()
            self._report(says("lists.articles_guessed" if guessed() else "lists.articles_shown"))

        def switch() -> None:
            self.app.attempt(partial(self._listing.guess_articles, not guessed()), switched)

        with self.when(lambda: guessed() or self._listing.notation.has_articles):
            self.button(box, "lists.guess_articles", switch, size=17, chosen=guessed)

    def _row_lists(self, area: Box) -> None:
        words = area.part(0, area.w - _SIDE_WIDTH - 16) if self._progress else area
        self._rows.put(words, _WORDS, says("lists.table"))
        with self.when(lambda: not self._listing.shown):
            blank = says(lambda: "lists.no_match" if self._listing.texts else "lists.no_words")
            self.note(words.centred(720, 120), blank, 21)
        if self._progress:
            side = area.part(-_SIDE_WIDTH)
            place_progress(self, side, self._progress, self._play_only, self._open_class_report)

    def _play_only(self, words: tuple[str, ...]) -> None:
        self._leave(partial(self.app.go.play_list, self._own.id, words))

    def _open_class_report(self, number: int) -> None:
        app, own, back = self.app, self._own, self._back

        def come_back() -> None:
            app.show_screen(Editor(app, own, back))

        self._leave(partial(lessons().open_report, app, number, come_back))

    def _report(
        self, news: Callable[[], str], focus: QWidget | None = None, deleted: Entry | None = None
    ) -> None:
        self._refusal, self._news, self._deleted = None, news, deleted
        self.sync(focus)

    def _refused(self, why: Refusal) -> None:
        self._refusal, self._news, self._deleted = why, str, None
        self.sync(self._fields.at_fault(why))

    def back(self) -> None:
        self._leave(self._back)

    def _leave(self, way: Action) -> None:
        word = tidy(self._fields.word.text())
        if not word:
            way()
            return
        body = tr("lists.not_added_body", word=word[:SECRET_LIMIT])
        answers = Answer("lists.leave", way), Answer("lists.add", partial(self._add, way), "main")
        self.app.open_dialog(Message(self.app, tr("lists.not_added"), body, *answers))

    # Finding

    def _searched(self, text: str) -> None:
        self._listing.search(text)
        self._show()
        self.sync()

    def _to_rows(self) -> None:
        if self._listing.shown:
            self._show(0)
            self._rows.setFocus()

    # Changing

    def _add(self, then: Action | None = None) -> None:
        fields = self._fields
        if is_several(fields.word.text()) and not fields.hint.text().strip():
            self._intake._replace(saved=self._typed_in).text(fields.word.text())
            return

        def change() -> None:
            self._listing.add(_with_hint_apart(fields.typed()))
            fields.show(Entry(""))

        self.app.attempt(change, then or self._added, self._refused)

    def _restore(self) -> None:
        if self._deleted:
            self.app.attempt(partial(self._listing.add, self._deleted), self._added, self._refused)

    def _added(self) -> None:
        self._show_newest(says("lists.added", word=self._listing.entry(-1).word))

    def _show_newest(self, news: Callable[[], str]) -> None:
        self._search.clear()
        self._learn_letters()
        self._show(len(self._listing.shown))
        self._report(news, self._fields.word)

    def _edit(self, row: int) -> None:
        def change(typed: Entry) -> None:
            self._listing.change(row, typed)
            self._show(row)
            self._refusal, self._news, self._deleted = None, str, None

        entry, remove = self._listing.entry(row), partial(self._remove, row)
        form = EntryForm(self.app, entry, self._letters, change, remove, self._listing.notation)
        self.app.open_dialog(form)

    def _remove(self, row: int) -> None:
        entry = self._listing.entry(row)

        def removed() -> None:
            self._show(row)
            focus = None if self._listing.shown else self._fields.word
            self._report(says("lists.removed", word=entry.word), focus, entry)

        self.app.attempt(partial(self._listing.remove, row), removed)

    def _word_edited(self, text: str) -> None:
        if len(text.strip().splitlines()) > 1:
            self._fields.word.clear()
            self._intake.text(text)

    def _typed_in(self, gained: WordList) -> None:
        self._fields.word.clear()
        self._imported(gained)

    def _imported(self, gained: WordList) -> None:
        self._listing.reload()
        self._show_newest(partial(counted, "lists.gained", gained.size))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._intake.paste()
        elif event.matches(QKeySequence.StandardKey.Find):
            self.sync(self._search)
        elif event.matches(QKeySequence.StandardKey.Undo):
            self._restore()
        else:
            super().keyPressEvent(event)
