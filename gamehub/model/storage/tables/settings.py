"""Preferences and the last set-ups, as JSON values."""

import json
import sqlite3
from typing import TypeVar

from gamehub.model.storage.tables.circles import InCircle
from gamehub.model.storage.tables.rows import SETTINGS, SettingRow

_T = TypeVar("_T")
# Each circle has its own settings whose keys start so. The first is a list of names.
LAST_TABLE, LAST_OPTIONS = "table:", "options:"
_OWN = (LAST_TABLE, LAST_OPTIONS)
_OF = "@"


def settings_of(source: sqlite3.Connection, circle: str) -> list[SettingRow]:
    """The settings that are this circle's own."""
    own = (setting for setting in SETTINGS.read(source) if setting.key.startswith(_OWN))
    return [setting for setting in own if setting.key.partition(_OF)[2] == circle]


class Settings(InCircle):
    def _stored(self, key: str) -> str:
        circle = key.startswith(_OWN) and self.circle
        return f"{key}{_OF}{circle}" if circle else key

    def get(self, key: str, default: _T) -> _T:
        found = self._database.read(SETTINGS, "WHERE key = ?", self._stored(key))
        value = json.loads(found[0].value) if found else default
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        self._database.put(SETTINGS, [(self._stored(key), json.dumps(value))])
