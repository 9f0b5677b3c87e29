"""What pip cannot bring on Linux: the system's libraries and tools, by their Debian packages."""

import ctypes
import os
import platform
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from project import require, say

OFFSCREEN = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
BUILD_TOOLS = {
    "appstreamcli": "appstream",
    "desktop-file-validate": "desktop-file-utils",
    "dpkg-shlibdeps": "dpkg-dev",
    "objdump": "binutils",
}
TEST_TOOLS = {
    "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf": "fonts-noto-color-emoji",
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc": "fonts-wqy-microhei",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "chromium": "chromium",
    "dbus-run-session": "dbus",
    "git": "git",
    "ip": "iproute2",
    "openbox": "openbox",
    "parec": "pulseaudio-utils",
    "pdftotext": "poppler-utils",
    "pulseaudio": "pulseaudio",
    "setxkbmap": "x11-xkb-utils",
    "strace": "strace",
    "xdotool": "xdotool",
    "xrandr": "x11-xserver-utils",
    "zbarimg": "zbar-tools",
}
# Debian 13 and Ubuntu 24.04 renamed these when time_t grew to 64 bits.
_T64 = {"libglib2.0-0", "libpython3.12"}


def provide(
    libraries: dict[str, str], tools: dict[str, str] | None = None, *, venv: bool = False
) -> None:
    """Installs what is missing, or stops with the one command that would."""
    if not sys.platform.startswith("linux"):
        return
    missing = {name: package for name, package in libraries.items() if not _loads(name)}
    missing |= {name: package for name, package in (tools or {}).items() if not _is_there(name)}
    if venv and find_spec("ensurepip") is None:
        missing["ensurepip"] = f"python3.{sys.version_info.minor}-venv"
    if not missing:
        return
    if not is_debian():
        say(f"GameHub may need your system's packages for: {' '.join(missing)}")
        return
    # While apt is at it, it gets Qt ready for any display, so that it is asked for only once.
    if missing.keys() & libraries.keys():
        missing |= {name: package for name, package in (X11 | WAYLAND).items() if not _loads(name)}
    _install(sorted({_current_name(name) for names in missing.values() for name in names.split()}))


def offer(tools: dict[str, str]) -> None:
    """Like `provide`, but goes on without what cannot be had."""
    try:
        provide({}, tools)
    except SystemExit as stop:
        say(f"{stop}\nUntil then, the tests that need them are skipped.")


def is_debian() -> bool:
    """Or one of its descendants."""
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    return bool({"debian", "ubuntu"} & {release["ID"], *release.get("ID_LIKE", "").split()})


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _is_there(name: str) -> bool:
    """A program, or a file by its whole path."""
    return Path(name).exists() if name.startswith("/") else bool(shutil.which(name))


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0


def _current_name(package: str) -> str:
    # Asks about installed packages, since apt's lists may not have been fetched yet.
    return f"{package}t64" if package in _T64 and _succeeds("dpkg-query", "-W", "*t64") else package


def _as_root() -> list[str] | None:
    """What to put before a command to run it as root, if there is a way."""
    if sys.platform != "win32" and os.geteuid() == 0:
        return []
    if shutil.which("sudo") and (os.isatty(0) or _succeeds("sudo", "-n", "true")):
        return ["sudo"]
    return None


def _install(packages: list[str]) -> None:
    install = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
    by_hand = (
        "Run this as an administrator, and then try again:\n\n"
        f"    sudo sh -c 'apt-get update; {shlex.join(install)}'\n"
    )
    say(f"GameHub needs these system packages: {' '.join(packages)}")
    prefix = _as_root()
    if prefix is None:
        raise SystemExit(by_hand)
    say(f"Installing them with {shlex.join([*prefix, 'apt-get'])}.")
    prefix += ["env", "DEBIAN_FRONTEND=noninteractive"]
    # One dead third-party source fails the update, and the packages may still be had.
    subprocess.call([*prefix, "apt-get", "update", "-qq"], stdout=sys.stderr)
    status = subprocess.call([*prefix, *install, "-qq"], stdout=sys.stderr)
    require(status == 0, f"They could not be installed. {by_hand}")
