"""The open vote: all show their fingers at once, and one person enters them."""

from functools import partial
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter

from gamehub.model.subtexto.options import fingers_for
from gamehub.session.subtexto.requests import ConfirmVotes, EnterVote
from gamehub.session.subtexto.scenes import VotingOpenly
from gamehub.text import tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.paint import TOP_LEFT, icon, panel, write
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.tokens import name_tag
from gamehub.ui.subtexto.sheets import DEALER_SHEET, paint_sheet, typed_letter
from gamehub.ui.subtexto.voting.count_in import CountIn
from gamehub.ui.subtexto.voting.fingers import FingerBadge
from gamehub.ui.subtexto.voting.layout import UNDER_DEALER, SheetsScreen, offer_own_word
from gamehub.ui.table import going_on
from gamehub.ui.table.screen import OpenMatch

_SMALL_DEALER_SHEET = DEALER_SHEET.band(0, 225).centred(300, 225)
_VOTERS = Box(32, 332, 404, 292)


class OpenVote(SheetsScreen[VotingOpenly]):
    """Enters the votes: a drawing that is clicked or typed is the current voter's."""

    headroom = 22

    def __init__(self, match: OpenMatch, scene: VotingOpenly) -> None:
        super().__init__(match, scene)
        self._counted = False
        self._chosen: str | None = None

    def _entering(self) -> bool:
        return self._counted or any(self.scene.entered.values())

    @property
    def _current_voter(self) -> str | None:
        entered = self.scene.entered
        first = next((name for name, vote in entered.items() if not vote), None)
        return self._chosen if self._chosen in entered else first

    def build(self) -> None:
        with self.when(lambda: not self._entering()):
            self.build_dealers_sheet()
            self.label(UNDER_DEALER, says("subtexto.open_tip"), 21, "soft", PLAIN, TOP_LEFT)
        with self.when(self._entering):
            self.build_dealers_sheet(_SMALL_DEALER_SHEET)
            self.each(lambda: list(self.scene.entered), self._build_voter)
        for letter in self.letters:
            self._build_sheet(letter)
        offer_own_word(self, 376)
        going_on.offer(self, FOOT.part(-572, 260), who=self._without_a_vote)
        with self.when(lambda: not self._entering()):
            self.button(FOOT.part(-300), "subtexto.count", self._count, kind="main")
        with self.when(self._entering):
            confirm, complete = partial(self.ask, ConfirmVotes()), self.may(ConfirmVotes)
            self.button(
                FOOT.part(-300), "subtexto.confirm_votes", confirm, kind="main", enabled=complete
            )
        self.match_bar(self.announced(self._task))

    def _without_a_vote(self) -> list[str]:
        """The current voter alone: a phone that sleeps keeps nobody from showing their fingers."""
        voter = self._current_voter
        return [voter] if self._entering() and voter and not self.scene.entered[voter] else []

    def _task(self) -> str:
        if self.app.is_second_screen or not self._entering():
            return tr("subtexto.layout", name=self.scene.dealer)
        voter = self._current_voter
        if not voter:
            return tr("subtexto.check_votes")
        return tr("subtexto.enter_vote", name=going_on.marked(self.scene, voter))

    def _build_sheet(self, letter: str) -> None:
        on_paper = self.scene.options.on_paper

        def paint(painter: QPainter, box: Box) -> None:
            sheet = box.band(self.headroom, box.h - self.headroom)
            if on_paper:
                paint_sheet(painter, sheet, None, self.scene.options.label(letter))
            else:
                paint_sheet(painter, sheet, self.scene.layout.lettered[letter])
            FingerBadge(letter)(painter, box.band(0, max(40, box.h / 5.4)))

        def clicked() -> None:
            if self._entering():
                self._enter(letter)
            elif not on_paper:
                self.enlarge(letter)

        label = says("subtexto.fingers", n=fingers_for(letter))
        box = partial(self.sheet_box, letter)
        name = f"sheet:{letter}"
        self.button(box, name, clicked, label, kind="quiet", art=paint, shows=bool, exhibit=True)
        if not on_paper:
            self.build_magnifier(letter)

    def _build_voter(self, slot: Slot[str]) -> None:
        def box() -> Box:
            columns = 1 if slot.count <= 6 else 2
            rows = ceil(slot.count / columns)
            return _VOTERS.band(0, min(_VOTERS.h, 62 * rows)).grid(columns, rows, 5)[slot.index]

        def vote() -> str:
            return self.scene.options.label(self.scene.entered[slot.item])

        def paint(painter: QPainter, area: Box) -> None:
            name_tag(painter, area.part(8, area.w - 72), slot.item, self.scene.looks[slot.item], 21)
            mark = area.part(-62, 56).centred(56, 34)
            panel(painter, mark, "ink" if vote() else None, None if vote() else "line", 10)
            if vote():
                write(painter, mark.inset(3, 0), vote(), 22, "paper", HEAVY)
            elif self.scene.seat(slot.item).out_of_reach:
                icon(painter, mark.centred(24, 24), "no-phone", "wrong")

        def choose() -> None:
            self._chosen = slot.item
            self.sync()

        self.button(
            box,
            lambda: f"voter:{slot.item}",
            choose,
            says("subtexto.vote_of", name=lambda: slot.item, letter=lambda: vote() or "—"),
            radius=14,
            chosen=lambda: slot.item == self._current_voter,
            art=paint,
            exhibit=True,
        )

    def _count(self) -> None:
        self._counted = True
        self.sync()
        self.app.open_dialog(CountIn(self.app, self.scene))

    def _enter(self, letter: str) -> None:
        if voter := self._current_voter:
            self._counted, self._chosen = True, None
            self.ask(EnterVote(voter, letter))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enters a letter or a number of fingers. Backspace rubs the last one out."""
        by_fingers = {str(fingers_for(letter)): letter for letter in self.letters}
        letter = by_fingers.get(event.text()) or typed_letter(event, self.letters)
        filled = [name for name, vote in self.scene.entered.items() if vote]
        if letter and not event.isAutoRepeat():
            self._enter(letter)
        elif event.key() == Qt.Key.Key_Backspace and filled:
            self._chosen = None
            self.ask(EnterVote(filled[-1], ""))
        else:
            super().keyPressEvent(event)
