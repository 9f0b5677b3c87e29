"""Loads PySide without two services that the app never uses and every launch would pay for.

One is its writer of .pyi files, which it compiles from source at each start. The other is its hook
for `from __feature__ import`, which reads the source of every module imported afterwards. Under a
PySide that is laid out otherwise, this is a plain import.
"""

import builtins
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_PACKAGE, _STUB_WRITER = "shibokensupport.signature.lib", "pyi_generator"


def load_quickly() -> None:
    plain_import = builtins.__import__

    def skipping(name: str, *details: Any, **named: Any) -> ModuleType:
        if name == _PACKAGE and details[2:3] == ((_STUB_WRITER,),):
            empty = ModuleType(f"{_PACKAGE}.{_STUB_WRITER}")
            empty.__spec__ = ModuleSpec(empty.__name__, None)
            sys.modules[empty.__name__] = empty
        return plain_import(name, *details, **named)

    builtins.__import__ = skipping
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        builtins.__import__ = plain_import
