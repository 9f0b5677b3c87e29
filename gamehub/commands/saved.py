"""Opens the saved data for a command, which reports damage but leaves mending to the window."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from gamehub import text
from gamehub.model.storage import disk
from gamehub.model.storage.errors import Damaged, Lost, StoreError, explained
from gamehub.model.storage.migrations import schema
from gamehub.model.storage.safety import backups, notices, sidecar_files
from gamehub.model.storage.safety.notices import Harm
from gamehub.model.storage.store import Store

_RESULTS_HARMED = (Harm.MATCH, Harm.UNREADABLE)


class Saved(NamedTuple):
    store: Store
    warnings: list[str]
    damaged: bool = False
    results_whole: bool = True


def open_for_command(folder: Path, *, writing: bool) -> Saved:
    store, known = Store(folder), notices.read(folder)
    database = store.database
    try:
        with explained():
            there = database.path.exists() or disk.is_lost(folder) or sidecar_files.read(folder)
        if writing:
            database.open()
        elif there:
            database.open_to_read()
        if database.saved:
            database.check()
    except Lost:
        raise _with_backup("store.lost", folder) from None
    except Damaged:
        database.close()
        return _open_salvaged(store, writing=writing)
    # Until the table answers the window's offer, what the window set aside is still missing.
    missing = [
        notice for notice in database.notices if notice.harm in (Harm.LIST, *_RESULTS_HARMED)
    ]
    news = [notice for notice in database.notices if notice not in known or notice in missing]
    warnings = [text.explain(notice.why) for notice in news]
    if missing:
        warnings = [" ".join([*warnings, text.tr("store.unanswered")])]
    whole = not any(notice.harm in _RESULTS_HARMED for notice in missing)
    return Saved(store, warnings, damaged=bool(missing), results_whole=whole)


def _with_backup(reason: str, folder: Path) -> StoreError:
    good = backups.newest_good(folder)
    return StoreError(f"{reason}_with_backup", backup=good) if good else StoreError(reason)


def _open_salvaged(store: Store, *, writing: bool) -> Saved:
    from gamehub.model.storage.safety import salvage

    database = store.database
    try:
        found = salvage.from_folder(database.folder, keep_results=True)
        if writing:
            found.connection.close()
            with closing(disk.connected(database.folder, 1)[0]) as connection:
                schema.check_whole(connection)  # Writing to a broken structure spreads the damage.
            database.open(checked=False)
        else:
            database.use_copy(found.connection)
    except Damaged:
        raise _with_backup("store.damaged", database.folder) from None
    harmed = [text.explain(notice.why) for notice in found.notices if notice.harm is not Harm.NONE]
    advice = text.explain(_with_backup("store.damaged", database.folder))
    warning = " ".join([*harmed, advice])
    return Saved(store, [warning], damaged=True, results_whole=found.results_whole)
