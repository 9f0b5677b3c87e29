"""Labels, pictures and buttons. They paint themselves in stage units, so they scale freely."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from gamehub.ui.kit.box import HEIGHT, WIDTH, Box
from gamehub.ui.kit.paint import CENTRE, LEFT, TOP_LEFT, icon, panel, text_width, write
from gamehub.ui.kit.theme import BOLD, PLAIN
from gamehub.ui.kit.tokens import name_tag

Art = Callable[[QPainter, Box], None]
Action = Callable[[], object]
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
ARROWS: dict[int, complex] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -1j,
    Qt.Key.Key_Down: 1j,
}


def unit_of(stage: QWidget) -> float:
    """Pixels to one stage unit."""
    return min(stage.width() / WIDTH, stage.height() / HEIGHT)


def paint_in_units(widget: QWidget, art: Art, only: QRect | None = None) -> None:
    """`only` becomes the painter's clip, so that the art can skip what lies outside it."""
    stage = widget.parentWidget()
    assert stage is not None
    unit = unit_of(stage)
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if only is not None:
            painter.setClipRect(only)
        painter.scale(unit, unit)
        art(painter, Box(0, 0, widget.width() / unit, widget.height() / unit))


class Label(QLabel):
    def __init__(self, weight: int = BOLD, align: int = CENTRE) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._weight, self._align = weight, align
        self._said = "", 20, "ink"

    def say(self, text: str, size: int, ink: str) -> None:
        if (text, size, ink) != self._said:
            self._said = text, size, ink
            self.setText(text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_in_units(self, self._paint)

    def _paint(self, painter: QPainter, box: Box) -> None:
        if self._said[0]:
            write(painter, box, *self._said, self._weight, self._align)


class Picture(QLabel):
    def __init__(self, art: Art) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._art, self._spoken = art, ""

    def speak(self, spoken: str) -> None:
        """Sets what a screen reader says of it. Decoration has nothing."""
        if spoken != self._spoken:
            self._spoken = spoken
            self.setAccessibleName(spoken)

    def update_boxes(self, boxes_in: Callable[[Box], Iterable[Box]]) -> None:
        """Repaints only some parts of it. `boxes_in` is given its whole area, as its art is."""
        stage = self.parentWidget()
        assert stage is not None
        unit = unit_of(stage)
        for box in boxes_in(Box(0, 0, self.width() / unit, self.height() / unit)):
            self.update(Box(*(side * unit for side in box)).rect.toAlignedRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_in_units(self, self._art, event.rect())


# Fill, edge and text of each kind of button.
KINDS: dict[str, tuple[str | None, str | None, str]] = {
    "plain": ("card", "line", "ink"),
    "main": ("action", None, "on_fill"),
    "danger": ("wrong", None, "on_fill"),
    "quiet": (None, None, "soft"),
    "chosen": ("tint", "action", "ink"),
    "right": ("right", None, "on_fill"),
    "dark": ("ink", None, "paper"),
    "off": (None, "line", "soft"),
    "white": ("#FFFFFF", None, "#22263A"),
    "outline": (None, "#FFFFFF", "#FFFFFF"),
    "gold": ("#FFC94A", None, "#22263A"),
    "ghost": (None, "#80FFFFFF", "#FFFFFF"),
}
MAIN_KINDS = ("main", "white", "gold")


class Face(NamedTuple):
    """All of a button that can change. `chosen` is None where it is not one of several choices."""

    label: str = ""
    kind: str = "plain"
    size: int = 20
    enabled: bool = True
    chosen: bool | None = None
    detail: str = ""
    described: str = ""
    glyph: str = ""
    look: int | None = None


class Button(QPushButton):
    """A button that paints itself. With `art` or a glyph, the label is only spoken.

    One that is `rapid` may be pressed again at once, as a stepper or Undo is.
    """

    def __init__(self, *, radius: float = 27, art: Art | None = None, rapid: bool = False) -> None:
        super().__init__()
        self.face = Face()
        self._radius, self._art, self.rapid = radius, art, rapid
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)

    @property
    def kind(self) -> str:
        """The kind that it is painted as. Only a plain or dim one changes when chosen."""
        face = self.face
        return "chosen" if face.chosen and face.kind in ("plain", "off") else face.kind

    @property
    def meaning(self) -> object:
        """What tells a player what a press will do."""
        face = self.face
        return face.label, face.detail, face.described

    def wear(self, face: Face) -> None:
        if face == self.face:
            return
        self.face, label = face, face.label
        self.setText(label.replace("&", "&&"))
        self.setAccessibleName(label)
        self.setAccessibleDescription(face.described or face.detail)
        self.setCheckable(face.chosen is not None)
        self.setChecked(bool(face.chosen))
        if not face.enabled and self.hasFocus() and (stage := self.parentWidget()):
            stage.setFocus()  # Or Qt would pass it to a button that Enter would then press.
        self.setEnabled(face.enabled)
        if face.glyph:
            self.setToolTip(f"<nobr>{label.replace('&', '&amp;').replace('<', '&lt;')}</nobr>")
        self.update()

    def nextCheckState(self) -> None:
        """Does nothing: the screen, not the click, decides what is chosen."""

    def give_up_press(self) -> None:
        """Comes up with no click."""
        if self.isDown():
            self.setDown(False)
            self.released.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            event.ignore()  # The stage knows what lies that way.
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_in_units(self, self._paint)

    def _paint(self, painter: QPainter, box: Box) -> None:
        # Under a dialog everything is disabled, and should not look it.
        off = self.testAttribute(Qt.WidgetAttribute.WA_ForceDisabled)
        kind = "off" if off and self.kind in ("plain", "main", "danger") else self.kind
        fill, edge, ink = KINDS[kind]
        panel(painter, box, fill, edge, self._radius, 3 if kind == "chosen" else 2)
        if self.isEnabled() and (self.isDown() or self.underMouse()):
            painter.setOpacity(0.16 if self.isDown() else 0.07)
            panel(painter, box, ink, None, self._radius)
            painter.setOpacity(1)
        if off:
            painter.setOpacity(0.5)
        if self._art:
            painter.save()
            self._art(painter, box)
            painter.restore()
        elif self.face.glyph:
            icon(painter, box.centred(20, 20), self.face.glyph, ink)
        else:
            self._paint_label(painter, box, ink)
        if self.hasFocus():  # Only the keyboard gives it.
            panel(painter, box, None, "paper", self._radius, 7)
            panel(painter, box, None, "ink", self._radius, 4)

    def _paint_label(self, painter: QPainter, box: Box, ink: str) -> None:
        inner = box.inset(min(18, box.w / 16), 3)
        if self.face.detail:
            lines = 1 if text_width(self.face.detail, 17, PLAIN) <= box.w - 36 else 2
            inner = box.centred(box.w - 36, min(box.h - 8, 28 + 24 * lines))
            write(painter, inner.band(0, 28), self.face.label, self.face.size, ink, align=LEFT)
            write(
                painter, inner.band(28, inner.h - 28), self.face.detail, 17, "soft", PLAIN, TOP_LEFT
            )
            if self.isChecked():
                icon(painter, Box(box.right - 36, 10, 20, 20), "tick", "action")
        elif self.face.look is not None:
            face = self.face
            name_tag(painter, inner, face.label, self.face.look, face.size, ink, centred=True)
        else:
            room = inner.w - text_width(self.face.label, self.face.size, BOLD)
            if self.kind == "chosen" and room > 26:
                icon(painter, inner.part(room / 2 - 12, 18), "tick", "action")
                inner = inner.part(24)
            write(painter, inner, self.face.label, self.face.size, ink)
