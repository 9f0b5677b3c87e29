"""Packs the frozen Windows app as an installer, with NSIS. That runs on Windows and on Linux."""

import os
import shutil
from pathlib import Path

from project import BUILD, PACKAGING, output

WORK = BUILD / "windows"
APP = WORK / "frozen" / "GameHub"
# The spec draws these two, since Qt is at hand there.
ICON = WORK / "gamehub.ico"
PANEL = WORK / "panel.bmp"


def compiler() -> str | None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def file_name(version: str) -> str:
    return f"gamehub-{version}-windows-setup.exe"


def build(makensis: str, folder: Path, version: str, *, compress: bool = True) -> Path:
    path = folder / file_name(version)
    values = {"APP": APP, "ICON": ICON, "PANEL": PANEL, "OUT": path, "VERSION": version}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    if compress:
        defines.append("-DCOMPRESS")
    script = PACKAGING / "windows" / "installer.nsi"
    output(makensis, "-WX", "-INPUTCHARSET", "UTF8", *defines, script)
    return path
