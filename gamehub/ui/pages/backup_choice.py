"""Choosing one of the app's own backups by its date, since their folder is a hidden one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from math import ceil
from pathlib import Path
from typing import NamedTuple

from gamehub.model.storage.safety import backups
from gamehub.text import tr
from gamehub.ui.kit.dialog import CANCEL, Answer, Dialog
from gamehub.ui.kit.live import Slot
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import moment

_PAGE = 8
_REASONS = {
    backups.ROTATING: "data.made_by_itself",
    "before-restoring": "data.made_before_restoring",
    "before-saving-again": "data.made_before_saving_again",
}


class OwnBackup(NamedTuple):
    path: Path
    date: str
    detail: str


def own_backups(folder: Path) -> Iterator[OwnBackup]:
    """The app's own backups, newest first."""
    for path in backups.newest_first(folder):
        detail = tr(_REASONS.get(path.stem.rpartition("_")[2], "data.made_before_upgrading"))
        if (matches := backups.matches_in(path)) is not None:
            detail = tr("data.holds", n=matches, reason=detail)
        with suppress(OSError):  # It may just have been thinned out.
            yield OwnBackup(path, moment(path.stat().st_mtime), detail)


class PickBackup(Dialog):
    def __init__(
        self,
        app: Shell,
        own: list[OwnBackup],
        picked: Callable[[OwnBackup], object],
        look_elsewhere: Action,
    ) -> None:
        super().__init__(app)
        self._own, self._picked, self._look_elsewhere = own, picked, look_elsewhere
        self._page = 0

    def _turn(self, page: int) -> None:
        self._page = page
        self.sync()

    def build(self) -> None:
        count = len(self._own)
        rows, other = ceil(min(count, _PAGE) / 2), Answer("data.other_file", self._look_elsewhere)
        height = 36 + rows * 80 + 56 * (count > _PAGE)
        body = self.frame(tr("data.restore"), 820, height, CANCEL, other)
        self.note(body.band(0, 32), tr("data.own_backups"), 19)
        boxes = body.band(42, rows * 80 - 10).grid(2, rows)

        def backup(slot: Slot[OwnBackup]) -> None:
            self.button(
                boxes[slot.index],
                f"backup:{slot.index}",
                lambda: self.dismiss(partial(self._picked, slot.item)),
                lambda: slot.item.date,
                detail=lambda: slot.item.detail,
                radius=16,
            )

        def more() -> bool:
            return (self._page + 1) * _PAGE < count

        self.each(lambda: self._own[self._page * _PAGE :][:_PAGE], backup)
        self.pager(body.band(body.h - 48, 48), lambda: self._page, more, self._turn)
        self.answers()
