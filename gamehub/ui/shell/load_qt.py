"""Loads Qt in a way that does not slow down every import after it."""

import builtins


def load_qt() -> None:
    """Imports PySide, and takes away the hook that it puts on `import`.

    The hook reads the source of each module loaded later, in search of a PySide feature that we do
    not use. That is 14 ms of a launch.
    """
    plain_import = builtins.__import__
    import PySide6.QtWidgets  # noqa: F401

    builtins.__import__ = plain_import
