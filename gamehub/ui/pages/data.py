"""Saved data going out to files and coming back: backups, game files and the scores."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from gamehub.model.engine.game_file import game_file_bytes, read_game_file
from gamehub.model.engine.match import Match
from gamehub.model.files import write_whole
from gamehub.model.refusals import Refusal
from gamehub.model.storage.errors import CannotSave, Damaged
from gamehub.model.storage.safety import backups
from gamehub.model.storage.tables.records import Arrival, Records
from gamehub.text import explain_in_file, tr
from gamehub.ui.circles.current import circle_title, switch_to
from gamehub.ui.games import GAMES
from gamehub.ui.kit.chooser import ask_to_open, ask_where_to_save
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.saving_files import write_in_background
from gamehub.ui.kit.saving_tables import ask_to_save_table
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import game_title
from gamehub.ui.kit.work import Cancelled, Report, in_background, let_go_of_store
from gamehub.ui.pages.backup_choice import OwnBackup, PickBackup, own_backups
from gamehub.ui.shell.app import App

_GAME_KEYS = (b'"format"', b'"game"', b'"players"', b'"moves"', b'"move"')


def _dated(name: str) -> str:
    return f"{name} {time.strftime('%Y-%m-%d')}"


def back_up(app: App, then: Action | None = None) -> None:
    def write(path: Path, report: Report) -> None:
        with app.store.for_worker() as store:
            try:
                store.database.back_up_to(path, report)
            except CannotSave as error:  # It is the chosen place that refuses, not the data folder.
                locked = error.reason == "store.read_only"
                raise Refusal("data.folder_locked" if locked else error.reason) from None

    chosen = partial(write_in_background, app, tr("data.saving"), write, then=then)
    ask_where_to_save(app, tr("data.back_up"), _dated("GameHub"), ".db", chosen)


def restore(app: App) -> None:
    def picked(own: OwnBackup) -> None:
        _offer_restoring(app, own.path, tr("data.backup_of", date=own.date))

    browse = partial(ask_to_open, app, tr("data.restore"), [".db"], partial(_offer_restoring, app))
    if own := list(own_backups(app.store.database.folder)):
        app.open_dialog(PickBackup(app, own, picked, browse))
    else:
        browse()


def _offer_restoring(app: App, path: Path, name: str = "") -> None:
    def check(report: Report) -> None:
        let_go_of_store()
        try:
            backups.check_backup(path, report)
        except Damaged:
            raise Refusal("refusal.not_a_backup") from None
        except CannotSave:
            raise Refusal("store.backup_unreadable") from None

    def ask(_: None) -> None:
        question = tr("data.restore_ask"), tr("data.restore_body", file=name or path.name)
        confirm = Answer("data.restore_now", replace_everything, "danger")
        app.open_dialog(Message(app, *question, CANCEL, confirm))

    def replace_everything() -> None:
        if app.current.may_have_work:
            app.go_home()  # So that none of it is written into what is restored.
        in_background(app, tr("data.restoring"), replace, restored, outside=True)

    def replace(report: Report) -> None:
        app.wait_for_backup()
        app.store.database.restore(path, report)

    def restored(_: None) -> None:
        app.start_over()
        app.back_up_soon()  # Or the newest backup would be of what was replaced.
        app.tell(tr("data.restored"), tr("data.restored_body"))

    in_background(app, tr("data.checking"), check, ask, outside=True)


def export_scores(app: App) -> None:
    def rows() -> list[Sequence[str | int]]:
        with app.store.for_worker() as store:
            standings, several = store.standings_by_circle(), store.circles.several
        columns = ("player", "game", "played", "won", "circle")[: 5 if several else 4]
        lines = (
            (s.player, game_title(s.game), s.played, s.won, circle_title(c)) for c, s in standings
        )
        return [
            [tr(f"scores.{name}") for name in columns],
            *(line[: len(columns)] for line in lines),
        ]

    ask_to_save_table(app, tr("data.export_scores"), _dated(tr("home.scores")), rows)


def export_match(app: App, number: int, title: str) -> None:
    def write(path: Path, report: Report) -> None:
        with app.store.for_worker() as store:
            match = Match(store, number)
            report(1, 3)
            data = game_file_bytes(match.shareable_record())
        report(1)
        write_whole(path, data)

    chosen = partial(write_in_background, app, tr("data.saving"), write, note=tr("data.ended_only"))
    ask_where_to_save(app, tr("data.export_match"), _dated(title), ".json", chosen)


def open_game_file(app: App) -> None:
    ask_to_open(app, tr("data.open_match"), [".json"], partial(_open_game, app))


def _open_game(app: App, path: Path) -> None:
    def too_late_to_cancel(report: Report) -> None:
        with suppress(Cancelled):
            report(1)

    def add(report: Report) -> tuple[Callable[[Action], object], Arrival]:
        with app.store.for_worker() as store:
            records = Records(store.database)
            number, arrival = records.add(read_game_file(path), report)
            if (circle := records.circle(number)) != store.circles.current.id:
                return partial(open_in_circle, circle, number), arrival
        session = app.go.session_of(number)
        too_late_to_cancel(report)
        scene = session.scene()  # The first takes as long as the match is, and is remembered.
        too_late_to_cancel(report)
        GAMES[scene.game].screens()  # Imported here, so that the window need not wait for it.
        return partial(app.attempt, partial(app.go.open_session, session)), arrival

    def open_in_circle(circle: str, number: int, then: Action) -> None:
        def open_match() -> None:
            app.go.open_match(number)
            then()

        switch_to(app, circle, open_match)

    def added(outcome: tuple[Callable[[Action], object], Arrival]) -> None:
        show, arrival = outcome
        show(partial(tell_of, arrival))

    def tell_of(arrival: Arrival) -> None:
        if arrival is Arrival.ALREADY_THERE:
            app.tell(tr("data.already_there"), tr("data.already_there_body"))
        elif arrival is Arrival.EXTENDED:
            app.tell(tr("data.extended"), tr("data.extended_body"))

    def refused(why: Refusal) -> None:
        body = tr("data.file_refused", file=path.name, reason=explain_in_file(why))
        app.tell(tr("data.cannot_open"), body)

    in_background(app, tr("data.opening"), add, added, refused)


def _is_a_game(path: Path) -> bool:
    """Whether a JSON file is a game and not a word list. An unreadable one counts as a game."""
    try:
        with path.open("rb") as file:
            start = file.read(2**16).replace(b"\0", b"")
    except OSError:
        return True
    opens_as_json = start.lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")[:1] in (b"[", b"{")
    return not opens_as_json or sum(key in start for key in _GAME_KEYS) >= 3


def open_dropped(app: App, path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix == ".db":
        _offer_restoring(app, path)
    elif suffix == ".json" and _is_a_game(path):
        _open_game(app, path)
    else:
        from gamehub.ui.words.importing import import_file

        import_file(app, path)
