"""A player's work that is not yet a move: strokes, a half-typed secret, the time left."""

import json
from contextlib import suppress
from typing import Any

from gamehub.model.letters import name_key
from gamehub.model.storage.database import Database
from gamehub.model.storage.errors import StoreError

# A draft whose kind starts with this outlives every move, and goes only with its match.
LASTING = "lasting:"


class Draft:
    def __init__(self, database: Database, match: int, player: str, kind: str) -> None:
        self._database = database
        self._key = (match, name_key(player), kind)

    def steps(self) -> list[Any]:
        query = (
            "SELECT step FROM drafts WHERE match = ? AND player = ? AND kind = ? ORDER BY number"
        )
        return [json.loads(step) for (step,) in self._database.rows(query, *self._key)]

    def add(self, step: object) -> None:
        query = "INSERT INTO drafts (match, player, kind, step) VALUES (?, ?, ?, ?)"
        self._database.write(query, *self._key, json.dumps(step))

    def replace(self, step: object) -> None:
        with self._database.transaction():
            query = "DELETE FROM drafts WHERE match = ? AND player = ? AND kind = ?"
            self._database.write(query, *self._key)
            self.add(step)

    def replace_if_possible(self, step: object) -> None:
        """For what changes at each key or second. If the disk refuses, the next move says so."""
        with suppress(StoreError):
            self.replace(step)


def discard_drafts(database: Database, match: int, player: str | None) -> None:
    """One player's, or everybody's."""
    query = f"DELETE FROM drafts WHERE match = ? AND kind NOT LIKE '{LASTING}%'"
    if player is None:
        database.write(query, match)
    else:
        database.write(f"{query} AND player = ?", match, name_key(player))
