"""Runs first in the frozen app. Qt asks for the dark mode unbidden only on GNOME and its kin."""

import os

if os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
    os.environ.setdefault("QT_QPA_PLATFORMTHEME", "xdgdesktopportal")
