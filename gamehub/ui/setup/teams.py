"""The dialog in which teams are shuffled, changed and named."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gamehub.text import tr
from gamehub.ui.kit.box import Box
from gamehub.ui.kit.crowd import crowd_boxes
from gamehub.ui.kit.dialog import Answer, AskName, Dialog
from gamehub.ui.kit.dragging import Draggable
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.paint import LEFT, icon, panel, write
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.widgets import Button
from gamehub.ui.setup.name_chip import paint_name_chip
from gamehub.ui.setup.sides import Sides


class TeamsDialog(Dialog):
    """`counts` are the numbers of sides on offer, 0 for none, and `choose` is told of one.

    Each change takes effect at once, so closing it loses none.
    """

    def __init__(
        self,
        app: Shell,
        sides: Sides,
        looks: Mapping[str, int],
        counts: list[int],
        choose: Callable[[int], object],
    ) -> None:
        super().__init__(app)
        self._sides, self._looks, self._counts, self._choose = sides, looks, counts, choose
        self._grounds: list[QWidget] = []
        self._chips: list[Button] = []

    def build(self) -> None:
        sides = self._sides
        body = self.frame(tr("setup.teams"), 1170, 500, Answer("common.done", None, "main"))
        row, self._area = body.band(0, 48), body.band(58, 410)
        if self._counts[1:]:
            labels = {
                n: tr("setup.n_teams", n=n) if n else tr("setup.no_team") for n in self._counts
            }
            box = row.part(0, min(940, 160 * len(labels)))
            self.choices(box, "teams", lambda: labels, lambda: len(sides.members), self._choose)
        with self.when(lambda: sides.members[1:]):
            shuffle = partial(self._change, sides.shuffle)
            self.button(row.part(-200), "setup.shuffle", shuffle)
            self.note(body.band(472, 28), says("setup.teams_help"))
        with self.when(lambda: not sides.members):
            self.note(self._area, says("setup.no_team_line"), 22)
        self.each(lambda: sides.names(self._looks), self._side)
        # By name, so that a person keeps their button, and its focus, from side to side.
        self.each(lambda: sorted(name for side in sides.members for name in side), self._member)
        self.answers()

    def _change(self, change: Callable[[], object]) -> None:
        change()
        self.app.sync()

    def _ground(self, side: int) -> Box:
        return self._area.grid(len(self._sides.members), 1, 10)[side]

    def _side(self, slot: Slot[str]) -> None:
        def paint_title(painter: QPainter, box: Box) -> None:
            write(painter, box.part(8, box.w - 38), slot.item, 24, weight=HEAVY, align=LEFT)
            icon(painter, box.part(-26, 18), "pencil", "soft")

        def ask_name() -> None:
            named = partial(self._sides.rename, slot.index, looks=self._looks)
            self.app.open_dialog(AskName(self.app, tr("setup.team_name"), slot.item, named))

        ground = partial(self._ground, slot.index)
        self._grounds.append(
            self.picture(ground, lambda painter, box: panel(painter, box, "tint", None), shows=str)
        )
        self.button(
            lambda: ground().inset(6).band(0, 48),
            f"team:{slot.index}",
            ask_name,
            lambda: slot.item,
            described=says("setup.team_name"),
            kind="quiet",
            art=paint_title,
        )

    def _member(self, slot: Slot[str]) -> None:
        sides = self._sides

        def box() -> Box:
            at = sides.side_of(slot.item)
            side, ground = sides.members[at], self._ground(at).inset(8)
            room = ground.band(52, min(ground.h - 52, 72 * len(side)))
            return crowd_boxes(room, len(side), 4.4, 72, 6)[side.index(slot.item)]

        def move(to: int) -> None:
            self._change(partial(sides.move, slot.item, to))

        def nudge(by: int) -> None:
            move(sides.side_of(slot.item) + by)

        chip = self.button(
            box,
            lambda: f"member:{slot.item}",
            partial(nudge, 1),
            lambda: slot.item,
            described=lambda: sides.names(self._looks)[sides.side_of(slot.item)],
            art=lambda painter, box: paint_name_chip(
                painter, box, slot.item, self._looks[slot.item]
            ),
        )
        self._chips.append(chip)
        Draggable(chip, lambda: self._grounds[: len(sides.members)], move, nudge)

    def sync(self, focus: QWidget | None = None) -> None:
        super().sync(focus)
        for chip in self._chips:  # A side that was added later would cover them.
            chip.raise_()
