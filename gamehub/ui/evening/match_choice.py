"""Changing one match of the programme."""

from math import ceil

from gamehub.model.evening.programme import Fixture, on_offer
from gamehub.text import tr
from gamehub.ui.evening.draft import Draft
from gamehub.ui.evening.wording import fixture_length, fixture_title
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.shell import Shell

_ROW = 90


class MatchChoice(Dialog):
    def __init__(self, app: Shell, draft: Draft, at: int) -> None:
        super().__init__(app)
        self._draft, self._at = draft, at

    @property
    def _chosen(self) -> Fixture:
        return self._draft.programme[self._at]

    def _put(self, fixture: Fixture | None) -> None:
        self._draft.put(self._at, fixture)
        self.app.sync()

    def build(self) -> None:
        offered = on_offer(self._draft.company)
        rows, answers = ceil(len(offered) / 2), [Answer("common.done", kind="main")]
        if self._draft.programme[1:]:
            answers.insert(0, Answer("evening.take_out", lambda: self._put(None)))
        body = self.frame(
            tr("evening.match", number=self._draft.played + self._at + 1),
            1080,
            rows * _ROW + 60,
            *answers,
        )
        for box, one in zip(body.band(0, rows * _ROW - 8).grid(2, rows, 8), offered, strict=False):
            self._way(box, one)
        strip = body.band(rows * _ROW + 4, 52).centred(460, 52)
        self._stepper(strip.part(0, 60), "evening.shorter", "minus", -1)
        self.label(strip.inset(68, 0), lambda: fixture_length(self._chosen), 24, name="length")
        self._stepper(strip.part(-60), "evening.longer", "plus", 1)
        self.answers()

    def _way(self, box: Box, fixture: Fixture) -> None:
        self.button(
            box,
            f"way:{fixture.game}:{fixture.offer.way}",
            lambda: self._put(fixture.lasting(self._chosen.seconds)),
            fixture_title(fixture),
            detail=tr(fixture.offer.note),
            radius=16,
            chosen=lambda: fixture.item[:2] == self._chosen.item[:2],
        )

    def _stepper(self, box: Box, name: str, glyph: str, steps: int) -> None:
        self.button(
            box,
            name,
            lambda: self._put(self._chosen.stepped(steps)),
            glyph=glyph,
            rapid=True,
            enabled=lambda: self._chosen.stepped(steps) != self._chosen,
        )
