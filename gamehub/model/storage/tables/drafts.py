"""A player's work that is not yet a move: strokes, a half-typed secret, the time left."""

import json
from contextlib import suppress
from typing import Any

from gamehub.model.people.names import name_key
from gamehub.model.storage.database import Database
from gamehub.model.storage.errors import Damaged, StoreError
from gamehub.model.storage.tables.rows import DRAFTS, DraftRow

# A draft whose kind starts with this outlives every move, and goes only with its match.
LASTING = "lasting:"
_OWN = "WHERE match = ? AND player = ? AND kind = ?"


class Draft:
    def __init__(self, database: Database, match: int, player: str, kind: str) -> None:
        self._database = database
        self._key = (match, name_key(player), kind)

    def steps(self) -> list[Any]:
        """The saved steps, in order. Raises Damaged if any is changed or missing."""
        with self._database.reading() as connection:
            steps = DRAFTS.read(connection, f"{_OWN} ORDER BY number", *self._key)
            if any(step[:4] != (*self._key, place) for place, step in enumerate(steps)):
                raise Damaged
        return [json.loads(step.step) for step in steps]

    def add(self, step: object) -> None:
        with self._database.transaction():
            last = self._database.read(DRAFTS, f"{_OWN} ORDER BY number DESC LIMIT 1", *self._key)
            place = last[0].place + 1 if last else 0
            self._database.put(DRAFTS, [DraftRow(*self._key, place, json.dumps(step))])

    def replace(self, step: object) -> None:
        with self._database.transaction():
            self._database.write(f"DELETE FROM drafts {_OWN}", *self._key)
            self.add(step)

    def replace_if_possible(self, step: object) -> None:
        """Replaces the steps, ignoring a failing disk, which the next move will report."""
        with suppress(StoreError):
            self.replace(step)


def discard_drafts(database: Database, match: int, player: str | None) -> None:
    """Deletes one player's drafts in a match, or with None everybody's. Lasting ones stay."""
    query = f"DELETE FROM drafts WHERE match = ? AND kind NOT LIKE '{LASTING}%'"
    if player is None:
        database.write(query, match)
    else:
        database.write(f"{query} AND player = ?", match, name_key(player))
