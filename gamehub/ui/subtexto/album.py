"""A match's album: a page for each round that the table has seen revealed."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gamehub.model.subtexto.drawing import Drawing
from gamehub.model.subtexto.view import SubtextoView
from gamehub.text import tr
from gamehub.ui.kit.box import BODY, FOOT
from gamehub.ui.kit.chooser import ask_to_save
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.screen import Screen
from gamehub.ui.kit.widgets import Action
from gamehub.ui.subtexto.scene import Scene
from gamehub.ui.subtexto.sheets import paint_sheet

if TYPE_CHECKING:
    from gamehub.ui.subtexto.host import SubtextoHost
    from gamehub.ui.window import Window


class Album(Screen):
    def __init__(self, host: SubtextoHost, back: Action) -> None:
        super().__init__(host.app)
        self._back, self._looks, self._on_paper = back, host.looks, host.options.on_paper
        self._rounds = [view for view in host.match.rounds_seen() if isinstance(view, SubtextoView)]
        self._page = 0

    def back(self) -> None:
        self._back()

    def build(self) -> None:
        if not self._rounds:
            self.note(BODY, tr("album.empty"), 26)
            self.top_bar(tr("album.title"))
            return
        now = self._rounds[self._page].latest
        assert now is not None
        for piece in Scene(now, self._looks, on_paper=self._on_paper).pieces():
            if piece.drawing is None:
                self.picture(piece.box, piece.art, piece.spoken, piece.name)
            else:
                enlarge = partial(self._enlarge, piece.spoken, piece.drawing)
                self.button(
                    piece.box,
                    piece.name,
                    enlarge,
                    piece.spoken,
                    art=piece.art,
                    kind="quiet",
                    radius=20,
                )
        self.pager(FOOT.part(424, 200), self._page, self._page + 1 < len(self._rounds), self._turn)
        self.button(FOOT.part(660, 270), "album.save_round", self._save_round)
        self.button(FOOT.part(-274), "album.save_pdf", self._save_album, kind="main")
        corner = tr("match.round_of", number=self._page + 1, rounds=len(self._rounds))
        self.top_bar(tr("album.title" if self._on_paper else "album.tip"), corner=corner)

    def _turn(self, page: int) -> None:
        self._page = page
        self.refresh()

    def _enlarge(self, caption: str, drawing: Drawing) -> None:
        self.app.open_dialog(OneDrawing(self.app, caption, drawing))

    def _save_round(self) -> None:
        from gamehub.ui.subtexto.keepsakes import round_png

        data = partial(round_png, self._rounds[self._page], self._looks, self._on_paper)
        name = f"Subtexto {tr('match.round', number=self._page + 1)}"
        ask_to_save(self.app, tr("album.save_round"), name, ".png", data)

    def _save_album(self) -> None:
        from gamehub.ui.subtexto.keepsakes import album_pdf

        data = partial(album_pdf, self._rounds, self._looks, self._on_paper)
        ask_to_save(self.app, tr("album.save_pdf"), tr("album.title"), ".pdf", data)


class OneDrawing(Dialog):
    def __init__(self, app: Window, caption: str, drawing: Drawing) -> None:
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
