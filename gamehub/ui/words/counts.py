"""Numbers of words and rows, as they are read out."""

from gamehub.text import tr


def counted(key: str, n: int) -> str:
    """The text for `key`, with thousands grouped in its `count`."""
    grouped = f"{n:,}".replace(",", tr("lists.thousands")) if n > 9999 else str(n)
    return tr(key, n=n, count=grouped)
