"""What screens and dialogs are built on: widgets placed in stage units, rebuilt on each change."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gamehub.text import tr
from gamehub.ui.kit.box import HEIGHT, WIDTH, Box
from gamehub.ui.kit.paint import CENTRE, panel
from gamehub.ui.kit.theme import BOLD, PLAIN
from gamehub.ui.kit.widgets import ARROWS, ENTER_KEYS, Action, Art, Button, Label, Picture, unit_of

if TYPE_CHECKING:
    from gamehub.ui.kit.field import Field
    from gamehub.ui.window import Window

_Widget = TypeVar("_Widget", bound=QWidget)
_Value = TypeVar("_Value")


def _is_tab_stop(widget: QWidget) -> bool:
    return bool(widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value)


class Stage(QWidget):
    """`build` places everything from the current state; `refresh` does it again.

    A widget's object name is its identity across rebuilds: the focus and typed text follow it.
    """

    def __init__(self, app: Window) -> None:
        super().__init__(app.centralWidget())
        self.app = app
        self.typed: dict[str, str] = {}
        self.main_button: Button | None = None
        self._placed: dict[QWidget, Box] = {}
        self._focus: str | None = None
        self._first_focus: str | None = None

    def build(self) -> None:
        raise NotImplementedError

    def back(self) -> None:
        """What Escape does."""

    def refresh(self, focus: str | None = None) -> None:
        self.keep_focus()
        self._focus = focus or self._focus
        before, self._placed = self._placed, {}
        self.main_button = self._first_focus = None
        self.setFocus()
        self.build()
        for widget in before.keys() - self._placed.keys():
            widget.hide()
            widget.deleteLater()
        for one, other in pairwise(filter(_is_tab_stop, self._placed)):
            self.setTabOrder(one, other)
        self.take_focus()
        self.update()

    def keep_focus(self) -> None:
        if self.isEnabled():
            self._focus = next((w.objectName() for w in self._placed if w.hasFocus()), None)

    def take_focus(self) -> None:
        """Where it was, else the first field, else the stage, where Enter is the main button."""
        named = {widget.objectName(): widget for widget in self._placed if widget.isEnabled()}
        wanted = (named.get(name) for name in (self._focus, self._first_focus) if name)
        next(filter(None, wanted), self).setFocus()

    def place(self, box: Box, widget: _Widget, name: str = "") -> _Widget:
        if widget.parent() is not self:
            widget.setParent(self)
        widget.setObjectName(name)
        self._placed[widget] = box
        self._fit(widget, box)
        widget.raise_()
        widget.show()
        return widget

    def named(self, name: str) -> QWidget:
        return next(widget for widget in self._placed if widget.objectName() == name)

    def _fit(self, widget: QWidget, box: Box) -> None:
        unit = unit_of(self)
        left, top = (self.width() - WIDTH * unit) / 2, (self.height() - HEIGHT * unit) / 2
        scaled = QRectF(left + box.x * unit, top + box.y * unit, box.w * unit, box.h * unit)
        widget.setGeometry(scaled.toRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        for widget, box in self._placed.items():
            self._fit(widget, box)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self._step_focus(ARROWS[event.key()])
        elif event.isAutoRepeat():
            return
        elif event.key() == Qt.Key.Key_Escape:
            self.back()
        elif event.key() == Qt.Key.Key_F11:
            self.app.toggle_full_screen()
        elif event.key() in ENTER_KEYS and self.main_button is not None:
            self.main_button.click()

    def _step_focus(self, way: complex) -> None:
        """To the nearest control that way, straight ahead for preference."""
        centres = {
            widget: complex(box.centre.x(), box.centre.y())
            for widget, box in self._placed.items()
            if widget.isEnabled() and _is_tab_stop(widget)
        }
        here = next((centres[widget] for widget in centres if widget.hasFocus()), None)
        if here is None:
            self.focusNextChild()
            return
        steps = {widget: (centre - here) / way for widget, centre in centres.items()}
        ahead = {w: step.real + 3 * abs(step.imag) for w, step in steps.items() if step.real > 8}
        if ahead:
            min(ahead, key=ahead.__getitem__).setFocus()

    def label(
        self,
        box: Box,
        text: str,
        size: int = 20,
        ink: str = "ink",
        weight: int = BOLD,
        align: int = CENTRE,
        name: str = "",
    ) -> Label:
        return self.place(box, Label(text, size, ink, weight, align), name)

    def note(self, box: Box, text: str, size: int = 18, align: int = CENTRE) -> Label:
        return self.label(box, text, size, "soft", PLAIN, align)

    def problem(self, box: Box, text: str, align: int = CENTRE) -> None:
        if text:
            self.label(box, text, 18, "wrong", align=align, name="problem")
            self.app.announce(text)

    def picture(self, box: Box, art: Art, spoken: str = "", name: str = "") -> Picture:
        return self.place(box, Picture(art, spoken), name)

    def card(self, box: Box, fill: str = "card", edge: str | None = "line") -> None:
        self.picture(box, partial(panel, fill=fill, edge=edge))

    def button(
        self, box: Box, name: str, action: Action, text: str | None = None, /, **manner: Any
    ) -> Button:
        """With no `text`, `name` is also the key of its label."""
        button = self.place(box, Button(tr(name) if text is None else text, **manner), name)
        button.clicked.connect(lambda: action())
        if manner.get("kind") in ("main", "white"):
            self.main_button = button
        return button

    def field(self, box: Box, name: str, entered: Action, size: int = 22, hint: str = "") -> Field:
        """`name` is the key of its spoken label. The first field gets the focus."""
        from gamehub.ui.kit.field import Field

        field = self.place(box, Field(tr(name), size, entered), name)
        field.setPlaceholderText(hint)
        field.setText(self.typed.setdefault(name, ""))
        field.textChanged.connect(partial(self.typed.__setitem__, name))
        self._first_focus = self._first_focus or name
        return field

    def choices(
        self,
        box: Box,
        name: str,
        labels: Mapping[_Value, str],
        chosen: _Value,
        choose: Callable[[_Value], object],
        size: int = 18,
    ) -> None:
        for cell, (value, text) in zip(box.grid(len(labels), 1, 8), labels.items(), strict=True):
            action = partial(choose, value)
            self.button(cell, f"{name}:{value}", action, text, size=size, chosen=value == chosen)

    def pager(self, box: Box, page: int, more: bool, turn: Callable[[int], object]) -> None:
        if not (page or more):
            return
        left, middle, right = box.row(3, box.h + 8, 6)
        earlier, later = partial(turn, page - 1), partial(turn, page + 1)
        self.button(left, "common.previous", earlier, glyph="left", rapid=True, enabled=page > 0)
        self.label(middle, str(page + 1), ink="soft")
        self.button(right, "common.next", later, glyph="right", rapid=True, enabled=more)
