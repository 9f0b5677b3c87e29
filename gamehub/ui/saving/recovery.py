"""What the table is told and offered when its saved data is damaged, lost or will not open."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from gamehub.model.games import GAMES
from gamehub.model.refusals import Refusal
from gamehub.model.storage.errors import Damaged, Lost, StoreError, TooNew
from gamehub.model.storage.safety import backups, recovery
from gamehub.model.storage.safety.notices import Harm, Notice
from gamehub.model.storage.safety.recovery import Offer
from gamehub.text import explain, isolated, tr
from gamehub.ui.kit.dialog import Answer, Message
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import game_title, moment
from gamehub.ui.kit.work import Report, in_background
from gamehub.ui.shell.app import App

_MOST_NAMED = 4


def _date_of(backup: Path) -> str:
    try:
        return moment(backup.stat().st_mtime)
    except OSError:
        return backup.name


def worded(told: Notice) -> str:
    names = ", ".join(map(isolated, told.name.split(", ")))
    if told.game in GAMES:
        names = tr("store.game_between", game=game_title(told.game), names=names)
    return tr(told.why.reason, name=names, date=moment(told.date) if told.date else "")


class Recovery:
    def __init__(self, app: App, close: Action) -> None:
        self._app, self._database, self._close = app, app.store.database, close

    def _ask(self, title: str, lines: list[str], *answers: Answer) -> None:
        self._app.open_dialog(Message(self._app, title, "\n".join(lines), *answers, insists=True))

    def with_cause(self, key: str, error: Refusal) -> str:
        """A text with the error's cause, and the time, which shows that a retry did happen."""
        now = f"{datetime.now():%H:%M:%S}"
        return tr(key, cause=explain(error), folder=self._database.folder, time=now)

    def _work(self, work: Callable[[Report], Action]) -> None:
        """Runs a repair, then the step that it returns. With no data yet, it has no cancel."""

        def guarded(report: Report) -> Action:
            self._app.wait_for_backup()
            try:
                return work(report)
            except StoreError as error:
                return partial(self._offer_playing_unsaved, error)

        title = tr("store.mending")
        in_background(self._app, title, guarded, lambda step: step(), cancellable=False)

    def _opened(self) -> None:
        self._app.start_over()
        self.tell_news()

    def not_opened(self, error: StoreError) -> None:
        if isinstance(error, Damaged):
            self.recover()
        else:
            self._offer_playing_unsaved(error)

    def _offer_playing_unsaved(self, error: StoreError) -> None:
        def play_unsaved() -> None:
            self._database.go_unsaved()
            self._opened()

        if isinstance(error, TooNew):
            title, body = tr("store.too_new_title"), explain(error)
            other = Answer("store.quit", self._close, "main")
        else:
            title, body = tr("store.not_saved"), self.with_cause("store.not_opened_body", error)
            other = Answer("store.retry", self.recover, "main")
        self._ask(title, [body], Answer("store.play_unsaved", play_unsaved), other)

    def recover(self) -> None:
        """Opens the data anew, with whatever is whole in it."""
        database = self._database
        with suppress(StoreError):
            self._app.go_home()  # First, while the match can still save what it holds.
        database.close()
        database.changed, database.aside = False, None
        self._app.go_home()
        self._work(self._mend)

    def _mend(self, report: Report) -> Action:
        database = self._database
        try:
            database.open()
            return self._opened
        except Damaged as error:
            lost = isinstance(error, Lost)
        with suppress(Damaged):
            if not lost:
                recovery.mend(database, report)
                return self._opened
        return partial(self._offer_backup, backups.newest_good(database.folder, report), lost)

    def _offer_backup(self, good: Path | None, lost: bool) -> None:
        database = self._database

        def use(backup: Path | None, report: Report) -> Action:
            if backup is None:
                recovery.start_afresh(database)
            else:
                database.restore(backup, report)
            return partial(ready, backup is not None)

        def ready(restored: bool) -> None:
            self._app.start_over()
            said = [tr("store.backup_used")] if restored else []
            if database.aside:
                said.append(tr("store.set_aside", folder=database.aside))
            if said:
                self._app.tell(tr("store.recovered"), "\n".join(said))

        def answer(key: str, backup: Path | None, kind: str) -> Answer:
            return Answer(key, partial(self._work, partial(use, backup)), kind)

        answers = [answer("store.start_afresh", None, "plain" if good else "main")]
        if good:
            answers.append(answer("store.use_backup", good, "main"))
        lines = [
            tr("store.lost_body" if lost else "store.damaged_body"),
            tr("store.backup_offer", date=_date_of(good)) if good else tr("store.no_backup"),
        ]
        self._ask(tr("store.lost_title" if lost else "store.damaged_title"), lines, *answers)

    def tell_news(self) -> None:
        """Tells of the store's notices. They stay on disk until answered, so none is lost."""
        app, news = self._app, self._database.notices
        if not news:
            return
        self._database.notices = []

        def look(report: Report) -> list[Offer]:
            with app.store.for_worker() as own:
                return recovery.offers(own.database, news, report)

        in_background(app, tr("store.looking"), look, partial(self._tell, news), cancellable=False)

    def _tell(self, news: list[Notice], offers: list[Offer]) -> None:
        database, harms = self._database, {told.harm for told in news}
        lines = [worded(told) for told in news[:_MOST_NAMED]]
        if len(news) > _MOST_NAMED:
            lines.append(tr("store.more_harm", n=len(news) - _MOST_NAMED))
        if harms <= {Harm.WENT_BACK, Harm.VANISHED}:
            title = tr("store.lost_title" if Harm.VANISHED in harms else "store.went_back_title")
        else:
            title = tr("store.mended_title")
            lines += [] if Harm.NONE in harms else [tr("store.rest_is_whole")]
        answers = [Answer("common.ok", database.told, "main")]
        if offers:
            lines.append(tr("store.part_offer", date=_date_of(offers[0].backup)))
            accept = Answer("store.use_backup", partial(self._accept, offers), "main")
            answers = [Answer("store.do_without", database.told), accept]
        elif harms & {Harm.MATCH, Harm.LIST}:
            lines.append(tr("store.in_no_backup"))
        if database.aside:
            lines.append(tr("store.set_aside", folder=database.aside))
        self._ask(title, lines, *answers)

    def _accept(self, offers: list[Offer]) -> None:
        app = self._app

        def take(report: Report) -> None:
            with app.store.for_worker() as own:
                recovery.accept(own.database, offers, report)

        def taken(_: None) -> None:
            self._database.told()
            app.start_over()
            app.tell(tr("store.recovered"), tr("store.backup_used"))

        app.go_home()  # The match on the table may be one that is replaced.
        in_background(app, tr("store.mending"), take, taken, cancellable=False)
