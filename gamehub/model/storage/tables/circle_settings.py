"""The settings that each circle has its own of: its last set-ups, and its evenings."""

import sqlite3

from gamehub.model.storage.tables.rows import FIRST_CIRCLE, SETTINGS, SettingRow

# How their keys start. The first is a list of names.
LAST_TABLE, LAST_OPTIONS = "table:", "options:"
# Who gets longer on a clock. As a table, it follows a change of name.
EXTRA_TIME = f"{LAST_TABLE}extra-time"
# An evening's key ends in its id. Its names are in its `people`, and nowhere else.
EVENING, OPEN_EVENING = "evening:", "open-evening"
_OF = "@"


def is_per_circle(key: str) -> bool:
    return key.startswith((LAST_TABLE, LAST_OPTIONS, EVENING, OPEN_EVENING))


def key_in(circle: str, key: str) -> str:
    return key if circle == FIRST_CIRCLE else f"{key}{_OF}{circle}"


def settings_of(source: sqlite3.Connection, circle: str) -> list[SettingRow]:
    own = (setting for setting in SETTINGS.read(source) if is_per_circle(setting.key))
    return [setting for setting in own if setting.key.partition(_OF)[2] == circle]
