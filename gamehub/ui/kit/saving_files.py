"""Writing a user's file in the background, and saying how it went."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from gamehub.model.files import FileInUse, write_whole
from gamehub.model.refusals import Refusal
from gamehub.text import explain, tr
from gamehub.ui.kit.chooser import ask_where_to_save
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.work import Report, in_background, let_go_of_store


def write_in_background(
    app: Shell,
    doing: str,
    write: Callable[[Path, Report], object],
    path: Path,
    *,
    note: str = "",
    then: Action | None = None,
) -> None:
    """Writes a file on a worker. `then` runs once the message that it is saved is closed."""
    again = partial(write_in_background, app, doing, write, path, note=note, then=then)

    def refused(why: Refusal) -> None:
        retry = Answer("store.retry", again, "main")
        answers = (CANCEL, retry) if isinstance(why, FileInUse) else ()
        app.open_dialog(Message(app, tr("store.not_saved"), explain(why), *answers))

    def saved(_: object) -> None:
        ok = Answer("common.ok", then, "main")
        app.open_dialog(Message(app, tr("common.saved"), f"{path}\n{note}".strip(), ok))

    in_background(app, doing, partial(write, path), saved, refused)


def ask_to_save_slowly(
    app: Shell,
    title: str,
    name: str,
    suffix: str,
    doing: str,
    data: Callable[[Report], bytes],
    note: str = "",
) -> None:
    def write(path: Path, report: Report) -> None:
        made = data(report)
        let_go_of_store()
        write_whole(path, made)

    save = partial(write_in_background, app, doing, write, note=note)
    ask_where_to_save(app, title, name, suffix, save)
