"""Mending an open vote that was entered wrongly, once the reveal has begun."""

from functools import partial

from gamehub.session.subtexto.requests import CorrectVote, PauseReveal
from gamehub.session.subtexto.scenes import Revealing
from gamehub.text import tr
from gamehub.ui.kit.dialog import CANCEL, Dialog
from gamehub.ui.table import changes
from gamehub.ui.table.screen import OpenMatch


def ask_whose_was_wrong(match: OpenMatch) -> None:
    if match.may(PauseReveal):
        match.ask(PauseReveal())
    scene = match.scene
    if not isinstance(scene, Revealing):
        return

    def picked(voter: str) -> None:
        match.app.open_dialog(Correction(match, scene, voter))

    changes.pick_player(
        match, "subtexto.whose_was_wrong", "subtexto.correct_vote_detail", [*scene.votes], picked
    )


class Correction(Dialog):
    def __init__(self, match: OpenMatch, scene: Revealing, voter: str) -> None:
        super().__init__(match.app)
        self._match, self._scene, self._voter = match, scene, voter

    def build(self) -> None:
        scene, voter = self._scene, self._voter
        body = self.frame(tr("subtexto.real_vote", name=voter), 860, 130, CANCEL)
        entered, letters = scene.votes[voter], scene.layout.lettered
        label = scene.options.label
        self.note(body.band(0, 40), tr("subtexto.was_entered", letter=label(entered)), 20)
        for box, letter in zip(body.band(52, 72).row(len(letters), 90, 6), letters, strict=True):
            correct = partial(self._match.ask, CorrectVote(voter, letter), deal=scene.deal)
            self.button(
                box,
                f"letter:{letter}",
                partial(self.dismiss, correct),
                label(letter),
                size=32,
                radius=14,
                enabled=letter != entered,
            )
        self.answers()
