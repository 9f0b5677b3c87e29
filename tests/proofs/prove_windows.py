"""Proves the installer in dist/ under Wine, on a computer that has no Python on its path."""

import subprocess
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath

import earlier
import installer
from project import BUILD, DIST, output, require, version
from tests.proofs import proof
from tests.proofs.desktop import Desktop, running
from under_wine import WINE
from wine import SPANISH, Wine

_ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\GameHub"


@dataclass(frozen=True)
class Windows:
    wine: Wine
    package: Path
    earlier_package: Path
    desktop: Desktop
    has_firewall = True

    @property
    def data(self) -> Path:
        return self._user / "AppData/Local/GameHub"

    @property
    def documents(self) -> Path:
        return self._user / "Documents"

    def spelled(self, path: Path) -> str:
        if path.is_relative_to(self.wine.disk):
            return str(PureWindowsPath("C:/", path.relative_to(self.wine.disk)))
        return self.wine.in_project(path)

    def install(self) -> None:
        """By clicks, in Spanish."""
        with running(*self._call(self.spelled(self.package))) as setup:
            self.desktop.see("para jugar en grupo")
            self.desktop.photograph("installer")
            self.desktop.click("Instalar")
            self.desktop.see("GameHub está listo")
            self.desktop.press("space")  # Not to play now.
            self.desktop.photograph("installed")
            self.desktop.click("Terminar")
            require(setup.wait(60) == 0, f"The installer ended with status {setup.returncode}.")
        self.wine.wait()
        self._check_installed(version())

    def install_earlier(self) -> None:
        output(*self._call(self.spelled(self.earlier_package), "/S"))
        self._check_installed(earlier.VERSION)

    def upgrade(self) -> None:
        """Silently: first with the app opened from the Start menu, which must change nothing."""
        (stale := self._home / "_internal" / "of-an-older-version.dll").touch()
        silently = self._call(self.spelled(self.package), "/S")
        with running(*self._call("start", self.spelled(self._shortcut))):
            self.desktop.wait_for_window("GameHub")
            refused = subprocess.call(silently) != 0
            require(refused and stale.exists(), "It installed over a running app.")
            self.desktop.press("alt+F4")
            self.wine.wait()
        output(*silently)
        require(not stale.exists(), "An older version's files stayed among the new ones.")
        self._check_installed(version())

    def remove(self) -> None:
        output(*self._call(self.spelled(self._home / "uninstall.exe"), "/S"))
        self.wine.wait()  # It goes on from a copy of itself.
        left = [path for path in (self._home, self._shortcut) if path.exists()]
        require(not left, f"These were left behind: {left}")
        listed = subprocess.run(self._call("reg", "query", _ENTRY), capture_output=True)
        require(listed.returncode != 0, "Windows still lists GameHub among its programs.")

    def window_call(self) -> list[str]:
        return self._program()

    def gamehub(self, *arguments: str) -> str:
        return output(*self._program(*arguments))

    @property
    def _user(self) -> Path:
        return self.wine.disk / "users" / "root"

    @property
    def _home(self) -> Path:
        return self._user / "AppData/Local/Programs/GameHub"

    @property
    def _shortcut(self) -> Path:
        return self._user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/GameHub.lnk"

    def _program(self, *arguments: str) -> list[str]:
        return self._call(self.spelled(self._home / "GameHub.exe"), *arguments)

    def _call(self, *command: str) -> list[str]:
        return self.wine.call(*command, DISPLAY=self.desktop.display, LC_ALL=SPANISH)

    def _check_installed(self, wanted: str) -> None:
        require(self._shortcut.exists(), "The Start menu has no entry.")
        listed = output(*self._call("reg", "query", _ENTRY, "/v", "DisplayVersion")).split()
        require(listed[-1] == wanted, f"Windows lists version {listed[-1]}, and not {wanted}.")
        resource = f"ProductVersion\0{wanted}".encode("utf-16-le")
        require(resource in (self._home / "GameHub.exe").read_bytes(), "It has no version.")
        stand_ins = list(self._home.rglob("icu*"))
        require(not stand_ins, f"What was made for Wine got into the package: {stand_ins}")


def main() -> None:
    package = DIST / installer.file_name(version())
    require(package.exists(), f"There is no {package}. Run bootstrap.py windows build first.")
    proof.provide_tools()
    earlier_package = earlier.package(installer.file_name(earlier.VERSION), "windows", "build")
    # Wine garbles dead keys, which says nothing about Windows.
    desktop = Desktop(":71", BUILD / "proof" / "windows", dead_keys=False)
    wine = replace(WINE, computer="player")
    wine.start_afresh()
    with desktop.started():
        try:
            proof.prove(Windows(wine, package, earlier_package, desktop), desktop)
        finally:
            wine.shut_down()


if __name__ == "__main__":
    main()
