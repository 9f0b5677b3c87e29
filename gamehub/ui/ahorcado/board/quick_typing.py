"""Tells a letter that is asked on the keyboard from the start of a word that is typed on it."""

from PySide6.QtCore import QTimer

from gamehub.model.ahorcado.variants import STAKES
from gamehub.model.words.characters import clusters
from gamehub.session.ahorcado import requests
from gamehub.session.ahorcado.scenes import BoardScene
from gamehub.ui.ahorcado.board.actions import BoardActions
from gamehub.ui.ahorcado.board.rival import computers
from gamehub.ui.table.screen import MatchScreen

# Keys closer together than this are a word being typed, not letters being asked.
QUICK_SECONDS = 0.3


class QuickTyping:
    """The characters typed in quick succession. Two or more go to the answer box.

    A letter that opens a run is asked at once, since a right answer begins with a hit. A miss is
    pardoned if the run goes on.
    """

    def __init__(self, screen: MatchScreen[BoardScene], actions: BoardActions) -> None:
        self._screen, self._actions = screen, actions
        self._text, self._by, self._last_key = "", "", 0.0
        self._held, self._tried, self._missed = "", False, False
        self._wait = QTimer(screen, singleShot=True, interval=round(QUICK_SECONDS * 1000))
        self._wait.timeout.connect(self._ask_held)

    def board_changed(self) -> None:
        self._held = ""

    def carry_on(self) -> bool:
        """Keeps the run going at any sign of typing. False if there is none, or it has ended."""
        clock = self._screen.app.clock()
        if not self._text or clock - self._last_key >= QUICK_SECONDS:
            return False
        self._last_key = clock
        if self._held:
            self._wait.start()
        return True

    def typed(self, text: str) -> bool:
        """Takes one or more typed characters, and says whether it used them."""
        if not (self.carry_on() or self._begin(text)):
            return False
        now = self._screen.scene.board
        before, self._text = self._text, self._text + text
        letter, betting = now.alphabet.asked(text), now.points is not None
        after_a_stake = betting and before.isdecimal() and (letter or text.isdecimal())
        if (before and not after_a_stake) or len(clusters(text.strip())) > 1:
            self._take_as_a_word()
        elif letter and self._is_risky(letter):  # It waits, to be sure.
            self._held = letter
            self._wait.start()
        elif letter:
            self._try(letter)
        elif betting and text in map(str, STAKES):
            self._actions.bet(int(text))
        return True

    def _begin(self, text: str) -> bool:
        """Starts a run, if it may. A space starts none: it presses the focused button."""
        self._ask_held()
        scene = self._screen.scene
        self._text, self._by, self._last_key = "", scene.board.turn, self._screen.app.clock()
        self._tried = self._missed = False
        return requests.AskLetter in scene.may and not text.isspace()

    def _is_risky(self, letter: str) -> bool:
        """Whether it may start the article on show, or a miss of it could not be pardoned."""
        scene = self._screen.scene
        articles = scene.board.before.replace("/", " ").split()
        if any(scene.board.alphabet.fold(word).startswith(letter) for word in articles):
            return True
        if scene.options.together:
            return True
        by_a_person = scene.board.moderator not in (None, *computers(scene))
        return letter in self._actions.barred or (bool(scene.board.pardoned) and not by_a_person)

    def _try(self, letter: str) -> None:
        misses = self._screen.scene.board.misses
        self._actions.ask(letter)
        self._tried, self._missed = True, self._screen.scene.board.misses != misses

    def _take_as_a_word(self) -> None:
        screen = self._screen
        self._held = ""
        if not (self._tried or self._may_answer()):
            self._try_for_the_right_to_answer()
        if self._missed and requests.PardonMiss in screen.scene.may:
            self._actions.pardon()  # It was never meant as a letter.
        self._missed = False
        if self._may_answer():
            begun, self._text = self._text, ""
            self._actions.solve(begun)

    def _may_answer(self) -> bool:
        scene = self._screen.scene
        return requests.SolveWord in scene.may and scene.board.turn == self._by

    def _try_for_the_right_to_answer(self) -> None:
        """Asks the first letter typed, since in a group only a hit earns the right to solve."""
        now = self._screen.scene.board
        letter = next(filter(None, map(now.alphabet.asked, clusters(self._text))), None)
        if letter and now.turn == self._by and not self._is_risky(letter):
            self._try(letter)

    def _ask_held(self) -> None:
        letter, self._held = self._held, ""
        if letter:
            self._actions.ask(letter)
