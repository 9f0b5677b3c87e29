"""What a piece of JSON is: an entry, a list of entries, or something beside them."""

from gamehub.model.words.letters import fold
from gamehub.model.words.reading import limits, vocabulary
from gamehub.model.words.reading.contents import length_of
from gamehub.model.words.reading.json_syntax import Node
from gamehub.model.words.reading.names import (
    Role,
    columns_named,
    folded,
    is_header,
    is_plain_name,
    languages_in,
    role_of,
)
from gamehub.model.words.reading.rows import most

_LISTS = folded(vocabulary.LISTS)
_MOST_JOINED = 50

Fields = list[tuple[str, Node]]


def is_flat(node: Node) -> bool:
    """A scalar, or a list of them."""
    return node.keys is None and all(item.items is None for item in node.items or ())


def holds_list(key: str, node: Node) -> bool:
    """As in `"palabras": [...]`."""
    words = is_plain_name(key) and role_of(key) is Role.WORD
    if node.items is None or not (words or fold(key[:40]) in _LISTS):
        return False
    return len(languages_in(node.keys or ())) < 2 or not all(i.items is None for i in node.items)


def is_record(fields: Fields) -> bool:
    """Whether the keys are names of columns, one of them that of the word."""
    if len(fields) > limits.MAX_COLUMNS or any(holds_list(*field) for field in fields):
        return False
    keys = [key for key, _ in fields]
    single = [key for key, node in fields if node.items is None or node.keys is not None]
    if (
        len(languages_in([key for key, node in fields if node.items is None]))
        and len(languages_in(keys)) > 1
    ):
        return most(map(role_of, keys), 0.4)
    if not any(role_of(key) is Role.WORD for key in single):
        return False
    if any(is_plain_name(key) and role_of(key) is Role.WORD for key in single):
        return most(map(role_of, keys), 0.3) and not is_nest(fields)
    return is_header(keys) and not is_nest(fields)


def is_nest(fields: Fields) -> bool:
    """Whether a field holds a list of entries of its own, as a topic with a name does."""
    for _, node in fields:
        first = node.items[0] if node.items and node.keys is None else None
        if (
            first
            and any(map(is_plain_name, first.keys or ()))
            and columns_named(first.keys or (), Role.WORD)
        ):
            return True
    return False


def flattened(fields: Fields, prefix: str = "") -> dict[str, str]:
    cells: dict[str, str] = {}
    for key, node in fields[: limits.MAX_COLUMNS]:
        name = f"{prefix} {key[:40]}".strip()
        if is_flat(node):
            cells.setdefault(name, joined(node))
        elif not prefix:
            inner = node if node.keys is not None else (node.items or [node])[0]
            cells = cells | flattened(inner.fields, name)
    return cells


def joined(node: Node) -> str:
    if node.items is None:
        return node.text
    texts = [item.text for item in node.items[:_MOST_JOINED] if item.text]
    return ("; " if any(length_of(text) > 2 for text in texts) else ", ").join(texts)


def is_described(fields: Fields) -> bool:
    """Whether it only translates the key that it stands under: `"faro": {"en": …, "fr": …}`."""
    return not any(role_of(key) is Role.WORD for key, _ in fields)
