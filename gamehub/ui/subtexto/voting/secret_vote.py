"""One player's secret vote."""

from functools import partial

from PySide6.QtGui import QCursor, QGuiApplication, QKeyEvent, QPainter

from gamehub.model.subtexto.view import Card
from gamehub.session.subtexto.requests import Vote
from gamehub.session.subtexto.scenes import Voting
from gamehub.text import isolated, language, tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import TOP_LEFT, panel, write
from gamehub.ui.kit.theme import PLAIN
from gamehub.ui.kit.widgets import Button
from gamehub.ui.show.lights import GOLD, INK
from gamehub.ui.subtexto.drawing.word_card import WordCard
from gamehub.ui.subtexto.sheets import paint_sheet, typed_letter
from gamehub.ui.subtexto.voting.enlarged import Enlarged
from gamehub.ui.subtexto.voting.layout import UNDER_DEALER, SheetsScreen
from gamehub.ui.table.screen import OpenMatch


def _can_move_pointer() -> bool:
    """Whether the app may move the pointer: Wayland forbids it, and macOS asks for permission."""
    return QGuiApplication.platformName() in ("xcb", "windows", "offscreen")


class VoteScreen(SheetsScreen[Voting]):
    """One voter's screen. It moves the pointer off the choice, or the next voter would see it."""

    def __init__(self, match: OpenMatch, scene: Voting) -> None:
        super().__init__(match, scene)
        self.name = scene.reader
        self._picked, self._by_pointer = "", False

    @property
    def main_button(self) -> Button | None:
        return None if self._by_pointer and not _can_move_pointer() else super().main_button

    def build(self) -> None:
        dealer = self.scene.dealer
        self.build_dealers_sheet()
        tip = self.line("vote_tip_dealer" if self.deals else "vote_tip", dealer=dealer)
        if self._cards:
            self._build_word_card()
            self.label(UNDER_DEALER.band(136, 130), tip, 19, "soft", PLAIN, TOP_LEFT, "tip")
        else:
            self.label(UNDER_DEALER.band(8, 240), tip, 23, "soft", PLAIN, TOP_LEFT, "tip")
        for letter in self.letters:
            self._build_choice(letter)
            self.build_magnifier(letter)
        key = "subtexto.vote_for", "subtexto.pick_one"
        label = says(lambda: key[not self._picked], letter=lambda: self._picked)
        self._cast_button = self.button(
            FOOT.part(-300),
            "vote",
            self._cast,
            label,
            kind="main",
            enabled=lambda: bool(self._picked),
        )
        question = (
            "vote_dealer" if self.deals else "vote" if self.scene.players[1:] else "vote_alone"
        )
        self.match_bar(self.line(question, name=self.name, dealer=dealer))

    @property
    def _cards(self) -> tuple[Card, ...]:
        """Empty for somebody who has no word, among the robots."""
        return self.scene.own.cards if self.scene.own else ()

    def _build_word_card(self) -> None:
        lettered = " · ".join(f"{card.letter}: {isolated(card.word)}" for card in self._cards)
        words = lettered if len(self._cards) > 1 else self.own.word
        card = WordCard(lambda: words, face_down=not self.match.practising)
        self.place(UNDER_DEALER.band(0, 124), card, "word", card.sync)

    def _build_choice(self, letter: str) -> None:
        def point_at() -> None:
            self._by_pointer = self.underMouse() and not button.hasFocus()
            self._pick(letter)

        own = any(card.letter == letter for card in self._cards)
        button = self.button(
            partial(self.sheet_box, letter),
            f"sheet:{letter}",
            point_at,
            says("subtexto.own_drawing" if own else "subtexto.drawing", letter=letter),
            kind="quiet",
            radius=20,
            chosen=lambda: letter == self._picked,
            art=partial(self._paint_choice, letter, own),
            shows=language,
        )

    def _paint_choice(self, letter: str, own: bool, painter: QPainter, box: Box) -> None:
        picked, drawing = letter == self._picked, self.scene.layout.lettered[letter]
        paint_sheet(
            painter, box, drawing, letter, edge="action" if picked else "line", ticked=picked
        )
        if own:
            flag = Box(box.x + 20, box.bottom - 27, 96, 26)
            panel(painter, flag, GOLD, None)
            write(painter, flag, tr("subtexto.yours"), 17, INK)

    def _pick(self, letter: str) -> None:
        self._picked = letter
        self.sync(None if self.focusWidget() in (self, None) else self._cast_button)

    def enlarge(self, letter: str) -> None:
        self.app.open_dialog(Enlarged(self.app, self.scene, letter, self._pick))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if letter := typed_letter(event, self.letters):
            self._by_pointer = False
            self._pick(letter)
        else:
            super().keyPressEvent(event)

    def _cast(self) -> None:
        button = self._cast_button
        if _can_move_pointer() and not button.rect().contains(button.mapFromGlobal(QCursor.pos())):
            QCursor.setPos(button.mapToGlobal(button.rect().center()))
        self.ask(Vote(self._picked))
