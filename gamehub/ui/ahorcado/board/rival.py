"""Which computer player the board shows, and how it takes the latest move."""

from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.round import Outcome
from gamehub.session.ahorcado.scenes import AhorcadoScene, BoardScene, RoundOver
from gamehub.ui.ahorcado.art.robot import Feeling, paint_robot
from gamehub.ui.ahorcado.art.shapes import AT_REST, during
from gamehub.ui.kit.box import Box

# It reacts to a move first, and then thinks for longer than it ever keeps the table waiting.
_REACTS, THINKS = 0.8, 4.0


def computers(scene: AhorcadoScene) -> dict[str, int]:
    """The level of each computer player that is still seated."""
    return {name: level for name, level in scene.options.computers if name in scene.players}


def one_person(scene: AhorcadoScene) -> bool:
    """Whether only one human plays, so that nobody need be told whose turn it is."""
    return len(scene.options.people_in(scene.players)) - len(computers(scene)) == 1


def thinker(scene: AhorcadoScene) -> str | None:
    awaited = () if isinstance(scene, RoundOver) else scene.waiting
    return next((name for name in awaited if name in computers(scene)), None)


def paint_rival(painter: QPainter, box: Box, scene: BoardScene, seconds: float) -> None:
    levels, event, thinking = computers(scene), scene.board.event, thinker(scene)
    name = thinking or (event.by if event and event.by in levels else next(iter(levels)))
    feeling = _feeling(scene, name)
    if thinking and (seconds > _REACTS or feeling is Feeling.WATCHING):
        at = 0 if seconds == AT_REST else seconds / 1.4
        paint_robot(painter, box, levels[name], Feeling.THINKING, at)
    else:
        paint_robot(painter, box, levels[name], feeling, during(seconds, 0, _REACTS))


def _feeling(scene: BoardScene, name: str) -> Feeling:
    event = scene.board.event
    good = event is not None and event.outcome in (Outcome.HIT, Outcome.SOLVED)
    if event is None or not (good or event.outcome in (Outcome.MISS, Outcome.WRONG)):
        return Feeling.WATCHING
    if event.by == name:
        return Feeling.PLEASED if good else Feeling.DISMAYED
    if scene.board.solver:
        return Feeling.DISMAYED
    return Feeling.WATCHING  # It does not gloat over a child's miss.
