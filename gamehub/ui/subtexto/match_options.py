"""Changing the level, the way of playing or the timer in mid-match."""

from dataclasses import replace
from functools import partial
from math import ceil

from gamehub.model.subtexto.options import LEVELS, TIMERS, Mode, SubtextoOptions
from gamehub.session.subtexto.requests import ChangeOptions, SetTimed
from gamehub.session.subtexto.scenes import SubtextoScene
from gamehub.text import tr
from gamehub.ui.kit.dialog import CANCEL, Answer, Dialog
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.table.screen import OpenMatch


class MatchOptions(Dialog):
    def __init__(self, match: OpenMatch) -> None:
        super().__init__(match.app)
        assert isinstance(match.scene.options, SubtextoOptions)
        self._match, self._chosen = match, match.scene.options

    def build(self) -> None:
        save = Answer("common.save", self._save, "main")
        body = self.frame(tr("subtexto.options"), 860, 384, CANCEL, save)
        levels = {level: tr(f"subtexto.level_{level}") for level in LEVELS}
        modes = {mode: tr(f"subtexto.{mode}") for mode in Mode}
        timers = {time: f"{time} s" if time else tr("subtexto.no_timer") for time in TIMERS}
        for top, title in ((0, "subtexto.level"), (146, "subtexto.way"), (292, "subtexto.timer")):
            self.label(body.band(top, 32), tr(title), 21, align=LEFT)
        self.choices(
            body.band(36, 54),
            "level",
            lambda: levels,
            lambda: self._chosen.level,
            lambda level: self._choose(replace(self._chosen, level=level)),
        )
        level_line = says(lambda: f"subtexto.level_{self._chosen.level}_line")
        self.note(body.band(94, 36), level_line, align=LEFT)
        self.choices(
            body.band(182, 54),
            "mode",
            lambda: modes,
            lambda: self._chosen.mode,
            lambda mode: self._choose(replace(self._chosen, mode=mode)),
        )
        self.note(
            body.band(240, 36), says(lambda: f"subtexto.{self._chosen.mode}_line"), align=LEFT
        )
        self.choices(
            body.band(328, 54),
            "timer",
            lambda: timers,
            lambda: self._chosen.timer,
            lambda timer: self._choose(replace(self._chosen, timer=timer)),
        )
        self.answers()

    def _choose(self, options: SubtextoOptions) -> None:
        self._chosen = options
        self.sync()

    def _save(self) -> None:
        chosen = self._chosen
        if chosen != self._match.scene.options:
            self._match.ask(ChangeOptions(chosen.level, chosen.mode, chosen.timer))


class WhoIsTimed(Dialog):
    def __init__(self, match: OpenMatch) -> None:
        super().__init__(match.app)
        self._match = match

    def build(self) -> None:
        scene = self._match.scene
        rows = ceil(len(scene.players) / 3)
        done = Answer("common.done", None, "main")
        body = self.frame(tr("subtexto.untimed"), 860, 60 + 64 * rows, done)
        self.note(body.band(0, 48), tr("subtexto.untimed_note"), 19)
        for box, name in zip(
            body.band(60, 64 * rows - 10).grid(3, rows), scene.players, strict=False
        ):
            self.button(
                box,
                f"player:{name}",
                partial(self._toggle, name),
                partial(self._label, name),
                look=scene.looks[name],
                chosen=partial(self._is_untimed, name),
            )
        self.answers()

    def _is_untimed(self, name: str) -> bool:
        scene = self._match.scene
        return isinstance(scene, SubtextoScene) and name in scene.untimed

    def _label(self, name: str) -> str:
        return tr("subtexto.no_hurry", name=name) if self._is_untimed(name) else name

    def _toggle(self, name: str) -> None:
        self._match.ask(SetTimed(name, timed=self._is_untimed(name)), then=self.sync)
