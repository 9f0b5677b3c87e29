"""What the ending says of the goal and the best."""

from gamehub.session.ahorcado.scenes import FinishedWithReport
from gamehub.text import tr


def goal_and_best(scene: FinishedWithReport) -> list[str]:
    """One line, or none for a match with no goal."""
    if scene.goal is None or not scene.rounds_seen:
        return []
    solved, best = scene.seats[0].score, scene.best
    key = "board.goal_reached" if solved >= scene.goal else "board.goal_missed"
    said = tr(key, goal=scene.goal)
    if best is None:
        return [said]
    record = tr("board.new_best" if solved > best else "board.best", best=best, rounds=scene.rounds)
    return [f"{said} {record}"]
