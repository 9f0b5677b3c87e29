"""Which screen is on show, and the dialogs that lie over it."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QWidget

from gamehub.ui.kit.layer import Layer
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.taps import Taps


@contextmanager
def _unpainted(layer: Layer) -> Iterator[None]:
    """Suspends a layer's painting. `setUpdatesEnabled` would repaint everything afterwards."""
    widgets = layer, *layer.on_show
    for widget in widgets:
        widget.setAttribute(Qt.WidgetAttribute.WA_UpdatesDisabled)
    yield
    for widget in widgets:
        widget.setAttribute(Qt.WidgetAttribute.WA_UpdatesDisabled, False)


class Navigation:
    """The current screen and its stack of dialogs. Only the topmost takes input."""

    def __init__(self, window: QWidget, first: Screen, taps: Taps) -> None:
        self._window, self._taps = window, taps
        self.current = first
        self.dialogs: list[Layer] = []

    @property
    def layers(self) -> tuple[Layer, ...]:
        return (self.current, *self.dialogs)

    @property
    def top(self) -> Layer:
        return self.layers[-1]

    def show_screen(self, screen: Screen) -> None:
        old, self.current = self.current, screen
        old.leaving()
        for dialog in self.dialogs[:]:
            if not getattr(dialog, "insists", False):
                self.close_dialog(dialog)
        old.hide()
        old.deleteLater()
        screen.lower()
        screen.paint_backdrop()
        self._present(screen)

    def open_dialog(self, dialog: Layer) -> None:
        self.top.keep_focus()
        self.dialogs.append(dialog)
        dialog.raise_()
        self._present(dialog)

    def close_dialog(self, dialog: Layer) -> None:
        if dialog in self.dialogs:
            self.dialogs.remove(dialog)
            dialog.leaving()
            self.top.setEnabled(True)
            self.top.take_focus()
            dialog.hide()
            dialog.deleteLater()
            self._taps.stir_all()

    def close_everything(self) -> None:
        self.current.leaving()
        for dialog in self.dialogs[:]:
            self.close_dialog(dialog)

    def fit(self) -> None:
        for layer in self.layers:
            self._fit(layer)

    def _fit(self, layer: Layer) -> None:
        layer.setGeometry(QRect() if layer.opens_unseen else self._window.rect())

    def _present(self, new: Layer) -> None:
        self._fit(new)
        new.sync()
        new.show()
        for layer in self.layers:
            with _unpainted(layer) if new.opens_unseen else nullcontext():
                layer.setEnabled(layer is self.top)
        self.top.take_focus()
        self._taps.stir_all()
