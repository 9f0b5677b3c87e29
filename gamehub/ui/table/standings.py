"""The score track, where the table rests between rounds."""

from functools import partial

from PySide6.QtGui import QPainter

from gamehub.session.requests import LeaveTable, SeatGuest
from gamehub.session.scenes import BetweenRounds
from gamehub.session.seats import Seat
from gamehub.text import has_text, tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.paint import panel, write
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.tokens import Mood, look_colour, name_tag, token
from gamehub.ui.kit.wording import plain_number, points
from gamehub.ui.table import changes
from gamehub.ui.table.screen import MatchScreen

_SHORTEST_TRACK = 12
_CARD = Box(32, 134, 1216, 484)


class Standings(MatchScreen[BetweenRounds]):
    def build(self) -> None:
        match, dropped = self.match, self.scene.dropped
        status = says(self._key("dropped" if dropped else "next"), name=lambda: self.scene.lead)
        self.label(Box(90, 66, 1100, 56), status, 32, weight=HEAVY, name="status")
        self.card(_CARD)
        self.each(lambda: self.scene.ranking, self._lane)
        with self.when(self.may(LeaveTable)):
            self.button(FOOT.part(0, 240), "match.leave", partial(changes.ask_who_leaves, match))
        with self.when(self.may(SeatGuest)):
            self.button(FOOT.part(252, 240), "match.join", partial(changes.ask_who_joins, match))
        label = says(self._key("deal_again") if dropped else "match.next_round")
        go_on = partial(changes.next_round, match)
        self.button(FOOT.part(-300), "match.next_round", go_on, label, kind="main")
        self.match_bar(self.game_title)

    def _key(self, name: str) -> str:
        """The key of a text: the variant's or the game's own wording, if it has one."""
        own = f"about_{self.scene.game}.{name}"
        keys = f"{own}_{self.scene.options.variant_name}", own
        return next(filter(has_text, keys), f"match.{name}")

    def _lane(self, slot: Slot[Seat]) -> None:
        def box() -> Box:
            inner = _CARD.inset(28, 16)
            lanes = inner.centred(inner.w, min(inner.h, 84 * slot.count))
            return lanes.grid(1, slot.count, 2)[slot.index]

        self.picture(
            box,
            lambda painter, area: self._paint_lane(painter, area, slot.item),
            lambda: f"{slot.item.name}: {points(slot.item.score)}",
            lambda: f"score:{slot.item.name}",
        )

    def _paint_lane(self, painter: QPainter, box: Box, seat: Seat) -> None:
        label = tr("match.away", name=seat.name) if seat.away else seat.name
        size = min(26, int(box.h) - 4)
        ink, mood = ("soft", Mood.ASLEEP) if seat.away else ("ink", Mood.CALM)
        name_tag(painter, box.part(0, 296), label, seat.look, size, ink, mood=mood)
        lane = box.part(330, box.w - 450).centred(box.w - 450, 14)
        reached = lane.w * max(0, seat.score) / max(_SHORTEST_TRACK, *self.scene.scores.values())
        panel(painter, lane, "line", None)
        if reached:
            panel(painter, lane.part(0, reached), look_colour(seat.look), None)
        side = min(box.h, 68)
        marker = Box(lane.x + reached - side / 2, box.centre.y() - side / 2, side, side)
        token(painter, marker, seat.look, mood=Mood.HAPPY if reached and seat.place == 1 else mood)
        write(painter, box.part(-84), plain_number(seat.score), 34, weight=HEAVY)
