"""Shows a worksheet's first page, asks for the paper, and saves the PDF."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPainter

from gamehub.model.words.entry import Entry
from gamehub.model.words.exercises import exercises
from gamehub.model.words.letters import entry_key
from gamehub.model.words.notation import Notation
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import CANCEL, Answer, Dialog
from gamehub.ui.kit.paint import LEFT, TOP_LEFT, map_onto, panel
from gamehub.ui.kit.saving_files import ask_to_save_slowly
from gamehub.ui.kit.theme import PLAIN
from gamehub.ui.kit.work import Report, in_background, let_go_of_store
from gamehub.ui.shell.app import App
from gamehub.ui.words.counts import counted
from gamehub.ui.words.worksheet.pages import Worksheet, worksheet_pdf
from gamehub.ui.words.worksheet.paper import MARGIN, Paper, usual_paper

_PAPER = "paper"
# More entries than any first page holds.
_IN_THE_PICTURE = 30


def offer_worksheet(app: App, list_id: str, only: Sequence[str] = ()) -> None:
    """Offers to print a list, or `only` those of its entries, named as they were typed.

    They keep their hints and corrections. One that has left the list is printed without.
    """

    def load(_: Report) -> tuple[str, list[Entry], Notation]:
        with app.store.for_worker() as store:
            listed, name = store.lists.by_key(list_id), store.lists.get(list_id).name
            chosen = {entry_key(word): listed.get(entry_key(word), Entry(word)) for word in only}
            return name, list((chosen or listed).values()), store.lists.notation(list_id)

    def loaded(found: tuple[str, list[Entry], Notation]) -> None:
        name, entries, notation = found
        if entries:
            app.open_dialog(WorksheetOffer(app, name or tr("worksheet.review"), entries, notation))
        else:
            app.tell(tr("common.not_possible"), tr("reading.no_words"))

    in_background(app, tr("lists.reading"), load, loaded)


class WorksheetOffer(Dialog):
    app: App

    def __init__(self, app: App, title: str, entries: list[Entry], notation: Notation) -> None:
        super().__init__(app)
        self._title, self._entries, self._notation = title, entries, notation
        self._first = exercises(entries[:_IN_THE_PICTURE], notation)
        remembered = app.store.settings.get(_PAPER, "")
        self._paper = next((p for p in Paper if p == remembered), usual_paper(QLocale.system()))

    def build(self) -> None:
        save = Answer("worksheet.save", self._save, "main")
        body = self.frame(tr("lists.print_worksheet"), 860, 470, CANCEL, save)
        spoken = tr("worksheet.first_page")
        self.picture(body.part(0, 370), self._paint_page, spoken, shows=lambda: self._paper)
        side = body.part(400)
        self.label(side.band(30, 70), self._title, 26, align=LEFT, name="list")
        about = f"{counted('worksheet.about', len(self._entries))}\n{tr('worksheet.key_apart')}"
        self.label(side.band(106, 170), about, 20, weight=PLAIN, align=TOP_LEFT, name="body")
        self.label(side.band(290, 36), tr("worksheet.paper"), align=LEFT)
        self.choices(
            side.band(332, 54),
            _PAPER,
            lambda: {paper: tr(f"worksheet.{paper}") for paper in Paper},
            lambda: self._paper,
            self._choose,
            20,
        )
        self.answers()

    def _choose(self, paper: Paper) -> None:
        self._paper = paper
        self.sync()
        self.app.attempt(partial(self.app.store.settings.set, _PAPER, paper))

    def _paint_page(self, painter: QPainter, box: Box) -> None:
        sheet = self._paper.area.inset(-MARGIN)
        painter.save()
        map_onto(painter, box, sheet.w, sheet.h)
        painter.translate(MARGIN, MARGIN)
        panel(painter, sheet, "#FFFFFF", radius=0, width=3)
        Worksheet(self._title, self._first, self._paper).exercise_pages()[0](painter)
        painter.restore()

    def _save(self) -> None:
        title, entries, notation, paper = self._title, self._entries, self._notation, self._paper

        def data(report: Report) -> bytes:
            let_go_of_store()
            made = exercises(entries, notation, partial(report, 0))
            return worksheet_pdf(Worksheet(title, made, paper), report)

        asking, doing = tr("lists.print_worksheet"), tr("worksheet.making")
        ask_to_save_slowly(self.app, asking, title, ".pdf", doing, data, tr("worksheet.saved"))
