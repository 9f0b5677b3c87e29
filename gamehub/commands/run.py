"""The commands themselves. Each returns its exit status."""

import errno
import json
import os
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from gamehub import text
from gamehub.commands.saved import Saved, open_for_command
from gamehub.locations import data_folder
from gamehub.model.engine import copies
from gamehub.model.engine.fields import Json, quoted
from gamehub.model.engine.game_file import game_file_bytes, read_game_file
from gamehub.model.engine.record import Record, RefusedMove
from gamehub.model.engine.revealed_record import without_secrets
from gamehub.model.files import make_folder, write_whole
from gamehub.model.games import GAMES
from gamehub.model.refusals import Illegal, Refusal
from gamehub.model.storage.errors import Damaged, StoreError
from gamehub.model.storage.safety import backups
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.history import History, Summary
from gamehub.model.storage.tables.records import Records
from gamehub.model.words.entry import Entry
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
        reader_left = error.errno in (errno.EPIPE, errno.EINVAL)  # The second is Windows'.
        return 1 if reader_left else _complain(why_not)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        return _complain(Refusal("command.unexpected", error=type(error).__name__))
    return status


def _print(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False).replace("\u2028", "\\u2028"))


def _complain(why: Refusal, path: Path | None = None) -> int:
    reason = explain_in_file(why)
    _say(f"{path}: {reason}" if path else reason)
    return 1


def _say(sentence: str) -> None:
    print("gamehub:", *sentence.split(), file=sys.stderr)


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


@contextmanager
def _saved(call: Namespace) -> Iterator[Saved]:
    saved = open_for_command(data_folder(call.data_dir), writing=call.command == "import")
    with closing(saved.store.database):
        for warning in saved.warnings:
            _say(warning)
        yield saved


def _import(call: Namespace) -> int:
    counts = Counter(added=0, already_there=0, refused=0)
    with _saved(call) as saved:
        database = saved.store.database
        for path in call.files:
            try:
                record = read_game_file(path)
                if call.circle is not None:
                    record = replace(record, circle=call.circle)
                _, arrival = Records(database).add(record)
                counts[arrival.name.lower()] += 1
            except StoreError:
                raise
            except Refusal as why:
                counts["refused"] += _complain(why, path)
        if counts["added"] or counts["extended"]:
            backups.rotate(database.folder)
    _print(counts)
    return int(saved.damaged or counts["refused"] > 0)


def _export(call: Namespace) -> int:
    try:
        make_folder(call.folder)
    except OSError as error:
        return _complain(Refusal("refusal.file_unwritable", cause=error.strerror), call.folder)
    counts = Counter(exported=0)
    with _saved(call) as saved:
        for circle, match in _every_match(saved.store):
            try:
                whole = Records(saved.store.database).load(match.number)
            except Damaged:
                if not saved.damaged:
                    raise
                continue  # It has been named.
            if whole:
                record = (
                    whole if call.whole or match.over else without_secrets(whole, match.completed)
                )
                path = call.folder / record.file_name
                data = game_file_bytes(replace(record, circle=circle))
                if _goes_further(path, whole, data):
                    counts["refused"] += _complain(Refusal("command.file_goes_further"), path)
                    continue
                write_whole(path, data)
                counts.update(["exported", *["secrets_left_out"] * (record != whole)])
    if counts["secrets_left_out"]:
        _say(text.tr("command.secrets_left_out", n=counts["secrets_left_out"]))
    _print(counts)
    return int(saved.damaged or counts["refused"] > 0)


def _every_match(store: Store) -> Iterator[tuple[str | None, Summary]]:
    """Each match, with the name of its circle if there are several."""
    circles = store.circles.all()
    for circle in circles:
        for match in History(store.database, circle.id).newest(-1):
            yield circle.name if circles[1:] else None, match


def _goes_further(path: Path, saved: Record, new_data: bytes) -> bool:
    """Whether the file there has more of the match, as one from another computer may."""
    with suppress(OSError, Refusal):
        if path.is_file() and path.read_bytes() != new_data:
            there = read_game_file(path)
            with suppress(Illegal):
                return copies.extended(saved, there) is not None
            return there.replay().table.completed > saved.replay().table.completed  # They differ.
    return False


def _scores(call: Namespace) -> int:
    with _saved(call) as saved:
        if saved.results_whole:
            standings = saved.store.standings_by_circle()
            _print([row._asdict() | {"group": circle.name} for circle, row in standings])
    return int(saved.damaged)


def _words(call: Namespace) -> int:
    entries: list[Json]
    skipped: list[Json] = []
    doubts: list[str] = []
    if call.builtin:
        entries = GAMES[call.builtin].builtin_words(text.language())
    else:
        from gamehub.model.words.reading import read_file

        try:
            reading = read_file(call.file, language=text.language())
        except Refusal as why:
            return _complain(why, call.file)
        entries = _as_played(reading.full_entries, reading.articles_guessed)
        skipped = [{"row": row.row, "reason": explain(row.why)} for row in reading.skipped]
        doubts = [text.tr(doubt.text, **doubt.details) for doubt in reading.doubts]
    _print({"entries": entries, "skipped": skipped, "doubts": doubts})
    return 0


def _as_played(entries: Sequence[Entry], articles_guessed: bool) -> list[Json]:
    from gamehub.model.words.notation import Notation

    def fields(entry: Entry) -> Json:
        secret, before, after, accept = notation.puzzle(entry)
        always = {"word": entry.word, "hint": entry.hint, "secret": secret, "accept": accept}
        if_any = {"before": before, "after": after, "topic": entry.topic}
        return always | {name: value for name, value in if_any.items() if value}

    notation = Notation((entry.word for entry in entries), articles_guessed=articles_guessed)
    return list(map(fields, entries))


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
