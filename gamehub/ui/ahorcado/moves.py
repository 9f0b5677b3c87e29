"""What the table can do on the board, by a click or a key."""

from functools import partial

from PySide6.QtCore import QTimer

from gamehub.model.ahorcado.options import Variant
from gamehub.model.ahorcado.round import PARTS
from gamehub.model.ahorcado.variants import STAKES
from gamehub.model.refusals import Illegal, Refusal
from gamehub.session.ahorcado import requests
from gamehub.session.ahorcado.scenes import BoardScene
from gamehub.session.requests import Request
from gamehub.text import tr
from gamehub.ui.ahorcado.rival import computers
from gamehub.ui.ahorcado.solve import SolveDialog
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.table.screen import MatchScreen

# Keys closer together than this are a word being typed, not letters being asked.
QUICK_SECONDS = 0.3


class Moves:
    """`refusal` is why the latest try came to nothing."""

    def __init__(self, screen: MatchScreen[BoardScene]) -> None:
        self.stake = STAKES[0]
        self.refusal: Refusal | None = None
        self._screen = screen
        self._solving: SolveDialog | None = None
        self._run, self._run_by, self._last_key = "", "", 0.0
        self._held, self._run_missed = "", False
        self._wait = QTimer(screen, singleShot=True, interval=round(QUICK_SECONDS * 1000))
        self._wait.timeout.connect(self._ask_held)

    @property
    def barred(self) -> str:
        scene = self._screen.scene
        return scene.board.alphabet.vowels if scene.options.variant == Variant.NO_VOWELS else ""

    def board_changed(self) -> None:
        self.stake, self.refusal, self._held = STAKES[0], None, ""
        if self._solving is not None:  # A phone moved first: the answer may be another's to give.
            self._solving.dismiss()

    def send(self, request: Request) -> None:
        self._screen.ask(request, refused=self._refused)

    def bet(self, stake: int) -> None:
        self.stake = min(stake, self._screen.scene.board.points or 0)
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
        self._solving = SolveDialog(screen.table, screen.scene, begun, self._solving_ended)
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

    def typed(self, text: str) -> bool:
        """The first key of a run is asked at once, since a right answer begins with a hit.

        A miss is pardoned if the run goes on.
        """
        scene, clock = self._screen.scene, self._screen.app.clock()
        now, quick = scene.board, clock - self._last_key < QUICK_SECONDS
        letter = now.alphabet.asked(text)
        if self._run and quick and (letter or text == " "):
            self._last_key = clock
            self._typed_on(text)
            return True
        self._ask_held()
        self._run, self._run_missed = "", False
        if requests.AskLetter not in scene.may:
            return False
        if letter:
            self._run, self._run_by, self._last_key = text, now.turn, clock
            if letter in self.barred or self._no_pardon_left():  # These wait, to be sure.
                self._held = letter
                self._wait.start()
            else:
                self.ask(letter)
                self._run_missed = self._screen.scene.board.misses != now.misses
        elif now.points is not None and text in map(str, STAKES):
            self.bet(int(text))
        return text != " "

    def _no_pardon_left(self) -> bool:
        scene = self._screen.scene
        by_a_person = scene.board.moderator not in (None, *computers(scene))
        return bool(scene.board.pardoned) and not by_a_person

    def _typed_on(self, text: str) -> None:
        if self._run_missed and requests.PardonMiss in self._screen.scene.may:
            self.pardon()  # It was never meant as a letter.
        self._run, self._held, self._run_missed = self._run + text, "", False
        scene = self._screen.scene
        if requests.SolveWord in scene.may and scene.board.turn == self._run_by:
            begun, self._run = self._run, ""
            self.solve(begun)

    def _ask_held(self) -> None:
        letter, self._held = self._held, ""
        if letter:
            self.ask(letter)

    def _solving_ended(self) -> None:
        self._solving = None

    def _refused(self, why: Refusal) -> None:
        self.refusal = why
        self._screen.sync()
