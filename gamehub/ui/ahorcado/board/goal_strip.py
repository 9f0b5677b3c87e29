"""The strip over the board of those who play on one side: their goal, or else their streak."""

from collections.abc import Callable

from PySide6.QtGui import QPainter

from gamehub.session.ahorcado.scenes import BoardScene, Challenge
from gamehub.text import tr
from gamehub.ui.ahorcado.art.shapes import curve, oval
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import Live, says
from gamehub.ui.kit.paint import write
from gamehub.ui.kit.stage import Stage

_MOST_PIPS = 10


def build_goal(stage: Stage, area: Box, scene: Callable[[], BoardScene]) -> None:
    def challenge() -> Challenge:
        now = scene().challenge
        assert now is not None
        return now

    def found() -> str:
        return tr("board.found", n=sum(challenge().solved))

    def reached() -> bool:
        return sum(challenge().solved) >= challenge().goal

    def paint(painter: QPainter, box: Box) -> None:
        if rounds <= _MOST_PIPS:
            _paint_pips(painter, box, challenge().solved, rounds)
        else:
            write(painter, box, found(), 20)

    def goal() -> str:
        key = "board.goal_reached" if reached() else "board.goal"
        return tr(key, goal=challenge().goal, rounds=rounds)

    rounds, best = scene().rounds or 0, challenge().best
    boxes = area.grid(2 if best is None else 3)
    stage.card(boxes[0])
    stage.picture(boxes[0].inset(12, 4), paint, found, "found", shows=challenge)
    _figure(stage, boxes[1], "goal", goal, lambda: "tint" if reached() else "card")
    if best is not None:
        _figure(stage, boxes[2], "best", says("board.best", best=best, rounds=rounds))


def build_streak(stage: Stage, area: Box, scene: Callable[[], BoardScene]) -> None:
    def figures() -> dict[str, int]:
        streak = scene().streak
        assert streak is not None
        found = max(scene().scores.values())
        return {"streak": streak.now, "best_streak": streak.best, "found": found}

    def figure(box: Box, key: str) -> None:
        said = says(f"board.{key}", n=lambda: figures()[key])
        _figure(stage, box, key, said, "tint" if key == "streak" else "card")

    for box, key in zip(area.grid(3), figures(), strict=True):
        figure(box, key)


def _figure(stage: Stage, box: Box, name: str, said: Live[str], fill: Live[str] = "card") -> None:
    stage.card(box, fill)
    stage.label(box.inset(10, 2), said, name=name)


def _paint_pips(painter: QPainter, box: Box, solved: tuple[bool, ...], rounds: int) -> None:
    """One for each word: a tick, a dash for one that got away, or a ring for one to come."""
    for at, cell in enumerate(box.row(rounds, 36, 3)):
        x, y, r = cell.centre.x(), cell.centre.y(), min(cell.w, cell.h) / 2 - 2
        if at >= len(solved):
            oval(painter, None, x, y, r, edge="soft", width=2)
        elif solved[at]:
            oval(painter, "right", x, y, r + 1)
            corner, tip = (x - r / 8, y + r * 0.4), (x + r / 2, y - r / 3)
            curve(painter, "card", r / 4, x - r / 2, y, *corner, *corner, *tip, *tip)
        else:
            oval(painter, "line", x, y, r + 1)
            curve(painter, "soft", r / 4, x - r * 0.4, y, x, y, x + r * 0.4, y)
