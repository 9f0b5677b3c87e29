"""Points fly to the players, each with its reason, and the standings move."""

from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.subtexto.round import Reason
from gamehub.session.subtexto.scenes import RevealingPoints
from gamehub.text import listing, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT, panel, write
from gamehub.ui.kit.theme import BOLD, HEAVY
from gamehub.ui.show.actors import LiveActor
from gamehub.ui.show.lights import CREAM, GOLD, HAZE, LILAC, WHITE
from gamehub.ui.show.motions import Motion, appear, eased, enter, fade, fly, pop, shift
from gamehub.ui.show.props import Badge, Words
from gamehub.ui.sound.sounds import Sound
from gamehub.ui.subtexto.reveal.beat import Beat, under

_THROWN, _FLIGHT, _COUNT, _REORDER = 0.7, 0.55, 0.6, 2.6
_SHORTEST_TRACK = 10


def reason(scene: RevealingPoints, name: str) -> str:
    """Why that player got those points, as a sentence."""
    why = scene.reasons[name]
    if why is Reason.PAIR and name not in scene.votes:
        return tr("reveal.why_pair_without_vote")
    if scene.wrong_votes == 0 and why in (Reason.PAIR, Reason.RIGHT):
        return tr(f"reveal.why_{why}_like_all")
    if why is Reason.PAIR and scene.points[name] == 2 * scene.wrong_votes:
        return tr("reveal.why_pair_doubled")
    return tr(f"reveal.why_{why}", n=scene.wrong_votes)


def stage_points(beat: Beat, scene: RevealingPoints, box: Box) -> None:
    """After the last round it shows that round's points alone: the podium tells who has won."""
    after = {s.name: s.score for s in scene.seats if s.name in scene.points or not s.away}
    if not scene.rounds_to_come:
        after = {name: scene.points.get(name, 0) for name in after}
    before = {name: score - scene.points.get(name, 0) for name, score in after.items()}
    top, board = box.band(0, 72), under(box, 82)
    lanes = board.centred(board.w, min(board.h, 100 * len(after))).grid(1, len(after), 0)
    was = sorted(before, key=lambda name: -before[name])
    now = sorted(was, key=lambda name: -after[name]) if scene.rounds_to_come else was
    longest = max(_SHORTEST_TRACK, *after.values())
    scorers = [name for name in was if scene.points.get(name)]

    beat.add(top, Words(tr("reveal.points"), 52), appear(0), fade(_REORDER + 0.3))
    beat.say(top, _headline(scene), 56, pop(_REORDER + 0.55), ink=GOLD)
    height = min(lanes[0].h - 5, 60)
    names = min(360, max(beat.pill(name).width(height) for name in after))
    coins = []
    for name, lane in zip(now, lanes, strict=True):
        row = lane.centred(lane.w, height)
        rank, gain = was.index(name), scene.points.get(name, 0)
        motions = enter(0.3 * rank / len(was), dx=-60), shift(_REORDER, dy=lanes[rank].y - lane.y)
        thrown = _THROWN + (0.6 * scorers.index(name) / len(scorers) if gain else 0)
        beat.add(row.part(0, names), beat.pill(name), *motions)
        track = partial(_paint_track, before[name], after[name], longest)
        count = Motion(thrown + _FLIGHT, _COUNT)
        track_box = row.part(names + 14, row.w - names - 534)
        beat.actors.append(LiveActor(track_box, track, count, *motions))
        why = reason(scene, name) if name in scene.reasons else ""
        art = Words(why, min(25, round(row.h * 0.6)), WHITE if gain else CREAM, BOLD, LEFT)
        beat.add(row.part(-420), art, appear(thrown + _FLIGHT), motions[1])
        beat.spoken.append(f"{name}: {tr('common.points', n=after[name])}. {why}")
        if gain:
            coins.append((row.part(-514, 82), gain, thrown, motions[1]))
    for coin, gain, thrown, reorder in coins:
        flight = fly(thrown, top.centred(2.2 * coin.w, top.h), coin, _FLIGHT, arc=30)
        beat.add(coin, Badge(f"+{gain}"), flight, reorder)
    if coins:
        beat.cue(_THROWN + _FLIGHT / 2, Sound.POINTS)


def _headline(scene: RevealingPoints) -> str:
    if not scene.rounds_to_come:
        return tr("reveal.last_points")
    if not any(scene.points.values()):
        return tr("reveal.no_points")
    led, leads = scene.led_before, tuple(seat.name for seat in scene.seats if seat.place == 1)
    if len(leads) > 2:
        return tr("reveal.many_lead", n=len(leads))
    key = "tied_lead" if len(leads) > 1 else "same_lead" if led == leads else "new_lead"
    return tr(f"reveal.{key}", names=listing(leads))


def _paint_track(
    before: int, after: int, longest: int, painter: QPainter, box: Box, progress: float
) -> None:
    score = before + (after - before) * eased(progress)
    track = box.part(0, box.w - 84).inset(0, box.h * 0.2)
    panel(painter, track, HAZE, None, track.h)
    for reached, fill in ((score, GOLD if after > before else None), (before, LILAC)):
        if reached > 0 and fill:
            w = track.h + (track.w - track.h) * reached / longest
            panel(painter, track.part(0, w), fill, None, track.h)
    write(painter, box.part(-80), str(round(score)), round(box.h * 0.8), WHITE, HEAVY)
