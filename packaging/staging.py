"""Puts packages in dist/ only once all of them are whole, tried and small enough."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from project import BUILD, DIST, require

MOST_BYTES = 45_000_000


@contextmanager
def staged(dist: Path = DIST, work: Path = BUILD) -> Iterator[Path]:
    """Gives a folder to make them in, on the same disk, so that each arrives in one step."""
    for folder in (dist, work):
        folder.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=work) as temporary:
        yield Path(temporary)
        sizes = {path: path.stat().st_size for path in sorted(Path(temporary).iterdir())}
        for path, size in sizes.items():
            require(size <= MOST_BYTES, f"{path.name} has {size:,} bytes: over {MOST_BYTES:,}.")
        for path, size in sizes.items():
            print(f"{size / 1e6:5.1f} MB  {path.replace(dist / path.name)}", flush=True)
