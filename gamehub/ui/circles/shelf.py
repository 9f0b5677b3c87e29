"""Every circle: going over to one, and making, renaming or deleting one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gamehub.model.people.circle_deletion import delete_circle
from gamehub.model.storage.tables.players import Players
from gamehub.model.storage.tables.rows import CircleRow
from gamehub.text import tr
from gamehub.ui.circles.current import circle_title, switch_to
from gamehub.ui.circles.editor import CircleEditor, reserved_names
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.dialog import CANCEL, Answer, AskName, Message
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.saving.store_work import work_on_store
from gamehub.ui.shell.app import App, Page

_CELLS = Box(32, 140, 1216, 480).grid(2, 5, 12)


class _Listed(NamedTuple):
    circle: CircleRow
    people: int


class CircleShelf(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = 0

    @property
    def may_have_work(self) -> bool:
        return False

    def take_file(self, path: Path) -> bool:
        return self._edit(None).take_file(path)

    def build(self) -> None:
        self.note(Box(32, 72, 1216, 56), says("circles.about"), 20)
        self.each(self._listed, self._row)
        self.pager(FOOT, lambda: self._page, self._more, self._turn)
        self.button(FOOT.part(-280), "circles.new", partial(self._edit, None), kind="main", size=22)
        self.top_bar(says("circles.title"))

    def _listed(self) -> list[_Listed]:
        store = self.app.store
        circles = store.circles.all()
        self._page = min(self._page, (len(circles) - 1) // len(_CELLS))
        return [
            _Listed(circle, len(Players(store.database, circle.id).recent_first()))
            for circle in circles[self._page * len(_CELLS) :][: len(_CELLS)]
        ]

    def _more(self) -> bool:
        return len(self.app.store.circles.all()) > (self._page + 1) * len(_CELLS)

    def _turn(self, page: int) -> None:
        self._page = page
        self.sync()

    def _row(self, slot: Slot[_Listed]) -> None:
        app, box = self.app, _CELLS[slot.index]

        def title() -> str:
            return circle_title(slot.item.circle)

        self.button(
            box.part(0, box.w - 180),
            lambda: f"circle:{title()}",
            lambda: switch_to(app, slot.item.circle.id, app.go_home),
            title,
            size=22,
            radius=16,
            detail=says("circles.people", n=lambda: slot.item.people),
            chosen=lambda: slot.item.circle.id == app.store.circles.current.id,
        )

        def tool(left: float, key: str, glyph: str, act: Callable[[CircleRow], object]) -> None:
            self.button(
                box.part(left, 50).centred(50, 50),
                lambda: f"{key}:{title()}",
                lambda: act(slot.item.circle),
                says(f"circles.{key}", name=title),
                glyph=glyph,
                keep_shape=True,
            )

        tool(-174, "add_to", "plus", self._edit)
        tool(-120, "rename", "pencil", self._rename)
        tool(-66, "delete", "bin", self._ask_to_delete)

    def _edit(self, circle: CircleRow | None) -> CircleEditor:
        self.app.show_screen(editor := CircleEditor(self.app, circle))
        return editor

    def _rename(self, circle: CircleRow) -> None:
        app, title = self.app, tr("scores.rename")
        rename = partial(app.store.circles.rename, circle.id, reserved=reserved_names(app, circle))
        app.open_dialog(AskName(app, title, circle_title(circle), rename))

    def _ask_to_delete(self, circle: CircleRow) -> None:
        app, was_current = self.app, circle.id == self.app.store.circles.current.id

        def deleted(_: None) -> None:
            if was_current and app.phones is not None:
                app.phones.turn_off()
            app.sync()

        def delete() -> None:
            work_on_store(
                app,
                tr("scores.deleting"),
                lambda store, report: delete_circle(store, circle.id, report),
                deleted,
            )

        words = tr("circles.delete_ask", name=circle_title(circle)), tr("circles.delete_body")
        app.open_dialog(
            Message(app, *words, CANCEL, Answer("circles.delete_now", delete, "danger"))
        )
