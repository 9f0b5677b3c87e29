"""What to say of this system's firewall. On Windows, only an administrator can let phones in."""

import sys

from gamehub.text import tr

ON_WINDOWS = sys.platform == "win32"


def warning() -> str:
    note = tr("lobby.firewall_note")
    return f"{note}\n{tr('lobby.ask_administrator')}" if ON_WINDOWS else note


def tips_key() -> str:
    return "lobby.tips_windows" if ON_WINDOWS else "lobby.tips"


def help_key() -> str:
    return "lobby.try_firewall_windows" if ON_WINDOWS else "lobby.try_firewall"
