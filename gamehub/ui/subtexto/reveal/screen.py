"""The reveal. It plays by itself, and the table can pause, step, go back or skip."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from gamehub.session.requests import NextRound
from gamehub.session.subtexto.requests import (
    ChangeOptions,
    CorrectVote,
    EndReveal,
    PauseReveal,
    ResumeReveal,
    ShowStep,
)
from gamehub.session.subtexto.scenes import Revealing, RevealingPair
from gamehub.text import language, tr
from gamehub.ui.kit.box import BODY, FOOT, Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import use
from gamehub.ui.kit.widgets import Action
from gamehub.ui.show.lights import GOLD, NIGHT
from gamehub.ui.show.view import ShowView, body_of
from gamehub.ui.subtexto.match_options import MatchOptions
from gamehub.ui.subtexto.reveal.staging import staged
from gamehub.ui.subtexto.screen import SubtextoScreen
from gamehub.ui.subtexto.voting.correction import ask_whose_was_wrong
from gamehub.ui.table.screen import OpenMatch

_TO_COME = "#50FFFFFF"


class RevealScreen(SubtextoScreen[Revealing]):
    backdrop = NIGHT

    def __init__(self, match: OpenMatch, scene: Revealing) -> None:
        super().__init__(match, scene)
        self.view = ShowView(self.app.sound)
        self._step = 0
        self._facts: object = None

    def _at_last_step(self) -> bool:
        return self.scene.step == self.scene.steps

    def build(self) -> None:
        self.place(None, self.view, "beat", self._restage)
        self.button(
            FOOT.part(0, 72),
            "reveal.back",
            partial(self._go, -1),
            kind="ghost",
            glyph="left",
            enabled=lambda: self.scene.step > 1,
            rapid=True,
        )
        with self.when(lambda: not self._at_last_step()):
            pause = says(lambda: "reveal.resume" if self.scene.paused else "reveal.pause")
            self.button(
                FOOT.part(82, 72),
                "pause",
                self._toggle_pause,
                pause,
                kind="ghost",
                glyph=lambda: "play" if self.scene.paused else "pause",
            )
            self.button(FOOT.part(164, 72), "reveal.skip", self._skip, kind="ghost", glyph="skip")
            self.picture(
                self._progress_box,
                self._paint_progress,
                says("reveal.step", n=lambda: self.scene.step, total=lambda: self.scene.steps),
                "progress",
                shows=lambda: self.scene.step,
            )
        with self.when(self._deals_next):
            standings = partial(self.ask, EndReveal())
            self.button(FOOT.part(82, 180), "reveal.standings", standings, kind="ghost", size=18)
        with self.when(self.may(ChangeOptions)):
            self.button(
                FOOT.part(272, 280), "subtexto.options", self._change, kind="ghost", size=18
            )
        with self.when(self.may(CorrectVote)):
            correct = partial(ask_whose_was_wrong, self.match)
            self.button(
                FOOT.part(-520, 210), "subtexto.correct_vote", correct, kind="ghost", size=18
            )
        self.button(FOOT.part(-300), "next", self._next, says(self._next_label), kind="gold")
        self.match_bar(self._title)

    def _title(self) -> str:
        if self.match.practising and isinstance(self.scene, RevealingPair):
            return tr("practice.pair")
        if self.match.practising and self._at_last_step():
            return tr("practice.points")
        return tr("reveal.paused") if self.scene.paused and not self._at_last_step() else ""

    def _next_label(self) -> str:
        if self._at_last_step() and not (self.scene.rounds_to_come or self.match.practising):
            return "reveal.to_podium"
        return "match.next_round" if self._deals_next() else "reveal.next"

    def _deals_next(self) -> bool:
        """Whether the main button deals at once: the points have shown the standings already."""
        return NextRound in self.scene.may and not self.scene.guest_expected

    def _change(self) -> None:
        self.app.open_dialog(MatchOptions(self.match))

    def _restage(self) -> None:
        """Shows the scene: a new step from its start, and any other change at once."""
        scene = self.scene
        facts = scene.step, scene.votes, scene.scores, language()
        if facts == self._facts:
            return
        is_new, self._step, self._facts = scene.step != self._step, scene.step, facts
        self.view.play(lambda window: staged(scene, body_of(window)), from_the_start=is_new)
        spoken = "\n".join(staged(scene, BODY).spoken)
        self.view.setAccessibleName(spoken)
        self.app.announce(spoken)

    def _progress_box(self) -> Box:
        between_buttons = FOOT.part(250, 432 if CorrectVote in self.scene.may else 652)
        return FOOT if self.app.is_second_screen else between_buttons

    def _paint_progress(self, painter: QPainter, box: Box) -> None:
        for step, cell in enumerate(box.row(self.scene.steps, 20, 2), 1):
            use(painter, GOLD if step <= self.scene.step else _TO_COME)
            radius = 7 if step == self.scene.step else 4
            painter.drawEllipse(cell.centre, radius, radius)

    def _go(self, by: int) -> None:
        if 1 <= self.scene.step + by <= self.scene.steps:
            self.ask(ShowStep(self.scene.step + by))

    def _skip(self) -> None:
        self.ask(ShowStep(self.scene.steps))

    def _next(self) -> None:
        if self._at_last_step():
            self.ask(NextRound() if self._deals_next() else EndReveal())
        else:
            self._go(1)

    def _toggle_pause(self) -> None:
        if not self._at_last_step():
            self.ask(ResumeReveal() if self.scene.paused else PauseReveal())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.view.finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        actions: dict[Qt.Key, Action] = {
            Qt.Key.Key_Left: partial(self._go, -1),
            Qt.Key.Key_PageUp: partial(self._go, -1),
            Qt.Key.Key_Right: partial(self._go, 1),
            Qt.Key.Key_PageDown: partial(self._go, 1),
            Qt.Key.Key_Space: self._toggle_pause,
        }
        action = actions.get(Qt.Key(event.key()))
        if action is None:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            action()
