"""The release before this one, built from the project's history by its own scripts."""

import shutil
import sys
from pathlib import Path

from project import BUILD, ROOT, output, require, say

VERSION = "1.1.0"
# The last commit of that release. The next ones still had its number, but not its formats.
_COMMIT = "b961511bbf69b89466a026c01bcfc9b1a4ab9e69"
SOURCE = BUILD / "earlier" / VERSION


def package(pattern: str, *task: str) -> Path:
    """The file in its dist/ that `task` makes. It is built only once."""
    if not SOURCE.exists():
        _unpack()
    dist = SOURCE / "dist"
    if not any(dist.glob(pattern)):
        say(f"Building {VERSION} in {SOURCE}. This happens only once.")
        python = Path(sys.base_prefix, "bin", "python3")
        output("env", "-u", "PYTHONPATH", python, "packaging/bootstrap.py", *task, cwd=SOURCE)
    found = list(dist.glob(pattern))
    require(found, f"{VERSION} made no {pattern}.")
    return found[0]


def _unpack() -> None:
    partial = SOURCE.with_name("unpacking")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    archive = partial / "source.tar"
    output("git", "archive", "--output", archive, _COMMIT, cwd=ROOT)
    output("tar", "-xf", archive, "-C", partial)
    archive.unlink()
    partial.rename(SOURCE)
