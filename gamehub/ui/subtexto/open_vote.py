"""The open vote: all show their letter at once, and one person enters them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from gamehub.model.subtexto.moves import Vote
from gamehub.text import tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.tokens import name_tag
from gamehub.ui.subtexto.closer import Closer
from gamehub.ui.subtexto.screen import SubtextoScreen
from gamehub.ui.subtexto.sheets import paint_sheet, spread
from gamehub.ui.subtexto.vote import build_dealers_sheet

if TYPE_CHECKING:
    from gamehub.ui.subtexto.host import SubtextoHost

DRAFT = "votes"


class OpenVote(SubtextoScreen):
    def __init__(self, host: SubtextoHost) -> None:
        super().__init__(host)
        self._now = host.now()
        assert self._now.layout is not None
        self._sheets = self._now.layout.lettered
        self._voters = [name for name in host.from_dealer() if name in host.view().waiting]
        self._draft = host.match.draft(self._now.dealer, DRAFT)
        # By seat, so that renaming somebody meanwhile changes nothing.
        self._votes: list[str] = next(iter(self._draft.steps()), [""] * len(self._voters))

    def build(self) -> None:
        host, on_paper = self.host, self.host.options.on_paper
        height = min(285, 560 - 44 * len(self._voters))
        build_dealers_sheet(
            self, self._now, Box(32, 76, 440, height).centred(height * 4 / 3, height)
        )
        boxes = spread(len(self._sheets), Box(488, 68, 768, 486))
        for box, (letter, drawing) in zip(boxes, self._sheets.items(), strict=True):
            art = partial(
                paint_sheet, drawing=None if on_paper else drawing, letter=letter, fingers=True
            )
            if on_paper:
                self.picture(box, art)
            else:
                label, enlarge = (
                    tr("subtexto.enlarge", letter=letter),
                    partial(self._enlarge, letter),
                )
                self.button(
                    box, f"sheet:{letter}", enlarge, label, art=art, kind="quiet", radius=20
                )
        rows = Box(32, 126 + height, 440, 566 - height).stack(len(self._voters), 50, 4)
        for seat, row in enumerate(rows):
            self._voter(row, seat)
        self.note(Box(496, 552, 752, 76), tr("subtexto.open_tip"), 19, LEFT)
        self.button(FOOT.part(464, 260), "subtexto.my_word", host.ask_whose_word)
        self.button(
            FOOT.part(-300),
            "subtexto.confirm_votes",
            self._confirm,
            kind="main",
            enabled=all(self._votes),
        )
        self.match_bar(host.says("layout", name=self._now.dealer))

    def _voter(self, row: Box, seat: int) -> None:
        name = self._voters[seat]
        width = min(60 * len(self._sheets), 294)
        self.picture(
            row.part(0, row.w - width - 4),
            partial(name_tag, name=name, look=self.host.looks[name], size=19),
        )
        for box, letter in zip(
            row.part(-width).grid(len(self._sheets), 1, 3), self._sheets, strict=True
        ):
            chosen = letter == self._votes[seat]
            enter = partial(self._enter, seat, letter)
            button = self.button(
                box,
                f"vote:{name}:{letter}",
                enter,
                letter,
                kind="dark" if chosen else "plain",
                radius=10,
            )
            button.setAccessibleName(tr("subtexto.votes_for", name=name, letter=letter))
            button.setCheckable(True)
            button.setChecked(chosen)

    def _enter(self, seat: int, letter: str) -> None:
        self._votes[seat] = letter
        self._draft.replace_if_possible(self._votes)
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter, or its number of fingers, fills the first empty row."""
        typed = {str(n): letter for n, letter in enumerate(self._sheets, 1)}.get(
            event.text(), event.text().upper()
        )
        filled = [seat for seat, vote in enumerate(self._votes) if vote]
        if typed in self._sheets and "" in self._votes and not event.isAutoRepeat():
            self._enter(self._votes.index(""), typed)
        elif event.key() == Qt.Key.Key_Backspace and filled:
            self._enter(filled[-1], "")
        else:
            super().keyPressEvent(event)

    def _enlarge(self, letter: str) -> None:
        self.app.open_dialog(Closer(self.app, self._now, letter))

    def _confirm(self) -> None:
        self.host.play(*map(Vote, self._voters, self._votes), then=self.host.begin_reveal)
