"""Word lists that the app reads in its child process, each with a library of its own."""

import json
import shutil
import sys
from pathlib import Path
from zipfile import ZipFile

from project import ROOT

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_LAYOUTS = ROOT / "tests" / "data" / "layouts"
DECK = "deck.apkg"


def put_in(folder: Path) -> list[Path]:
    """A DOCX, a PDF and an Anki deck, compressed with Zstandard as Anki now does."""
    with ZipFile(_LAYOUTS / DECK) as old, ZipFile(folder / DECK, "w") as new:
        new.writestr("collection.anki21b", zstd.compress(old.read("collection.anki2")))
    documents = (_LAYOUTS / name for name in ("section-titles.docx", "handout.pdf"))
    return [*(Path(shutil.copy(path, folder)) for path in documents), folder / DECK]


def entries(name: str) -> list[list[str]]:
    """Each word that the file has, with its hint."""
    return list(json.loads((_LAYOUTS / "expected.json").read_bytes())[name])
