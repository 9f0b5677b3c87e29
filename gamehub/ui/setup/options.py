"""The options that a set-up folds away."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from gamehub.model.engine.options import MOST_ROUNDS, SHORT_MATCH
from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.dialog import Answer, Dialog
from gamehub.ui.kit.live import Live, now
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.stage import Stage
from gamehub.ui.kit.widgets import Action

_Value = TypeVar("_Value")


class Rows:
    """Places rows of options one under another, each with its name on the left."""

    def __init__(self, stage: Stage, area: Box) -> None:
        self.stage, self._area, self._top = stage, area, 0.0

    def _titled(self, title: Live[str]) -> Box:
        row = self._area.band(self._top, 50)
        self._top += 56
        self.stage.label(row.part(0, 190), title, 22, align=LEFT)
        return row.part(200)

    def choice(
        self,
        name: str,
        title: str,
        labels: Mapping[_Value, str],
        chosen: Callable[[], _Value],
        choose: Callable[[_Value], object],
    ) -> None:
        self.stage.choices(self._titled(tr(title)), name, lambda: labels, chosen, choose, 19)

    def row(self, title: str) -> Box:
        """The room for a row that the caller fills."""
        return self._titled(tr(title))

    def note(self, text: Live[str]) -> None:
        box = self._area.band(self._top - 8, 36).part(208)
        self._top += 32
        self.stage.label(box, text, 19, "soft", align=LEFT)

    def words(self, title: Live[str], chosen: Callable[[], str], pick: Action) -> None:
        self.stage.button(self._titled(title), "words", pick, chosen, size=19)

    def rounds(
        self,
        rounds: Callable[[], int],
        usual: Live[int],
        choose: Callable[[int | None], object],
        step: Live[int] = 1,
    ) -> None:
        stage, row = self.stage, self._titled(tr("setup.rounds"))

        def set_rounds(number: int) -> None:
            choose(None if number == now(usual) else number)

        def stepper(box: Box, glyph: str, by: int) -> None:
            stage.button(
                box,
                f"setup.{glyph}",
                lambda: set_rounds(rounds() + by * now(step)),
                glyph=glyph,
                rapid=True,
                enabled=lambda: 1 <= rounds() + by * now(step) <= MOST_ROUNDS,
            )

        def lengths() -> dict[int, str]:
            full, by = now(usual), now(step)
            short = max(by, min(SHORT_MATCH, full - 1) // by * by)
            return {short: tr("setup.short"), full: tr("setup.usual")}

        stepper(row.part(0, 60), "minus", -1)
        stage.label(row.part(60, 70), lambda: str(rounds()), 26, name="rounds")
        stepper(row.part(130, 60), "plus", 1)
        stage.choices(row.part(214), "length", lengths, rounds, set_rounds, 19)


class OptionsDialog(Dialog):
    """Shows the options. Each change takes effect at once, so closing it loses none."""

    def __init__(self, app: Shell, place_rows: Callable[[Rows], None]) -> None:
        super().__init__(app)
        self._place_rows = place_rows

    def build(self) -> None:
        body = self.frame(tr("setup.options"), 980, 498, Answer("common.done", None, "main"))
        self._place_rows(Rows(self, body))
        self.answers()
