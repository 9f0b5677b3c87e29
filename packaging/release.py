"""Freezes the app, packs it for this system, and smoke-tests what was packed."""

import platform
import shutil
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import deb
import installer
import notices
from project import BUILD, PACKAGING, output, require, say, version
from staging import staged
from system_packages import is_debian

_SYSTEM, _PROGRAM = {
    "win32": ("windows", "GameHub/GameHub.exe"),
    "darwin": ("macos", "GameHub.app/Contents/MacOS/GameHub"),
}.get(sys.platform, ("linux", "gamehub/gamehub"))


def _freeze() -> Path:
    frozen = BUILD / _SYSTEM / "frozen"
    folders = ("--distpath", frozen, "--workpath", BUILD / _SYSTEM / "pyinstaller")
    spec = PACKAGING / "gamehub.spec"
    output(sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", *folders, spec)
    app = frozen / Path(_PROGRAM).parts[0]
    inside = app / "_internal"
    if _SYSTEM == "linux":
        # A Python built from source keeps its debugging symbols. Qt comes stripped.
        python = [*inside.glob("libpython*"), *inside.glob("**/lib-dynload/*.so")]
        output("strip", "--strip-unneeded", *python)
    if _SYSTEM != "macos":  # A bundle is sealed by now; there they are in Contents/Resources.
        (inside / notices.FILE_NAME).replace(app / notices.FILE_NAME)
    return app


def _archive(app: Path, folder: Path) -> Path:
    name = folder / f"gamehub-{version()}-{_SYSTEM}-{platform.machine().lower()}"
    if _SYSTEM == "windows":
        return Path(shutil.make_archive(str(name), "zip", app.parent, app.name))
    path = Path(f"{name}.tar.xz")
    with tarfile.open(path, "w:xz") as archive:
        archive.add(app, app.name, filter=_without_owner)
    return path


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def _try_out(archive: Path) -> None:
    with TemporaryDirectory(prefix="gamehub año ") as folder:
        if _SYSTEM == "windows":
            shutil.unpack_archive(archive, folder)
        else:
            output("tar", "-xf", archive, "-C", folder)
        say(f"Trying {archive.name}")
        output(sys.executable, "-m", "tests.proofs.smoke", Path(folder, _PROGRAM), folder)


def main() -> None:
    require(_SYSTEM != "linux" or is_debian(), "The Linux packages are built on Debian or Ubuntu.")
    say("Freezing the app")
    app = _freeze()
    with staged() as folder:
        _try_out(_archive(app, folder))
        if _SYSTEM == "linux":
            say("Packing the .deb")
            deb.build(app, folder)
        elif _SYSTEM == "windows" and (makensis := installer.compiler()):
            say("Packing the installer")
            installer.build(makensis, folder, version())
        elif _SYSTEM == "windows":
            say("This Windows has no NSIS, so it makes the zip but not the installer.")


if __name__ == "__main__":
    main()
