"""A drawing is replayed, and then exposed: its author, its word and who fell for it."""

from math import ceil
from typing import NamedTuple

from gamehub.session.subtexto.scenes import AfterWord, Decoy, RevealingDecoy, RevealingDrawing
from gamehub.text import listing, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.show.lights import CORAL, CREAM, GOLD, INK
from gamehub.ui.show.motions import Motion, appear, enter, fade, fly, pop, shake, slam
from gamehub.ui.show.props import Badge, Stamp, Words
from gamehub.ui.show.sheets import sheet_in
from gamehub.ui.sound.sounds import Sound
from gamehub.ui.subtexto.reveal.beat import DEALERS, Beat, under

_TEASERS = 5
_RULED_OUT = 0.25  # Opacity.


class _Places(NamedTuple):
    """The boxes of a drawing's two beats: the same in both, so that the sheet stays put."""

    reminder: Box
    sheet: Box
    caption: Box
    gallery: Box

    @classmethod
    def within(cls, box: Box) -> "_Places":
        middle = box.part(206, box.w - 206 - 300)
        sheet = sheet_in(middle.band(14, middle.h - 140))
        caption = Box(middle.x - 10, sheet.bottom + 16, middle.w + 20, 110)
        gallery = Box(box.right - 284, sheet.y, 284, caption.bottom - sheet.y)
        return cls(Box(box.x, sheet.y, 176, gallery.h), sheet, caption, gallery)


def _tilt(letter: str) -> float:
    return 1.5 if ord(letter) % 2 else -1.5


def stage_drawing(beat: Beat, scene: RevealingDrawing, box: Box) -> None:
    places = _Places.within(box)
    thumbnail = _add_reminder(beat, scene, places.reminder, scene.letter)
    replay = Motion(0.35, max(0.5, scene.seconds - 0.9))
    arrival = fly(0, thumbnail, places.sheet, 0.35)
    beat.sheet(places.sheet, scene.letter, arrival, tilt=_tilt(scene.letter), replay=replay)
    beat.letter(places.sheet, scene.letter, pop(0.3))
    beat.spoken.append(tr("subtexto.drawing", letter=beat.label(scene.letter)))
    blank = not (scene.options.on_paper or scene.layout.lettered[scene.letter].strokes)
    teaser = "blank" if blank else (scene.round + len(scene.exposed)) % _TEASERS
    beat.say(places.caption, tr(f"reveal.teaser_{teaser}"), 52, appear(0.3))
    beat.cue(max(0, scene.seconds - 1.65), Sound.DRUM_ROLL)


def stage_decoy(beat: Beat, scene: RevealingDecoy, box: Box) -> None:
    _show_who_fell(beat, scene, scene.exposed[-1], expose(beat, scene, box))


def expose(beat: Beat, scene: RevealingDecoy, box: Box) -> Box:
    """Stamps the decoy, with its author and its word. Gives the room that is left beside it."""
    places, decoy = _Places.within(box), scene.exposed[-1]
    sheet = places.sheet
    _add_reminder(beat, scene, places.reminder, decoy.letter)
    beat.sheet(sheet, decoy.letter, shake(0.18), tilt=_tilt(decoy.letter))
    beat.letter(sheet, decoy.letter, shake(0.18))
    stamp = Box(sheet.right - 236, sheet.y + 6, 250, 66)
    beat.add(stamp, Stamp(tr("reveal.decoy")), slam(0), tilt=9)
    beat.cue(0.05, Sound.DECOY)
    beat.author(Box(sheet.x, sheet.bottom - 40, sheet.w, 58), decoy.author, pop(0.25))
    word = under(places.caption, 6)
    beat.add(word, Words(tr("reveal.quoted", word=decoy.word), 92, GOLD), pop(0.55))
    beat.spoken.append(
        tr("reveal.exposed", letter=beat.label(decoy.letter), name=decoy.author, word=decoy.word)
    )
    return places.gallery


def _show_who_fell(beat: Beat, scene: RevealingDecoy, decoy: Decoy, box: Box) -> None:
    fooled = decoy.fooled
    names = min(box.h - 190, 62 * len(fooled))
    box = box.centred(box.w, names + 190)
    if not fooled:
        beat.say(box, tr("reveal.fooled_nobody"), 42, appear(1), ink=CREAM)
        return
    beat.say(box.band(0, 64), tr("reveal.fooled", n=len(fooled)), 44, enter(0.9, dy=-20), ink=CORAL)
    beat.crowd(box.band(70, names), fooled, 56, at=1)
    beat.spoken.append(listing(fooled))
    if quip := _quip(scene, decoy):
        beat.say(under(box, names + 80), quip, 32, pop(1.7), ink=CREAM)


def _quip(scene: RevealingDecoy, decoy: Decoy) -> str:
    """A remark on how many were fooled: at the drawing's expense, never a player's."""
    fell, voters = len(decoy.fooled), len(scene.votes.keys() - {decoy.author})
    if fell == voters:
        return tr("reveal.fooled_all")
    if 2 * fell >= voters:
        return tr("reveal.fooled_half" if 2 * fell == voters else "reveal.fooled_most")
    return tr("reveal.fooled_dealer") if scene.dealer in decoy.fooled else ""


def _add_reminder(beat: Beat, scene: AfterWord, box: Box, on_show: str) -> Box:
    """Adds the dealer's word and small copies of the drawings. Gives the box of `on_show`."""
    dealers = sheet_in(box.band(0, 132))
    beat.sheet(dealers, DEALERS, tilt=-3)
    beat.add(box.band(142, 50), Words(scene.word, 36, GOLD))
    letters, tray = list(scene.layout.lettered), under(box, 204)
    columns = 2 if len(letters) <= 2 * (tray.h // 62) else 3
    rows = ceil(len(letters) / columns)
    cells = tray.band(0, min(tray.h, rows * 150 / columns)).grid(columns, rows, 10)
    places = dict(zip(letters, map(sheet_in, cells), strict=False))
    out = {decoy.letter for decoy in scene.exposed}
    for letter, place in places.items():
        dimmed = [fade(-1, _RULED_OUT)] if letter in out or letter == on_show else []
        beat.sheet(place, letter, *dimmed)
        if letter in out:
            crossed = [slam(0)] if letter == on_show else []
            beat.add(place.centred(30, 30), Badge("", CORAL, INK, "cross"), *crossed)
    return places[on_show]
