"""An attempt to solve: typed and confirmed apart from the board, so no stray key makes one."""

from functools import partial

from gamehub.model.refusals import Refusal
from gamehub.session.ahorcado.requests import WARNINGS, SolveWord
from gamehub.session.ahorcado.scenes import BoardScene
from gamehub.text import explain, tr
from gamehub.ui.ahorcado.board.rival import one_person
from gamehub.ui.ahorcado.board.tiles import paint_tiles, spoken_board, tiles_of
from gamehub.ui.kit.dialog import Dialog
from gamehub.ui.kit.letter_keys import beyond_ascii, letter_keys
from gamehub.ui.kit.live import says
from gamehub.ui.kit.widgets import Action
from gamehub.ui.table.screen import OpenMatch

_ATTEMPT = "ahorcado.attempt"


class SolveDialog(Dialog):
    """Asks for the answer. One that cannot fit the board is questioned once, and then taken."""

    def __init__(self, match: OpenMatch, scene: BoardScene, begun: str, closed: Action) -> None:
        super().__init__(match.app)
        self._match, self._scene, self._begun = match, scene, begun
        self._problem, self._warned = "", False
        self._closed = closed

    def leaving(self) -> None:
        self._closed()

    def build(self) -> None:
        now, options = self._scene.board, self._scene.options
        alone = one_person(self._scene)
        title = tr(
            "ahorcado.solve_alone" if alone else "ahorcado.solve_ask",
            name=self._scene.playing_for(now.turn).name,
        )
        letters = beyond_ascii(now.alphabet)
        keys = 88 if len(letters) > 16 else 46 if letters else 0
        body = self.frame(title, 860, 372 + keys)
        self.picture(
            body.band(0, 160), partial(paint_tiles, tiles=tiles_of(now)), spoken_board(now)
        )
        self._field = self.field(body.band(170, 64), _ATTEMPT, self._confirm, 26, tr(_ATTEMPT))
        self._field.setText(self._begun)
        self._field.textChanged.connect(self._retyped)
        letter_keys(self, body.band(244, keys), letters, lambda: self._field)
        below = body.band(248 + keys, 62)
        self.problem(below, lambda: self._problem)
        with self.when(lambda: not self._problem):
            risk = "ahorcado.risk_group" if options.rules.has_rounds else "ahorcado.risk"
            self.note(below, tr(risk), 19)
        cancel, confirm = body.band(body.h - 54, 54).row(2, 290)
        self.button(cancel, "common.cancel", self.dismiss)
        label = says(lambda: "ahorcado.solve_anyway" if self._warned else "ahorcado.solve_now")
        self.button(confirm, "ahorcado.solve_now", self._confirm, label, kind="main")

    def _retyped(self) -> None:
        self._problem, self._warned = "", False
        self.sync()

    def _confirm(self) -> None:
        # The board closes this dialog as soon as it changes.
        attempt = SolveWord(self._field.text(), anyway=self._warned)
        scene = self._scene
        self._match.ask(attempt, seat=scene.reader, deal=scene.deal, refused=self._refused)

    def _refused(self, why: Refusal) -> None:
        self._problem, self._warned = explain(why), why.reason in WARNINGS
        self.sync(self._field)
