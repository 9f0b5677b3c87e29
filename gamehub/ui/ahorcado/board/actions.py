"""What the table can do on the board, by a click or a key."""

from functools import partial

from gamehub.model.ahorcado.options import Variant
from gamehub.model.ahorcado.parts import PARTS
from gamehub.model.ahorcado.variants import STAKES
from gamehub.model.refusals import Illegal, Refusal
from gamehub.session.ahorcado import requests
from gamehub.session.ahorcado.scenes import BoardScene
from gamehub.session.requests import Request
from gamehub.text import tr
from gamehub.ui.ahorcado.board.solve import SolveDialog
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.table.screen import MatchScreen


class BoardActions:
    """Sends the board's requests. `refusal` is why the latest one was refused."""

    def __init__(self, screen: MatchScreen[BoardScene]) -> None:
        self.refusal: Refusal | None = None
        self._screen = screen
        self._solving: SolveDialog | None = None
        self._bet = self._go, STAKES[0]

    @property
    def _go(self) -> object:
        scene = self._screen.scene
        return scene.deal, scene.playing_for(scene.board.turn).name

    @property
    def stake(self) -> int:
        """The one chosen in this person's go, or as much of it as can be paid."""
        go, chosen = self._bet
        return min(chosen if go == self._go else STAKES[0], self._screen.scene.board.points or 1)

    @property
    def barred(self) -> str:
        scene = self._screen.scene
        return scene.board.alphabet.vowels if scene.options.variant == Variant.NO_VOWELS else ""

    def board_changed(self) -> None:
        self._bet, self.refusal = (self._go, self.stake), None
        if self._solving is not None:  # A phone moved first: the answer may be another's to give.
            self._solving.dismiss()

    def send(self, request: Request) -> None:
        self._screen.ask(request, refused=self._refused)

    def bet(self, stake: int) -> None:
        self._bet = self._go, stake
        self._screen.sync()

    def ask(self, letter: str) -> None:
        scene = self._screen.scene
        if requests.AskLetter in scene.may:
            self.send(
                requests.AskLetter(letter, None if scene.board.points is None else self.stake)
            )

    def pass_turn(self) -> None:
        if self._screen.scene.board.may_pass:
            self.send(requests.PassTurn())
        else:
            self._refused(Illegal("refusal.letter_first"))

    def solve(self, begun: str = "") -> None:
        screen = self._screen
        if requests.SolveWord not in screen.scene.may:
            self._refused(Illegal("refusal.letter_first"))
            return
        self._solving = SolveDialog(screen.match, screen.scene, begun, self._solving_ended)
        screen.app.open_dialog(self._solving)

    def pardon(self) -> None:
        self.send(requests.PardonMiss(self._screen.scene.board.misses[-1]))

    def rule(self, part: bool) -> None:
        app, now = self._screen.app, self._screen.scene.board
        send = partial(self.send, requests.RuleOnVowel(now.asked[-1], part))
        if part and now.parts == PARTS - 1:
            # It would show the secret, and so could not be taken back.
            title, body = tr("ahorcado.last_part"), tr("ahorcado.last_part_body")
            app.open_dialog(Message(app, title, body, CANCEL, Answer("common.yes", send, "danger")))
        else:
            send()

    def _solving_ended(self) -> None:
        self._solving = None

    def _refused(self, why: Refusal) -> None:
        self.refusal = why
        self._screen.sync()
