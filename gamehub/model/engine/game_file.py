"""Reads game files, which are untrusted and so have limits, and writes them."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, BinaryIO

from gamehub.model.engine.fields import Json, one_of, optional, required, texts
from gamehub.model.engine.record import MOST_MOVES, Record
from gamehub.model.games import GAMES
from gamehub.model.refusals import Malformed

FORMAT = 1
MOST_MEGABYTES = 32
MOST_NESTING = 20
# Lists, objects and the values in them: each can cost a hundred times its bytes once parsed.
MOST_PARTS = 1_000_000
MOST_ID_CHARACTERS = 200

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_AS_BRACKETS = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b"[]{},"))
_MOST_BYTES = MOST_MEGABYTES * 2**20
_PAST_WHOLE_FILE_LIMITS = ("refusal.file_too_big", "refusal.file_too_many_parts")
_MOVES_OPEN, _MOVES_CLOSE = b'"moves": [', b"]}"


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except FileNotFoundError:
        raise Malformed("refusal.file_missing") from None
    except OSError as error:
        raise Malformed("refusal.file_unreadable", cause=error.strerror) from None


class _MovesInFile(Sequence[Any]):
    """Moves that stay in their file, and are parsed one at a time."""

    def __init__(self, path: Path, spans: list[tuple[int, int]]) -> None:
        self._path, self._spans = path, spans

    def __len__(self) -> int:
        return len(self._spans)

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return _MovesInFile(self._path, self._spans[index])
        start, length = self._spans[index]
        with _opened(self._path) as file:
            file.seek(start)
            line = file.read(length)
        try:
            return _parsed(line)
        except Malformed as why:
            if "line" in why.details:
                why.details["line"] = index % len(self) + 2
            raise


def read_game_file(path: Path) -> Record:
    """Reads a file and checks its setup. Its moves are checked when they are replayed."""
    with _opened(path) as file:
        try:
            source = _parsed(file.read(_MOST_BYTES + 1))
        except Malformed as why:
            too_much = why.reason in _PAST_WHOLE_FILE_LIMITS and file.seekable()
            if not (too_much and (lined := _by_lines(file))):
                raise
            return _record(_parsed(lined[0]), _MovesInFile(path, lined[1]))
    return _record(source)


def _by_lines(file: BinaryIO) -> tuple[bytes, list[tuple[int, int]]] | None:
    """Splits a file with one move to a line into its head and each move's span; else None.

    The limits on size then hold for each line, so that whatever is exported can be imported.
    """
    file.seek(0)
    head, spans, more = file.readline(_MOST_BYTES).rstrip(), list[tuple[int, int]](), True
    if not head.endswith(_MOVES_OPEN):
        return None
    while more:
        start, line = file.tell(), file.readline(_MOST_BYTES)
        more, move = (text := line.rstrip()).endswith(b","), text.removesuffix(b",")
        if not (line.endswith(b"\n") and move.startswith(b"{") and move.endswith(b"}")):
            return None
        spans.append((start, len(move)))
        if len(spans) > MOST_MOVES:
            raise Malformed("refusal.file_too_many_moves", limit=MOST_MOVES)
    ended = file.read(100).strip() == _MOVES_CLOSE and not file.read(1)
    return (head + _MOVES_CLOSE, spans) if ended else None


def _record(source: Json, lined: _MovesInFile | None = None) -> Record:
    version = required(source, "format", int)
    if version != FORMAT:
        raise Malformed("refusal.file_newer" if version > FORMAT else "refusal.file_not_a_game")
    game = one_of(source, "game", GAMES, required(source, "game", str))
    moves = lined or required(source, "moves", list)
    if len(moves) > MOST_MOVES:
        raise Malformed("refusal.file_too_many_moves", limit=MOST_MOVES)
    options = optional(source, "options", dict) or {}
    start = GAMES[game].start(texts(source, "players"), options)
    known = start.options.as_given(options)
    circle = source["group"] if isinstance(source.get("group"), str) else None
    return Record(game, start.table.roster, known, moves, _id(source), _date(source), circle)


def game_file_bytes(record: Record) -> bytes:
    """A record as a game file, one move to a line so that a person can read it."""
    head: Json = {"format": FORMAT, "id": record.id, "game": record.game}
    if record.date is not None:
        head["date"] = datetime.fromtimestamp(record.date, UTC).isoformat(timespec="seconds")
    if record.circle is not None:
        head["group"] = record.circle
    head |= {"players": record.players, "options": record.options}
    moves = (json.dumps(move, ensure_ascii=False, separators=(",", ":")) for move in record.moves)
    opening = json.dumps(head, ensure_ascii=False).removesuffix("}")
    return (opening + ', "moves": [\n' + ",\n".join(moves) + "\n]}\n").encode()


def _parsed(data: bytes) -> Json:
    if len(data) > _MOST_BYTES:
        raise Malformed("refusal.file_too_big", limit=MOST_MEGABYTES)
    text = _decoded(data)
    if not text.strip():
        raise Malformed("refusal.file_empty")
    _check_shape(text)
    try:
        source = json.loads(text)
    except json.JSONDecodeError as error:
        raise Malformed("refusal.file_not_json", line=error.lineno, column=error.colno) from None
    except ValueError:  # A number of thousands of digits.
        raise Malformed("refusal.file_not_a_game") from None
    if not isinstance(source, dict):
        raise Malformed("refusal.file_not_a_game")
    return source


def _decoded(data: bytes) -> str:
    """Decodes UTF-8, -16 or -32 only, since a guess at a code page could change a secret."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise Malformed("refusal.file_not_utf8") from None


def _check_shape(text: str) -> None:
    if text.count('"') > 4 * MOST_PARTS:
        raise Malformed("refusal.file_too_many_parts", limit=MOST_PARTS)
    structure = _STRING.sub("", text).encode().translate(_AS_BRACKETS, _NOT_STRUCTURE)
    if len(structure) - structure.count(b"]") > MOST_PARTS:
        raise Malformed("refusal.file_too_many_parts", limit=MOST_PARTS)
    depth = 0
    for bracket in structure.replace(b",", b"")[: 2 * MOST_PARTS]:
        depth += 1 if bracket == ord("[") else -1
        if depth > MOST_NESTING:
            raise Malformed("refusal.file_too_deep", limit=MOST_NESTING)


def _id(source: Json) -> str | None:
    given = source.get("id")
    text = str(given) if type(given) is int else optional(source, "id", str)
    if text and (len(text) > MOST_ID_CHARACTERS or not text.isprintable()):
        raise Malformed("refusal.file_bad_id", limit=MOST_ID_CHARACTERS)
    return text or None


def _date(source: Json) -> float | None:
    """The file's date, or None if it makes no sense: it only orders the history."""
    try:
        moment = datetime.fromisoformat(source["date"])
        return moment.timestamp() if 2000 <= moment.year < 3000 else None
    except (KeyError, TypeError, ValueError):
        return None
