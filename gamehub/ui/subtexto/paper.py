"""Seeing one's word away from the canvas, and drawing on real paper."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamehub.text import tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.widgets import Action
from gamehub.ui.subtexto.clock import Clock
from gamehub.ui.subtexto.screen import PrivateScreen, SubtextoScreen

if TYPE_CHECKING:
    from gamehub.ui.subtexto.host import SubtextoHost


class WordScreen(PrivateScreen):
    def __init__(self, host: SubtextoHost, name: str, seen: Action, cover: Action) -> None:
        super().__init__(host, name)
        self._seen, self._cover = seen, cover

    def cover(self) -> None:
        self._cover()

    def build(self) -> None:
        now, card = self.now, Box(340, 110, 600, 250)
        self.card(card, "ink", None)
        self.label(card.band(24, 36), tr("subtexto.your_word"), 22, "paper", PLAIN)
        self.label(card.inset(24, 0).band(66, 150), now.word or "", 72, "paper", HEAVY, name="word")
        on_paper, deals = self.host.options.on_paper, self.name == now.dealer
        if deals:
            note = tr("subtexto.paper_dealer" if on_paper else "subtexto.you_deal")
        else:
            note = tr("subtexto.paper_letter" if on_paper else "subtexto.own_letter")
        if deals or now.own_letter:
            self.label(Box(240, 384, 800, 76), note, 24)
        if now.own_letter:
            self.label(Box(540, 460, 200, 130), now.own_letter, 110, "action", HEAVY, name="letter")
        self.button(FOOT.part(-300), "subtexto.got_it", self._seen, kind="main")
        self.match_bar(tr("subtexto.remember", name=self.name))


class PaperDrawing(SubtextoScreen):
    def __init__(self, host: SubtextoHost) -> None:
        super().__init__(host)
        draft = host.match.draft(host.now().dealer, "clock")
        self.clock = Clock(self, host.options.timer, draft, self.refresh)

    def leaving(self) -> None:
        self.clock.stop()

    def build(self) -> None:
        host, timed = self.host, self.host.options.timer
        self.label(Box(90, 70, 1100, 64), tr("subtexto.all_draw"), 40, weight=HEAVY, name="status")
        steps = Box(32 if timed else 220, 160, 840, 440).grid(1, 3, 14)
        for number, box in enumerate(steps, 1):
            self.card(box)
            self.label(box.part(16, 80), str(number), 56, "action", HEAVY)
            step = tr(f"subtexto.paper_{number}", name=host.now().dealer)
            self.label(box.inset(20, 8).part(90), step, 24, weight=PLAIN, align=LEFT)
        if timed:
            side = Box(900, 160, 348, 440)
            face = self.clock.face if self.clock.left else tr("subtexto.time")
            self.label(
                side.band(90, 150),
                face,
                110,
                "ink" if self.clock.left else "wrong",
                HEAVY,
                name="clock",
            )
            if self.clock.left:
                key = "subtexto.pause" if self.clock.isActive() else "subtexto.start_clock"
                self.button(side.band(270, 60).inset(30, 0), "run", self._toggle, tr(key))
        self.button(FOOT.part(0, 260), "subtexto.my_word", host.ask_whose_word)
        self.button(FOOT.part(-300), "subtexto.to_votes", host.start_voting, kind="main")
        self.match_bar(host.title)

    def _toggle(self) -> None:
        (self.clock.stop if self.clock.isActive() else self.clock.run)()
        self.refresh()
