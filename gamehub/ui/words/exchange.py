"""The ways into a list: a file and the clipboard."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from gamehub.model.storage.tables.lists import WordList
from gamehub.model.words.reading import SUFFIXES, open_file, open_text
from gamehub.text import language, tr
from gamehub.ui.kit.chooser import ask_to_open
from gamehub.ui.shell.app import App
from gamehub.ui.words.preview import Saved, preview


class Intake(NamedTuple):
    """Takes words `into` a list, or into a new one, by way of the preview."""

    app: App
    saved: Saved
    into: WordList | None = None

    def file(self, path: Path) -> None:
        # Later, so that the chooser has closed, or the program it was dragged from is let go.
        source = partial(open_file, path, language=language())
        show = partial(preview, self.app, source, self.saved, self.into)
        QTimer.singleShot(0, self.app.current, show)

    def text(self, text: str) -> None:
        preview(self.app, lambda _: open_text(text), self.saved, self.into)

    def pick_file(self) -> None:
        ask_to_open(self.app, tr("lists.pick"), SUFFIXES, self.file)

    def paste(self) -> None:
        if copied := _copied_file():
            self.file(copied)
        elif (text := QGuiApplication.clipboard().text()).strip():
            self.text(text)
        else:
            self.app.tell(tr("lists.nothing_copied"), tr("lists.copy_first"))


def is_several(text: str) -> bool:
    """Whether the text is several lines, cells or listed items. A saying may have one comma."""
    text = text.strip()
    marks = text.count(",") + text.count(";")
    return len(text.splitlines()) > 1 or "\t" in text or marks > 1


class PastedLists(QObject):
    """Sends a whole list that is pasted into the field to the preview instead."""

    def __init__(self, field: QLineEdit, intake: Intake) -> None:
        super().__init__(field)
        self._intake = intake
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.KeyPress
            and isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.Paste)
            and (_copied_file() or is_several(QGuiApplication.clipboard().text()))
        ):
            self._intake.paste()
            return True
        return False


def _copied_file() -> Path | None:
    data = QGuiApplication.clipboard().mimeData()
    urls = data.urls() if data else []
    return next((Path(url.toLocalFile()) for url in urls if url.isLocalFile()), None)
