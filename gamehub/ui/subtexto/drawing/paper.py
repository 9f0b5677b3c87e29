"""Seeing one's word away from the canvas, and drawing on real paper."""

from functools import partial

from gamehub.model.subtexto.view import Card
from gamehub.session.countdown import Timer
from gamehub.session.events import Event
from gamehub.session.scenes import Task
from gamehub.session.subtexto.requests import (
    EndPeek,
    HandIn,
    OpenVoting,
    PauseTimer,
    StartTimer,
)
from gamehub.session.subtexto.scenes import DrawingOnPaper, SubtextoScene
from gamehub.text import tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.subtexto.drawing import timer
from gamehub.ui.subtexto.drawing.unknown_word import help_with
from gamehub.ui.subtexto.screen import SubtextoScreen
from gamehub.ui.subtexto.voting.layout import offer_own_word


class WordScreen(SubtextoScreen[SubtextoScene]):
    def build(self) -> None:
        cards = self.own.cards
        for number, box in enumerate(Box(60, 96, 1160, 290).row(len(cards), 600, 24)):
            self._build_card(box, number)
        on_paper = self.scene.options.on_paper
        if self.deals:
            note = "subtexto.paper_dealer" if on_paper else "subtexto.you_deal"
        else:
            note = "subtexto.paper_letter" if on_paper else "subtexto.own_drawing_is"
        if self.deals or self.own.letter:
            self.label(Box(190, 446, 900, 64), says(note, n=len(cards)), 24)
        self.button(FOOT.part(-300), "subtexto.got_it", self._seen, kind="main")
        task = says(
            lambda: "subtexto.word_is_new" if self.own.is_new else "subtexto.remember",
            name=self.scene.reader,
        )
        self.match_bar(task)

    def _build_card(self, box: Box, number: int) -> None:
        def card() -> Card:
            return self.own.cards[number]

        inner, second = box.inset(24, 0), "_2" * number
        self.card(box, "ink", None)
        self.label(inner.band(22, 36), says("subtexto.your_word"), 22, "paper", PLAIN)
        self.label(
            inner.band(62, 150), lambda: card().word, 76, "paper", HEAVY, name=f"word{second}"
        )
        if self.scene.options.show_hints:
            self.label(inner.band(212, 66), lambda: card().explanation, 22, "paper", PLAIN)
        self.button(
            box.band(box.h + 10, 44).centred(300, 44),
            f"subtexto.unknown{second}",
            lambda: help_with(self, card()),
            says("subtexto.unknown"),
            size=17,
        )
        if letter := card().letter:
            shown = self.scene.options.label(letter)
            self.label(box.band(410, 124), shown, 110, "action", HEAVY, name=f"letter{second}")

    def _seen(self) -> None:
        hand_over = self.scene.hand_over
        self.ask(EndPeek() if hand_over and hand_over.task is Task.PEEK else HandIn(self.own.word))


class PaperDrawing(SubtextoScreen[DrawingOnPaper]):
    @property
    def _timer(self) -> Timer:
        assert self.scene.timer is not None
        return self.scene.timer

    def build(self) -> None:
        timed = self.scene.timer is not None
        self.label(
            Box(90, 70, 1100, 64), says("subtexto.all_draw"), 40, weight=HEAVY, name="status"
        )
        steps = Box(32 if timed else 220, 160, 840, 440).grid(1, 3, 14)
        for number, box in enumerate(steps, 1):
            self.card(box)
            self.label(box.part(16, 80), str(number), 56, "action", HEAVY)
            step = says(f"subtexto.paper_{number}", name=self.scene.dealer)
            self.label(box.inset(20, 8).part(90), step, 24, weight=PLAIN, align=LEFT)
        if timed:
            self._build_timer(Box(900, 160, 348, 440))
        offer_own_word(self)
        self.button(
            FOOT.part(-300), "subtexto.to_votes", partial(self.ask, OpenVoting()), kind="main"
        )
        self.match_bar(self.game_title)

    def _build_timer(self, side: Box) -> None:
        def face() -> str:
            return timer.face(self._timer) if self._timer.left else tr("subtexto.time")

        def toggle() -> None:
            self.ask(PauseTimer() if self._timer.running else StartTimer())

        self.label(
            side.band(90, 150), face, 110, lambda: timer.ink(self._timer), HEAVY, name="clock"
        )
        label = says(lambda: "subtexto.pause" if self._timer.running else "subtexto.start_clock")
        with self.when(lambda: self._timer.left):
            self.button(side.band(270, 60).inset(30, 0), "run", toggle, label)

    def heard(self, event: Event) -> None:
        if sound := timer.sound_of(event):
            self.app.sound(sound)
