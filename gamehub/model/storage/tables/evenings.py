"""A circle's evenings. Each is one of its settings, and names its matches by their ids."""

import json

from gamehub.model.engine.fields import Json
from gamehub.model.storage.tables.circle_settings import (
    EVENING,
    OPEN_EVENING,
    key_in,
    settings_of,
)
from gamehub.model.storage.tables.rows import MATCHES, MatchRow
from gamehub.model.storage.tables.settings import Settings


class Evenings(Settings):
    def newest(self) -> list[Json]:
        with self._database.reading() as connection:
            own = settings_of(connection, self.circle)
        found = (json.loads(setting.value) for setting in own if setting.key.startswith(EVENING))
        return sorted(found, key=lambda evening: -evening["date"])

    def find(self, evening_id: str) -> Json:
        """Empty if there is none."""
        return self.get(f"{EVENING}{evening_id}", {})

    @property
    def open_id(self) -> str:
        """That of the evening that the home screen offers to go on with, if any."""
        return self.get(OPEN_EVENING, "")

    def save(self, evening: Json) -> None:
        """One that is not over becomes the open one, and stays so until its crown has been seen."""
        with self._database.transaction():
            self.set(f"{EVENING}{evening['id']}", evening)
            if not evening["over"]:
                self.set(OPEN_EVENING, evening["id"])

    def close(self, evening_id: str) -> None:
        if self.open_id == evening_id:
            self._unset(OPEN_EVENING)

    def delete(self, evening_id: str) -> None:
        """Its matches stay."""
        with self._database.transaction():
            self._unset(f"{EVENING}{evening_id}")
            self.close(evening_id)

    def _unset(self, key: str) -> None:
        self._database.write("DELETE FROM settings WHERE key = ?", key_in(self.circle, key))

    def match(self, match_id: str) -> MatchRow | None:
        return next(iter(self._database.read(MATCHES, "WHERE id = ?", match_id)), None)
