"""Preferences and the last set-ups, as JSON values."""

import json
from typing import TypeVar

from gamehub.model.storage.tables.circle_settings import is_per_circle, key_in
from gamehub.model.storage.tables.circles import InCircle
from gamehub.model.storage.tables.rows import SETTINGS

_T = TypeVar("_T")


class Settings(InCircle):
    def _stored(self, key: str) -> str:
        return key_in(self.circle, key) if is_per_circle(key) else key

    def get(self, key: str, default: _T) -> _T:
        found = self._database.read(SETTINGS, "WHERE key = ?", self._stored(key))
        value = json.loads(found[0].value) if found else default
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        self._database.put(SETTINGS, [(self._stored(key), json.dumps(value))])
