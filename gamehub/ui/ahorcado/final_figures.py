"""What the ending says of the goal, the best and the chips."""

from gamehub.session.ahorcado.scenes import FinishedWithReport
from gamehub.text import isolated, tr


def final_figures(scene: FinishedWithReport) -> list[str]:
    """At most two lines."""
    if not scene.rounds_seen:
        return []
    return [line for line in (_goal_and_best(scene), _chips(scene)) if line]


def _goal_and_best(scene: FinishedWithReport) -> str:
    if scene.goal is None:
        return ""
    solved, best = scene.seats[0].score, scene.best
    said = tr(
        "board.goal_reached" if solved >= scene.goal else "board.goal_missed", goal=scene.goal
    )
    if best is None:
        return said
    record = tr("board.new_best" if solved > best else "board.best", best=best, rounds=scene.rounds)
    return f"{said} {record}"


def _chips(scene: FinishedWithReport) -> str:
    named = len(scene.seats) > 1
    kept = [f"{isolated(name)} {n}" if named else str(n) for name, n in scene.chips.items()]
    return tr("board.chips_kept", chips=" · ".join(kept)) if kept else ""
