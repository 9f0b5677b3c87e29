"""Asking where a file is or should go. The system's own chooser is used where there is one."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths, QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from gamehub.model.files import FileInUse, file_name, write_whole
from gamehub.model.spreadsheet import separator_for, windows_list_separator
from gamehub.text import explain, tr
from gamehub.ui.kit import theme
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.stock import stock_style, translate_qt
from gamehub.ui.kit.widgets import unit_of

_MOST_NAMED = 4
Chosen = Callable[[Path], object]


def _filter(*suffixes: str) -> str:
    # Spelled out, a long filter makes the chooser wider than a small screen.
    kinds = ", ".join(suffix[1:].upper() for suffix in suffixes[:_MOST_NAMED])
    kinds += "…" * (len(suffixes) > _MOST_NAMED)
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    return f"{kinds} ({patterns})"


def _chooser(app: Shell, title: str, filters: Iterable[str], chosen: Chosen) -> QFileDialog:
    translate_qt()
    window = app.surface.window()
    # Only now: Qt syncs its settings to disk as it deletes one, and the work should start at once.
    for earlier in window.findChildren(QFileDialog):
        earlier.deleteLater()
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    places = (app.last_folder, Path(documents), Path.home(), Path.cwd())
    chooser = QFileDialog(window, title, str(next(p for p in places if p and p.is_dir())))
    chooser.setOption(QFileDialog.Option.HideNameFilterDetails)
    chooser.setNameFilters([*filters, f"{tr('common.any_file')} (*)"])
    chooser.setStyleSheet(stock_style())
    for part in (chooser, *chooser.findChildren(QWidget)):
        part.setFont(theme.font(max(15, round(17 * unit_of(window))), theme.PLAIN))
    chooser.setViewMode(QFileDialog.ViewMode.List)
    chooser.resize(max(760, window.width() * 3 // 5), max(480, window.height() * 3 // 5))

    def accepted() -> None:
        path = Path(chooser.selectedFiles()[0])
        app.last_folder = path.parent
        chosen(path)

    chooser.accepted.connect(accepted)
    chooser.finished.connect(window.activateWindow)  # Or under Wine it stays inactive.
    return chooser


def ask_to_open(app: Shell, title: str, suffixes: Sequence[str], chosen: Chosen) -> None:
    chooser = _chooser(app, title, [_filter(*suffixes)], chosen)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.open()


def ask_where_to_save(app: Shell, title: str, name: str, suffix: str, chosen: Chosen) -> None:
    """Asks for a path. The suggested `name` may be any text: it is made safe for a file."""
    _open_to_save(_chooser(app, title, [_filter(suffix)], chosen), name, suffix)


def ask_where_and_how_to_save(
    app: Shell, title: str, name: str, suffixes: Sequence[str], chosen: Chosen
) -> None:
    """Asks for a path that ends in one of `suffixes`: the one typed, or else the filter's."""

    def follow_filter(selected: str) -> None:
        # It comes with its pattern or without. Qt itself changes the name that is in the field.
        kind = selected.partition(" ")[0].lower()
        if f".{kind}" in suffixes:
            chooser.setDefaultSuffix(kind)

    def complete(path: Path) -> None:
        if path.suffix.lower() in suffixes:
            chosen(path)
            return
        # Qt takes the 2 of `Tema 1.2` for a suffix, and adds none.
        path = path.with_name(f"{path.name.rstrip('.')}.{chooser.defaultSuffix()}")
        # Nobody has been asked about replacing this one, so the chooser comes back with its name.
        if os.path.exists(path):  # noqa: PTH110  Path.exists raises for a name that is too long.
            chooser.selectFile(str(path))
            QTimer.singleShot(0, chooser, chooser.open)
        else:
            chosen(path)

    chooser = _chooser(app, title, map(_filter, suffixes), complete)
    chooser.filterSelected.connect(follow_filter)
    _open_to_save(chooser, name, suffixes[0])


def _open_to_save(chooser: QFileDialog, name: str, suffix: str) -> None:
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(suffix[1:])
    chooser.selectFile(file_name(name) + suffix)
    chooser.open()


def ask_to_save(app: Shell, title: str, name: str, suffix: str, data: Callable[[], bytes]) -> None:
    """Asks where to save a small file, writes it, and says how that went."""

    def write_and_tell(path: Path) -> None:
        try:
            write_whole(path, data())
        except FileInUse as why:
            retry = Answer("store.retry", partial(chosen, path), "main")
            app.open_dialog(Message(app, tr("common.not_possible"), explain(why), CANCEL, retry))
        else:
            app.tell(tr("common.saved"), str(path))

    def chosen(path: Path) -> None:
        app.attempt_outside(partial(write_and_tell, path), lambda: None)

    ask_where_to_save(app, title, name, suffix, chosen)


def list_separator() -> str:
    """What this system's spreadsheets split a CSV at."""
    return separator_for(QLocale.system().decimalPoint(), windows_list_separator())
