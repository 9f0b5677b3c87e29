"""A match's album: a page for each round that the table has seen revealed."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gamehub.model.engine.match import Match
from gamehub.model.ink.drawing import Drawing
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.records import Records
from gamehub.model.subtexto.robots.cast import robot_looks
from gamehub.model.subtexto.view import SubtextoView
from gamehub.text import tr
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
from gamehub.ui.kit.wording import day
from gamehub.ui.kit.work import Report, let_go_of_store
from gamehub.ui.shell.app import App
from gamehub.ui.subtexto.album.cover import cover
from gamehub.ui.subtexto.album.page import AlbumPage, Clue, cells
from gamehub.ui.subtexto.sheets import paint_sheet


def open_album(app: App, number: int, back: Action) -> None:
    def show() -> None:
        pages = list(_pages_of(app.store, Match(app.store, number)))
        record = Records(app.store.database).load(number, drawings=False)
        contents = partial(_contents, app.store, number)
        app.show_screen(Album(app, pages, contents, record.date if record else 0, back))

    app.attempt(show)


def _pages_of(store: Store, match: Match) -> Iterator[AlbumPage]:
    looks = store.players.seat_looks(match.view().scores, match.options.members_of)
    looks |= robot_looks(looks)
    return (
        AlbumPage(view, looks) for view in match.rounds_seen() if isinstance(view, SubtextoView)
    )


def _contents(store: Store, number: int, report: Report) -> tuple[Podium, list[AlbumPage]]:
    """Reads the cover and the pages together, on a worker, since phones may have played on."""
    with store.for_worker() as own:
        match, pages = Match(own, number), []
        report(0)
        for page in _pages_of(own, match):
            pages.append(page)
            report(0)
        return cover(match, pages), pages


class Album(Screen):
    def __init__(
        self,
        app: Shell,
        pages: Sequence[AlbumPage],
        contents: Callable[[Report], tuple[Podium, list[AlbumPage]]],
        date: float | None,
        back: Action,
    ) -> None:
        super().__init__(app)
        self._pages, self._contents, self._date, self._back = pages, contents, date or 0, back
        self._at = 0

    def back(self) -> None:
        self._back()

    @property
    def _page(self) -> AlbumPage:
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
        from gamehub.ui.subtexto.album.files import round_png

        name = f"Subtexto {tr('match.round', number=self._at + 1)}"
        ask_to_save(self.app, tr("album.save_round"), name, ".png", partial(round_png, self._page))

    def _save_album(self) -> None:
        from gamehub.ui.subtexto.album.files import album_pdf

        date = day(self._date)

        def pdf(report: Report) -> bytes:
            podium, pages = self._contents(report)
            let_go_of_store()
            return album_pdf(podium, date, pages, report)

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
