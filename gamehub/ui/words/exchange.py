"""The ways in and out of a list: a file, the clipboard, and CSV."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from gamehub.model.storage.lists import WordList
from gamehub.model.words.reading import SUFFIXES, read_file, read_text, write_list
from gamehub.text import tr
from gamehub.ui.kit.chooser import ask_to_open, ask_to_save, list_separator
from gamehub.ui.words.preview import Saved, preview

if TYPE_CHECKING:
    from gamehub.ui.window import Window


class Intake(NamedTuple):
    """Takes words `into` a list, or into a new one, by way of the preview."""

    app: Window
    saved: Saved
    into: WordList | None = None

    def file(self, path: Path) -> None:
        # Later, so that the chooser has closed, or the program it was dragged from is let go.
        show = partial(preview, self.app, partial(read_file, path), self.saved, self.into)
        QTimer.singleShot(0, self.app.current, show)

    def text(self, text: str) -> None:
        preview(self.app, partial(read_text, text), self.saved, self.into)

    def pick_file(self) -> None:
        ask_to_open(self.app, tr("lists.pick"), SUFFIXES, self.file)

    def paste(self) -> None:
        if copied := copied_file():
            self.file(copied)
        elif (text := QGuiApplication.clipboard().text()).strip():
            self.text(text)
        else:
            self.app.tell(tr("lists.nothing_copied"), tr("lists.copy_first"))


def copied_file() -> Path | None:
    data = QGuiApplication.clipboard().mimeData()
    urls = data.urls() if data else []
    return next((Path(url.toLocalFile()) for url in urls if url.isLocalFile()), None)


def export(app: Window, own: WordList) -> None:
    def data() -> bytes:
        header = tr("lists.word"), tr("lists.hint")
        return write_list(app.store.lists.entries(own.id), header, list_separator())

    ask_to_save(app, tr("lists.export"), own.name, ".csv", data)
