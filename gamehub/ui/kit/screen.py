"""One full-window screen, with the bar that every screen has at the top."""

from __future__ import annotations

from PySide6.QtGui import QPainter, QPalette

from gamehub import text
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT, RIGHT, icon, write
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.theme import colour


class Screen(Stage):
    """A `private` screen shows what only one player may see, and can be told to `cover` it."""

    private = False
    backdrop = "paper"

    def back(self) -> None:
        self.app.go_home()

    def cover(self) -> None:
        """Puts the curtain back, losing no work."""

    def leaving(self) -> None:
        """Called before another screen takes its place, and before the window closes."""

    def recover(self) -> None:
        """Finds firm ground after an unexpected error."""
        self.app.go_home()

    def refresh(self, focus: str | None = None) -> None:
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Window, colour(self.backdrop))
        self.setPalette(palette)
        self.setAutoFillBackground(True)
        super().refresh(focus)

    def top_bar(self, title: str, back: str | None = "common.back", corner: str = "") -> None:
        plain = self.backdrop == "paper"
        ink = "soft" if plain else "#FFFFFF"

        def paint_back(painter: QPainter, box: Box) -> None:
            icon(painter, box.part(10, 16), "left", ink)
            write(painter, box.part(32), tr(back or ""), 19, ink, align=LEFT)

        if back:
            self.button(Box(18, 14, 124, 44), back, self.back, kind="quiet", art=paint_back)
        self.label(Box(250, 8, 780, 56), title, 24, name="title")
        codes = list(text.LANGUAGES)
        other = codes[(codes.index(text.language()) + 1) % len(codes)]
        self.label(Box(1030, 14, 158, 44), corner, 19, ink, align=RIGHT, name="corner")
        self.button(
            Box(1200, 16, 52, 40),
            "language",
            lambda: self.app.speak(other),
            text.LANGUAGES[other],
            kind="off" if plain else "outline",
            art=lambda painter, box: write(painter, box, other.upper(), 16, ink),
        )
        if not self.app.store.database.saved:
            box = Box(142, 18, 112, 36)
            self.button(box, "store.unsaved", self.app.save_again, kind="danger", size=15)
