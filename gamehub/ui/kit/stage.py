"""What screens and dialogs are built on: labels, pictures, buttons and fields, and their keys."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from gamehub.ui.kit.box import Box
from gamehub.ui.kit.layer import Layer
from gamehub.ui.kit.live import Live, Slot, now, says
from gamehub.ui.kit.paint import CENTRE, panel
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.theme import BOLD, PLAIN
from gamehub.ui.kit.widgets import (
    ARROWS,
    ENTER_KEYS,
    Action,
    Art,
    Button,
    Face,
    Label,
    Picture,
)

_Value = TypeVar("_Value")
_Widget = TypeVar("_Widget", bound=QWidget)
# What a piece of art depends on. It is repainted when that changes; with none, at every sync.
Shows = Callable[[], object] | None


def _repainter(widget: Button | Picture, shows: Shows) -> Action:
    last: list[object] = []

    def repaint() -> None:
        if shows is None or last != [shown := shows()]:
            last[:] = [] if shows is None else [shown]
            widget.update()

    return repaint


class Stage(Layer):
    """A layer of the kit's widgets. Give what may change as a function, texts by `says`."""

    def __init__(self, app: Shell) -> None:
        super().__init__(app.surface)
        self.app = app

    def place(
        self,
        box: Live[Box] | None,
        widget: _Widget,
        name: Live[str] = "",
        update: Callable[[], object] | None = None,
        *,
        keep_shape: bool = False,
    ) -> _Widget:
        """On the second display, whatever could take the keyboard is a control, and is left out."""
        if self.app.is_second_screen and widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
            with self.when(lambda: False):
                return super().place(box, widget)
        return super().place(box, widget, name, update, keep_shape=keep_shape)

    def stir(self, widgets: Sequence[QWidget]) -> None:
        self.app.taps.stir(widgets)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self.step_focus(ARROWS[event.key()])
        elif event.isAutoRepeat():
            return
        elif event.key() == Qt.Key.Key_Escape:
            self.back()
        elif event.key() == Qt.Key.Key_F11:
            chosen = self.app.preferences
            self.app.prefer(chosen._replace(full_screen=not chosen.full_screen))
        elif event.key() in ENTER_KEYS and (button := self.main_button):
            button.click()

    def label(
        self,
        box: Live[Box],
        text: Live[str],
        size: Live[int] = 20,
        ink: Live[str] = "ink",
        weight: int = BOLD,
        align: int = CENTRE,
        name: Live[str] = "",
    ) -> Label:
        label = Label(weight, align)
        return self.place(box, label, name, lambda: label.say(now(text), now(size), now(ink)))

    def note(self, box: Live[Box], text: Live[str], size: int = 18, align: int = CENTRE) -> Label:
        return self.label(box, text, size, "soft", PLAIN, align)

    def problem(self, box: Live[Box], text: Callable[[], str], align: int = CENTRE) -> None:
        """Places an error's text, which is shown and read out while it is not empty."""
        with self.when(text):
            self.label(box, self.announced(text), 18, "wrong", align=align, name="problem")

    def announced(self, text: Callable[[], str]) -> Callable[[], str]:
        """The same text, which a screen reader is told whenever it changes."""
        last = ""

        def read_out() -> str:
            nonlocal last
            if (said := text()) != last:
                last = said
                self.app.announce(said)
            return said

        return read_out

    def picture(
        self,
        box: Live[Box],
        art: Art,
        spoken: Live[str] = "",
        name: Live[str] = "",
        *,
        shows: Shows = None,
        keep_shape: bool = False,
    ) -> Picture:
        picture = Picture(art)
        repaint = _repainter(picture, shows)

        def update() -> None:
            picture.speak(now(spoken))
            repaint()

        return self.place(box, picture, name, update, keep_shape=keep_shape)

    def card(
        self, box: Live[Box], fill: Live[str] = "card", edge: Live[str | None] = "line"
    ) -> None:
        self.picture(
            box,
            lambda painter, area: panel(painter, area, now(fill), now(edge)),
            shows=lambda: (now(fill), now(edge)),
        )

    def button(
        self,
        box: Live[Box],
        name: Live[str],
        action: Action,
        text: Live[str] | None = None,
        /,
        *,
        kind: Live[str] = "plain",
        size: Live[int] = 20,
        radius: float = 27,
        chosen: Live[bool] | None = None,
        enabled: Live[bool] = True,
        detail: Live[str] = "",
        described: Live[str] = "",
        look: Live[int] | None = None,
        glyph: Live[str] = "",
        art: Art | None = None,
        shows: Shows = None,
        rapid: bool = False,
        keep_shape: bool = False,
        exhibit: bool = False,
    ) -> Button:
        """Places a button. With no `text`, `name` is its label's key. `described` is spoken.

        The `art` of an `exhibit` is worth seeing, so the second display shows it as a picture.
        """
        if exhibit and art and self.app.is_second_screen:
            self.picture(box, art, name=name, shows=shows, keep_shape=keep_shape)
        button = Button(radius=radius, art=art, rapid=rapid)
        label = says(name) if text is None else text
        repaint = _repainter(button, shows) if art else None

        def update() -> None:
            button.wear(
                Face(
                    *(now(label), now(kind), now(size), now(enabled)),
                    None if chosen is None else now(chosen),
                    *(now(detail), now(described), now(glyph)),
                    None if look is None else now(look),
                )
            )
            if repaint:
                repaint()

        button.clicked.connect(lambda: action())
        return self.place(box, button, name, update, keep_shape=keep_shape)

    def field(
        self, box: Live[Box], name: str, entered: Action, size: int = 22, hint: Live[str] = ""
    ) -> QLineEdit:
        """Places a text field. `name` is the key of its spoken label."""
        from gamehub.ui.kit.field import Field

        field, label = Field(size, entered), says(name)
        self.on_restyle(field.restyle)
        return self.place(box, field, name, lambda: field.prompt(label(), now(hint)))

    def choices(
        self,
        box: Live[Box],
        name: str,
        labels: Callable[[], Mapping[_Value, str]],
        chosen: Callable[[], _Value],
        choose: Callable[[_Value], object],
        size: int = 18,
    ) -> None:
        def choice(slot: Slot[tuple[_Value, str]]) -> None:
            self.button(
                lambda: now(box).grid(slot.count, 1, 8)[slot.index],
                lambda: f"{name}:{slot.item[0]}",
                lambda: choose(slot.item[0]),
                lambda: slot.item[1],
                size=size,
                chosen=lambda: slot.item[0] == chosen(),
            )

        self.each(lambda: list(labels().items()), choice)

    def pager(
        self,
        box: Live[Box],
        page: Callable[[], int],
        more: Callable[[], bool],
        turn: Callable[[int], object],
    ) -> None:
        def cell(index: int) -> Box:
            return now(box).row(3, now(box).h + 8, 6)[index]

        def arrow(index: int, name: str, glyph: str, enabled: Callable[[], bool]) -> None:
            def step() -> None:
                turn(page() + index - 1)

            self.button(partial(cell, index), name, step, glyph=glyph, rapid=True, enabled=enabled)

        with self.when(lambda: page() or more()):
            arrow(0, "common.previous", "left", lambda: page() > 0)
            self.label(partial(cell, 1), lambda: str(page() + 1), ink="soft")
            arrow(2, "common.next", "right", more)
