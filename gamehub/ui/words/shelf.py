"""All of the users' lists, the latest first."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter

from gamehub.model.storage.tables.lists import WordList
from gamehub.text import language, tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.dialog import CANCEL, Answer, AskName, Message
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.paint import LEFT, RIGHT, icon, panel, shortened, write
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.widgets import Action
from gamehub.ui.saving.store_work import work_on_store
from gamehub.ui.shell.app import App, Page
from gamehub.ui.words.counts import counted
from gamehub.ui.words.editor import Editor
from gamehub.ui.words.exchange import Intake, PastedLists
from gamehub.ui.words.listing import found_by_name
from gamehub.ui.words.progress import glance_at, in_one_line
from gamehub.ui.words.ways_out import send
from gamehub.ui.words.worksheet.offer import offer_worksheet

PAGE = 6
_COLUMN = Box(56, 76, 1168, 612)
_SEARCH = "lists.search_lists"


def open_list(app: App, back: Action | None, own: WordList) -> None:
    """Opens a list in the editor, which returns to the shelf. `back` is the shelf's way back."""

    def to_shelf() -> None:
        app.show_screen(Shelf(app, back, own.id))

    app.attempt(lambda: app.show_screen(Editor(app, own, to_shelf)))


def offer_to_play(app: App, own: WordList, *others: Answer) -> None:
    body = tr("lists.made", name=own.name, words=counted("lists.words", own.size))
    play = Answer("lists.play_now", partial(app.go.play_list, own.id), "main")
    app.open_dialog(Message(app, tr("lists.ready"), body, *others, play))


def _paint_list(own: WordList, result: str, painter: QPainter, box: Box) -> None:
    top = box.band(2, box.h * 0.56) if result else box.inset(0, 6)
    name = shortened(own.name, 1.3 * (box.w - 210), 22) if result else own.name
    write(painter, top.part(22, box.w - 210), name, 22, align=LEFT)
    if result:
        below = box.part(22, box.w - 66).band(box.h * 0.54, box.h * 0.38)
        write(painter, below, result, 16, "action", PLAIN, LEFT)
    write(painter, top.part(-186, 140), counted("lists.words", own.size), 18, "soft", PLAIN, RIGHT)
    icon(painter, box.part(-38, 18), "right", "action")


def _paint_way(way: str, painter: QPainter, box: Box) -> None:
    """Paints one way to add words, under a slip of paper with an example of it."""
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


