"""Preferences and the last set-ups, as JSON values."""

import json
from typing import TypeVar

from gamehub.model.storage.database import Database

_T = TypeVar("_T")


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str, default: _T) -> _T:
        text = self._database.value("SELECT value FROM settings WHERE key = ?", key)
        value = default if text is None else json.loads(text)
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        self._database.write("REPLACE INTO settings VALUES (?, ?)", key, json.dumps(value))
