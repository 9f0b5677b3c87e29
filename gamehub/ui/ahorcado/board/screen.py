"""The table's screen in Ahorcado, during a round and just after it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QPushButton

from gamehub.model.ahorcado.options import Figure
from gamehub.model.ahorcado.view import RoundView
from gamehub.session.ahorcado.requests import AskHint, PardonMiss
from gamehub.session.ahorcado.scenes import BoardScene, Guessing, RoundOver
from gamehub.session.seats import Seat
from gamehub.text import explain, tr
from gamehub.ui.ahorcado.art.shapes import AT_REST, WHITE
from gamehub.ui.ahorcado.board import controls, rival, tiles
from gamehub.ui.ahorcado.board.actions import BoardActions
from gamehub.ui.ahorcado.board.animation import Reaction
from gamehub.ui.ahorcado.board.animation_clock import AnimationClock
from gamehub.ui.ahorcado.board.commentary import hint_text, status
from gamehub.ui.ahorcado.board.keys import Typing, build_keys, keys_height
from gamehub.ui.ahorcado.board.quick_typing import QuickTyping
from gamehub.ui.ahorcado.board.score_strip import build_strip, strip_height
from gamehub.ui.ahorcado.board.side_column import SideColumn
from gamehub.ui.ahorcado.board.tiles import paint_tiles, seconds_to_turn, spoken_board, tiles_of
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT, panel
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.tokens import deep_colour, token
from gamehub.ui.sound.sounds import Sound
from gamehub.ui.table import going_on
from gamehub.ui.table.screen import MatchScreen, OpenMatch

_SIDE = Box(444, 0, 812, 720)
_FOOT = _SIDE.band(646, 56)
_TOP, _FACE, _TEAM = 66, 124, 168
_LONG_HINT, _LONG_HEADLINE = 64, 26
_SOUNDS = {
    Reaction.HIT: Sound.HIT,
    Reaction.MISS: Sound.MISS,
    Reaction.HANGING: Sound.LOSS,
    Reaction.RESCUE: Sound.WIN,
    Reaction.LOSS: Sound.LOSS,
}


def _latest_move(now: RoundView) -> object:
    return now.event, now.asked, now.attempts


class Board(MatchScreen[BoardScene]):
    def __init__(self, match: OpenMatch, scene: BoardScene) -> None:
        super().__init__(match, scene)
        self.animation_clock = AnimationClock(self, self._moved)
        self._actions = BoardActions(self)
        self._quick_typing = QuickTyping(self, self._actions)
        self._typing = Typing(self, self._quick_typing.typed, self._quick_typing.carry_on)
        self._side_column = SideColumn(self, self._board, self._balloons, self.animation_clock)
        self._tiles = tiles_of(scene.board)

    def show_scene(self, scene: BoardScene) -> None:
        before, self.scene = self.scene.board, scene
        if scene.board != before:
            earlier, self._tiles = self._tiles, tiles_of(scene.board)
            self._tile_view.update_boxes(partial(tiles.changed, self._tiles, earlier, turning=True))
            settling = partial(tiles.changed, self._tiles, earlier, turning=False)
            QTimer.singleShot(0, self, partial(self._tile_view.update_boxes, settling))
            self._actions.board_changed()
            self._quick_typing.board_changed()
        if _latest_move(scene.board) != _latest_move(before):
            self._play()
            if sound := _SOUNDS.get(self._side_column.animation.reaction):
                self.app.sound(sound)
        if (
            isinstance(scene, Guessing)
            and scene.board.asked[:-1] == before.asked != scene.board.asked
        ):
            # The key and the tiles that it finds answer first; the rest follows in the next paint.
            self._letter_keys[scene.board.asked[-1]].follow(scene.board)
            QTimer.singleShot(0, self, self.sync)
        else:
            self.sync()

    def leaving(self) -> None:
        if self.animation_clock.playing:
            self.animation_clock.seek(AT_REST)

    def round_title(self) -> str:
        scene = self.scene
        if scene.options.is_lesson and scene.rounds:
            return tr("ahorcado.word_of", number=scene.round, total=scene.rounds)
        return super().round_title()

    def _board(self) -> RoundView:
        return self.scene.board

    def _over(self) -> bool:
        return isinstance(self.scene, RoundOver)

    def _may_pardon(self) -> bool:
        """Whether there is a miss to pardon. The computer never presses the wrong key."""
        event = self._board().event
        by_a_person = event is not None and event.by not in rival.computers(self.scene)
        return PardonMiss in self.scene.may and by_a_person

    def _balloons(self) -> bool:
        figure = self.scene.options.figure
        return self.app.preferences.gentle if figure is None else figure == Figure.BALLOONS

    # Lay-out

    def _strip(self) -> Box:
        """The box of the score strip, which leaves room for the rival's face."""
        width = _SIDE.w - (_FACE + 8 if rival.computers(self.scene) else 0)
        return _SIDE.part(0, width).band(_TOP, strip_height(self.scene))

    def _banner(self) -> Box:
        head = self._strip()
        return head.band(head.h + 8, 110 if self._over() else 66)

    def _keys(self) -> Box:
        height = keys_height(self._board().alphabet.letters)
        return _SIDE.band(_FOOT.y - 14 - height, height)

    def _hint(self) -> Box:
        said = hint_text(self.scene)
        height = 46 if len(said) <= _LONG_HINT else 64 + len(said) // 8
        height *= bool(said) or AskHint in self.scene.may
        bottom = _FOOT.y - 30 if self._over() else self._keys().y - 8
        return _SIDE.band((_FOOT.bottom if self.app.is_second_screen else bottom) - height, height)

    def _hint_words(self) -> Box:
        return self._hint().part(0, _SIDE.w - 230) if AskHint in self.scene.may else self._hint()

    def _hint_button(self) -> Box:
        return self._hint().part(-214) if hint_text(self.scene) else self._hint().centred(214, 46)

    def _tile_area(self) -> Box:
        top = self._banner().bottom + 6
        return _SIDE.band(top, self._hint().y - top - 2)

    def build(self) -> None:
        actions = self._actions
        self._side_column.build()
        with self.when(self._may_pardon):
            label = says("ahorcado.pardon_miss", letter=lambda: self._board().misses[-1])
            self.button(
                self._side_column.pardon_box, "ahorcado.pardon_miss", actions.pardon, label, size=18
            )
        self.build_strip(self._strip)
        self._build_status()
        self._tile_view = self.picture(
            self._tile_area,
            lambda painter, box: paint_tiles(
                painter, box, self._tiles, self.animation_clock.seconds
            ),
            lambda: spoken_board(self._board()),
            "board",
            shows=lambda: None,
        )
        with self.when(lambda: hint_text(self.scene)):
            size = 34 if self.app.is_second_screen else 26
            self.label(self._hint_words, lambda: hint_text(self.scene), size, name="hint")
        with self.when(self.may(AskHint)):
            self.button(self._hint_button, "ahorcado.ask_hint", lambda: actions.send(AskHint()))
        with self.when(lambda: rival.computers(self.scene)):
            self._face = self.picture(
                _SIDE.part(-_FACE).band(_TOP - 2, _FACE),
                lambda painter, box: rival.paint_rival(
                    painter, box, self.scene, self.animation_clock.seconds
                ),
                name="rival",
            )
        with self.when(lambda: isinstance(self.scene, Guessing)):
            self._letter_keys = build_keys(
                self, self._keys(), self._board, actions.ask, actions.barred
            )
            controls.build_guessing(self, actions, _FOOT)
        controls.build_ruling(self, actions, self._keys(), self._balloons)
        going_on.offer(self, _FOOT.part(0, 350))
        controls.build_round_over(self, _FOOT)
        self.match_bar(self.game_title)
        for widget in (self, *self.findChildren(QPushButton)):
            self._typing.listen_at(widget)
        if rival.thinker(self.scene) and self._board().event is None:
            self._play()

    def build_strip(self, area: Callable[[], Box]) -> None:
        build_strip(self, area, lambda: self.scene)

    def status(self) -> str:
        discreet = self.app.is_second_screen and self.scene.options.is_lesson
        return status(self.scene, balloons=self._balloons(), discreet=discreet)

    def _build_status(self) -> None:
        def said() -> str:
            refusal = self._actions.refusal
            return explain(refusal) if refusal else self.status()

        def seat() -> Seat:
            now = self._board()
            return self.scene.seat((now.awaits_ruling and now.moderator) or now.turn)

        def look() -> int:
            return self.scene.playing_for(seat().name).look

        def team() -> str:
            """The team of whoever is up, where there is another to tell it from."""
            return (
                seat().name
                if seat().members and self.scene.up and not self.scene.options.alone
                else ""
            )

        def words() -> Box:
            inner = self._banner().inset(16, 2).part(48)
            return inner.part(0, inner.w - _TEAM) if team() else inner

        def team_box() -> Box:
            return self._banner().inset(10, 10).part(-_TEAM)

        def paint(painter: QPainter, box: Box) -> None:
            refused = self._actions.refusal is not None
            panel(painter, box, "#22263A" if refused else deep_colour(look()), None, 30)
            token(painter, box.part(10, 44), look())
            if team():
                panel(painter, box.inset(10, 10).part(-_TEAM), "card", None, 23)

        spoken = self.announced(said)
        with self.when(lambda: not self._over()):
            self.picture(
                self._banner, paint, shows=lambda: (look(), team(), bool(self._actions.refusal))
            )
            self.label(words, spoken, 26, WHITE, HEAVY, LEFT, "status")
            with self.when(team):
                self.label(lambda: team_box().inset(10, 1), team, 18, name="team")
        with self.when(self._over):
            self.label(
                self._banner,
                spoken,
                lambda: 58 if len(said()) < _LONG_HEADLINE else 40,
                weight=HEAVY,
                name="status",
            )

    # Motion

    def _play(self) -> None:
        thinks = rival.THINKS if rival.thinker(self.scene) else 0
        self.animation_clock.play(
            max(self._side_column.seconds, seconds_to_turn(self._tiles), thinks)
        )

    def _moved(self, before: float) -> None:
        self._side_column.moved(before)
        now = self.animation_clock.seconds
        if before <= seconds_to_turn(self._tiles):
            self._tile_view.update_boxes(lambda area: tiles.turning(self._tiles, area, before, now))
        self._face.update()
