"""All of the users' lists."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter

from gamehub.model.storage.lists import WordList
from gamehub.text import tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.dialog import CANCEL, Answer, AskName, Message
from gamehub.ui.kit.paint import LEFT, RIGHT, icon, panel, write
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.widgets import Action
from gamehub.ui.words.counts import counted
from gamehub.ui.words.editor import Editor
from gamehub.ui.words.exchange import Intake, export

if TYPE_CHECKING:
    from gamehub.ui.window import Window

PAGE = 6
_COLUMN = Box(100, 76, 1080, 612)


def open_list(app: Window, back: Action | None, own: WordList) -> None:
    """`back` is the shelf's, to which the editor returns."""
    app.show_screen(Editor(app, own, lambda: app.show_screen(Shelf(app, back, own.id))))


def _paint_list(own: WordList, painter: QPainter, box: Box) -> None:
    write(painter, box.part(22, box.w - 240).inset(0, 9), own.name, 22, align=LEFT)
    write(painter, box.part(-210, 160), counted("lists.words", own.size), 18, "soft", PLAIN, RIGHT)
    icon(painter, box.part(-38, 18), "right", "action")


def _paint_way(way: str, painter: QPainter, box: Box) -> None:
    """One way to add words, under a slip of paper with an example of it."""
    panel(painter, box)
    inner = box.inset(24)
    slip = inner.band(0, 140)
    panel(painter, slip, "paper", None, 14)
    for line, example in zip(
        slip.inset(18, 14).grid(1, 3, 0), tr(f"lists.{way}_example").split("\n"), strict=True
    ):
        write(painter, line, example, 19, "action", align=LEFT)
    write(painter, inner.band(156, 44), tr(f"lists.{way}_title"), 26, weight=HEAVY)
    write(painter, inner.band(200, inner.h - 200), tr(f"lists.{way}_how"), 19, "soft", PLAIN)


class Shelf(Screen):
    """It opens on the page that has the list `at`."""

    def __init__(self, app: Window, back: Action | None = None, at: str = "") -> None:
        super().__init__(app)
        self._back = back
        self._open = partial(open_list, app, back)
        self.intake = Intake(app, self._open)
        self._turn_to(at)

    def _turn_to(self, list_id: str) -> None:
        ids = [own.id for own in self.app.store.lists.all()]
        self._page = ids.index(list_id) // PAGE if list_id in ids else 0

    def back(self) -> None:
        (self._back or self.app.go_home)()

    def build(self) -> None:
        lists = self.app.store.lists.all()
        sentence = tr("lists.choose" if lists else "lists.first")
        self.label(_COLUMN.band(0, 56), sentence, 28, weight=HEAVY, name="sentence")
        if lists:
            self._lists(lists)
            foot = _COLUMN.band(FOOT.y - _COLUMN.y, FOOT.h)
        else:
            self._ways()
            foot = _COLUMN.band(446, 58)
        new, paste, pick = foot.grid(3, 1, 24)
        self.button(new, "lists.new", self._new, kind="main")
        self.button(paste, "lists.paste", self.intake.paste)
        self.button(pick, "lists.pick", self.intake.pick_file)
        self.top_bar(tr("lists.title"))

    def _ways(self) -> None:
        boxes = _COLUMN.band(84, 344).grid(3, 1, 24)
        for box, way in zip(boxes, ("typing", "pasting", "file"), strict=True):
            self.picture(box, partial(_paint_way, way), tr(f"lists.{way}_how"))
        self.note(_COLUMN.band(530, 60), tr("lists.both_games"), 20)

    def _lists(self, lists: list[WordList]) -> None:
        self._page = min(self._page, (len(lists) - 1) // PAGE)
        later = lists[self._page * PAGE :]
        for row, own in zip(_COLUMN.band(70, 420).stack(PAGE, 62), later, strict=False):
            self._row(row, own)
        strip = _COLUMN.band(496, 46)
        if len(lists) > PAGE:
            self.pager(strip, self._page, len(later) > PAGE, self._turn)
        else:
            self.note(strip, tr("lists.drop_here"))

    def _row(self, row: Box, own: WordList) -> None:
        spoken = f"{own.name}, {counted('lists.words', own.size)}"
        art, action = partial(_paint_list, own), partial(self._open, own)
        self.button(row.part(0, 640), f"list:{own.name}", action, spoken, art=art, radius=18)
        tools = row.inset(0, 7)
        for box, name, action in (
            (tools.part(652, 180), "rename", partial(self._rename, own)),
            (tools.part(840, 124), "export", partial(export, self.app, own)),
            (tools.part(972), "delete", partial(self._delete, own)),
        ):
            label, usable = tr(f"lists.{name}"), name != "export" or own.size > 0
            button = self.button(box, f"{name}:{own.name}", action, label, size=17, enabled=usable)
            button.setAccessibleName(f"{label}: {own.name}")

    def _turn(self, page: int) -> None:
        self._page = page
        self.refresh()

    def _new(self) -> None:
        lists = self.app.store.lists

        def named(name: str) -> None:
            self._open(lists.get(lists.create(name)))

        start = lists.free_name(tr("lists.default_name"))
        self.app.open_dialog(AskName(self.app, tr("lists.ask_name"), start, named))

    def _rename(self, own: WordList) -> None:
        def named(name: str) -> None:
            self.app.store.lists.rename(own.id, name)
            self._turn_to(own.id)

        self.app.open_dialog(AskName(self.app, tr("lists.ask_name"), own.name, named))

    def _delete(self, own: WordList) -> None:
        app = self.app
        delete = partial(app.attempt, partial(app.store.lists.delete, own.id), self.refresh)
        body = tr("lists.delete_body", name=own.name, words=counted("lists.words", own.size))
        answers = CANCEL, Answer("common.delete", delete, "danger")
        app.open_dialog(Message(app, tr("lists.delete_title"), body, *answers))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.intake.paste()
        else:
            super().keyPressEvent(event)
