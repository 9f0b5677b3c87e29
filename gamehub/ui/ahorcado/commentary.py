"""The one sentence above the board: what just happened, and who does what now."""

from gamehub.model.ahorcado.round import Event, Outcome
from gamehub.model.ahorcado.view import RoundView
from gamehub.text import tr
from gamehub.ui.wording import signed


def status(now: RoundView, *, alone: bool, gentle: bool) -> str:
    if now.solver:
        return tr("ahorcado.solved_alone" if alone else "ahorcado.solved", name=now.solver)
    if now.lost:
        why = tr("ahorcado.lost_broke" if now.points == 0 else "ahorcado.lost")
        then = (
            tr("ahorcado.point_for", name=now.moderator) if now.moderator else tr("ahorcado.it_was")
        )
        return f"{why} {then}"
    if now.awaits_ruling and now.event:
        key = "ahorcado.rule_gentle" if gentle else "ahorcado.rule"
        return tr(key, letter=now.event.text, name=now.moderator)
    return f"{_happened(now.event, gentle)} {_comes_now(now, alone)}".strip()


def _happened(event: Event | None, gentle: bool) -> str:
    if event is None:
        return ""
    said = tr(f"ahorcado.{event.outcome}", n=event.count, letter=event.text, name=event.by)
    if event.hanged:
        said += " " + tr("ahorcado.hanged_gentle" if gentle else "ahorcado.hanged", name=event.by)
    return said


def _comes_now(now: RoundView, alone: bool) -> str:
    if now.may_pass:
        task = "go_on"
    elif now.turn in now.hanged:
        task = "one_letter"
    elif now.points is not None:
        task = "bet"
    else:
        task = "ask_or_solve" if now.may_solve else "ask"
    what = tr(f"ahorcado.do_{task}")
    return what[0].upper() + what[1:] if alone else f"{now.turn}, {what}"


def ledger(event: Event | None) -> str:
    """What the latest bet paid or cost."""
    if event is None or not event.stake:
        return ""
    paid = event.stake * event.count
    change = signed(paid - event.stake - event.fine)
    if event.outcome is Outcome.HIT:
        return tr("ahorcado.paid", stake=event.stake, n=event.count, paid=paid, change=change)
    key = "ahorcado.fined" if event.fine else "ahorcado.cost"
    return tr(key, stake=event.stake, fine=event.fine, change=change)
