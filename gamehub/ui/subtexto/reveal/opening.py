"""The votes land on the drawings, and the dealer's word is told."""

from math import ceil

from gamehub.session.subtexto.scenes import Revealing, RevealingWord
from gamehub.text import listing, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.widgets import Art
from gamehub.ui.show.lights import CREAM, GOLD, RED, WHITE
from gamehub.ui.show.motions import Motion, appear, enter, fly, pop
from gamehub.ui.show.props import Badge, Character, Words, paint_rays
from gamehub.ui.show.sheets import sheet_in
from gamehub.ui.sound.sounds import Sound
from gamehub.ui.subtexto.reveal.beat import DEALERS, Beat, under

_TILTS = (-2, 1.5, -1, 2, -1.5, 1)
_FIRST_VOTE, _FLIGHT = 0.6, 0.5
_GAP = 22


def stage_votes(beat: Beat, scene: Revealing, box: Box) -> None:
    beat.say(box.band(0, 64), tr("reveal.votes"), 52, enter(0, dy=-30))
    if scene.absent:
        absent = tr("subtexto.trace_absent", names=listing(scene.absent))
        beat.say(box.band(60, 44), absent, 28, appear(0.2), ink=CREAM)
        box = under(box, 36)
    letters = [DEALERS, *scene.layout.lettered]
    cells = dict(zip(letters, _cells(under(box, 82), len(letters)), strict=True))
    sheets = {letter: sheet_in(cell.band(0, cell.h - 14)) for letter, cell in cells.items()}
    for letter, cell in cells.items():  # In a tall window, names must still touch their sheet.
        cells[letter] = cell.band(0, min(cell.h, sheets[letter].bottom - cell.y + 30))
    for number, (letter, sheet) in enumerate(sheets.items()):
        arrival = enter(0.4 * number / len(letters), dy=50)
        beat.sheet(sheet, letter, arrival, tilt=_TILTS[number % len(_TILTS)])
        if letter:
            beat.letter(sheet, letter, arrival)
    foot = under(cells[DEALERS], cells[DEALERS].h - min(44, cells[DEALERS].h / 4.5))
    beat.author(foot, scene.dealer, appear(0.2))

    pace = 0.9 / max(1, len(scene.votes))
    thrown = {name: _FIRST_VOTE + pace * turn for turn, name in enumerate(scene.votes)}
    beat.cue(_FIRST_VOTE + _FLIGHT / 3, Sound.VOTES_LAND)
    for letter in scene.layout.lettered:
        if not (voters := beat.voters(letter)):
            continue
        beat.spoken.append(tr("reveal.voters", letter=beat.label(letter), names=listing(voters)))
        for name, home, art in _pile(beat, scene, cells[letter], voters):
            hand = Box(box.centre.x() - home.w, box.bottom, 2 * home.w, 2 * home.h)
            beat.add(home, art, fly(thrown[name], hand, home, _FLIGHT, arc=110))
        sheet, side = sheets[letter], min(60, sheets[letter].w / 4.6)
        tally = Box(sheet.right - 1.4 * side, sheet.y - side / 4, 1.35 * side, side)
        beat.add(tally, Badge(f"×{len(voters)}", RED, WHITE), pop(2.1), tilt=8)


def _cells(box: Box, count: int) -> list[Box]:
    """A box for each sheet, in the rows that give the largest, with a short last row centred."""

    def grid(columns: int) -> list[Box]:
        return box.grid(columns, ceil(count / columns), _GAP)

    columns = max(range(1, count + 1), key=lambda columns: round(sheet_in(grid(columns)[0]).w))
    cells, short = grid(columns)[:count], count % columns
    indent = (columns - short) * (cells[0].w + _GAP) / 2
    whole = count - short
    return cells[:whole] + [cell._replace(x=cell.x + indent) for cell in cells[whole:]]


def _pile(beat: Beat, scene: Revealing, cell: Box, voters: list[str]) -> list[tuple[str, Box, Art]]:
    """The voters' places, from the sheet's foot up. More than four are characters alone."""
    named, h = len(voters) <= 4, min(44, cell.h / 4.5)
    abreast = (1 if len(voters) <= 2 else 2) if named else 6
    pile: list[tuple[str, Box, Art]] = []
    for level, first in enumerate(range(0, len(voters), abreast), 1):
        names, row = voters[first : first + abreast], cell.band(cell.h - level * h + 3, h - 3)
        for name, slot in zip(
            names, row.row(len(names), row.w if named else row.h, 4), strict=True
        ):
            pill = beat.pill(name)
            pile.append(
                (name, pill.within(slot), pill)
                if named
                else (name, slot, Character(scene.looks[name]))
            )
    return pile


def stage_word(beat: Beat, scene: RevealingWord, box: Box) -> None:
    told = 1.6 if scene.options.on_paper else 2.2
    sheet = sheet_in(box.part(10, box.w * 0.49).inset(0, 30))
    side = box.part(box.w * 0.53).centred(box.w * 0.47, 400)
    word = side.band(130, 230)
    beat.add(word.centred(620, min(box.h - 30, 600)), paint_rays, appear(told))
    beat.sheet(sheet, DEALERS, enter(0, dx=-260), tilt=-3, replay=Motion(0.3, told - 0.5))
    beat.author(Box(sheet.x, sheet.bottom - 26, sheet.w, 60), scene.dealer, pop(0.3))
    beat.say(
        side.band(10, 120), tr("reveal.word_was", name=scene.dealer), 44, appear(0.3), ink=CREAM
    )
    beat.add(word, Words(scene.word, 168, GOLD), pop(told), tilt=-2)
    beat.spoken.append(scene.word)
    beat.cue(told - 1.55, Sound.DRUM_ROLL)
    beat.cue(told, Sound.WORD)
