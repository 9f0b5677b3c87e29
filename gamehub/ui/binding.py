"""Loads PySide without paying at every launch for what the app hardly ever uses.

It compiles its helpers for signatures from source at each start, though only the message for a
wrong call needs them: here they wait for their first use. And its hook for `from __feature__
import` reads the source of every module imported afterwards: that is taken off. Under a PySide that
is laid out otherwise, this is a plain import.
"""

import builtins
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# Not `mapping`: C++ reads its dictionary directly, and aborts if that is empty.
_HELPERS = {
    "shibokensupport.signature": ("errorhandler", "layout", "parser"),
    "shibokensupport.signature.lib": ("enum_sig", "pyi_generator"),
}


def load_quickly() -> None:
    plain_import = builtins.__import__

    def putting_off(name: str, *details: Any, **named: Any) -> ModuleType:
        if name in _HELPERS and len(details) > 2:
            for helper in details[2] or ():
                if helper in _HELPERS[name] and f"{name}.{helper}" not in sys.modules:
                    _put_off(f"{name}.{helper}")
        return plain_import(name, *details, **named)

    builtins.__import__ = putting_off
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        builtins.__import__ = plain_import


def _put_off(name: str) -> None:
    """importlib's LazyLoader will not do: PySide reads each module's `__spec__` at once."""
    spec = sys.meta_path[0].find_spec(name, None)
    if spec is None or (loader := spec.loader) is None:
        return
    module = sys.modules[name] = ModuleType(name)
    module.__spec__ = spec

    def first_use(attribute: str) -> Any:
        if attribute.startswith("__"):  # Tools that look through every module ask for these.
            raise AttributeError(attribute)
        del vars(module)["__getattr__"]
        module.__spec__ = ModuleSpec(name, loader)  # PySide has renamed the first.
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = first_use
