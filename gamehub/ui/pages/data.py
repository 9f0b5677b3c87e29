"""Saved data going out to files and coming back: backups, game files and the scores."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gamehub.model.files import write_whole
from gamehub.model.game_file import game_file_bytes, read_game_file
from gamehub.model.match import Match
from gamehub.model.refusals import Refusal
from gamehub.model.spreadsheet import csv_bytes
from gamehub.model.storage import backups
from gamehub.model.storage.errors import Damaged, StoreError
from gamehub.model.storage.records import Records
from gamehub.text import explain_in_file, tr
from gamehub.ui import routes
from gamehub.ui.kit.chooser import ask_to_open, ask_to_save, ask_to_write, list_separator
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.wording import game_title

if TYPE_CHECKING:
    from gamehub.ui.window import Window


def _dated(name: str) -> str:
    return f"{name} {time.strftime('%Y-%m-%d')}"


def back_up(app: Window) -> None:
    def write(path: Path) -> None:
        try:
            app.store.database.back_up_to(path)
        except StoreError as error:
            if error.reason != "store.read_only":
                raise
            raise Refusal("data.folder_locked") from None

    ask_to_write(app, tr("data.back_up"), _dated("GameHub"), ".db", write)


def restore(app: Window) -> None:
    ask_to_open(app, tr("data.restore"), [".db"], partial(_offer_restoring, app))


def _offer_restoring(app: Window, path: Path) -> None:
    def check() -> None:
        try:
            backups.check_backup(path)
        except Damaged:
            raise Refusal("refusal.not_a_backup") from None

    def replace_everything() -> None:
        app.keeper.wait()
        app.go_home()  # So that no match in progress writes into what is restored.
        app.attempt_outside(partial(app.store.database.restore, path), restored)

    def restored() -> None:
        app.start_over()
        app.tell(tr("data.restored"), tr("data.restored_body"))

    confirm = Answer("data.restore_now", replace_everything, "danger")
    question = tr("data.restore_ask"), tr("data.restore_body", file=path.name)
    app.attempt_outside(check, lambda: app.open_dialog(Message(app, *question, CANCEL, confirm)))


def export_scores(app: Window) -> None:
    def table() -> bytes:
        rows = [
            (s.player, game_title(s.game), s.played, s.won) for s in app.store.players.standings()
        ]
        header = [tr(f"scores.{column}") for column in ("player", "game", "played", "won")]
        return csv_bytes([header, *rows], list_separator())

    ask_to_save(app, tr("data.export_scores"), _dated(tr("home.scores")), ".csv", table)


def export_match(app: Window, number: int, title: str) -> None:
    def write(path: Path) -> None:
        write_whole(path, game_file_bytes(Match(app.store, number).shareable_record()))

    ask_to_write(app, tr("data.export_match"), _dated(title), ".json", write, tr("data.ended_only"))


def open_game_file(app: Window) -> None:
    ask_to_open(app, tr("data.open_match"), [".json"], partial(_open_game, app))


def _open_game(app: Window, path: Path) -> None:
    def refused(why: Refusal) -> None:
        reason = explain_in_file(why)
        app.tell(tr("data.cannot_open"), f"{path.name}: {reason}")

    def add_and_open() -> None:
        number, new = Records(app.store.database).add(read_game_file(path))
        routes.open_match(app, number)
        if not new:
            app.tell(tr("data.already_there"), tr("data.already_there_body"))

    app.attempt(add_and_open, refused=refused)


def open_dropped(app: Window, path: Path) -> None:
    from gamehub.ui.words.importing import import_file

    opener = {".json": _open_game, ".db": _offer_restoring}.get(path.suffix.lower(), import_file)
    opener(app, path)
