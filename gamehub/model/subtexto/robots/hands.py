"""How each robot draws. It draws a clue and a decoy alike."""

from gamehub.model.ink.hand import BLACK, Hand

# Darker than the ink's own colours, so that a line shows on a fill of any of those.
_NAVY, _SEPIA, _PINE, _PLUM = "#1B2F7A", "#4E2A14", "#0C4533", "#5A1A4C"

HANDS = {
    "Bip": Hand(wobble=14, wave=900, pens=(BLACK, _NAVY, _PLUM)),
    "Tic": Hand(wobble=9, wave=330, weight=0.85, pens=(BLACK, _SEPIA, _NAVY)),
    "Zum": Hand(wobble=22, wave=1300, pressure=0.3, slant=0.13, pens=(BLACK, _PINE, _SEPIA)),
    "Pix": Hand(wobble=8, wave=700, weight=0.72, pressure=0.06, pens=(BLACK, _PLUM, _PINE)),
    "Volt": Hand(wobble=16, wave=620, weight=1.25, pressure=0.2, pens=(BLACK, _NAVY, _PINE)),
    "Chip": Hand(wobble=28, wave=1200, weight=1.1, slant=-0.09, pens=(BLACK, _SEPIA, _PLUM)),
}
