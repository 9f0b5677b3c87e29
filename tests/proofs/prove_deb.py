"""Proves the .deb in dist/ on a bare Debian with no Python. Screenshots go to build/proof/."""

import argparse
import configparser
import shlex
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import earlier
from chroot import own_suite
from project import BUILD, DIST, output, require, version
from tests.proofs import proof
from tests.proofs.bare_system import BareSystem
from tests.proofs.desktop import Desktop


@dataclass(frozen=True)
class Debian:
    system: BareSystem
    package: Path
    earlier_package: Path
    display: str
    has_firewall = False

    @property
    def data(self) -> Path:
        return self.system.home / ".local/share/GameHub"

    @property
    def documents(self) -> Path:
        return self.system.home

    def spelled(self, path: Path) -> str:
        return f"/{path.relative_to(self.system.root)}"

    def install(self) -> None:
        self._install(self.package)

    def install_earlier(self) -> None:
        self._install(self.earlier_package)

    def upgrade(self) -> None:
        self._install(self.package)

    def remove(self) -> None:
        self.system.as_root("apt-get", "purge", "-y", _field(self.package, "Package"))
        tops = (self.system.root / top for top in ("usr", "etc"))
        left = [path for top in tops for path in top.rglob("*gamehub*")]
        require(not left, f"Files were left behind: {left}")

    def window_call(self) -> list[str]:
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(self.system.root / "usr/share/applications/gamehub.desktop", encoding="utf-8")
        command = shlex.split(entry["Desktop Entry"]["Exec"])
        return self.system.player_call(f"DISPLAY={self.display}", "LANGUAGE=es", *command)

    def gamehub(self, *arguments: str) -> str:
        return self.system.as_player("gamehub", *arguments)

    def _install(self, package: Path) -> None:
        self.system.install(package)
        installed = self.system.as_root("dpkg-query", "--show").splitlines()
        wanted = f"{_field(package, 'Package')}\t{_field(package, 'Version')}"
        require(wanted in installed, f"dpkg does not list {wanted}.")
        pythons = [line for line in installed if "python" in line]
        require(not pythons, f"The system was meant to have no Python, but has {pythons}.")


def _field(package: Path, name: str) -> str:
    return output("dpkg-deb", "--field", package, name).strip()


def main() -> None:
    parser = argparse.ArgumentParser("bootstrap.py prove", description=__doc__)
    parser.add_argument("--suite", default=own_suite(), help="the release to try it on")
    parser.add_argument(
        "--borrow",
        nargs="+",
        default=[],
        metavar="PACKAGE",
        help="from this machine's release, for an old one",
    )
    parser.add_argument("--display", default=":70", help="a free X display")
    call = parser.parse_args()
    packages = list(DIST.glob(f"*_{version()}_*.deb"))
    require(packages, f"There is no .deb in {DIST}. Run bootstrap.py build first.")
    proof.provide_tools({"debootstrap": "debootstrap"})
    earlier_package = earlier.package("*.deb", "build")
    desktop = Desktop(call.display, BUILD / "proof" / call.suite)
    # /tmp is often small, and mounted so that it can hold no device files.
    with TemporaryDirectory(dir="/var/tmp") as scratch, desktop.started():
        system = BareSystem.copy_at(Path(scratch, "root"), call.suite, call.borrow)
        proof.prove(Debian(system, packages[0], earlier_package, call.display), desktop)


if __name__ == "__main__":
    main()
