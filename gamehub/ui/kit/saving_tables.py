"""Saving a table for a spreadsheet: as XLSX, where text stays text, or as CSV for who asks."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from gamehub.model.files import write_whole
from gamehub.model.spreadsheet import csv_bytes, xlsx_bytes
from gamehub.text import tr
from gamehub.ui.kit.chooser import ask_where_and_how_to_save, list_separator
from gamehub.ui.kit.saving_files import write_in_background
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.work import Report


def ask_to_save_table(
    app: Shell, title: str, name: str, rows: Callable[[], Sequence[Sequence[str | int]]]
) -> None:
    """Asks where to save a table. `rows` runs on a worker, and gives the header first."""
    separator = list_separator()

    def write(path: Path, report: Report) -> None:
        is_csv = path.suffix.lower() == ".csv"
        data = csv_bytes(rows(), separator) if is_csv else xlsx_bytes(rows(), report)
        report(1)  # The last chance to cancel.
        write_whole(path, data)

    save = partial(write_in_background, app, tr("data.saving"), write)
    ask_where_and_how_to_save(app, title, name, (".xlsx", ".csv"), save)
