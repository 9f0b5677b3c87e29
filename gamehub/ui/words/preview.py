"""What was read, shown before anything is saved."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from gamehub.model.refusals import Refusal
from gamehub.model.storage.tables.lists import WordList
from gamehub.model.words.entry import Entry
from gamehub.model.words.reading import HINT_COLUMN, WORD_COLUMN, Skipped
from gamehub.text import explain, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import Answer, Dialog, Message
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.row_list import CAPTION, MARGIN, ROW, RowLayout, RowList, RowTools
from gamehub.ui.kit.theme import PLAIN
from gamehub.ui.kit.work import Report, in_background
from gamehub.ui.shell.app import App
from gamehub.ui.words.counts import counted
from gamehub.ui.words.entry_form import EntryForm, letters_for
from gamehub.ui.words.guesses import Guesses, has_choices
from gamehub.ui.words.puzzle_fields import ENTRY_COLUMNS, entry_texts
from gamehub.ui.words.reader import Reader, Source
from gamehub.ui.words.review import Review

# Is given the list, whose `size` is how many words it gained.
Saved = Callable[[WordList], object]

_NAME = "lists.name"
_LEFT_OUT_IN_VIEW = 3
_NOTE = 44
_STEP = 1000


def preview(app: App, source: Source, saved: Saved, into: WordList | None = None) -> None:
    """Reads the source, to be added `into` a list or else to become a new one."""
    reader = Reader(app, source, app.store.lists.keys(into.id) if into else set())
    reader.read_and_ask(lambda review: app.open_dialog(Preview(app, reader, review, saved, into)))


def _left_out_texts(row: Skipped) -> tuple[str, str]:
    key = "lists.sheet_row" if row.sheet else "lists.row"
    text = tr(key, sheet=row.sheet, row=row.row, text=row.text) if row.row else row.text
    return text, explain(row.why)


def _paced(entries: Sequence[Entry], report: Report) -> Iterator[Entry]:
    for first in range(0, len(entries), _STEP):
        report(first, len(entries))
        yield from entries[first : first + _STEP]


class Preview(Dialog):
    app: App

    def __init__(
        self,
        app: App,
        reader: Reader,
        review: Review,
        saved: Saved,
        into: WordList | None,
    ) -> None:
        super().__init__(app)
        self._reader, self._review, self._saved, self._target = reader, review, saved, into
        self._problem = self._suggested = ""
        columns = RowLayout(
            lambda entry: entry_texts(entry, self._review.notation), ENTRY_COLUMNS, grow=True
        )
        self._words = RowList(self, columns, RowTools.EDIT)
        self._words.opened.connect(self._edit)
        self._words.removed.connect(self._drop)
        self._left_out = RowList(
            self, RowLayout(_left_out_texts, (0, 0.48), grow=True), RowTools.ADD
        )
        self._left_out.opened.connect(self._bring_back)

    def build(self) -> None:
        title = "lists.review" if self._review.entries else "lists.nothing_new"
        body = self.frame(tr(title), 1160, 572)
        area, foot = body.band(-6, 512), body.band(518, 54)
        self._area = area
        row = area.part(0, 770).band(0, 48)
        with self.when(lambda: self._target):
            self.label(
                row,
                tr("lists.adding_to", name=self._target.name if self._target else ""),
                align=LEFT,
            )
        with self.when(lambda: not self._target):
            self.label(row.part(0, 190), tr(_NAME), align=LEFT)
            self._name = self.field(row.part(196), _NAME, self._save, 20)
        with self.when(self._guessed):
            self.label(
                lambda: self._main().band(50, _NOTE),
                self._guessed,
                16,
                lambda: "wrong" if self._review.reading.doubts else "action",
                PLAIN,
                LEFT,
                "guessed",
            )
        self._row_lists()
        with self.when(lambda: has_choices(self._review.reading)):
            Guesses(self, area.part(786), lambda: self._review.reading, self._answer)
        self.problem(foot.part(0, 620), lambda: self._problem, LEFT)
        self.button(foot.part(640, 200), "common.cancel", self.back)
        self.button(
            foot.part(850),
            "common.save",
            self._save,
            lambda: counted("lists.save", len(self._review.entries)),
            kind="main",
            enabled=lambda: bool(self._review.entries),
        )
        self._take(self._review)

    def _main(self) -> Box:
        return self._area.part(0, 770) if has_choices(self._review.reading) else self._area

    def _guessed(self) -> str:
        """What is still in doubt, or else what was guessed."""
        reading = self._review.reading
        if reading.doubts:
            return tr(reading.doubts[0].text, **reading.doubts[0].details)
        return " · ".join(tr(guess.text, **guess.details).rstrip(".") for guess in reading.guesses)

    def _row_lists(self) -> None:
        def area() -> Box:
            top = 52 + (_NOTE if self._guessed() else 0)
            return self._main().band(top, self._area.h - top)

        def lower() -> float:
            rows = min(len(self._review.left_out), _LEFT_OUT_IN_VIEW)
            if not self._review.entries:
                return area().h
            return CAPTION + rows * ROW + 2 * MARGIN if rows else 0

        def words() -> str:
            return counted("lists.words", len(self._review.entries))

        def left_out() -> str:
            return counted("lists.skipped", len(self._review.left_out))

        with self.when(lambda: self._review.entries):
            captions = words, tr("lists.words_beside")
            self._words.put(
                lambda: area().band(0, area().h - lower()), "lists.words", words, captions
            )
        with self.when(lambda: self._review.left_out):
            self._left_out.put(
                lambda: area().band(area().h - lower(), lower()),
                "lists.skipped",
                left_out,
                (left_out, tr("lists.skipped_beside")),
            )

    def _take(self, review: Review) -> None:
        self._review = review
        if self._name.text() == self._suggested:
            wish = review.reading.title or tr("lists.default_name")
            self._suggested = self.app.store.lists.free_name(wish)
            self._name.setText(self._suggested)
            self._name.selectAll()
        self._show()

    def _show(self, at: int | None = None) -> None:
        self._problem = ""
        self._words.show_rows(self._review.entries, at)
        self._left_out.show_rows(self._review.left_out)

    def _confirm_if_changed(self, body: str, label: str, action: Callable[[], object]) -> None:
        """Asks first, if it would lose changes that the user has made to the rows."""
        if not self._review.changed:
            action()
            return
        answers = Answer("lists.keep_reviewing", kind="main"), Answer(label, action, "danger")
        self.app.open_dialog(Message(self.app, tr("lists.lose_changes"), tr(body), *answers))

    def back(self) -> None:
        self._confirm_if_changed("lists.leave_body", "lists.leave_unsaved", self.dismiss)

    # Reading it another way

    def _answer(self, answers: Mapping[str, str]) -> None:
        same_rows = HINT_COLUMN in answers

        def taken(review: Review) -> None:
            if same_rows:
                review.redo(self._review, swapped=WORD_COLUMN in answers)
            self._take(review)
            self.sync()

        read = partial(self._reader.read, answers, taken)
        if same_rows:
            read()
        else:
            self._confirm_if_changed("lists.reread_body", "lists.reread", read)

    # Mending rows

    def _form(
        self,
        entry: Entry,
        change: Callable[[Entry], object],
        remove: Callable[[], object] | None = None,
    ) -> None:
        letters = letters_for(entry.word for entry in self._review.entries)
        self.app.open_dialog(
            EntryForm(self.app, entry, letters, change, remove, self._review.notation)
        )

    def _edit(self, row: int) -> None:
        def change(typed: Entry) -> None:
            self._review.change(row, typed)
            self._show(row)

        self._form(self._review.entries[row], change, partial(self._drop, row))

    def _drop(self, row: int) -> None:
        self._review.drop(row)
        self._show(row)
        self.sync()

    def _bring_back(self, row: int) -> None:
        def add(typed: Entry) -> None:
            self._review.bring_back(row, typed)
            self._show(len(self._review.entries))

        left_out = self._review.left_out[row]
        self._form(left_out.entry or Entry(left_out.text), add)

    def _save(self) -> None:
        store, entries, into = self.app.store, self._review.entries, self._target
        name = self._name.text()

        def work(report: Report) -> WordList:
            with store.for_worker() as own, own.database.transaction():
                made = into or own.lists.get(own.lists.create(name))
                if self._review.articles_guessed:
                    own.lists.guess_articles(made.id, True)
                return made._replace(size=own.lists.add(made.id, _paced(entries, report)))

        def done(made: WordList) -> None:
            self.dismiss(partial(self._saved, made))

        def refused(why: Refusal) -> None:
            self._problem = explain(why)
            self.sync(self._name)

        if entries:
            in_background(self.app, tr("lists.saving"), work, done, refused)
