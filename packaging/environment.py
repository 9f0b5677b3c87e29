"""A virtual environment that holds the pinned packages, and mends itself when it does not."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from project import require, say


@dataclass(frozen=True)
class Environment:
    """`pins` has a requirements file for each group of packages."""

    folder: Path
    pins: Path

    def program(self, name: str) -> Path:
        if sys.platform == "win32":
            return self.folder / "Scripts" / f"{name}.exe"
        return self.folder / "bin" / name

    def usable(self) -> bool:
        return self._installed() is not None

    def provide(self, *groups: str) -> None:
        """Starts no process when the groups are already there."""
        with _one_at_a_time(self.pins):
            installed = self._installed()
            if installed is None:
                self.create()
                installed = {}
                self._record(installed)
            for group in groups:
                if group not in installed:
                    self._install(group)
                    installed[group] = self._pinned(group)
                    self._record(installed)

    def create(self) -> None:
        say(f"Making a virtual environment in {self.folder}")
        if self.folder.is_symlink() or self.folder.is_file():
            self.folder.unlink()
        elif self.folder.exists():
            self._receipt.unlink(missing_ok=True)
            shutil.rmtree(self.folder)
        status = subprocess.call([sys.executable, "-m", "venv", self.folder], stdout=sys.stderr)
        require(status == 0, f"Python could not make a virtual environment in {self.folder}.")

    def _install(self, group: str) -> None:
        say(f"Installing the pinned packages for '{group}'. This happens only once.")
        pip = [str(self.program("python")), "-I", "-m", "pip", "--disable-pip-version-check"]
        # --ignore-installed writes over whatever an interrupted run left half-copied.
        install = ["install", "--quiet", "--no-deps", "--ignore-installed", "--only-binary=:all:"]
        install.append("--require-hashes")
        pins = self.pins / f"{group}.txt"
        status = subprocess.call([*pip, *install, "-r", str(pins)], stdout=sys.stderr)
        require(status == 0, "pip failed for the reason above. Run this again to go on from here.")

    @property
    def _receipt(self) -> Path:
        return self.folder / "bootstrap.json"

    def _origin(self) -> list[str]:
        """An environment holds absolute paths to itself and to the Python that made it."""
        return [str(self.folder), sys.base_prefix, sys.version]

    def _pinned(self, group: str) -> str:
        return hashlib.sha256((self.pins / f"{group}.txt").read_bytes()).hexdigest()

    def _record(self, installed: dict[str, str]) -> None:
        self._receipt.write_text(json.dumps([self._origin(), installed]), encoding="utf-8")

    def _installed(self) -> dict[str, str] | None:
        """A digest of each whole group's pins, or None if the environment must be made anew."""
        try:
            origin, installed = json.loads(self._receipt.read_bytes())
            current = {group: self._pinned(group) for group in installed}
        except (OSError, ValueError, TypeError):
            return None
        sound = origin == self._origin() and self.program("python").exists()
        return current if sound and current == installed else None


@contextmanager
def _one_at_a_time(folder: Path) -> Iterator[None]:
    """Keeps a second launch from clearing the environment that the first is still making."""
    if sys.platform == "win32":
        yield
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):  # Some network file systems have no locks.
                fcntl.flock(handle, fcntl.LOCK_EX)
            yield
        finally:
            os.close(handle)
