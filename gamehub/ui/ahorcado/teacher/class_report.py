"""The report of pupils by words, and what to do next."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.ahorcado.together.pupils import options_of, saved_report
from gamehub.model.ahorcado.together.report import Mark
from gamehub.model.ahorcado.together.report_rows import report_rows
from gamehub.text import isolated, language, tr
from gamehub.ui.ahorcado.setup.lesson import set_up_words
from gamehub.ui.ahorcado.teacher.findings import Finding, findings
from gamehub.ui.ahorcado.teacher.grid import ReportGrid
from gamehub.ui.ahorcado.teacher.marks import faults, paint_corner, paint_mark, verdict
from gamehub.ui.ahorcado.teacher.private_page import PrivatePage
from gamehub.ui.circles.current import current_title
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT, panel, shortened, text_width, write
from gamehub.ui.kit.row_list import RowLayout, RowList
from gamehub.ui.kit.saving_tables import ask_to_save_table
from gamehub.ui.kit.theme import PLAIN
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import day
from gamehub.ui.shell.app import App
from gamehub.ui.words.worksheet.offer import offer_worksheet

_GRID, _DETAIL = Box(32, 66, 904, 492), Box(32, 564, 904, 72)
_SIDE, _FOOT = Box(952, 72, 296, 564), Box(32, 648, 1216, 54)


def open_report(app: App, number: int, back: Action, play_again: Action | None = None) -> None:
    """Without `play_again`, the words to teach again lead to a set-up: others may be here today."""
    app.attempt(lambda: app.show_screen(ClassReportPage(app, number, back, play_again)))


class ClassReportPage(PrivatePage):
    def __init__(self, app: App, number: int, back: Action, play_again: Action | None) -> None:
        super().__init__(app, back)
        store = app.store
        self._match = store.history.get(number)
        self._options, self._report = (
            options_of(store, self._match),
            saved_report(store, self._match),
        )
        self._words = tuple(self._report.to_teach_again)
        self._lists = [own for own in store.lists.all() if own.id in self._options.words.lists]
        self._play_again = play_again or self._set_up
        self._opened: Finding | None = None

    def _names(self) -> list[str]:
        names = [current_title(self.app), *(own.name for own in self._lists[:1])]
        return [*filter(None, names), day(self._match.date)]

    def title(self) -> str:
        return " · ".join([tr("lesson.file_name"), *map(isolated, self._names())])

    def back(self) -> None:
        if self._opened and self.private:
            self._open(None)
        else:
            super().back()

    def build_private(self) -> None:
        report = self._report
        self._grid = grid = ReportGrid(
            self, report, self.app.store.players.looks(self._match.scores)
        )
        grid.moved.connect(self.sync)
        with self.when(lambda: not self._opened):
            name = says("teacher.grid")
            self.place(_GRID, grid, "teacher.grid", lambda: grid.setAccessibleName(name()))
            self.note(_GRID.band(34, 26).part(4, 150), says("teacher.shares"), 15, LEFT)
            self._detail()
        self._rows = RowList(self, RowLayout(lambda row: row()[:2], (0, 0.45), grow=True))
        with self.when(lambda: self._opened):
            self._whole_list()
        for box, finding in zip(_SIDE.grid(1, 3, 12), findings(report), strict=True):
            self._card(box, finding)
        self._ways_on()

    # The chosen cell

    def _detail(self) -> None:
        inner = _DETAIL.inset(18, 6)
        self.card(_DETAIL)
        with self.when(lambda: self._grid.chosen):
            self.label(inner.band(0, 30), self._chosen_title, 19, align=LEFT, name="cell")
            self.label(inner.band(30, 30), self._faults, 18, "soft", PLAIN, LEFT, "faults")
        with self.when(lambda: not self._grid.chosen):
            self.picture(inner.band(2, 28), _paint_legend, shows=language, keep_shape=True)
            self.note(inner.band(32, 28), says("teacher.pick_a_cell"), 17, LEFT)

    def _chosen_title(self) -> str:
        assert self._grid.chosen is not None
        seat, word = self._grid.chosen
        said = verdict(self._report.answers[seat][word])
        room = 1.25 * _DETAIL.w - text_width(f"{seat} {said}", 19) - 80
        entry = shortened(self._report.words[word].entry, room, 19)
        return f"{isolated(seat)} · {isolated(entry)} · {said}"

    def _faults(self) -> str:
        assert self._grid.chosen is not None
        seat, word = self._grid.chosen
        answer = self._report.answers[seat][word]
        if not answer.tried:
            return tr(f"teacher.{answer.mark}_why")
        wrong = faults(answer) or [tr("teacher.flawless")]
        room = 1.15 * _DETAIL.w / max(1, len(answer.attempts))
        line = " · ".join(shortened(part, room, 18, PLAIN) for part in wrong)
        return shortened(line, 1.2 * _DETAIL.w, 18, PLAIN)

    # The findings

    def _card(self, box: Box, finding: Finding) -> None:
        self.button(
            box,
            finding.key,
            lambda: self._open(None if finding is self._opened or not finding.rows else finding),
            art=finding.paint,
            shows=language,
            described=finding.spoken,
            chosen=lambda: finding is self._opened,
            radius=22,
        )

    def _whole_list(self) -> None:
        def key() -> str:
            assert self._opened is not None
            return self._opened.key

        self._rows.put(_GRID.band(6, _GRID.h - 6), "teacher.rows", says(key))
        self.button(_DETAIL.part(0, 230).inset(0, 10), "teacher.to_grid", partial(self._open, None))
        self.note(_DETAIL.part(250), says(lambda: f"{key()}_rule"), 17, LEFT)

    def _open(self, finding: Finding | None) -> None:
        self._opened = finding
        self._rows.show_rows(finding.rows if finding else ())
        self.sync()

    # What to do next

    def _ways_on(self) -> None:
        words, main = self._words, _FOOT.part(-_SIDE.w)
        save = _FOOT.part(_GRID.w - 310, 310)
        with self.when(lambda: not self.app.has_second_screen):
            self.button(_FOOT.part(0, 150), "teacher.cover", self.cover, kind="off", size=18)
        if words and self._lists:
            sheet = partial(offer_worksheet, self.app, self._lists[0].id, words)
            self.button(_FOOT.part(_GRID.w - 572, 250), "lists.print_worksheet", sheet)
        self.button(save, "teacher.save", self._save)
        if words and self._options.app_moderates:
            label = says("teacher.play_again", n=len(words))
            self.button(main, "teacher.play_again", self._play_again, label, kind="main")
        else:
            self.button(main, "common.done", self._back, kind="main")

    def _set_up(self) -> None:
        words = replace(self._options.words, only=self._words)
        self.app.go_home()  # It leaves any open match.
        self.app.show_screen(set_up_words(self.app, words))

    def _save(self) -> None:
        name = " - ".join([tr("lesson.file_name"), *self._names()])
        rows = partial(report_rows, self._report, tr)
        ask_to_save_table(self.app, tr("teacher.save"), name, rows)


def _paint_legend(painter: QPainter, box: Box) -> None:
    for mark in Mark:
        solved = mark is Mark.SOLVED
        said = tr("teacher.legend_solved" if solved else f"teacher.{mark}")
        sign, width = box.part(0, 54 if solved else 36), text_width(said, 16, PLAIN) + 6
        paint_mark(painter, sign, mark, 2 if solved else None)
        write(painter, box.part(sign.w + 6, width), said, 16, "ink", PLAIN, LEFT)
        box = box.part(sign.w + width + 18)
    panel(painter, box.part(0, 36), "tint", None, 10)
    paint_corner(painter, box.part(0, 36))
    write(painter, box.part(42), tr("teacher.legend_attempts"), 16, "ink", PLAIN, LEFT)
