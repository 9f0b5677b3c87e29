"""Preferences and the last set-ups, as JSON values."""

import json
from typing import TypeVar

from gamehub.model.storage.database import Database
from gamehub.model.storage.tables.rows import SETTINGS

_T = TypeVar("_T")


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str, default: _T) -> _T:
        found = self._database.read(SETTINGS, "WHERE key = ?", key)
        value = json.loads(found[0].value) if found else default
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        self._database.put(SETTINGS, [(key, json.dumps(value))])
