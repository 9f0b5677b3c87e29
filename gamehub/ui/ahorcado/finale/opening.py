"""Before the podium: the best words are spelled out, and then the winner's name, as a last one."""

from collections.abc import Sequence
from functools import partial
from random import Random

from PySide6.QtGui import QPainter

from gamehub.text import tr
from gamehub.ui.ahorcado.art.figure import Mood
from gamehub.ui.ahorcado.board.tiles import Tile, TileFace, paint_tiles, seconds_to_turn
from gamehub.ui.ahorcado.finale.art import Bear, Solved, tiles
from gamehub.ui.ending.cheering import Name, PaintFace
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import text_width
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.show.actors import LiveActor, Show
from gamehub.ui.show.lights import GOLD
from gamehub.ui.show.motions import Motion, appear, enter, fade, hop, pop
from gamehub.ui.show.props import Words
from gamehub.ui.show.view import body_of
from gamehub.ui.sound.sounds import Sound

_WORDS_SPELLED = 2
# Seconds: for a word's tiles to turn and for all of its time on the stage, and the same for a name.
_WORD_TURNS, _WORD_STAYS = 0.35, 1.25
_NAME_WAITS, _NAME_TURNS, _NAME_STAYS = 0.3, 0.7, 1.8


def opening(box: Box, words: Sequence[Solved], winner: str, face: PaintFace) -> Show:
    """It leaves the stage empty. With no `winner`, no name is spelled."""
    show, body, words = Show(), body_of(box), words[:_WORDS_SPELLED]
    bear, stage = body.part(0, 290).centred(290, 460), body.part(310).centred(body.w - 310, 500)
    title, board, credit = stage.band(0, 80), stage.band(96, 250), stage.band(362, 130)
    asked = _WORD_STAYS * len(words)
    over = asked + _NAME_STAYS * bool(winner)
    if not over:
        return show
    show.add(bear, Bear(Mood.GLAD), enter(0, dy=90, length=0.8), fade(over - 0.2))
    if words:
        show.add(title, Words(tr("ending.words"), 52), appear(0), fade(asked - 0.2))
    for number, (word, seat) in enumerate(words):
        at = _WORD_STAYS * number
        spelled, leaves = tiles(word, TileFace.FOUND), fade(at + _WORD_STAYS - 0.2)
        _spell(show, board, _turning(spelled, range(len(spelled)), 0.15, _WORD_TURNS), at, leaves)
        name = min(text_width(seat.name, 52, HEAVY) + 10, 560)
        line = credit.centred(name + credit.h + 16, credit.h)
        show.add(line.part(0, line.h), partial(face, seat), pop(at + 0.35), hop(at + 0.55), leaves)
        show.add(line.part(-name).inset(0, 28), Name(seat.name, 52), pop(at + 0.35), leaves)
        show.cue(at + 0.35, Sound.HIT)
    if winner:
        spelled, leaves = tiles(winner, TileFace.WON), fade(over - 0.2)
        # The initial would give it away, so it comes last.
        order = [*Random(winner).sample(range(1, len(spelled)), len(spelled) - 1), 0]
        show.add(title, Words(tr("ending.who_wins"), 66, GOLD), pop(asked), leaves)
        _spell(show, board, _turning(spelled, order, _NAME_WAITS, _NAME_TURNS), asked, leaves)
        show.cue(max(0, asked - 0.5), Sound.DRUM_ROLL)
        show.cue(asked + _NAME_WAITS + _NAME_TURNS + 0.15, Sound.WIN)
    return show


def _turning(spelled: list[Tile], order: Sequence[int], wait: float, length: float) -> list[Tile]:
    """The tiles, blank until they turn in that order."""
    turns = {at: wait + length * rank / max(1, len(order) - 1) for rank, at in enumerate(order)}
    return [
        tile
        if tile.face is TileFace.SIGN
        else tile._replace(before=TileFace.BLANK, turns_at=turns[at])
        for at, tile in enumerate(spelled)
    ]


def _spell(show: Show, board: Box, spelled: list[Tile], at: float, leaves: Motion) -> None:
    length = seconds_to_turn(spelled) or 1  # A name of signs alone has nothing to turn.

    def paint(painter: QPainter, box: Box, progress: float) -> None:
        paint_tiles(painter, box, spelled, progress * length, on_stage=True)

    show.actors.append(LiveActor(board, paint, Motion(at, length), appear(at), leaves))
