"""Three, two, one: everybody shows their fingers at once."""

from functools import partial

from PySide6.QtCore import Qt, QTimer

from gamehub.session.subtexto.scenes import LaidOut
from gamehub.text import tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.dialog import Dialog
from gamehub.ui.kit.shell import Shell
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import CREAM, GOLD
from gamehub.ui.show.motions import pop
from gamehub.ui.show.props import Words, paint_rays
from gamehub.ui.show.sheets import FramedDrawing, PaperSheet, sheet_in
from gamehub.ui.show.view import ShowView, body_of
from gamehub.ui.sound.sounds import Sound
from gamehub.ui.subtexto.sheets import centred_spread
from gamehub.ui.subtexto.voting.fingers import FingerBadge

_COUNT_MILLISECONDS = 1000
_LAST = -1  # "Now!" stays for two counts.


class CountIn(Dialog):
    stretches = True

    def __init__(self, app: Shell, scene: LaidOut) -> None:
        super().__init__(app)
        self._scene, self._number = scene, 4
        self.view = ShowView(app.sound)
        self.timer = QTimer(self, interval=_COUNT_MILLISECONDS)
        self.timer.setTimerType(Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._count)

    def build(self) -> None:
        self.place(None, self.view, "count")
        self.button(FOOT.part(-300), "subtexto.enter_votes", self.dismiss, kind="gold")
        self._count()
        self.timer.start()

    def leaving(self) -> None:
        self.timer.stop()

    def _count(self) -> None:
        self._number -= 1
        if self._number < _LAST:
            self.dismiss()
        elif self._number >= 0:
            called = str(self._number) if self._number else tr("subtexto.now")
            self.view.setAccessibleName(called)
            self.app.announce(called)
            self.view.play(partial(_staged, self._scene, called, self._number))


def _staged(scene: LaidOut, called: str, number: int, window: Box) -> Show:
    show, box = Show(), body_of(window)
    side = box.part(0, 420).centred(420, 540)
    show.add(side.band(0, 440).inset(-30, -20), paint_rays)
    show.add(side.band(0, 440), Words(called, 400 if number else 180, GOLD), pop(0))
    hint = tr("subtexto.get_ready" if number else "subtexto.fingers_up")
    show.add(side.band(440, 100), Words(hint, 42, CREAM))
    show.cue(0, Sound.TICK if number else Sound.GO)
    area, lettered = box.part(440), scene.layout.lettered
    cells = centred_spread(len(lettered), area, 22)
    for (letter, drawing), cell in zip(lettered.items(), cells, strict=True):
        label = scene.options.label(letter)
        paper = PaperSheet(label) if scene.options.on_paper else FramedDrawing(drawing)
        show.add(sheet_in(cell.band(22, cell.h - 22).inset(10)), paper)
        show.add(cell.band(0, max(42, cell.h / 4.6)), FingerBadge(letter))
    return show
