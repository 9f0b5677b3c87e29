"""Deleting a circle with everything about its people, in the database and in the backups."""

import sqlite3
from functools import partial

from gamehub.model.people.name_changes import check_erasable
from gamehub.model.people.name_in_files import Edit, edit_backups, may_hold_circle
from gamehub.model.storage.progress import Progress, counted, no_progress, stage
from gamehub.model.storage.safety import notices
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.circle_settings import settings_of
from gamehub.model.storage.tables.rows import CIRCLES, FIRST_CIRCLE, PLAYERS, CircleRow


def delete_circle(store: Store, circle: str, progress: Progress = no_progress) -> None:
    """Changes the tables, then the files, before the commit: a kill leaves it to be done again."""
    database, folder = store.database, store.database.folder
    with database.erasing():
        check_erasable(database)
        people = [row.name for row in database.read(PLAYERS, "WHERE circle = ?", circle)]
        name = [row.name for row in database.read(CIRCLES, "WHERE id = ?", circle) if row.name]
        matches = database.rows("SELECT id FROM matches WHERE circle = ?", circle)
        _from_tables(circle, database.connection, stage(progress, 0, 0.3))
        # After a fresh start, the first circle in the backups is not the empty one that is here.
        if database.saved and (people or circle != FIRST_CIRCLE):
            concerns, in_tables = partial(may_hold_circle, circle), partial(_from_tables, circle)
            edit = Edit(circle, concerns, in_tables, (*people, *name))
            edit_backups(folder, edit, stage(progress, 0.3, 1))
            told = notices.read(folder)
            notices.write(folder, (n for n in told if not notices.names_people_of(n, circle)))
        database.dropped |= {circle, *(identity for (identity,) in matches)}


def _from_tables(circle: str, target: sqlite3.Connection, progress: Progress) -> None:
    """Deletes the circle. The last one leaves an empty one with no name, as in new data."""
    numbers = target.execute("SELECT number FROM matches WHERE circle = ?", (circle,)).fetchall()
    for number in counted(numbers, progress):
        target.execute("DELETE FROM matches WHERE number = ?", number)
    own_settings = [(setting.key,) for setting in settings_of(target, circle)]
    target.executemany("DELETE FROM settings WHERE key = ?", own_settings)
    target.execute("DELETE FROM players WHERE circle = ?", (circle,))
    target.execute("DELETE FROM circles WHERE id = ?", (circle,))
    if not CIRCLES.read(target):
        CIRCLES.add(target, [CircleRow(FIRST_CIRCLE, chosen=1)])
