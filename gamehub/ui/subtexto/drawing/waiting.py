"""The table's screen while others are drawing or reading their words."""

from functools import partial
from math import ceil
from typing import Any

from gamehub.session.scenes import Task
from gamehub.session.subtexto.scenes import SubtextoScene
from gamehub.text import language, listing, tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import CORAL, CREAM, GOLD, INK, MINT, NIGHT, WHITE
from gamehub.ui.show.motions import fade, pop
from gamehub.ui.show.props import Badge, Pill, Words
from gamehub.ui.show.view import ShowView, body_of
from gamehub.ui.subtexto import player_requests
from gamehub.ui.subtexto.drawing.turn_on_stage import TurnOnStage
from gamehub.ui.subtexto.screen import SubtextoScreen
from gamehub.ui.table import going_on


class Waiting(SubtextoScreen[Any]):
    backdrop = NIGHT

    def build(self) -> None:
        if self.scene.hand_over and self.scene.hand_over.task is Task.DRAW:
            TurnOnStage(self).build()
        else:
            self._view = ShowView(self.app.sound)
            self._shown: object = None
            self._waiting = self.scene.waiting
            self.place(None, self._view, "status", self._restage)
        self.show_peek_log(self._log_box, GOLD)
        with self.when(lambda: player_requests.who_may_take_back(self.match)):
            ask = partial(player_requests.ask_whose_drawing, self.match)
            self.button(FOOT.part(0, 240), "subtexto.take_back", ask, kind="ghost", size=18)
        going_on.offer(self, FOOT.part(-360), "white")
        self.match_bar(self.game_title)

    def _log_box(self) -> Box:
        left = 256 if player_requests.who_may_take_back(self.match) else 0
        return FOOT.part(left, (840 if self._silent else FOOT.w) - left)

    @property
    def _silent(self) -> tuple[str, ...]:
        return going_on.out_of_reach(self.scene)

    def _restage(self) -> None:
        scene = self.scene
        if self._shown != (shown := (scene.waiting, scene.players, self._silent, language())):
            just_done = set(self._waiting) - set(scene.waiting)
            self._shown, self._waiting = shown, scene.waiting
            self._view.play(partial(_staged, scene, just_done))
            awaited = tr("subtexto.awaited", names=listing(scene.waiting))
            said = f"{_headline(scene)} {awaited}\n{going_on.notice(scene)}"
            self._view.setAccessibleName(said.strip())


def _headline(scene: SubtextoScene) -> str:
    return tr("subtexto.phones_read" if scene.options.on_paper else "subtexto.phones_draw")


def _staged(scene: SubtextoScene, just_done: set[str], window: Box) -> Show:
    show, box, players = Show(), body_of(window), scene.players
    box = box.centred(box.w, min(box.h, 620))
    show.add(box.band(0, 120), Words(_headline(scene), 84, GOLD))
    show.add(box.band(120, 56), Words(tr("subtexto.phones_tip", name=scene.dealer), 32, CREAM))
    columns = 2 if len(players) <= 4 else 3
    rows = ceil(len(players) / columns)
    area = box.band(200, box.h - 270)
    cells = area.centred(min(area.w, 410 * columns), min(area.h, 90 * rows)).grid(columns, rows, 20)
    for name, cell in zip(players, cells, strict=False):
        done = name not in scene.waiting
        show.add(cell.part(0, cell.w - 20), Pill(name, scene.looks[name]), *[fade(-1, 0.45)] * done)
        if done:
            tick = Badge("", MINT, INK, "tick")
            show.add(cell.part(-52).centred(52, 52), tick, *[pop(0)] * (name in just_done))
        elif scene.seat(name).out_of_reach:
            show.add(cell.part(-52).centred(52, 52), Badge("", CORAL, INK, "no-phone"))
    left = going_on.notice(scene) or tr("subtexto.still_busy", n=len(scene.waiting))
    show.add(box.band(box.h - 56, 56), Words(left, 36, WHITE))
    return show
