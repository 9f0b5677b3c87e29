"""The last two drawings in doubt; then the pair, and whether they found each other."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from gamehub.session.subtexto.scenes import RevealingFinalists, RevealingPair
from gamehub.text import listing, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import map_onto, pen, use
from gamehub.ui.show.confetti import confetti
from gamehub.ui.show.lights import CORAL, CREAM, GOLD, INK, LILAC, MINT
from gamehub.ui.show.motions import Motion, appear, enter, fade, hop, pop, shake, shift, slam
from gamehub.ui.show.props import Badge, Words
from gamehub.ui.show.sheets import sheet_in
from gamehub.ui.sound.sounds import Sound
from gamehub.ui.subtexto.reveal.beat import DEALERS, Beat

_NAMED, _VERDICT = 1.5, 2.6


def _two_sheets(box: Box, gap: float) -> tuple[Box, Box]:
    sheet = sheet_in(box.part(0, (box.w - gap) / 2))
    middle = box.centre.x()
    return sheet._replace(x=middle - gap / 2 - sheet.w), sheet._replace(x=middle + gap / 2)


def stage_finalists(beat: Beat, scene: RevealingFinalists, box: Box) -> None:
    box = box.centred(box.w, min(box.h, 660))
    beat.say(box.band(0, 80), tr("reveal.finalists", word=scene.word), 58, enter(0, dy=-30))
    sheets = _two_sheets(box.band(104, box.h - 204), 130)
    for letter, sheet, side in zip(scene.letters, sheets, (-1, 1), strict=True):
        arrival = enter(0.1, dx=300 * side)
        beat.sheet(sheet, letter, arrival, tilt=2 * side)
        beat.letter(sheet, letter, arrival)
        beat.spoken.append(tr("subtexto.drawing", letter=beat.label(letter)))
        below = Box(sheet.x, sheet.bottom + 16, sheet.w, box.bottom - sheet.bottom - 16)
        beat.crowd(below, beat.voters(letter), 44, at=0.6)
    doubt = Box(box.x, sheets[0].y, box.w, sheets[0].h).centred(100, 100)
    beat.add(doubt, Badge("?"), pop(0.5), hop(1.2, 30, 5), tilt=8)
    beat.cue(max(0, scene.seconds - 1.7), Sound.DRUM_ROLL)


def stage_pair(beat: Beat, scene: RevealingPair, box: Box) -> None:
    box = box.centred(box.w, min(box.h, 740))
    found, top = scene.found, box.band(0, 84)
    beat.add(top, Words(tr("reveal.partner_is"), 56), appear(0), fade(_VERDICT - 0.25))
    sheets = _two_sheets(box.inset(36 * found, 0).band(100, box.h - 246), 44 if found else 190)
    beat.spoken.append(
        tr("reveal.pair", dealer=scene.dealer, partner=scene.partner, word=scene.word)
    )
    for sheet, side in zip(sheets, (-1, 1), strict=True):
        _show_half(beat, scene, sheet, side)
    between = Box(box.x, sheets[0].y, box.w, sheets[0].h)
    if found:
        beat.add(between.centred(96, 96), Badge("", MINT, INK, "tick"), slam(_VERDICT + 0.15))
    else:
        beat.add(between.centred(160, 160), _paint_cloud, enter(_VERDICT + 0.3, dy=-120))
    verdict = tr("reveal.found" if found else "reveal.missed", word=scene.word)
    beat.say(top, verdict, 68, pop(_VERDICT), ink=GOLD if found else CREAM)
    _show_the_others(beat, scene, Box(box.x, sheets[0].bottom + 92, box.w, 50))
    beat.cue(_VERDICT - 1.55, Sound.DRUM_ROLL)
    beat.cue(_VERDICT, Sound.PAIR_FOUND if found else Sound.PAIR_MISSED)
    if found:
        beat.actors.append(confetti(box.inset(-32, 18), _VERDICT))


def _show_half(beat: Beat, scene: RevealingPair, sheet: Box, side: int) -> None:
    """Adds one of the pair's sheets. They wait apart, and then rush together or drift away."""
    name, letter = (scene.dealer, DEALERS) if side < 0 else (scene.partner, scene.letter)
    verdict = shift(
        _VERDICT, side * (36 if scene.found else -37), length=0.25 if scene.found else 1
    )
    arrival = enter(0, dx=300 * side)
    replay = Motion(0.3, _NAMED - 0.4) if letter else None
    beat.sheet(sheet, letter, arrival, verdict, tilt=2 * side, frame=GOLD, replay=replay)
    if letter:
        beat.letter(sheet, letter, arrival, verdict)
    named = pop(_NAMED if letter else 0.3)
    beat.author(Box(sheet.x, sheet.bottom - 26, sheet.w, 60), name, named, verdict)
    vote = scene.votes.get(name)
    motions = [appear(_VERDICT + 0.3)]
    if vote is None:
        text, ink = tr("reveal.no_vote"), CREAM
    elif vote == scene.letter:
        text, ink = tr("reveal.voted_right", letter=beat.label(vote)), MINT
    else:
        text, ink = tr("reveal.voted_wrong", letter=beat.label(vote)), CORAL
        motions.append(shake(_VERDICT + 0.5))
    line = Box(sheet.x, sheet.bottom + 40, sheet.w, 42)
    beat.add(line, Words(text, 30, ink), *motions)
    beat.spoken.append(f"{name}: {text}")


def _show_the_others(beat: Beat, scene: RevealingPair, box: Box) -> None:
    others, at = [n for n in scene.right if n not in (scene.dealer, scene.partner)], _VERDICT + 1
    if not others:
        key = "only_the_pair" if scene.found else "nobody_else" if scene.right else "nobody_right"
        beat.say(box, tr(f"reveal.{key}"), 32, appear(at), ink=CREAM)
        return
    needed = sum(beat.pill(name).width(box.h) + 8 for name in others)
    box = box.centred(min(box.w, 230 + needed), box.h)
    beat.say(box.part(0, 220), tr("reveal.saw_it", n=len(others)), 30, appear(at), ink=CREAM)
    crowded = needed > 1.4 * (box.w - 230)
    beat.crowd(box.part(230).inset(0, -10 * crowded), others, box.h, at)
    beat.spoken.append(listing(others))


def _paint_cloud(painter: QPainter, box: Box) -> None:
    """A small, glum cloud."""
    painter.save()
    map_onto(painter, box, 100, 100)
    use(painter, LILAC)
    for x, y, radius in ((22, 46, 18), (46, 32, 25), (76, 44, 20)):
        painter.drawEllipse(QPointF(x, y), radius, radius)
    painter.drawRect(22, 40, 54, 24)
    use(painter, INK)
    for x in (38, 60):
        painter.drawEllipse(QPointF(x, 39), 3, 3.6)
    mouth = QPainterPath(QPointF(41, 54))
    mouth.quadTo(49, 45, 57, 54)
    painter.strokePath(mouth, pen(INK, 3))
    painter.setPen(pen(LILAC, 4.5))
    for x, y in ((26, 73), (44, 82), (60, 73), (77, 80)):
        painter.drawLine(x, y, x - 3, y + 10)
    painter.restore()
