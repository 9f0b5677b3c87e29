"""How each robot draws. It draws a clue and a decoy alike."""

from gamehub.model.ink.hand import BLACK, BLUE, BROWN, Hand

HANDS = {
    "Bip": Hand(wobble=14, wave=900, pens=(BLACK, BLUE)),
    "Tic": Hand(wobble=9, wave=330, weight=0.85, pens=(BLACK, BLACK, BROWN)),
    "Zum": Hand(wobble=22, wave=1300, pressure=0.3, slant=0.13, pens=(BLACK, BLACK, BROWN)),
    "Pix": Hand(wobble=8, wave=700, weight=0.72, pressure=0.06, pens=(BLACK, BLUE)),
    "Volt": Hand(wobble=20, wave=620, weight=1.25, pressure=0.2, pens=(BLACK, BLACK, BLUE)),
    "Chip": Hand(wobble=30, wave=1200, weight=1.1, slant=-0.09, pens=(BLACK, BROWN)),
}
