"""What goes into a frozen app. Left to itself, PyInstaller takes most of Qt, and GTK too."""

import re
from pathlib import Path, PurePath

from project import ROOT

APP = ROOT / "gamehub"

# Phones are served with no TLS, and hashlib has its own digests for when OpenSSL is absent.
UNUSED_MODULES = ["ssl", "_ssl", "_hashlib", "_uuid", "readline", "curses", "tkinter", "pydoc"]
# cffi's compiler, which only building miniaudio needs.
UNUSED_MODULES += ["cffi", "setuptools"]
# They cut down the font beforehand. aiohttp would take the first if it found it.
UNUSED_MODULES += ["brotli", "fontTools"]
# What no import statement names: the compiled halves of miniaudio and PyNaCl load the first, and
# the second is opened only for its lists of words.
HIDDEN_MODULES = ["_cffi_backend", "spellchecker"]

_PLUGINS = {
    "platforms": {"qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"},
    # Without these, dead keys give no ñ and no accents.
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    # Tells of the desktop's dark mode without GTK.
    "platformthemes": {"qxdgdesktopportal"},
    "wayland-shell-integration": {"xdg-shell"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    # The file chooser shows the desktop's icons, which are mostly SVG.
    "iconengines": {"qsvgicon"},
    "imageformats": {"qsvg"},
}
_QT_FOR_PLUGINS = {"DBus", "Svg", "WaylandClient", "XcbQpa"}

# These are often missing from a Linux desktop, or go by another name there. Every other library
# of the system has to match its drivers, fonts and keymaps, so the app uses the user's own.
_CARRIED = re.compile(
    r"lib(python3\.\d+|sqlite3|bz2|mpdec|xcb-(cursor|icccm|image|keysyms|render-util|util))\.so"
)
# Windows has its own ICU and C runtime; Wine's stand-in for ICU must not go out. Nothing uses
# OpenGL or TLS.
_NEEDLESS_DLL = re.compile(
    r"(icu\w*|api-ms-win-.+|ucrtbase|opengl32sw|lib(ssl|crypto)-.+)\.dll", re.IGNORECASE
)


def app_modules() -> list[str]:
    """All of them, since screens are imported by name when they are first opened."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in APP.rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def qt_modules() -> set[str]:
    """Those that the app's source names, as in "Widgets"."""
    sources = (path.read_text(encoding="utf-8") for path in APP.rglob("*.py"))
    return {name for source in sources for name in re.findall(r"PySide6\.Qt(\w+)", source)}


def languages() -> set[str]:
    return {folder.name for folder in (ROOT / "resources" / "text").iterdir()}


def from_system(source: str) -> bool:
    """Whether a file is one of Linux's shared libraries, rather than part of a wheel."""
    path = Path(source)
    is_library = path.name.startswith("lib") and ".so" in path.suffixes
    return is_library and path.is_absolute() and "site-packages" not in path.parts


def wanted(destination: str, source: str, qt: set[str]) -> bool:
    """Judges one file that PyInstaller has collected. `qt` comes from `qt_modules`."""
    path = PurePath(destination)
    if from_system(source):
        return bool(_CARRIED.match(path.name))
    if "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _PLUGINS.get(path.parent.name, ())
    if path.suffix == ".qm":
        return path.stem.removeprefix("qtbase_") in languages()
    # libQt6Gui.so.6, Qt6Gui.dll, QtGui.framework/…, and the bindings: QtGui.abi3.so, QtGui.pyd.
    for part in path.parts:
        if module := re.match(r"(?:lib)?Qt6?([A-Z]\w+)", part):
            is_binding = part.endswith((".abi3.so", ".pyd"))
            return module[1] in (qt if is_binding else qt | _QT_FOR_PLUGINS)
    return not _NEEDLESS_DLL.fullmatch(path.name)