class Shelf(Page):
    """The screen of all lists. It opens on the page that has the list `at`."""

    def __init__(self, app: App, back: Action | None = None, at: str = "") -> None:
        super().__init__(app)
        self._back = back
        self._open = partial(open_list, app, back)
        self._intake = Intake(app, self._imported)
        self._wanted, self._page = "", 0
        self._progress_of = cache(partial(glance_at, app))
        self._load(at)

    def _load(self, at: str = "") -> None:
        self._lists = self.app.store.lists.recent_first()
        ids = [own.id for own in self._found()]
        last = max(0, len(ids) - 1) // PAGE
        self._page = ids.index(at) // PAGE if at in ids else min(self._page, last)

    def _found(self) -> list[WordList]:
        return found_by_name(self._lists, self._wanted)

    def back(self) -> None:
        (self._back or self.app.go_home)()

    def take_file(self, path: Path) -> bool:
        self._intake.file(path)
        return True

    def build(self) -> None:
        def searching() -> bool:
            return len(self._lists) > PAGE or bool(self._wanted)

        def foot(index: int) -> Callable[[], Box]:
            low, high = _COLUMN.band(FOOT.y - _COLUMN.y, FOOT.h), _COLUMN.band(446, 58)
            return lambda: (low if self._lists else high).grid(3, 1, 24)[index]

        top = _COLUMN.band(0, 56)
        sentence = says(lambda: "lists.choose" if self._lists else "lists.first")
        self.label(
            lambda: top.part(0, 780) if searching() else top,
            sentence,
            28,
            weight=HEAVY,
            name="sentence",
        )
        with self.when(searching):
            self._search = self.field(
                top.part(-360).inset(0, 3), _SEARCH, self._open_first, 20, says(_SEARCH)
            )
            self._search.textChanged.connect(self._searched)
            PastedLists(self._search, self._intake)
        with self.when(lambda: self._lists):
            self._rows()
        with self.when(lambda: not self._lists):
            self._ways()
        self.button(foot(0), "lists.new", self._new, kind="main")
        self.button(foot(1), "lists.paste", self._intake.paste)
        self.button(foot(2), "lists.pick", self._intake.pick_file)
        self.top_bar(says("lists.title"))

    def _ways(self) -> None:
        boxes = _COLUMN.band(84, 344).grid(3, 1, 24)
        for box, way in zip(boxes, ("typing", "pasting", "file"), strict=True):
            self.picture(box, partial(_paint_way, way), says(f"lists.{way}_how"), shows=language)
        self.note(_COLUMN.band(530, 60), says("lists.both_games"), 20)

    def _rows(self) -> None:
        def more() -> bool:
            return (self._page + 1) * PAGE < len(self._found())

        strip = _COLUMN.band(496, 46)
        self.each(lambda: self._found()[self._page * PAGE :][:PAGE], self._row)
        self.pager(strip, lambda: self._page, more, self._turn)
        with self.when(lambda: not self._found()):
            self.note(_COLUMN.band(200, 80), says("lists.no_such_list"), 22)
        with self.when(lambda: not self._page and not more()):
            self.note(strip, says("lists.drop_here"))

    def _row(self, slot: Slot[WordList]) -> None:
        row = _COLUMN.band(70, 420).stack(PAGE, 62)[slot.index]
        self.button(
            row.part(0, 520),
            lambda: f"list:{slot.item.name}",
            lambda: self._open(slot.item),
            lambda: f"{slot.item.name}, {counted('lists.words', slot.item.size)}",
            art=lambda painter, box: _paint_list(slot.item, self._result(slot.item), painter, box),
            described=lambda: self._result(slot.item),
            radius=18,
        )

        def tool(box: Box, name: str, action: Callable[[WordList], object], kind: str) -> None:
            self.button(
                box,
                lambda: f"{name}:{slot.item.name}",
                lambda: action(slot.item),
                says(f"lists.{name}"),
                kind=lambda: kind if slot.item.size else "plain",
                size=20 if name == "play" else 17,
                enabled=lambda: slot.item.size > 0 or name in ("rename", "delete"),
                described=lambda: slot.item.name,
            )

        tools = row.inset(0, 7)
        tool(
            row.inset(0, 3).part(530, 120),
            "play",
            lambda own: self.app.go.play_list(own.id),
            "right",
        )
        tool(tools.part(664, 116), "print", lambda own: offer_worksheet(self.app, own.id), "plain")
        tool(tools.part(786, 100), "send", partial(send, self.app), "plain")
        tool(tools.part(892, 172), "rename", self._rename, "plain")
        tool(tools.part(1070), "delete", self._delete, "plain")

    def _result(self, own: WordList) -> str:
        progress = self._progress_of(own.id)
        return in_one_line(progress) if progress else ""

    def _turn(self, page: int) -> None:
        self._page = page
        self.sync()

    def _searched(self, text: str) -> None:
        self._wanted = text
        self._turn(0)

    def _open_first(self) -> None:
        if found := self._found():
            self._open(found[self._page * PAGE])

    def _imported(self, own: WordList) -> None:
        self._open(own)
        offer_to_play(self.app, own, Answer("lists.see"))

    def _new(self) -> None:
        lists = self.app.store.lists

        def named(name: str) -> None:
            self._open(lists.get(lists.create(name)))

        start = lists.free_name(tr("lists.default_name"))
        self.app.open_dialog(AskName(self.app, tr("lists.ask_name"), start, named))

    def _rename(self, own: WordList) -> None:
        def named(name: str) -> None:
            self.app.store.lists.rename(own.id, name)
            self._load(own.id)

        self.app.open_dialog(AskName(self.app, tr("lists.ask_name"), own.name, named))

    def _delete(self, own: WordList) -> None:
        app = self.app

        def deleted(_: None) -> None:
            self._load()
            self.sync()

        def delete() -> None:
            work_on_store(app, tr("scores.deleting"), lambda s, _: s.lists.delete(own.id), deleted)

        body = tr("lists.delete_body", name=own.name, words=counted("lists.words", own.size))
        answers = CANCEL, Answer("common.delete", delete, "danger")
        app.open_dialog(Message(app, tr("lists.delete_title"), body, *answers))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._intake.paste()
        elif event.matches(QKeySequence.StandardKey.Find):
            self.sync(self._search)
        else:
            super().keyPressEvent(event)
