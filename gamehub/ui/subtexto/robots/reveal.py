"""The beats of a reveal in which the robots react, and explain their clues."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QPainter

from gamehub.model.subtexto.robots.view import Tally
from gamehub.session.subtexto import scenes
from gamehub.session.subtexto.scenes import RobotsPart
from gamehub.text import listing, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT, panel
from gamehub.ui.kit.theme import BOLD
from gamehub.ui.show.actors import LiveActor
from gamehub.ui.show.confetti import confetti
from gamehub.ui.show.lights import CORAL, CREAM, GOLD, HAZE, INK, MINT, WHITE
from gamehub.ui.show.motions import Motion, appear, eased, enter, fade, pop, slam
from gamehub.ui.show.props import Badge, Words
from gamehub.ui.show.sheets import sheet_in
from gamehub.ui.sound.sounds import Sound
from gamehub.ui.subtexto.reveal import decoy, opening
from gamehub.ui.subtexto.reveal.beat import DEALERS, Beat, under
from gamehub.ui.subtexto.robots.props import Bubble, Star, add_robot, add_saying

_QUIPS = 3
_WORD_TOLD, _VERDICT = 2.6, 2.2
_COUNT = Motion(1.5, 0.8)


def _robots(scene: scenes.Revealing) -> RobotsPart:
    assert scene.robots is not None
    return scene.robots


def _explain(beat: Beat, scene: scenes.Revealing, box: Box, name: str, at: float) -> None:
    """Has a robot say why it drew what it did. A person says so themselves."""
    if why := _robots(scene).why.get(name):
        add_saying(beat, box, scene.look_of(name), why, at, pleased=True)
        beat.spoken.append(f"{name}: {why}")


def stage_word(beat: Beat, scene: scenes.RevealingWord, box: Box) -> None:
    opening.stage_word(beat, scene, box)
    side = box.part(box.w * 0.53).centred(box.w * 0.47, 540)
    _explain(beat, scene, side.band(404, 80), scene.dealer, _WORD_TOLD)
    if picked := _robots(scene).picked:
        right = picked == scene.word
        said = tr("robots.word_right") if right else tr("robots.word_wrong", word=picked)
        beat.say(side.band(492, 48), said, 34, pop(_WORD_TOLD), ink=MINT if right else CORAL)


def stage_decoy(beat: Beat, scene: scenes.RevealingDecoy, box: Box) -> None:
    box, shown = decoy.expose(beat, scene, box), scene.exposed[-1]
    box, fooled = box.centred(box.w, 490), shown.fooled
    if why := _robots(scene).why[shown.author]:
        beat.add(box.band(0, 136), Bubble(why, below=True), pop(0.8))
        beat.spoken.append(why)
    add_robot(beat, box.band(164, 130), scene.look_of(shown.author), 0.7, pleased=bool(fooled))
    quip = f"robots.{'gloat' if fooled else 'caught'}_{(scene.round + len(scene.exposed)) % _QUIPS}"
    beat.say(box.band(298, 80), tr(quip), 32, pop(1.3), ink=CORAL if fooled else CREAM)
    beat.crowd(under(box, 384), fooled, 48, at=1.4)
    if fooled:
        beat.spoken.append(listing(fooled))


def stage_pair(beat: Beat, scene: scenes.RevealingPair, box: Box) -> None:
    box, found = box.centred(box.w, min(box.h, 700)), bool(scene.right)
    top = box.band(0, 76)
    beat.add(top, Words(tr("reveal.partner_is"), 52), appear(0), fade(_VERDICT - 0.25))
    halves = box.band(94, box.h - 148).grid(2, 1, 60)
    parts = (scene.dealer, DEALERS, -1), (scene.partner, scene.letter, 1)
    for half, (name, letter, side) in zip(halves, parts, strict=True):
        sheet, arrival = sheet_in(half.band(0, half.h - 106)), enter(0, dx=300 * side)
        replay = Motion(0.3, 1.1) if letter else None
        beat.sheet(sheet, letter, arrival, tilt=2 * side, frame=GOLD, replay=replay)
        if letter:
            beat.letter(sheet, letter, arrival)
        beat.author(Box(sheet.x, sheet.bottom - 28, sheet.w, 48), name, pop(1.5 if letter else 0.3))
        _explain(beat, scene, half.band(sheet.bottom - half.y + 32, 74), name, _VERDICT + 0.3)
    beat.spoken.append(
        tr("reveal.pair", dealer=scene.dealer, partner=scene.partner, word=scene.word)
    )
    verdict = tr("robots.found" if found else "robots.missed", word=scene.word)
    beat.say(top, verdict, 62, pop(_VERDICT), ink=GOLD if found else CREAM)
    cells = under(box, box.h - 44).row(len(scene.votes), 590)
    for cell, (name, vote) in zip(cells, scene.votes.items(), strict=True):
        right = vote == scene.letter
        who = "voted" if scene.players[1:] else "you_voted"
        said = tr(f"robots.{who}_{'right' if right else 'wrong'}", name=name, letter=vote)
        beat.say(cell, said, 30, appear(_VERDICT + 0.5), ink=MINT if right else CORAL)
    beat.cue(_VERDICT - 1.55, Sound.DRUM_ROLL)
    beat.cue(_VERDICT, Sound.PAIR_FOUND if found else Sound.PAIR_MISSED)
    if found:
        beat.actors.append(confetti(box.inset(-32, 18), _VERDICT))


def _chances(scene: scenes.RevealingPoints) -> list[tuple[str, bool]]:
    """What each point of the round was for, and whether it was won."""
    right = {name: scene.votes.get(name) == scene.letter for name in scene.points}
    if len(right) == 1:
        word = tr("robots.for_word"), _robots(scene).picked == scene.word
        return [(tr("robots.for_drawing"), all(right.values())), word]
    votes = [(tr("robots.for_vote", name=name), won) for name, won in right.items()]
    return [*votes, (tr("robots.for_both"), all(right.values()))]


def stage_points(beat: Beat, scene: scenes.RevealingPoints, box: Box) -> None:
    box, tally, chances = box.centred(box.w, 540), _robots(scene).tally, _chances(scene)
    assert tally is not None
    gain = max(scene.points.values())
    cheer = "perfect" if gain == len(chances) else "some" if gain else "none"
    beat.say(box.band(0, 76), tr(f"robots.round_{cheer}"), 60, pop(0), ink=GOLD)
    rows = box.band(92, 216).centred(620, 72 * len(chances)).grid(1, len(chances), 12)
    for number, (row, (what, won)) in enumerate(zip(rows, chances, strict=True)):
        at = 0.4 + 0.3 * number
        mark = Badge("+1") if won else Badge("", CORAL, INK, "cross")
        beat.add(row.part(0, 90).centred(90 if won else row.h, row.h), mark, slam(at))
        beat.add(row.part(110), Words(what, 36, WHITE if won else CREAM, BOLD, LEFT), appear(at))
        beat.spoken.append(f"{what}: {tr('common.points', n=int(won))}")
    sides = box.band(110, 180).part(50, 180), box.band(110, 180).part(-230, 180)
    for side, name in zip(sides, (scene.partner, scene.exposed[-1].author), strict=True):
        add_robot(
            beat, side, scene.look_of(name), 0.6, pleased=bool(gain) == (name == scene.partner)
        )
    _show_the_way_to_the_stars(beat, box.band(320, 220).inset(110, 0), tally, gain)
    if gain:
        beat.cue(0.5, Sound.POINTS)


def _show_the_way_to_the_stars(beat: Beat, box: Box, tally: Tally, gain: int) -> None:
    track = box.band(84, 34)
    shares = (tally.points - gain) / tally.most, tally.points / tally.most
    beat.actors.append(LiveActor(track, partial(_paint_track, *shares), _COUNT))
    for goal in tally.goals:
        x = track.x + track.h / 2 + (track.w - track.h) * goal / tally.most
        place, before = Box(x - 36, box.y + 4, 72, 72), goal <= tally.points - gain
        beat.add(place, Star(before))
        if goal <= tally.points and not before:
            beat.add(place, Star(won=True), slam(_COUNT.end))
        if goal:
            beat.add(Box(x - 30, track.bottom + 2, 60, 32), Words(str(goal), 24, CREAM))
    total = tr("robots.total", n=tally.points, most=tally.most)
    beat.say(under(box, 158), total, 44, appear(_COUNT.start))


def _paint_track(before: float, after: float, painter: QPainter, box: Box, progress: float) -> None:
    share = before + (after - before) * eased(progress)
    panel(painter, box, HAZE, None, box.h)
    panel(painter, box.part(0, box.h + (box.w - box.h) * share), GOLD, None, box.h)


BEATS: dict[type[scenes.Revealing], Callable[[Beat, Any, Box], None]] = {
    scenes.RevealingWord: stage_word,
    scenes.RevealingDecoy: stage_decoy,
    scenes.RevealingPair: stage_pair,
    scenes.RevealingPoints: stage_points,
}
