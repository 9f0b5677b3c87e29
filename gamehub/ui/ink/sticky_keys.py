"""Keeps Windows from offering Sticky Keys or Filter Keys to a player who draws with Shift.

Five presses of Shift, or one of eight seconds, would open a dialog over the sheet. As Microsoft
advises for games, those two shortcuts are turned off for a while, and never for somebody who has
the feature on. The change is not written to the user's profile.
"""

import atexit
import ctypes
import sys

_FEATURE_ON, _SHORTCUT_ON = 0x1, 0x4
# For STICKYKEYS and FILTERKEYS: the action that reads it (the next one writes it), and its length
# in 32-bit words. Both start with their size and their flags.
_FEATURES = {0x3A: 2, 0x32: 6}

_silenced: set[int] = set()


def silence_prompts() -> None:
    for action in _FEATURES:
        setting = _read(action)
        if setting[1] & (_FEATURE_ON | _SHORTCUT_ON) == _SHORTCUT_ON:
            setting[1] &= ~_SHORTCUT_ON
            _system_parameters(action + 1, setting)
            _silenced.add(action)


@atexit.register
def restore_prompts() -> None:
    while _silenced:
        action = _silenced.pop()
        setting = _read(action)
        if setting[1]:  # Flags of 0 mean that reading failed.
            setting[1] |= _SHORTCUT_ON
            _system_parameters(action + 1, setting)


def _read(action: int) -> "ctypes.Array[ctypes.c_uint32]":
    setting = (ctypes.c_uint32 * _FEATURES[action])(4 * _FEATURES[action])
    _system_parameters(action, setting)
    return setting


def _system_parameters(action: int, setting: "ctypes.Array[ctypes.c_uint32]") -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.SystemParametersInfoW(action, setting[0], setting, 0)
