"""One full-window screen, with the bar that every screen has at the top."""

from pathlib import Path

from PySide6.QtGui import QPainter, QPalette

from gamehub import text
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import Live, says
from gamehub.ui.kit.paint import LEFT, RIGHT, icon, write
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.theme import colour

_WHITE = "#FFFFFF"


def _other_language() -> str:
    codes = list(text.LANGUAGES)
    return codes[(codes.index(text.language()) + 1) % len(codes)]


def second_screen_key(app: Shell) -> str:
    """The key of the label that sends the stage to the second display, or takes it back."""
    return "second_screen.stop" if app.has_second_screen else "second_screen.start"


class Screen(Stage):
    """A full-window layer. Any `backdrop` but the paper is dark, and the same in both themes."""

    backdrop = "paper"

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.setAutoFillBackground(True)
        self.on_restyle(self.paint_backdrop)

    @property
    def private(self) -> bool:
        """Whether it shows what only one player may see."""
        return False

    @property
    def may_have_work(self) -> bool:
        """Whether it, or a match behind it, may still write to the store unasked."""
        return True

    def back(self) -> None:
        self.app.go_home()

    def cover(self) -> None:
        """Puts the curtain back over a private screen, losing no work."""

    def recover(self) -> None:
        """Goes back to a working screen after an unexpected error."""
        self.app.go_home()

    def take_file(self, path: Path) -> bool:
        """Takes a dropped word list if it has its own use for it, and says whether it did."""
        return False

    def for_second_screen(self, app: Shell) -> "Screen | None":
        """Outside a match, a screen for the room while this one is on the laptop."""
        return None

    def paint_backdrop(self) -> None:
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Window, colour(self.backdrop))
        self.setPalette(palette)

    @property
    def bar_ink(self) -> str:
        return "soft" if self.backdrop == "paper" else _WHITE

    @property
    def bar_kind(self) -> str:
        return "off" if self.backdrop == "paper" else "ghost"

    def top_bar(
        self, title: Live[str], back: str | None = "common.back", corner: Live[str] = ""
    ) -> None:
        app, ink = self.app, self.bar_ink

        def paint_back(painter: QPainter, box: Box) -> None:
            icon(painter, box.part(10, 16), "left", ink)
            write(painter, box.part(32), tr(back or ""), 19, ink, align=LEFT)

        if back:
            box = Box(18, 14, 118, 44)
            self.button(box, back, self.back, kind="quiet", art=paint_back, shows=text.language)
        title_ink = "ink" if ink == "soft" else ink
        if app.is_second_screen:
            self.label(Box(200, 4, 880, 60), title, 30, title_ink, name="title")
            self.label(Box(1084, 14, 172, 44), corner, 22, ink, align=RIGHT, name="corner")
            return

        def taken() -> int:
            """The room that the second display's button takes from the corner."""
            return 56 if corner and app.has_spare_display else 0

        self.label(lambda: Box(290, 8, 700 - taken(), 56), title, 24, title_ink, name="title")
        self.label(
            lambda: Box(994 - taken(), 14, 140, 44), corner, 19, ink, align=RIGHT, name="corner"
        )
        with self.when(lambda: app.has_spare_display):
            self.button(
                Box(1088, 16, 50, 40) if corner else Box(994, 16, 144, 40),
                "second_screen",
                app.toggle_second_screen,
                says(lambda: second_screen_key(app)),
                kind=lambda: "right" if app.has_second_screen else self.bar_kind,
                size=17,
                glyph="display" if corner else "",
                keep_shape=True,
            )
        self.button(
            Box(1144, 16, 50, 40),
            "mute",
            lambda: app.prefer(app.preferences._replace(muted=not app.preferences.muted)),
            says(lambda: "common.unmute" if app.preferences.muted else "common.mute"),
            kind=self.bar_kind,
            glyph=lambda: "muted" if app.preferences.muted else "sound",
            keep_shape=True,
        )
        self.button(
            Box(1200, 16, 52, 40),
            "language",
            lambda: app.prefer(app.preferences._replace(language=_other_language())),
            lambda: text.LANGUAGES[_other_language()],
            kind=self.bar_kind,
            art=lambda painter, box: write(painter, box, _other_language().upper(), 16, ink),
            shows=text.language,
            keep_shape=True,
        )
        with self.when(lambda: not app.saving_works):
            box = Box(190, 18, 100, 36)
            self.button(box, "store.unsaved", app.offer_saving_again, kind="danger", size=15)
