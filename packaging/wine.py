"""A stand-in for Windows: Wine and a Windows Python, inside a Debian of their own. Needs root.

Qt 6 needs Wine 10, which Debian 12 lacks. Nothing that is made here may get into a package.
"""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from chroot import Chroot, entering
from project import ROOT, output, require, say

_SUITE = "trixie"
_PACKAGES = (
    "wine",
    "wine64",
    "fonts-liberation",
    "libxcursor1",
    "libxi6",
    "libxrender1",
    "locales",
)
_PYTHON = ("python=3.11", "icu", "pip")
_RECIPE = " ".join((_SUITE, *_PACKAGES, *_PYTHON))
_WINE = "/usr/lib/wine/wine64"
_SERVER = "/usr/lib/wine/wineserver"
_CERTIFICATES = "etc/ssl/certs/ca-certificates.crt"
_NETWORK = re.compile(r"PIP_|(https?|no)_proxy", re.IGNORECASE)
SPANISH = "es_MX.UTF-8"
TOOLS = {
    "debootstrap": "debootstrap",
    "makensis": "nsis",
    "x86_64-w64-mingw32-ld": "binutils-mingw-w64-x86-64",
}


@dataclass(frozen=True)
class Wine:
    """`computer` names one Windows computer, with its own disk and registry."""

    root: Path
    computer: str = "builder"

    @property
    def disk(self) -> Path:
        """What Windows programs see as C:."""
        return self.root / "computers" / self.computer / "drive_c"

    def provide(self) -> None:
        receipt = self.root / "recipe"
        if receipt.is_file() and receipt.read_text(encoding="utf-8") == _RECIPE:
            return
        require(shutil.which("micromamba"), "The Windows Python is fetched with micromamba.")
        say(f"Setting up Wine in {self.root}. This happens only once, and takes about 3 GB.")
        shutil.rmtree(self.root, ignore_errors=True)
        system = Chroot(self.root)
        system.create(_SUITE)
        system.as_root("apt-get", "install", "-y", "--no-install-recommends", *_PACKAGES)
        system.as_root("localedef", "-i", "es_MX", "-f", "UTF-8", SPANISH)
        # Its cache stays inside, since that is where the packages' licences are.
        conda = ("--root-prefix", self.root / "conda", "--platform", "win-64", "-c", "conda-forge")
        output("micromamba", "create", "-y", *conda, "--prefix", self.root / "python", *_PYTHON)
        # It recorded where that is as seen from outside.
        (outside := self.root / self.root.relative_to("/")).parent.mkdir(exist_ok=True)
        outside.symlink_to(os.path.relpath(self.root, outside.parent))
        self.start_afresh()
        receipt.write_text(_RECIPE, encoding="utf-8")

    def start_afresh(self) -> None:
        shutil.rmtree(self.disk.parent, ignore_errors=True)
        self.disk.parent.mkdir(parents=True)
        output(*self.call("wineboot", "--init"))
        self.wait()
        system = self.disk / "windows" / "system32"
        for profile in system.glob("spool/drivers/color/*.icm"):
            profile.unlink()  # Qt stops at Wine's colour profile.
        self._stand_in_for_icu(system)

    def wait(self) -> None:
        """Until every program on this computer has ended."""
        output(*self._enter(), _SERVER, "--wait")

    def shut_down(self) -> None:
        """Ends whatever still runs on this computer, and on no other."""
        subprocess.call([*self._enter(), _SERVER, "--kill"])

    def in_project(self, path: Path) -> str:
        return str(PureWindowsPath("Z:/project", path.relative_to(ROOT)))

    def call(self, *command: str, **variables: str) -> list[str]:
        """The whole call that runs a Windows program in the project's folder."""
        return [*self._enter(**variables), _WINE, *command]

    def python(self, *arguments: str) -> int:
        """Its pip reaches the packages in the way that this machine's does."""
        (self.root / _CERTIFICATES).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(f"/{_CERTIFICATES}", self.root / _CERTIFICATES)
        network = {name: value for name, value in os.environ.items() if _NETWORK.match(name)}
        path = r"Z:\python;Z:\python\Library\bin"
        return subprocess.call(self.call("python", *arguments, WINEPATH=path, **network))

    def _enter(self, **variables: str) -> list[str]:
        variables |= {
            "HOME": "/root",
            "LANG": "C.UTF-8",
            "XDG_RUNTIME_DIR": "/tmp",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",
            "WINEPREFIX": f"/computers/{self.computer}",
        }
        settings = (f"{name}={value}" for name, value in variables.items())
        return [*entering(self.root, "root", ROOT), *settings]

    def _stand_in_for_icu(self, system: Path) -> None:
        """Qt uses Windows' icuuc.dll, which Wine lacks. conda's has a version after each name."""
        (real,) = (self.root / "python" / "Library" / "bin").glob("icuuc[0-9]*.dll")
        release = real.stem.removeprefix("icuuc")
        names = set(re.findall(rf"\b(ucnv_\w+)_{release}\b", output("objdump", "-p", real)))
        forwards = "".join(f"{name} = {real.stem}.{name}_{release}\n" for name in sorted(names))
        (table := self.root / "icuuc.def").write_text(f"EXPORTS\n{forwards}", encoding="utf-8")
        output("x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", system / "icuuc.dll", table)
        for name in (real.name, f"icudt{release}.dll"):
            shutil.copy(real.with_name(name), system)
        # Found first, this one would hide the stand-in.
        real.with_name("icuuc.dll").unlink(missing_ok=True)
