"""A Debian with one player, to try packages where nothing else is installed. Needs root."""

import shutil
from pathlib import Path

from chroot import Chroot, own_mirror, own_suite
from project import output, say

_PLAYER = "player"
_KEPT = Path("/var/tmp/gamehub-bare")


class BareSystem(Chroot):
    @classmethod
    def copy_at(cls, root: Path, suite: str, borrowed: list[str]) -> "BareSystem":
        """A copy of an untouched one, which is made only once."""
        kept = _KEPT / "+".join((suite, *borrowed))
        if not kept.exists():
            say(f"Making a bare {suite} in {kept}. This happens only once.")
            new = cls(_KEPT / "unfinished")
            shutil.rmtree(new.root, ignore_errors=True)
            _KEPT.mkdir(exist_ok=True)
            new.create(suite)
            if borrowed:
                new.borrow(borrowed)
            new.root.rename(kept)
        output("cp", "--archive", kept, root)
        system = cls(root)
        system.as_root("apt-get", "update")
        return system

    def create(self, suite: str) -> None:
        super().create(suite)
        self.as_root("useradd", "--create-home", _PLAYER)

    def borrow(self, packages: list[str]) -> None:
        """Takes these, and what they need, from this machine's release. All else stays older."""
        source = self.root / "etc/apt/sources.list.d/borrowed.list"
        source.write_text(f"deb {own_mirror()} {own_suite()} main\n", encoding="utf-8")
        self.as_root("apt-get", "update")
        self.as_root("apt-get", "install", "-y", "--no-install-recommends", *packages)
        source.unlink()
        self.as_root("apt-get", "update")

    @property
    def home(self) -> Path:
        return self.root / "home" / _PLAYER

    def as_player(self, *command: str) -> str:
        return output(*self.player_call(*command))

    def player_call(self, *command: str) -> list[str]:
        """The whole call that runs a command as an ordinary user. NAME=VALUE may come first."""
        home = f"/home/{_PLAYER}"
        return [*self._enter(_PLAYER), f"HOME={home}", "LANG=C.UTF-8", *command]

    def install(self, package: Path) -> None:
        shutil.copy(package, self.root / "tmp" / "package.deb")
        self.as_root("apt-get", "install", "-y", "--no-install-recommends", "/tmp/package.deb")
