"""What each command does. Each gives its exit status."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gamehub import text
from gamehub.locations import data_folder
from gamehub.model.fields import Json, quoted
from gamehub.model.files import write_whole
from gamehub.model.game_file import game_file_bytes, read_game_file
from gamehub.model.record import RefusedMove
from gamehub.model.refusals import Illegal, Refusal
from gamehub.model.storage import backups
from gamehub.model.storage.errors import StoreError, explained
from gamehub.model.storage.records import Records
from gamehub.model.storage.store import Store
from gamehub.model.words import builtin
from gamehub.text import explain, explain_in_file


def run(call: Namespace) -> int:
    commands = {
        "replay": _replay,
        "import": _import,
        "export": _export,
        "scores": _scores,
        "words": _words,
        "suggest": _suggest,
    }
    try:
        status = commands[call.command](call)
        sys.stdout.flush()
    except Refusal as why:
        return _complain(why)
    except OSError as error:  # Every other file has its own refusal, so this is the output.
        # Else Python tries again as it exits, and prints a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        why_not = Refusal("refusal.file_unwritable", cause=error.strerror)
        return 1 if isinstance(error, BrokenPipeError) else _complain(why_not)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        return _complain(Refusal("command.unexpected", error=type(error).__name__))
    return status


def _print(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False).replace("\u2028", "\\u2028"))


def _complain(why: Refusal, path: Path | None = None) -> int:
    reason = explain_in_file(why)
    print("gamehub:", *(f"{path}: {reason}" if path else reason).split(), file=sys.stderr)
    return 1


@contextmanager
def _store(call: Namespace) -> Iterator[Store]:
    store = Store(data_folder(call.data_dir))
    with closing(store.database):
        with explained():
            exists = store.database.path.exists()
        if call.command == "import":
            store.database.open()
        elif exists:
            store.database.open_to_read()
        yield store


def _replay(call: Namespace) -> int:
    status = 0
    for path in call.files:
        line: Json = {}
        try:
            try:
                state, refused = read_game_file(path).replay(), None
            except RefusedMove as why:
                state, refused = why.state, why
            reader = None if call.reader is None else state.table.find(call.reader)
            if call.reader is not None and reader is None and refused is None:
                raise Illegal("refusal.not_at_table", name=quoted(call.reader))
            line = state.view(reader).to_json()
            if refused:
                raise refused
        except Refusal as why:
            position = why.position if isinstance(why, RefusedMove) else 0
            line["refused"] = {"move": position, "reason": explain(why)}
            status = _complain(why, path)
        _print(line)
    return status


def _import(call: Namespace) -> int:
    counts = {"added": 0, "already_there": 0, "refused": 0}
    with _store(call) as store:
        for path in call.files:
            try:
                _, new = Records(store.database).add(read_game_file(path))
                counts["added" if new else "already_there"] += 1
            except StoreError:
                raise
            except Refusal as why:
                counts["refused"] += _complain(why, path)
        if counts["added"]:
            backups.rotate(store.database.folder)
    _print(counts)
    return min(1, counts["refused"])


def _export(call: Namespace) -> int:
    try:
        call.folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        return _complain(Refusal("refusal.file_unwritable", cause=error.strerror), call.folder)
    exported = 0
    with _store(call) as store:
        for number in store.history.numbers():
            if record := Records(store.database).load(number):
                write_whole(call.folder / record.file_name, game_file_bytes(record))
                exported += 1
    _print({"exported": exported})
    return 0


def _scores(call: Namespace) -> int:
    with _store(call) as store:
        _print([standing._asdict() for standing in store.players.standings()])
    return 0


def _words(call: Namespace) -> int:
    entries: list[Json]
    skipped: list[Json] = []
    if call.builtin == "ahorcado":
        entries = [word._asdict() for word in builtin.ahorcado_words(text.language())]
    elif call.builtin == "subtexto":
        deck = builtin.subtexto_words(text.language())
        entries = [{"word": word, "hint": "", "level": level} for word, level in deck]
    else:
        from gamehub.model.words.reading import read_file

        try:
            reading = read_file(call.file)
        except Refusal as why:
            return _complain(why, call.file)
        entries = [entry._asdict() for entry in reading.entries]
        skipped = [{"row": row.row, "reason": explain(row.why)} for row in reading.skipped]
    _print({"entries": entries, "skipped": skipped})
    return 0


def _suggest(call: Namespace) -> int:
    from gamehub.commands.suggest import suggestion

    status = 0
    for path in call.files:
        try:
            move = suggestion(path)
        except Refusal as why:
            move, status = None, _complain(why, path)
        _print(move)
    return status
