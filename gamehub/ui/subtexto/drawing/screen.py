"""One player's turn with the canvas."""

from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.ink.materials import PAPER
from gamehub.model.ink.sketch import Sketch
from gamehub.session.countdown import Timer
from gamehub.session.events import Event
from gamehub.session.subtexto.requests import HandIn, Mark, TakeBackDrawing, TurnTimerOff
from gamehub.session.subtexto.scenes import Drawing
from gamehub.text import tr
from gamehub.ui.ink.canvas import Canvas
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import TOP_LEFT, panel
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.subtexto.drawing import timer
from gamehub.ui.subtexto.drawing.tools import Tools
from gamehub.ui.subtexto.drawing.unknown_word import help_with
from gamehub.ui.subtexto.drawing.word_card import WordCard
from gamehub.ui.subtexto.screen import SubtextoScreen
from gamehub.ui.subtexto.sheets import paint_sheet
from gamehub.ui.table.screen import OpenMatch

_SHEET = Box(266, 80, 748, 561)
_LEFT, _RIGHT = Box(32, 74, 210, 573), Box(1038, 74, 210, 573)
_UNDER_SHEET = Box(266, 652, 748, 44)
_MAIN = _RIGHT.band(519, 54)


class DrawScreen(SubtextoScreen[Drawing]):
    def __init__(self, match: OpenMatch, scene: Drawing) -> None:
        super().__init__(match, scene)
        self.name = scene.reader
        self._word, self._marks = self.own.word, len(scene.marks)
        self._card = WordCard(lambda: self.own.word, self._explanation, face_down=bool(scene.marks))
        self.canvas = Canvas(Sketch(scene.marks, self._mark))
        self.canvas.click_to_draw = self.app.preferences.click_to_draw
        self.canvas.stroke_started.connect(lambda: self._card.lay(face_down=True))
        self.canvas.full.connect(lambda: self.app.tell(tr("subtexto.sheet_full"), tr("ink.full")))

    @property
    def _timer(self) -> Timer:
        assert self.scene.timer is not None
        return self.scene.timer

    def _time_is_up(self) -> bool:
        return self.scene.timer is not None and not self.scene.timer.left

    def _explanation(self) -> str:
        return self.own.explanation if self.scene.options.show_hints else ""

    def _task(self) -> str:
        if self._time_is_up():
            return "time_up"
        if len(self.own.cards) > 1:
            return "draw_second" if self.own.cards[0].drawn else "draw_first"
        return "draw"

    def _advice(self) -> str:
        clock = self.scene.timer
        if clock and not clock.running and not self.scene.marks:
            return "subtexto.clock_waits"
        return "subtexto.how_click" if self.canvas.click_to_draw else "subtexto.how_shift"

    def build(self) -> None:
        canvas = self.canvas
        card = _LEFT.band(0, 240 if self.scene.options.show_hints else 176)
        self.place(card, self._card, "word", self._card.sync)
        with self.when(lambda: not (self.match.practising or self._time_is_up())):
            self.button(_LEFT.band(card.h + 8, 44), "subtexto.unknown", self._help, size=17)
        self.label(_LEFT.band(card.h + 64, 56), says("subtexto.no_letters"), 20, align=TOP_LEFT)
        tip = self.line("tip_dealer" if self.deals else "tip", dealer=self.scene.dealer)
        room = 364 - card.h
        self.label(_LEFT.band(card.h + 122, room), tip, 18, "soft", PLAIN, TOP_LEFT, "tip")
        with self.when(lambda: self.scene.timer):
            face, ink = lambda: timer.face(self._timer), lambda: timer.ink(self._timer)
            self.label(_LEFT.band(490, 70), face, 60, ink, HEAVY, name="clock")
            stop = partial(self.ask, TurnTimerOff())
            self.button(_LEFT.band(568, 44), "subtexto.timer_off", stop, size=17)
        with self.when(self._time_is_up):
            # The sheet stays, so that a last hurried tap cannot land on the next curtain.
            self.picture(_SHEET.inset(-12), self._paint_finished, keep_shape=True)
            self.button(_MAIN, "subtexto.hand_in", self._hand_in, says("common.done"), kind="main")
        with self.when(lambda: not self._time_is_up()):
            paper = partial(panel, fill=PAPER, radius=3)
            self.picture(_SHEET.inset(-2), paper, shows=bool, keep_shape=True)
            self.place(_SHEET, canvas, "canvas", self._name_canvas, keep_shape=True)
            Tools(self, canvas).build(_RIGHT)
            self.button(_MAIN, "common.done", self._hand_in, kind="main")
            with self.when(lambda: not self.own.is_new):
                self.note(_UNDER_SHEET, says(self._advice))
            with self.when(self.may(TakeBackDrawing)):
                back = partial(self.ask, TakeBackDrawing())
                self.button(_RIGHT.band(580, 42), "subtexto.back_to_first", back, size=17)
            with self.when(lambda: self.own.is_new):
                self.label(
                    _UNDER_SHEET, says("subtexto.new_word_notice"), 28, "action", name="notice"
                )
        task = self.line(self._task, name=self.name)
        self.match_bar(self.announced(task))

    def show_scene(self, scene: Drawing) -> None:
        self.scene = scene
        if (self.own.word, len(scene.marks)) != (self._word, self._marks):
            self._follow_the_scene()
        if self._time_is_up():
            self.canvas.end_stroke()  # Before the sync, which saving it would enter again.
        self.sync()

    def _follow_the_scene(self) -> None:
        """Reloads the canvas after another word was dealt, or a mark was not kept."""
        if self.own.word != self._word:
            self._card.lay(face_down=False)
            self.canvas.filling = self.canvas.erasing = False
        self._word, self._marks = self.own.word, len(self.scene.marks)
        self.canvas.replace_sketch(Sketch(self.scene.marks, self._mark))

    def heard(self, event: Event) -> None:
        if sound := timer.sound_of(event):
            self.app.sound(sound)

    def leaving(self) -> None:
        self.canvas.end_stroke()

    def _help(self) -> None:
        help_with(self, self.card_in_hand)

    def _name_canvas(self) -> None:
        self.canvas.setAccessibleName(tr("subtexto.sheet"))

    def _paint_finished(self, painter: QPainter, box: Box) -> None:
        paint_sheet(painter, box, self.canvas.sketch.drawing)

    def _mark(self, step: object) -> None:
        self._marks += 1
        self.ask(
            Mark(self._marks - 1, step, self._word), refused=lambda _: self.show_scene(self.scene)
        )

    def _hand_in(self) -> None:
        self.canvas.end_stroke()
        self.ask(HandIn(self._word, last_call=not self._time_is_up()))
