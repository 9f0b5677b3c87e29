"""Runs the usual tasks with a Windows Python, under Wine."""

import sys
from pathlib import Path

import installer
import system_packages
from project import output, require, say, version
from staging import staged
from wine import TOOLS, Wine

WINE = Wine(Path("/var/tmp/gamehub-wine"))
_BOOTSTRAP = "packaging/bootstrap.py"


def _ready() -> None:
    require(sys.platform == "linux", "This task is for Linux. On Windows, use test and build.")
    require(output("id", "-u").strip() == "0", "Wine's own Debian needs root.")
    system_packages.provide({}, TOOLS)
    WINE.provide()


def test(arguments: list[str]) -> int:
    _ready()
    try:
        return WINE.python(_BOOTSTRAP, "test", *arguments)
    finally:
        WINE.shut_down()  # The child of an app that a test killed would keep Wine running.


def build() -> int:
    _ready()
    if status := WINE.python(_BOOTSTRAP, "build"):
        return status
    say("Packing the installer, with Linux's NSIS")
    with staged() as folder:
        installer.build("makensis", folder, version())
    return 0
