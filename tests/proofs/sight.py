"""Finds a text in a screenshot, so that a proof clicks what a player would, wherever it is."""

import os
import re
import subprocess
import unicodedata
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

# What is misread at one size is mostly read at another.
ZOOMS = (2, 1, 3)
_STRIP = 56
_ALIKE = 0.86
# ImageMagick makes all text black on white, be it on paper, on the stage or on a button.
_ONLY_TEXT = (
    "-colorspace Gray "
    "( -clone 0 -morphology TopHat Plus:7 ) "  # Thin marks that are lighter than their ground,
    "( -clone 0 -morphology BottomHat Plus:7 ) "  # darker ones, and where the ground is light.
    "( -clone 0 -threshold 58% -scale 25% -blur 0x2 -scale 400% -threshold 50% ) "
    "-delete 0 -composite -level 12%,45% "
    "-morphology TopHat Rectangle:31x1 "  # With its outline, a button passes for a picture.
    "-negate"
)


@dataclass(frozen=True)
class Word:
    """With the place of its middle."""

    text: str
    x: int
    y: int


def find(text: str, picture: Path, zoom: int, height: int | None = None) -> Word | None:
    """Gives the text's middle word. With `height`, only the strip there is read.

    A line that says just that, as a button does, wins over a sentence that includes it.
    """
    top = max(height - _STRIP // 2, 0) if height else 0
    lines = _read(f"{picture}[9999x{_STRIP}+0+{top}]" if height else str(picture), zoom, top)
    length = sum(bool(_plain(word)) for word in text.split())  # A lone sign is never read.
    parts = [line[start : start + length] for line in lines for start in range(len(line))]
    for run in (*lines, *parts):
        seen = _plain("".join(word.text for word in run))
        if SequenceMatcher(None, seen, _plain(text)).ratio() >= _ALIKE:
            return run[len(run) // 2]
    return None


def colourfulness(picture: Path, x: int, y: int) -> float:
    """The mean saturation around a point, from 0 for blank paper to 1."""
    around = f"{picture}[60x40+{x - 30}+{y - 20}]"
    steps = ("-colorspace", "HSB", "-format", "%[fx:mean.g]")
    return float(_pipe(b"", "convert", around, *steps, "info:"))


def _plain(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFD", text).lower())


def _read(picture: str, zoom: int, offset: int) -> list[list[Word]]:
    steps = ("+repage", *_ONLY_TEXT.split(), "-resize", f"{zoom}00%")
    image = _pipe(b"", "convert", picture, *steps, "pgm:-")
    sparse_text = ("--psm", "11", "-c", "tessedit_do_invert=0")
    table = _pipe(image, "tesseract", "-", "-", "-l", "spa", *sparse_text, "tsv").decode()
    lines: dict[tuple[str, ...], list[Word]] = {}
    for row in table.splitlines()[1:]:
        *line, _, left, top, width, height, _, text = row.split("\t")
        if _plain(text):
            x, y = int(left) + int(width) // 2, int(top) + int(height) // 2
            lines.setdefault(tuple(line), []).append(Word(text, x // zoom, offset + y // zoom))
    return list(lines.values())


def _pipe(given: bytes, *command: str) -> bytes:
    alone = os.environ | {"OMP_THREAD_LIMIT": "1"}  # Their threads only fight the app for cores.
    return subprocess.run(command, input=given, env=alone, capture_output=True, check=True).stdout
