"""The one sentence above the board: what just happened, and who does what now."""

from gamehub.model.ahorcado.parts import PARTS
from gamehub.model.ahorcado.round import LastMove, Outcome
from gamehub.model.ahorcado.view import RoundView
from gamehub.session.ahorcado.scenes import BoardScene
from gamehub.text import has_text, tr
from gamehub.ui.ahorcado.board.chips import change_of
from gamehub.ui.ahorcado.board.rival import computers, one_person, thinker
from gamehub.ui.table.going_on import marked, out_of_reach


def status(scene: BoardScene, *, balloons: bool, discreet: bool = False) -> str:
    """If `discreet`, it does not say who has been hanged."""
    now, alone = scene.board, scene.options.alone
    if scene.chips_won is not None:
        key = "board.solved_alone_with" if alone else "board.solved_with"
        return tr(key, name=now.solver, n=scene.chips_won)
    if now.solver:
        return tr("ahorcado.solved_alone" if alone else "ahorcado.solved", name=now.solver)
    if now.lost and now.moderator and now.turn in computers(scene):
        return tr("ahorcado.solved", name=now.moderator)  # Nobody is sorry for the computer.
    if now.lost:
        why = tr("ahorcado.lost_broke" if now.points == 0 else "ahorcado.lost")
        then = (
            tr("ahorcado.point_for", name=now.moderator) if now.moderator else tr("ahorcado.it_was")
        )
        return f"{why} {then}"
    if name := thinker(scene):
        then = tr("ahorcado.thinking", name=name)
    elif now.awaits_ruling and now.moderator:
        key = "ahorcado.rule_gentle" if balloons else "ahorcado.rule"
        then = tr(key, name=marked(scene, now.moderator))
    else:
        then = _next_step(scene)
    untold = discreet and now.event and now.event.hanged
    if now.event is None and scene.is_last_round:
        return f"{tr('board.last_round')} {then}"
    return then if untold else f"{happened(now.event, balloons=balloons)} {then}".strip()


def happened(event: LastMove | None, *, balloons: bool) -> str:
    if event is None:
        return ""
    if event.hanged:
        return tr("ahorcado.hanged_gentle" if balloons else "ahorcado.hanged", name=event.by)
    return tr(f"ahorcado.{event.outcome}", n=event.count, letter=event.text, name=event.by)


def _next_step(scene: BoardScene) -> str:
    if one_person(scene) and not out_of_reach(scene):
        return tr(f"board.do_{scene.task}")
    return tr(f"board.turn_{scene.task}", name=marked(scene, scene.board.turn))


def misses_that_count(now: RoundView) -> str:
    return "  ".join(now.costly_misses)


def misses_left(now: RoundView) -> str:
    left = PARTS - now.parts
    return tr("ahorcado.last_chance") if left == 1 else tr("ahorcado.left", n=left)


def hint_text(scene: BoardScene) -> str:
    """A list's own topic, and the hint. Our topic stands in for a hint yet to be earned."""
    now = scene.board
    said = [tr("ahorcado.topic_is", topic=now.list_topic)] if now.list_topic else []
    if now.hint:
        said.append(tr("ahorcado.hint_is", hint=now.hint))
    if now.hint_waits and now.topic and has_text(f"topic.{now.topic}"):
        said.append(tr("ahorcado.topic_is", topic=tr(f"topic.{now.topic}")))
    if scene.parts_until_hint:
        key = "ahorcado.hint_comes" if now.parts else "ahorcado.hint_at_third"
        said.append(tr(key, n=scene.parts_until_hint))
    return " · ".join(said)


def bet_result(event: LastMove | None) -> str:
    """What the latest bet paid or cost."""
    if event is None or not event.stake:
        return ""
    change = change_of(event)
    if event.outcome is Outcome.HIT:
        return tr("ahorcado.paid", n=change) if change else tr("ahorcado.paid_back", n=event.stake)
    return tr("ahorcado.fined" if event.fine else "ahorcado.cost", n=-change, fine=event.fine)
