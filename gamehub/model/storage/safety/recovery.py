"""After damage or a loss: keeping what is whole, and finding the rest in the backups."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from gamehub.model.storage.database import Database
from gamehub.model.storage.errors import StoreError
from gamehub.model.storage.progress import Progress, no_progress, stage
from gamehub.model.storage.safety import backups, replacing, salvage, transfer
from gamehub.model.storage.safety.notices import Harm, Notice
from gamehub.model.storage.tables import rows


class Offer(NamedTuple):
    """The ids of the lost matches and lists that one backup can bring back."""

    backup: Path
    matches: frozenset[str]
    lists: frozenset[str]


def mend(database: Database, progress: Progress = no_progress) -> None:
    """Sets the damaged file aside and opens what was whole in it; `notices` says what was not.

    Raises Damaged, with the file left in place, if nothing can be saved.
    """
    database.close()
    found = salvage.from_folder(database.folder, stage(progress, 0, 0.6))
    with closing(found.connection):
        database.tell(found.notices)  # Before the swap, so that a kill cannot leave it untold.
        last = stage(progress, 0.6, 1)
        aside = replacing.over_damaged_data(found.connection, database.folder, database.close, last)
    database.open()
    database.aside, database.changed = aside, True


def start_afresh(database: Database) -> None:
    """Sets the data aside and opens an empty database. The old one's last good backup is kept."""
    database.close()
    aside = backups.set_aside(database.folder)
    database.open()
    database.told()
    database.aside = aside if aside != database.folder else None


def offers(database: Database, news: list[Notice], progress: Progress = no_progress) -> list[Offer]:
    """For each match or list that the notices speak of, the newest good backup that has it."""
    named = [set(notice.ids) for notice in news if notice.ids]
    unnamed = any(map(_loss_is_unnamed, news))
    found = []
    for path in backups.newest_first(database.folder):
        if not (named or unnamed):
            break
        with (
            suppress(StoreError),
            backups.checked(path, progress) as backup,
            database.reading() as here,
        ):
            there = transfer.ids_in(backup)
            wanted = {identity for guesses in named for identity in guesses & there}
            named = [guesses for guesses in named if guesses.isdisjoint(there)]
            if unnamed:
                wanted |= there - transfer.ids_in(here)
            lists = {own.id for own in rows.LISTS.read(backup) if own.id in wanted}
            matches = (wanted - lists - transfer.ids_in(here)) | (
                _further_on(backup, here) if unnamed else set()
            )
            if matches or lists:
                found.append(Offer(path, frozenset(matches), frozenset(lists)))
            unnamed = False
    return found


def _loss_is_unnamed(notice: Notice) -> bool:
    if notice.harm in (Harm.MATCH, Harm.LIST):
        return not notice.ids
    return notice.harm in (Harm.UNREADABLE, Harm.WENT_BACK)


def _further_on(backup: sqlite3.Connection, here: sqlite3.Connection) -> set[str]:
    """The matches whose moves in the backup are ours, and then more."""
    ours, found = {match.id: match for match in rows.MATCHES.read(here)}, set()
    for match in rows.MATCHES.read(backup):
        if (own := ours.get(match.id)) and own.fingerprint != match.fingerprint:
            fewer, more = rows.moves_of(here, own), rows.moves_of(backup, match)
            if len(more) > len(fewer) and more[: len(fewer)] == fewer:
                found.add(match.id)
    return found


def accept(database: Database, offered: list[Offer], progress: Progress = no_progress) -> None:
    """Brings back what was offered, and any lost circles and settings, in one transaction."""
    with database.transaction():
        for offer in offered:
            query = "DELETE FROM matches WHERE id = ?"
            database.write_many(query, [(identity,) for identity in offer.matches])
            with backups.checked(offer.backup, stage(progress, 0, 0.5)) as backup:
                wanted = (offer.matches | offer.lists).__contains__
                transfer.copy_circles(backup, database.connection, database.dropped)
                transfer.copy_wanted(backup, database.connection, wanted, stage(progress, 0.5, 1))
                transfer.copy_preferences(backup, database.connection)
