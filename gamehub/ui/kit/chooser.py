"""Asking where a file is or should go. The system's own chooser is used where there is one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from gamehub.model.files import FileInUse, file_name, write_whole
from gamehub.model.spreadsheet import separator_for, windows_list_separator
from gamehub.text import explain, tr
from gamehub.ui.kit import theme
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.stock import speak_qt, stock_style
from gamehub.ui.kit.widgets import unit_of

_MOST_NAMED = 4
Chosen = Callable[[Path], object]


def _chooser(app: Shell, title: str, suffixes: Sequence[str], chosen: Chosen) -> QFileDialog:
    speak_qt()
    window = app.surface.window()
    # Only now: Qt syncs its settings to disk as it deletes one, and the work should start at once.
    for earlier in window.findChildren(QFileDialog):
        earlier.deleteLater()
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    places = (app.last_folder, Path(documents), Path.home(), Path.cwd())
    chooser = QFileDialog(window, title, str(next(p for p in places if p and p.is_dir())))
    # Spelled out, a long filter makes the chooser wider than a small screen.
    kinds = ", ".join(suffix[1:].upper() for suffix in suffixes[:_MOST_NAMED])
    kinds += "…" * (len(suffixes) > _MOST_NAMED)
    chooser.setOption(QFileDialog.Option.HideNameFilterDetails)
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    chooser.setNameFilters([f"{kinds} ({patterns})", f"{tr('common.any_file')} (*)"])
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
    chooser = _chooser(app, title, suffixes, chosen)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.open()


def ask_where_to_save(app: Shell, title: str, name: str, suffix: str, chosen: Chosen) -> None:
    """`name` may be anybody's words."""
    chooser = _chooser(app, title, [suffix], chosen)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(suffix[1:])
    chooser.selectFile(file_name(name) + suffix)
    chooser.open()


def ask_to_save(app: Shell, title: str, name: str, suffix: str, data: Callable[[], bytes]) -> None:
    """For a small file. A Refusal is shown, and so is success."""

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
