"""The computer's turns: worked out on another thread, and played after a pause."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from PySide6.QtCore import QTimer

from gamehub import text
from gamehub.bots.games import GAMES
from gamehub.session.requests import Request
from gamehub.session.scenes import Scene
from gamehub.session.seats import Controller
from gamehub.session.session import Session
from gamehub.ui.shell.window import Window
from gamehub.ui.table.screen import MatchScreen

# Long enough to follow the move before.
PAUSE_SECONDS = 1.6
_LOOK_AGAIN_MILLISECONDS = 100


class RivalTurns:
    """Plays a match's computer seats. It waits while a dialog or a page hides the match."""

    def __init__(self, window: Window, session: Session) -> None:
        self._window, self._session = window, session
        self._bot = GAMES[session.scene().game]
        self._thinker = ThreadPoolExecutor(1, "rival")
        self._turn: tuple[Scene, Future[Request | None]] | None = None
        self._timer = QTimer(window, singleShot=True)
        self._timer.timeout.connect(self._play)
        self._stop_listening = session.listen(lambda _: self._consider())
        self._consider()
        # Its first guess should take no longer than the rest.
        self._thinker.submit(self._bot.get_ready, session.scene(), text.language())

    def stop(self) -> None:
        self._stop_listening()
        self._timer.stop()
        self._timer.deleteLater()
        self._thinker.shutdown(wait=False, cancel_futures=True)

    def _awaited(self) -> Scene | None:
        table = self._session.scene()
        computers = (n for n in table.waiting if table.seat(n).controller is Controller.COMPUTER)
        return next(map(self._session.scene, computers), None)

    def _consider(self) -> None:
        scene = self._awaited()
        if self._turn and self._turn[0] == scene:
            return
        self._turn = None
        self._timer.stop()
        if scene and (think := self._bot.turn(scene, self._session.rounds_seen, text.language())):
            self._turn = scene, self._thinker.submit(think)
            self._timer.start(round(1000 * PAUSE_SECONDS * self._bot.pause(scene)))

    def _play(self) -> None:
        assert self._turn is not None
        scene, thought = self._turn
        if not (thought.done() and isinstance(self._window.navigation.top, MatchScreen)):
            self._timer.start(_LOOK_AGAIN_MILLISECONDS)
        elif request := thought.result():
            self._turn = None
            ask = partial(self._session.request, scene.reader, request, deal=scene.deal)
            self._window.attempt(ask, self._consider)  # A private request makes no public event.
