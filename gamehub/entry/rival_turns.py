"""The computer's turns: worked out on another thread, and played after a pause."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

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


class _Turn(NamedTuple):
    scene: Scene
    thought: Future[Request | None]
    timer: QTimer


class RivalTurns:
    """Plays a match's computer seats. It waits while a dialog or a page hides the match."""

    def __init__(self, window: Window, session: Session) -> None:
        self._window, self._session = window, session
        self._bot = GAMES[session.scene().game]
        self._thinker = ThreadPoolExecutor(1, "rival")
        self._turns: dict[str, _Turn] = {}
        self._stop_listening = session.listen(lambda _: self._consider())
        self._consider()
        # Its first guess should take no longer than the rest.
        self._thinker.submit(self._bot.get_ready, session.scene(), text.language())

    def stop(self) -> None:
        self._stop_listening()
        for name in list(self._turns):
            self._end_turn(name)
        self._thinker.shutdown(wait=False, cancel_futures=True)

    def _end_turn(self, name: str) -> None:
        timer = self._turns.pop(name).timer
        timer.stop()
        timer.deleteLater()

    def _consider(self) -> None:
        table = self._session.scene()
        computers = (n for n in table.waiting if table.seat(n).controller is Controller.COMPUTER)
        awaited = {name: self._session.scene(name) for name in computers}
        for name, turn in list(self._turns.items()):
            if turn.scene != awaited.get(name):
                self._end_turn(name)
        for name in awaited.keys() - self._turns.keys():
            self._begin_turn(name, awaited[name])

    def _begin_turn(self, name: str, scene: Scene) -> None:
        if think := self._bot.turn(scene, self._session.rounds_seen, text.language()):
            timer = QTimer(self._window, singleShot=True)
            timer.timeout.connect(partial(self._play, name))
            timer.start(round(1000 * PAUSE_SECONDS * self._bot.pause(scene)))
            self._turns[name] = _Turn(scene, self._thinker.submit(think), timer)

    def _play(self, name: str) -> None:
        scene, thought, timer = self._turns[name]
        if not (thought.done() and isinstance(self._window.navigation.top, MatchScreen)):
            timer.start(_LOOK_AGAIN_MILLISECONDS)
        elif request := thought.result():
            self._end_turn(name)
            ask = partial(self._session.request, name, request, deal=scene.deal)
            self._window.attempt(ask, self._consider)  # A private request makes no public event.
