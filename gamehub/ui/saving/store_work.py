"""Long work on the saved data."""

from collections.abc import Callable
from typing import TypeVar

from gamehub.model.storage.store import Store
from gamehub.ui.kit.shell import Refused
from gamehub.ui.kit.work import Report, in_background
from gamehub.ui.shell.app import App

_Result = TypeVar("_Result")


def work_on_store(
    app: App,
    title: str,
    work: Callable[[Store, Report], _Result],
    done: Callable[[_Result], object],
    refused: Refused | None = None,
) -> None:
    """Runs `work` in the background, with its own connection to the store."""

    def with_own_store(report: Report) -> _Result:
        app.wait_for_backup()  # Or it would keep what this work erases.
        with app.store.for_worker() as store:
            return work(store, report)

    in_background(app, title, with_own_store, done, refused)
