"""Making a circle, or adding people to one, from names that are typed, pasted or in a file."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer

from gamehub.model.people.class_lists.cells import SUFFIXES, Rows, rows_of, sheets_in
from gamehub.model.people.class_lists.layout import Unclear
from gamehub.model.people.class_lists.reading import NameList, read_names
from gamehub.model.people.names import name_key
from gamehub.model.refusals import Malformed, Refusal
from gamehub.model.storage.tables.players import Players
from gamehub.model.storage.tables.rows import CircleRow
from gamehub.text import explain, isolated, tr
from gamehub.ui.circles.current import circle_title, switch_to
from gamehub.ui.circles.names_box import NamesBox
from gamehub.ui.circles.question import ListQuestion
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.chooser import ask_to_open
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT, TOP_LEFT, shortened
from gamehub.ui.kit.theme import PLAIN
from gamehub.ui.kit.work import Report, in_background, let_go_of_store
from gamehub.ui.shell.app import App, Page

_LEFT, _RIGHT = Box(120, 76, 500, 544), Box(660, 76, 500, 544)
_NAMED = 4
_NOTHING_READ = NameList([], [], [], [])


def reserved_names(app: App, own: CircleRow | None) -> list[str]:
    """What the other circles are called on the screen, where one may have no name of its own."""
    return [circle_title(circle) for circle in app.store.circles.all() if circle != own]


def _some(names: list[str]) -> str:
    shown = (isolated(shortened(name, 260, 19, PLAIN)) for name in names[:_NAMED])
    return ", ".join(shown) + " …" * (len(names) > _NAMED)


class CircleEditor(Page):
    """The box is the preview: what is read from a list is put there, one name to a line."""

    def __init__(self, app: App, circle: CircleRow | None) -> None:
        super().__init__(app)
        self._circle = circle
        there = Players(app.store.database, circle.id).recent_first() if circle else ()
        self._there = set(map(name_key, there))
        self._last_read = _NOTHING_READ
        self._typed: list[str] = []
        self._problem: Refusal | None = None

    @property
    def may_have_work(self) -> bool:
        return False

    def back(self) -> None:
        app = self.app
        if self._box.lines:
            leave = Answer("circles.discard", app.go.circles, "danger")
            words = tr("circles.discard_ask"), tr("circles.discard_body")
            app.open_dialog(Message(app, *words, CANCEL, leave))
        else:
            app.go.circles()

    def build(self) -> None:
        self._box = box = NamesBox(self, self._paste, self.take_file)
        top = 0 if self._circle else 66
        if self._circle is None:
            hint = says("circles.name_hint")
            self._name = self.field(_LEFT.band(0, 54), "circles.name", box.setFocus, hint=hint)
        self.place(
            _LEFT.band(top, _LEFT.h - top),
            box,
            "circles.names",
            lambda: box.prompt(tr("circles.names"), tr("circles.names_hint")),
        )
        box.textChanged.connect(self._edited)
        self.label(_RIGHT.band(0, 90), says("circles.how"), 20, "soft", PLAIN, TOP_LEFT)
        pick = partial(ask_to_open, self.app, tr("circles.from_file"), SUFFIXES, self.take_file)
        self.button(_RIGHT.band(96, 54), "circles.from_file", pick)
        count = says("circles.people", n=lambda: len(self._typed))
        self.label(_RIGHT.band(168, 40), count, 26, align=LEFT, name="count")
        notes = self.announced(self._notes)
        self.label(_RIGHT.band(214, 330), notes, 19, "ink", PLAIN, TOP_LEFT, "notes")
        problem = Box(_LEFT.x, FOOT.y - 6, 740, FOOT.h + 12)
        self.problem(problem, lambda: explain(self._problem) if self._problem else "", LEFT)
        save = Box(_RIGHT.right - 280, FOOT.y, 280, FOOT.h)
        self.button(save, "common.save", self._save, kind="main", size=22)
        self.top_bar(self._title)
        if self._circle:
            QTimer.singleShot(0, self, box.setFocus)

    def _title(self) -> str:
        if self._circle is None:
            return tr("circles.new")
        return tr("circles.add_to", name=circle_title(self._circle))

    def _notes(self) -> str:
        read, typed = self._last_read, self._typed
        notes = {
            "circles.shortened": [name for name in read.shortened if name in typed],
            "circles.numbered": [name for name in read.numbered if name in typed],
            "circles.left_out": read.left_out,
            "circles.already_in": [name for name in typed if name_key(name) in self._there],
        }
        return "\n".join(tr(key, names=_some(names)) for key, names in notes.items() if names)

    def _edited(self) -> None:
        self._typed, self._problem = self._box.lines, None
        with suppress(Refusal):  # It is said on saving.
            self._typed = read_names({"": rows_of(self._box.toPlainText())}, {}).names
        self.sync()

    def _refused(self, why: Refusal) -> None:
        self._problem = why
        self.sync()

    # Reading

    def take_file(self, path: Path) -> bool:
        def load(_: Report) -> dict[str, Rows]:
            let_go_of_store()
            return sheets_in(path)

        def loaded(sheets: dict[str, Rows]) -> None:
            if self._circle is None and not self._name.text():
                self._name.setText(path.stem)
            self._read(lambda: sheets, self._show, {})

        title = tr("circles.reading")
        start = partial(in_background, self.app, title, load, loaded, self._refused, outside=True)
        # Later, so that the chooser has closed, or the program it was dragged from is let go.
        QTimer.singleShot(0, self, start)
        return True

    def _paste(self, text: str) -> None:
        self._read(lambda: {"": rows_of(text)}, self._show, {})

    def _read(
        self,
        sheets: Callable[[], Mapping[str, Rows]],
        then: Callable[[NameList], object],
        answers: Mapping[str, str],
    ) -> None:
        def answered(topic: str, answer: str) -> None:
            self._read(sheets, then, {**answers, topic: answer})

        try:
            found = read_names(sheets(), answers)
        except Unclear as doubt:
            self.app.open_dialog(ListQuestion(self.app, doubt, partial(answered, doubt.topic)))
        except Refusal as why:
            self._refused(why)
        else:
            then(found)

    def _show(self, found: NameList, *, over_all: bool = False) -> None:
        if found.names:
            self._last_read = found
            self._box.put(found.names, over_all=over_all)
            self.sync(self._box)
        else:
            self._refused(Malformed("circles.no_names"))

    # Saving

    def _save(self) -> None:
        self._read(lambda: {"": rows_of(self._box.toPlainText())}, self._save_or_show, {})

    def _save_or_show(self, found: NameList) -> None:
        """Saves, unless the names came out other than they were typed."""
        app, store = self.app, self.app.store
        if found.needs_a_look or (self._box.lines and not found.names):
            self._show(found, over_all=True)
            return
        saved = self._circle.id if self._circle else ""

        def save() -> None:
            nonlocal saved
            with store.database.transaction():
                if self._circle is None:
                    saved = store.circles.create(self._name.text(), reserved_names(app, None))
                Players(store.database, saved).add(found.names)

        def go_there() -> None:
            app.go.circles()  # It is saved, even if the table would rather keep its phones.
            switch_to(app, saved, app.go_home)

        if self._circle:
            app.attempt(save, app.go.circles, self._refused)
        elif self._name.text().strip():
            app.attempt(save, go_there, self._refused)
        else:
            self._problem = Malformed("circles.name_needed")
            self.sync(self._name)
