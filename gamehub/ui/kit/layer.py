"""Widgets in boxes on a stage of 1280 by 720 units: built once, and then kept up to date."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any, TypeVar

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from gamehub.ui.kit.box import HEIGHT, WIDTH, Box
from gamehub.ui.kit.live import Live, Slot, now
from gamehub.ui.kit.widgets import MAIN_KINDS, Button, unit_of

_Widget = TypeVar("_Widget", bound=QWidget)
_Item = TypeVar("_Item")
_TALLEST = 4 / 3  # The stage stretches as far as a projector's shape, and no further.
_NUDGE = 8  # A control that moves less than this is still where the finger was aimed.


# Not dataclasses: making each would add a millisecond to the launch.
class _Placed:
    def __init__(
        self,
        widget: QWidget,
        box: Live[Box] | None,
        name: Live[str],
        keep_shape: bool,
        update: Callable[[], object] | None,
    ) -> None:
        self.widget, self.box, self.name = widget, box, name
        self.keep_shape, self.update = keep_shape, update
        self.at: Box | None = None
        self.meaning: object = None


class _Group:
    def __init__(self, shown: Callable[[], object] = lambda: True) -> None:
        self.shown = shown
        self.members: list[_Placed | _Group | _List] = []


class _List:
    def __init__(
        self, items: Callable[[], Sequence[Any]], build: Callable[[Slot[Any]], object]
    ) -> None:
        self.items, self.build = items, build
        self.rows: list[tuple[Slot[Any], _Group]] = []


def _is_tab_stop(widget: QWidget) -> bool:
    return bool(widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value)


class Layer(QWidget):
    """The base of screens and dialogs: `build` places widgets once, and `sync` updates them.

    A widget is never made twice, so it keeps its own focus and text.
    """

    stretches = True
    opens_unseen = False  # Then it has no size, and nothing is repainted for it.
    waits_for_calm = False  # Then each press that comes too soon starts the wait again.

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._root: _Group | None = None
        self._filling = _Group()
        self._on_show: dict[QWidget, _Placed] = {}
        self._focus: QWidget | None = None
        self._restyled: list[Callable[[], object]] = []

    def build(self) -> None:
        raise NotImplementedError

    # Building

    def place(
        self,
        box: Live[Box] | None,
        widget: _Widget,
        name: Live[str] = "",
        update: Callable[[], object] | None = None,
        *,
        keep_shape: bool = False,
    ) -> _Widget:
        """Puts a widget in `box`, or over the whole window. Each sync calls `update`.

        In a tall window boxes stretch, unless they `keep_shape`.
        """
        widget.setParent(self)
        widget.hide()
        widget.raise_()
        self._filling.members.append(_Placed(widget, box, name, keep_shape, update))
        return widget

    @contextmanager
    def when(self, shown: Callable[[], object]) -> Iterator[None]:
        """Shows what is placed inside, and reads its values, only while `shown`."""
        group = _Group(shown)
        self._filling.members.append(group)
        with self._into(group):
            yield

    def each(
        self, items: Callable[[], Sequence[_Item]], build: Callable[[Slot[_Item]], object]
    ) -> None:
        """Shows a row for each item. `build` places each row once, and reads `slot` live."""
        self._filling.members.append(_List(items, build))

    def on_restyle(self, restyle: Callable[[], object]) -> None:
        """Calls `restyle` at each change of theme, for a widget that holds on to colours."""
        self._restyled.append(restyle)

    @contextmanager
    def _into(self, group: _Group) -> Iterator[None]:
        outer, self._filling = self._filling, group
        try:
            yield
        finally:
            self._filling = outer

    # Keeping up to date

    def sync(self, focus: QWidget | None = None) -> None:
        """Reads the live values again, and repaints only what has changed."""
        if self._root is None:
            self._root = self._filling
            self.build()
        shown = {placed.widget: placed for placed in self._visible(self._root)}
        focused = self.focusWidget()
        for widget in self._on_show.keys() - shown.keys():
            if widget is focused:  # Or Qt would pass it to a button that Enter would then press.
                self.setFocus()
            widget.hide()
        before, self._on_show = self._on_show, shown
        stirred = []
        for widget, placed in shown.items():
            if self._bring_up_to_date(placed) or widget not in before:
                stirred.append(widget)
            if widget not in before:
                widget.show()
        if stirred:
            self.stir(stirred)
        if list(before) != list(shown):
            for one, other in pairwise(filter(_is_tab_stop, shown)):
                self.setTabOrder(one, other)
        if focus is not None:
            self._focus = focus
            self.take_focus()

    def refresh(self, *widgets: QWidget) -> None:
        """As `sync`, for only these widgets, where nothing else can have changed."""
        for placed in filter(None, map(self._on_show.get, widgets)):
            self._bring_up_to_date(placed)

    def stir(self, widgets: Sequence[QWidget]) -> None:
        """Is told of widgets that have appeared, moved or changed their meaning."""
        raise NotImplementedError

    def restyle(self) -> None:
        """Brings everything up to date after a change of theme or language."""
        for restyle in self._restyled:
            restyle()
        self.sync()
        self.update()

    def _visible(self, group: _Group) -> Iterator[_Placed]:
        for member in group.members:
            if isinstance(member, _Placed):
                yield member
            elif isinstance(member, _List):
                yield from self._visible_rows(member)
            elif member.shown():
                yield from self._visible(member)

    def _visible_rows(self, listed: _List) -> Iterator[_Placed]:
        items = listed.items()
        for index in range(len(listed.rows), len(items)):
            listed.rows.append((Slot(index, items), _Group()))
            with self._into(listed.rows[index][1]):
                listed.build(listed.rows[index][0])
        for slot, row in listed.rows[: len(items)]:
            slot.items = items
            yield from self._visible(row)

    def _bring_up_to_date(self, placed: _Placed) -> bool:
        """Says whether the widget has moved, or has become another thing."""
        widget, stirred = placed.widget, False
        if callable(placed.name) or placed.at is None:
            name = now(placed.name)
            stirred = name != widget.objectName()
            widget.setObjectName(name)
        box = Box(0, 0, WIDTH, HEIGHT) if placed.box is None else now(placed.box)
        if box != placed.at or widget.isHidden():
            stirred |= (box.centre - (placed.at or box).centre).manhattanLength() > _NUDGE
            placed.at = box
            widget.setGeometry(self._pixels(placed))
        if placed.update is not None:
            placed.update()
        if isinstance(widget, Button) and (meaning := widget.meaning) != placed.meaning:
            placed.meaning, stirred = meaning, True
        return stirred

    # Size

    @property
    def stretch(self) -> float:
        """How much taller than drawn a box is in this window."""
        taller = self.height() / (HEIGHT * unit_of(self)) if self.stretches else 1
        return min(taller, _TALLEST)

    def _pixels(self, placed: _Placed) -> QRect:
        if placed.box is None or placed.at is None:
            return self.rect()
        unit, stretch, box = unit_of(self), self.stretch, placed.at
        left = (self.width() - WIDTH * unit) / 2
        top = (self.height() - HEIGHT * unit * stretch) / 2
        box = Box(box.x, box.y * stretch, box.w, box.h * stretch)
        if placed.keep_shape:
            box = box.centred(box.w, placed.at.h)
        return QRectF(left + box.x * unit, top + box.y * unit, box.w * unit, box.h * unit).toRect()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for placed in self._on_show.values():
            if placed.box is not None:
                placed.at = now(placed.box)
            placed.widget.setGeometry(self._pixels(placed))

    # Focus

    @property
    def on_show(self) -> list[QWidget]:
        return list(self._on_show)

    @property
    def main_button(self) -> Button | None:
        """The button that Enter presses."""
        buttons = (widget for widget in reversed(self._on_show) if isinstance(widget, Button))
        return next((button for button in buttons if button.kind in MAIN_KINDS), None)

    def keep_focus(self) -> None:
        """Remembers which widget has the focus, before a dialog takes it."""
        if self.isEnabled():
            self._focus = next((widget for widget in self._on_show if widget.hasFocus()), None)

    def take_focus(self) -> None:
        """Gives the focus to the widget that had it, else the first field, else the stage."""
        usable = [widget for widget in self._on_show if widget.isEnabled()]
        fields = (widget for widget in usable if isinstance(widget, QLineEdit))
        wanted = self._focus if self._focus in usable else None
        (wanted or next(fields, self)).setFocus()

    def step_focus(self, way: complex) -> None:
        """Moves the focus to the nearest control that way, straight ahead for preference."""
        centres = {
            widget: complex(placed.at.centre.x(), placed.at.centre.y())
            for widget, placed in self._on_show.items()
            if placed.at and widget.isEnabled() and _is_tab_stop(widget)
        }
        here = next((centres[widget] for widget in centres if widget.hasFocus()), None)
        if here is None:
            self.focusNextChild()
            return
        steps = {widget: (centre - here) / way for widget, centre in centres.items()}
        ahead = {w: step.real + 3 * abs(step.imag) for w, step in steps.items() if step.real > 8}
        if ahead:
            min(ahead, key=ahead.__getitem__).setFocus()

    # What the window tells a layer

    def back(self) -> None:
        """What Escape does."""

    def leaving(self) -> None:
        """Called before it is taken away, and before the window closes. Perhaps more than once."""
