"""Packs the frozen Linux app as a Debian package."""

import os
import re
import shutil
import subprocess
from datetime import date
from pathlib import Path
from string import Template

import icons
import notices
from project import APP_ID, BUILD, PACKAGING, output, require, version

# Debian already has a `gamehub`, an unrelated launcher, which this one must not replace.
PACKAGE = "gamehub-tabletop"
# Read at run time and not linked to: the compose tables for dead keys, and the keymaps.
_DATA_DEPENDS = ("libx11-data", "xkb-data")
# Looked for when the first sound plays. Without either, the app is silent.
_RECOMMENDS = "libpulse0 | libasound2"
# Debian keeps no list of symbols for these, so dpkg-shlibdeps would ask for the builder's version.
# Every function that Qt calls in them is in these versions.
_OLD_ENOUGH = ("libX11-xcb 1 libx11-xcb1", "libzstd 1 libzstd1 (>= 1.4.0)")
_DESCRIPTION = """Ahorcado and Subtexto for one laptop and a table of friends
 Hangman in four variants, and a game of drawing clues that only one other
 player should understand. In Spanish and English, with saved scores.
 Pass the laptop around, or let players join from their phones' browsers.
 It needs no account and no internet."""


def build(app: Path, folder: Path) -> Path:
    work = BUILD / "deb"
    shutil.rmtree(work, ignore_errors=True)
    # dpkg-shlibdeps knows the package's own libraries only in this layout.
    tree = work / "debian" / PACKAGE
    (tree / "DEBIAN").mkdir(parents=True)
    (work / "debian" / "control").touch()

    home = tree / "usr" / "lib" / PACKAGE
    shutil.copytree(app, home, symlinks=True)
    (tree / "usr" / "bin").mkdir()
    (tree / "usr" / "bin" / "gamehub").symlink_to(f"../lib/{PACKAGE}/gamehub")
    _share(tree / "usr" / "share", (home / notices.FILE_NAME).read_bytes())

    architecture = output("dpkg", "--print-architecture").strip()
    files = [path for path in tree.rglob("*") if path.is_file() and not path.is_symlink()]
    control = {
        "Package": PACKAGE,
        "Version": version(),
        "Architecture": architecture,
        "Maintainer": _maintainer(),
        "Installed-Size": sum(-(-path.stat().st_size // 1024) for path in files),
        "Depends": ", ".join((_linked_packages(work, home, files), *_DATA_DEPENDS)),
        "Recommends": _RECOMMENDS,
        "Section": "games",
        "Priority": "optional",
        "Description": _DESCRIPTION,
    }
    fields = "".join(f"{name}: {value}\n" for name, value in control.items())
    (tree / "DEBIAN" / "control").write_text(fields, encoding="utf-8")
    output("chmod", "-R", "u=rwX,go=rX", tree)

    package = folder / f"{PACKAGE}_{version()}_{architecture}.deb"
    output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package)
    return package


def _maintainer() -> str:
    name = os.environ.get("DEBFULLNAME", "The GameHub developers")
    return f"{name} <{address}>" if (address := os.environ.get("DEBEMAIL")) else name


def _share(share: Path, licences: bytes) -> None:
    entry, metainfo = "applications/gamehub.desktop", f"metainfo/{APP_ID}.metainfo.xml"
    template = Template((PACKAGING / "linux" / "metainfo.xml").read_text(encoding="utf-8"))
    files = {
        entry: (PACKAGING / "linux" / "gamehub.desktop").read_bytes(),
        metainfo: template.substitute(id=APP_ID, version=version(), date=date.today()).encode(),
        f"doc/{PACKAGE}/copyright": licences,
        "icons/hicolor/scalable/apps/gamehub.svg": icons.DRAWING.read_bytes(),
    }
    for side in (48, 64, 128, 256):
        files[f"icons/hicolor/{side}x{side}/apps/gamehub.png"] = icons.png(side)
    for name, content in files.items():
        (share / name).parent.mkdir(parents=True, exist_ok=True)
        (share / name).write_bytes(content)
    output("desktop-file-validate", share / entry)
    _validate_metainfo(share / metainfo)


def _validate_metainfo(path: Path) -> None:
    call = ["appstreamcli", "validate", "--no-net", "--no-color", str(path)]
    done = subprocess.run(call, capture_output=True, encoding="utf-8")
    faults = re.findall(r"^[EW]: \S+ (\S+)", done.stdout, re.MULTILINE)
    # AppStream 1.0 asks for a home page, and the project has none.
    require(done.returncode == 0 or faults == ["url-homepage-missing"], done.stdout + done.stderr)


def _linked_packages(work: Path, home: Path, files: list[Path]) -> str:
    """Each with the oldest version that has the symbols in use, the C library included."""
    inside = home / "_internal"
    # Named with no package, the libraries that the app carries ask for none of the system's.
    carried = [path.name.replace(".so.", " ") for path in inside.glob("lib*.so.*")]
    (work / "debian" / "shlibs.local").write_text("\n".join((*carried, *_OLD_ENOUGH, "")))
    binaries = [path for path in files if path.read_bytes().startswith(b"\x7fELF")]
    found = output("dpkg-shlibdeps", "-O", f"-l{inside}", *binaries, cwd=work)
    return found.strip().removeprefix("shlibs:Depends=")
