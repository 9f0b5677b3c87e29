"""Setting up a match of Ahorcado."""

from dataclasses import replace
from functools import partial
from typing import Any

from gamehub.model.ahorcado.options import AhorcadoOptions
from gamehub.model.ahorcado.variants import VARIANTS
from gamehub.model.fields import Json
from gamehub.model.refusals import Refusal
from gamehub.text import explain, tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.paint import LEFT
from gamehub.ui.table.setup import COLUMN, Setup

_MINUTES_A_ROUND = 3


class AhorcadoSetup(Setup[AhorcadoOptions]):
    game = memory = "ahorcado"
    most_players = VARIANTS["group"].seats[-1]
    has_topics = True

    def read_options(self, source: Json) -> AhorcadoOptions:
        if not source and len(self.seating.names) > 2:
            source = {"variant": "group"}
        return AhorcadoOptions.from_json(source)

    @property
    def seats(self) -> range:
        return self.options.seats

    @property
    def _usual_rounds(self) -> int:
        return max(len(self.seating.names), self.seats[0])

    @property
    def words_needed(self) -> tuple[int, int]:
        options = self.options
        if not options.app_moderates:
            return 0, 0
        return 1, (options.rounds or self._usual_rounds) if options.rules.has_rounds else 1

    def change(self, **fields: Any) -> None:
        if "variant" in fields:
            fields["rounds"] = None
        super().change(**fields)

    def seating_problem(self, why: Refusal) -> str:
        count, options = len(self.seating.names), self.options
        if count > self.seats[-1] and not options.rules.has_rounds:
            return f"{explain(why)} {tr('ahorcado.try_group')}"
        if count == self.seats[0] - 1 > 0 and not options.app_moderates:
            return f"{explain(why)} {tr('ahorcado.try_app')}"
        return explain(why)

    def variants(self, boxes: list[Box]) -> None:
        for box, variant in zip(boxes, VARIANTS, strict=False):
            seats = replace(self.options, variant=variant).seats
            who = tr(
                "ahorcado.for_some" if seats[1:] else "ahorcado.for_exactly",
                n=seats[0],
                most=seats[-1],
            )
            self.button(
                box,
                f"variant:{variant}",
                partial(self.change, variant=variant),
                f"{tr(f'ahorcado.{variant}')} · {who}",
                detail=tr(f"ahorcado.{variant}_line"),
                chosen=variant == self.options.variant,
                radius=16,
            )

    def build_options(self) -> None:
        options = self.options
        self.label(COLUMN.band(0, 32), tr("setup.how"), 22, align=LEFT)
        self.variants(COLUMN.band(38, 280).stack(len(VARIANTS), 66, 6))
        moderators = {who: tr(f"ahorcado.moderator_{who}") for who in ("player", "app")}
        self.choose("moderator", self.titled(332, "ahorcado.moderator"), moderators)
        self.words_row(388, "setup.words" if options.app_moderates else "ahorcado.suggestions")
        if options.rules.has_rounds:
            self.rounds_row(444, self._usual_rounds)
            minutes = (options.rounds or self._usual_rounds) * _MINUTES_A_ROUND
            self.estimate(500, tr("setup.minutes", n=minutes))
        else:
            self.estimate(470, tr("ahorcado.open_ended", n=_MINUTES_A_ROUND))


SETUP = AhorcadoSetup
