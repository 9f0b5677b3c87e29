"""The ways out of a list: on paper, as a file for another GameHub, and as a spreadsheet."""

from collections.abc import Callable
from functools import partial

from gamehub.model.refusals import Illegal
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.lists import WordList
from gamehub.model.words.list_file import SUFFIX, ListFile, list_file_bytes
from gamehub.model.words.reading.limits import MAX_FILE_BYTES, MEGABYTE
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.saving_files import ask_to_save_slowly
from gamehub.ui.kit.saving_tables import ask_to_save_table
from gamehub.ui.kit.work import Report, in_background
from gamehub.ui.shell.app import App, Page
from gamehub.ui.words.worksheet.offer import offer_worksheet


def place_ways_out(page: Page, box: Box, own: WordList, enabled: Callable[[], bool]) -> None:
    app = page.app
    for area, name, action in (
        (box.part(0, 194), "lists.print_worksheet", partial(offer_worksheet, app, own.id)),
        (box.part(202, 180), "lists.send_to_somebody", partial(send, app, own)),
        (box.part(390), "lists.export", partial(export, app, own)),
    ):
        page.button(area, name, action, size=18, enabled=enabled)


def _whole(store: Store, own: WordList) -> ListFile:
    """Runs on a worker."""
    with store.for_worker() as copy:
        guessed = copy.lists.notation(own.id).articles_guessed
        return ListFile(own.name, tuple(copy.lists.entries(own.id)), guessed)


def send(app: App, own: WordList) -> None:
    def data(report: Report) -> bytes:
        made = list_file_bytes(_whole(app.store, own))
        if len(made) > MAX_FILE_BYTES:  # Nobody could open it.
            raise Illegal("lists.too_big_to_send", limit=MAX_FILE_BYTES // MEGABYTE)
        report(1)  # The last chance to cancel.
        return made

    title, how = tr("lists.send_to_somebody"), tr("lists.sent_how")
    ask_to_save_slowly(app, title, own.name, SUFFIX, tr("data.saving"), data, how)


def export(app: App, own: WordList) -> None:
    """Saves a spreadsheet, after a warning if the list has anything that one cannot hold."""

    def loaded(whole: ListFile) -> None:
        save = partial(ask_to_save_table, app, tr("lists.export"), own.name, partial(_rows, whole))
        if not (lost := _lost_in_a_spreadsheet(whole)):
            save()
            return
        body = f"{' '.join(lost)}\n{tr('lists.export_or_send')}"
        instead = Answer("lists.send_to_somebody", partial(send, app, own), "main")
        answers = CANCEL, Answer("lists.export_anyway", save), instead
        app.open_dialog(Message(app, tr("lists.export_loses"), body, *answers))

    in_background(app, tr("lists.reading"), lambda _: _whole(app.store, own), loaded)


def _lost_in_a_spreadsheet(whole: ListFile) -> list[str]:
    lost = []
    if corrected := [entry.word for entry in whole.entries if entry.correction]:
        lost.append(tr("lists.export_loses_corrections", n=len(corrected), word=corrected[0]))
    if whole.articles_guessed:
        lost.append(tr("lists.export_loses_articles"))
    return lost


def _rows(whole: ListFile) -> list[tuple[str, ...]]:
    header = (tr("lists.word"), tr("lists.hint"), tr("reading.topic_column"))
    width = 3 if any(entry.topic for entry in whole.entries) else 2
    return [header[:width], *((e.word, e.hint, e.topic)[:width] for e in whole.entries)]
