"""Notices of damage or loss, kept in a file until the players have been told."""

import json
import time
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from gamehub.model.files import FileInUse, replacing
from gamehub.model.refusals import Refusal
from gamehub.model.storage.tables.rows import FIRST_CIRCLE, MatchRow, teams_in

FILE = "notices.json"


class Harm(StrEnum):
    """A kind of loss. Each is a key in store.toml, some with `_named` or `_dated` forms too."""

    WENT_BACK = "went_back"
    VANISHED = "vanished"
    MATCH = "match_damaged"
    LIST = "list_damaged"
    DRAFT = "draft_damaged"
    CIRCLES = "circles_damaged"
    PLAYERS = "players_damaged"
    SETTINGS = "settings_damaged"
    UNREADABLE = "part_unreadable"
    NONE = "nothing_lost"


class Notice(NamedTuple):
    """One loss. `name` is a list's, or a match's players, and `ids` are guesses at its id."""

    harm: Harm
    name: str = ""
    ids: tuple[str, ...] = ()
    date: float = 0
    game: str = ""
    circle: str = FIRST_CIRCLE

    @property
    def why(self) -> Refusal:
        if self.date:
            date = time.strftime("%Y-%m-%d %H:%M", time.localtime(self.date))
            return Refusal(f"store.{self.harm}_dated", name=self.name, date=date)
        return Refusal(f"store.{self.harm}{'_named' if self.name else ''}", name=self.name)


def read(folder: Path) -> list[Notice]:
    try:
        listed = json.loads((folder / FILE).read_bytes())
        return [
            Notice(Harm(harm), str(name), tuple(map(str, ids)), float(date), *map(str, rest))
            for harm, name, ids, date, *rest in listed
        ]
    except (OSError, ValueError, TypeError):
        return []


def write(folder: Path, notices: Iterable[Notice]) -> None:
    with suppress(OSError, FileInUse):
        if listed := list(notices):
            with replacing(folder / FILE, private=True) as partial:
                partial.write_text(json.dumps(listed), "ascii")
        else:
            (folder / FILE).unlink(missing_ok=True)


def names_people_of(notice: Notice, circle: str) -> bool:
    return bool(notice.name) and notice.harm is not Harm.LIST and notice.circle == circle


def names_in(match: MatchRow) -> str:
    """A match's people, as a notice names them: a team's name would not follow their renaming."""
    seats = json.loads(match.players)
    with suppress(ValueError, TypeError, AttributeError):  # Its options may be what is damaged.
        teams = teams_in(match)
        return ", ".join(name for seat in seats for name in teams.get(seat, [seat]))
    return ", ".join(seats)
