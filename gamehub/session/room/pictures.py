"""The drawings that people have made in this room, which stay theirs while it lasts."""

from collections.abc import Sequence
from contextlib import suppress

from gamehub.model.engine.match import Match
from gamehub.model.people.names import name_key
from gamehub.model.refusals import Refusal
from gamehub.model.storage.tables.records import Records
from gamehub.session.game import Picture
from gamehub.session.games import GAMES
from gamehub.session.room.room import Room


class RoomPictures:
    """A match is replayed only when somebody asks, and again only if it has changed."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._found: dict[int, tuple[object, Sequence[Picture]]] = {}

    def by(self, name: str) -> list[Picture]:
        drawn = (p for number in self._room.record.matches_with_drawings for p in self._of(number))
        return [picture for picture in drawn if name_key(picture.author) == name_key(name)]

    def _of(self, number: int) -> Sequence[Picture]:
        store = self._room.store
        with suppress(Refusal):  # It may have been deleted.
            records = Records(store.database)
            version = records.fingerprint(number), records.reveal(number)
            if number not in self._found or self._found[number][0] != version:
                match = Match(store, number)
                pictures = GAMES[match.game].pictures
                self._found[number] = version, pictures(match) if pictures else ()
            return self._found[number][1]
        return ()
