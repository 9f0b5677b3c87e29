"""An attempt to solve: typed and confirmed apart from the board, so no stray key makes one."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gamehub.model.ahorcado.moves import Solve
from gamehub.model.ahorcado.view import RoundView
from gamehub.model.refusals import Refusal
from gamehub.text import explain, tr
from gamehub.ui.ahorcado.blanks import paint_blanks, spoken_blanks
from gamehub.ui.kit.dialog import Dialog
from gamehub.ui.kit.widgets import Action

if TYPE_CHECKING:
    from gamehub.ui.ahorcado.host import AhorcadoHost

_ATTEMPT = "ahorcado.attempt"


class SolveDialog(Dialog):
    def __init__(self, host: AhorcadoHost, now: RoundView, then: Action) -> None:
        super().__init__(host.app)
        self._host, self._now, self._then, self._problem = host, now, then, ""

    def build(self) -> None:
        now, options = self._now, self._host.options
        title = tr("ahorcado.solve_alone" if options.alone else "ahorcado.solve_ask", name=now.turn)
        body = self.frame(title, 840, 370)
        self.picture(body.band(0, 140), partial(paint_blanks, now=now), spoken_blanks(now))
        self.field(body.band(156, 64), _ATTEMPT, self._confirm, 26, tr(_ATTEMPT))
        self.problem(body.band(228, 64), self._problem)
        if not self._problem:
            risk = "ahorcado.risk_group" if options.rules.has_rounds else "ahorcado.risk"
            self.note(body.band(228, 64), tr(risk), 19)
        cancel, confirm = body.band(312, 54).row(2, 290)
        self.button(cancel, "common.cancel", self.dismiss)
        self.button(confirm, "ahorcado.solve_now", self._confirm, kind="main")

    def _confirm(self) -> None:
        def refused(why: Refusal) -> None:
            self._problem = explain(why)
            self.refresh(_ATTEMPT)

        move = Solve(self._now.turn, self.typed[_ATTEMPT])
        self._host.play(move, then=partial(self.dismiss, self._then), refused=refused)
