"""The second display while one player draws: their clock, who is next, and today's drawings."""

from functools import partial

from gamehub.session.countdown import Timer
from gamehub.session.subtexto.scenes import Drawing
from gamehub.text import language, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.second_screen.wall import HasWall, Hung, hang, wall_for
from gamehub.ui.show.actors import Show
from gamehub.ui.show.lights import CORAL, CREAM, GOLD, WHITE
from gamehub.ui.show.props import Character, Pill, Words
from gamehub.ui.show.view import ShowView, body_of
from gamehub.ui.subtexto.drawing import timer
from gamehub.ui.subtexto.screen import SubtextoScreen

_SIDE = 380
_CLOCK = Box(32, 90, _SIDE, 170)


class TurnOnStage:
    """Builds it on a screen that lasts for the one turn."""

    def __init__(self, screen: SubtextoScreen[Drawing]) -> None:
        self._screen, self._view = screen, ShowView(screen.app.sound)
        self._shown: object = None
        scene, match = screen.scene, screen.match
        today = match.todays_drawings() if isinstance(match, HasWall) else []
        self._wall = wall_for(today, len(scene.players) - len(scene.waiting))

    @property
    def _timer(self) -> Timer:
        assert self._screen.scene.laptop_timer is not None
        return self._screen.scene.laptop_timer

    def build(self) -> None:
        screen = self._screen
        screen.place(None, self._view, "status", self._restage)
        with screen.when(lambda: screen.scene.laptop_timer):
            screen.label(_CLOCK, self._face, 140, self._ink, HEAVY, name="clock")

    def _face(self) -> str:
        return timer.face(self._timer) if self._timer.left else tr("subtexto.time")

    def _ink(self) -> str:
        return CORAL if timer.is_short(self._timer) else WHITE

    def _restage(self) -> None:
        scene = self._screen.scene
        assert scene.hand_over is not None
        turn = scene.hand_over.name, *scene.hand_over.others[:1]
        if self._shown != (shown := (turn, scene.laptop_timer is None, language())):
            self._shown = shown
            self._view.play(partial(_staged, scene, turn, self._wall))


def _staged(scene: Drawing, turn: tuple[str, ...], wall: list[Hung], window: Box) -> Show:
    """`turn` has who draws, and then whoever is next."""
    show, box = Show(), body_of(window)
    side, rest = box.part(0, _SIDE), box.part(_SIDE + 40)
    top = 0.36 if scene.laptop_timer else 0.08
    drawer = side.band(side.h * top, side.h * (0.72 - top)).inset(0, 10)
    show.add(drawer.centred(*[min(drawer.h, 280)] * 2), Character(scene.looks[turn[0]]))
    following = side.band(side.h * 0.76, 110)
    show.add(
        following.band(0, 44),
        Words(tr("subtexto.next_up" if turn[1:] else "subtexto.last_up"), 30, CREAM),
    )
    for name in turn[1:]:
        pill = Pill(name, scene.looks[name])
        show.add(pill.within(following.band(50, 56)), pill)
    if wall:
        show.add(rest.band(10, 44), Words(tr("subtexto.todays_drawings"), 30, CREAM))
        hang(show, rest.band(64, rest.h - 64), wall)
    else:
        tip = tr("subtexto.phones_tip", name=scene.dealer)
        show.add(rest.inset(30, 0).centred(rest.w - 60, 300), Words(tip, 56, GOLD))
    return show
