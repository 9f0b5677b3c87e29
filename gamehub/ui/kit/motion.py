"""Short animations that never hold up input."""

from PySide6.QtCore import QEasingCurve, QRect, QVariantAnimation
from PySide6.QtWidgets import QWidget

from gamehub.ui.kit import theme


class Motion:
    """`at` eases from 0 to 1 while the widget repaints. With less motion it is 1 at once."""

    def __init__(self) -> None:
        self.at = 1.0
        self._animation: QVariantAnimation | None = None

    def start(
        self, widget: QWidget, milliseconds: int, *, steady: bool = False, area: QRect | None = None
    ) -> None:
        """With an `area`, only that part of the widget is repainted."""
        self.skip()
        if theme.still:
            return

        def moved(value: float) -> None:
            self.at = value
            widget.update(area or widget.rect())

        self.at = 0.0
        if self._animation is not None:
            self._animation.deleteLater()
        self._animation = animation = QVariantAnimation(widget)
        animation.setStartValue(0.0)
        animation.setEndValue(1.0)
        animation.setDuration(milliseconds)
        animation.setEasingCurve(QEasingCurve.Type.Linear if steady else QEasingCurve.Type.OutCubic)
        animation.valueChanged.connect(moved)
        animation.start()

    def skip(self) -> None:
        if self._animation is not None and self.at < 1:
            self._animation.setCurrentTime(self._animation.duration())
