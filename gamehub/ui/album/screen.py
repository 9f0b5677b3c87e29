"""A match's album: a page for each round that the table has seen revealed."""

from collections.abc import Callable, Sequence
from functools import partial

from gamehub.model.match import Match
from gamehub.model.storage.records import Records
from gamehub.model.subtexto.drawing import Drawing
from gamehub.model.subtexto.view import SubtextoView
from gamehub.text import tr
from gamehub.ui.album.cover import cover
from gamehub.ui.album.page import Clue, Page, cells
from gamehub.ui.app import App
from gamehub.ui.ending.podium import Podium
from gamehub.ui.kit.box import BODY, FOOT
from gamehub.ui.kit.chooser import ask_to_save
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.saving_files import ask_to_save_slowly
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.work import Report
from gamehub.ui.subtexto.sheets import paint_sheet
from gamehub.ui.wording import day


def open_album(app: App, number: int, back: Action) -> None:
    match = Match(app.store, number)
    record = Records(app.store.database).load(number, drawings=False)
    looks = app.store.players.looks(match.view().scores)
    pages = [Page(view, looks) for view in match.rounds_seen() if isinstance(view, SubtextoView)]
    app.show_screen(
        Album(app, pages, partial(cover, match, pages), record.date if record else 0, back)
    )


class Album(Screen):
    def __init__(
        self,
        app: Shell,
        pages: Sequence[Page],
        cover: Callable[[], Podium],
        date: float | None,
        back: Action,
    ) -> None:
        super().__init__(app)
        self._pages, self._cover, self._date, self._back = pages, cover, date or 0, back
        self._at = 0

    def back(self) -> None:
        self._back()

    @property
    def _page(self) -> Page:
        return self._pages[self._at]

    def build(self) -> None:
        if not self._pages:
            self.note(BODY, says("album.empty"), 26)
            self.top_bar(says("album.title"))
            return
        self.each(lambda: self._page.clues, self._clue)
        self.note(FOOT.part(0, 400), says("album.tip"), 18, LEFT)
        count = len(self._pages)
        self.pager(FOOT.part(424, 200), lambda: self._at, lambda: self._at + 1 < count, self._turn)
        self.button(FOOT.part(660, 270), "album.save_round", self._save_round)
        self.button(FOOT.part(-274), "album.save_pdf", self._save_album, kind="main")
        corner = says("match.round_of", number=lambda: self._at + 1, rounds=count)
        self.top_bar(lambda: self._page.heading, corner=corner)

    def _clue(self, slot: Slot[Clue]) -> None:
        def enlarge() -> None:
            if slot.item.drawing is not None:
                self.app.open_dialog(OneDrawing(self.app, slot.item.caption, slot.item.drawing))

        self.button(
            lambda: cells(slot.count)[slot.index],
            lambda: f"sheet:{slot.item.letter}",
            enlarge,
            lambda: slot.item.spoken,
            art=lambda painter, box: slot.item.paint(painter, box),
            kind="quiet",
            radius=20,
        )

    def _turn(self, page: int) -> None:
        self._at = page
        self.sync()

    def _save_round(self) -> None:
        from gamehub.ui.album.files import round_png

        name = f"Subtexto {tr('match.round', number=self._at + 1)}"
        ask_to_save(self.app, tr("album.save_round"), name, ".png", partial(round_png, self._page))

    def _save_album(self) -> None:
        from gamehub.ui.album.files import album_pdf

        date = day(self._date)

        def pdf(report: Report) -> bytes:
            return album_pdf(self._cover(), date, self._pages, report)

        name = f"{tr('album.title')} {date}"
        ask_to_save_slowly(self.app, tr("album.save_pdf"), name, ".pdf", tr("album.painting"), pdf)


class OneDrawing(Dialog):
    def __init__(self, app: Shell, caption: str, drawing: Drawing) -> None:
        super().__init__(app)
        self._caption, self._drawing = caption, drawing

    def build(self) -> None:
        png, svg = (
            Answer(f"album.save_{kind}", partial(self._save, kind)) for kind in ("png", "svg")
        )
        body = self.frame(self._caption, 760, 486, png, svg, Answer("common.close", None, "main"))
        self.picture(body.centred(648, 486), partial(paint_sheet, drawing=self._drawing))
        self.answers()

    def _save(self, kind: str) -> None:
        from gamehub.ui.ink.files import png_bytes, svg_bytes

        data = partial(png_bytes if kind == "png" else svg_bytes, self._drawing)
        name = self._caption.replace(":", " -")
        ask_to_save(self.app, tr(f"album.save_{kind}"), name, f".{kind}", data)
