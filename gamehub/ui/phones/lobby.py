"""Where the table gathers: the code, and who has come."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter

from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.session.room.admission import Claim
from gamehub.session.room.guests import Guest, Place
from gamehub.session.room.party import Party
from gamehub.session.seats import Controller
from gamehub.text import language, tr
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.dialog import AskName
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.paint import LEFT, RIGHT, icon, panel, write
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.tokens import name_tag
from gamehub.ui.kit.widgets import Action, Picture
from gamehub.ui.kit.wording import game_title
from gamehub.ui.phones import firewall
from gamehub.ui.phones.code import Help, place_code
from gamehub.ui.phones.guest_chip import chip_boxes, is_ready, paint_chip
from gamehub.ui.phones.link import Link
from gamehub.ui.phones.lobby_stage import LobbyStage
from gamehub.ui.phones.missing import ask_about_the_missing
from gamehub.ui.phones.people import PersonDialog, whereabouts
from gamehub.ui.shell.app import App, Page, Plan
from gamehub.ui.show.lights import CREAM, GOLD, HAZE, INK, NIGHT, RED, WHITE, paint_backdrop
from gamehub.ui.sound.sounds import Sound

SECONDS_UNTIL_HELP = 25
_CODE, _SEATS = Box(76, 144, 436, 496), Box(588, 144, 660, 424)
_TIPS = _SEATS.band(_SEATS.h - 160, 160)
_GREY = "#62667A"


class LobbyScreen(Page):
    backdrop = NIGHT

    def __init__(
        self, app: App, party: Party, link: Link, plan: Plan, begin: Action, show_room: Action
    ) -> None:
        super().__init__(app)
        self._party, self._link, self.plan = party, link, plan
        self._begin, self._show_room = begin, show_room
        self._everybody, self._claims = party.guests, self.own_claims
        self._waited, self._added = False, ""
        self._stop_listening = party.listen(self._changed)
        QTimer.singleShot(round(1000 * SECONDS_UNTIL_HELP), self, self._offer_help)

    def _changed(self) -> None:
        before, self._everybody = self._on_phones, self._party.guests
        self._claims = self.own_claims
        for name in self._on_phones - before:
            self.app.sound(Sound.HIT)
            self.app.announce(tr("lobby.joined", name=name))
        self.sync()

    def _offer_help(self) -> None:
        self._waited = True
        self.sync()

    @property
    def _guests(self) -> list[Guest]:
        return [guest for guest in self._everybody if guest.place is Place.PLAYING]

    @property
    def _on_phones(self) -> set[str]:
        return {guest.name for guest in self._everybody if guest.has_phone}

    def _is_here(self, guest: Guest) -> bool:
        """Where all play at once, a name with no phone is somebody who has yet to come."""
        awaited = guest.controller is Controller.LAPTOP and guest.name != self._added
        return is_ready(guest) and not (awaited and self.plan.all_at_once)

    def _needs_help(self) -> bool:
        return self._waited and not (self._on_phones or self._claims)

    def leaving(self) -> None:
        self._stop_listening()
        self._party.room.close_lobby()

    def for_second_screen(self, app: Shell) -> LobbyStage:
        return LobbyStage(app, self._party, self._link, self._title, self._is_here)

    def _title(self) -> str:
        plan = self.plan
        return (
            tr(plan.title) if plan.title else game_title(plan.game, plan.options.get("variant", ""))
        )

    def back(self) -> None:
        self.plan.back(self._party.room.lined_up)

    def build(self) -> None:
        app = self.app
        self.place(None, Picture(paint_backdrop))
        self.label(Box(40, 62, 1200, 70), says("lobby.title"), 50, WHITE, HEAVY, name="status")
        place_code(self, _CODE, self._link, GOLD)
        self.label(Box(32, 640, 524, 48), says("lobby.same_wifi"), 21, CREAM, PLAIN)
        with self.when(lambda: len(self._guests) <= MOST_SEATED):
            self.each(lambda: self._guests, self._seat)
        with self.when(lambda: len(self._guests) > MOST_SEATED):
            self.each(lambda: self._guests, self._one_of_many)
        with self.when(lambda: not self._guests):
            self.label(_SEATS.band(90, 150), says("lobby.nobody_yet"), 28, CREAM)
        with self.when(self._needs_help):
            self.card(_TIPS, HAZE, GOLD)
            tips = self.announced(says(firewall.tips_key()))
            self.label(_TIPS.inset(22, 8), tips, 20, WHITE, PLAIN, LEFT, name="tips")
        under = _SEATS.band(_SEATS.h + 6, 48)
        with self.when(lambda: not self._claims):
            self.label(under.part(0, 420), self._count, 20, CREAM, align=LEFT, name="count")
        with self.when(lambda: self._claims):
            # Its meaning never changes, or a stream of pupils would keep it from being pressed.
            self.button(under.part(0, 250), "lobby.let_in", self._let_in, kind="white")
            waiting = says("lobby.waiting", n=lambda: len(self._claims))
            self.label(under.part(262, 160), waiting, 20, GOLD, align=LEFT, name="waiting")
        self.button(
            under.part(-230), "lobby.room", self._show_room, self._room, kind="ghost", size=18
        )
        foot = FOOT.part(_SEATS.x - FOOT.x)
        self.button(
            foot.part(0, 176),
            "lobby.help",
            lambda: app.open_dialog(Help(app, self._link)),
            kind="ghost",
        )
        self.button(foot.part(186, 260), "lobby.add", self._ask_name, kind="ghost")
        self.button(
            foot.part(456),
            "lobby.start",
            self._start,
            kind="gold",
            size=24,
            enabled=lambda: len(self._guests) in self.plan.seats,
        )
        self.top_bar(self._title)

    @property
    def own_claims(self) -> list[Claim]:
        """The claims that it shows itself, since a question for each pupil would hide the code."""
        return self._party.admission.undisputed_claims if self.plan.all_at_once else []

    def _let_in(self) -> None:
        for claim in self.own_claims:
            self.app.attempt(partial(self._party.admission.answer, claim, agreed=True))

    def _start(self) -> None:
        self._let_in()
        guests = (one for one in self._guests if one.controller is Controller.LAPTOP)
        missing = {one.name: one.look for one in guests}
        if self.plan.all_at_once and missing and {*missing} != {self._added}:
            ask_about_the_missing(self.app, self._party.room, missing, self._added, self._begin)
        else:
            self.app.attempt(self._begin)

    def _add(self, name: str) -> None:
        """Of a class that is listed whole, it may be somebody on the list."""
        record = self._party.room.record
        listed = record.find(name) if self.plan.all_at_once else None
        if listed in record.line_up and listed and not record.token(listed):
            self._added = listed
        else:
            self._party.room.add(name)
            self._added = record.line_up[-1]

    def _ask_name(self) -> None:
        self.app.open_dialog(AskName(self.app, tr("lobby.who"), "", self._add))

    def _count(self) -> str:
        seated, seats = len(self._guests), self.plan.seats
        if seated < seats[0]:
            return tr("phone.more_needed", n=seats[0] - seated)
        if seated > seats[-1]:
            return tr("lobby.too_many", n=seats[-1])
        if seated > MOST_SEATED:
            people = [self._is_here(one) for one in self._guests for _ in one.members or [one.name]]
            return tr("lobby.here_so_far", n=sum(people), total=len(people))
        host = next((guest.name for guest in self._guests if guest.is_host), None)
        return tr("lobby.ready", name=host) if host else tr("lobby.ready_here")

    def _room(self) -> str:
        watching = len(self._everybody) - len(self._guests)
        if self._party.room.record.locked:
            return tr("lobby.room_locked")
        return tr("lobby.room_with", n=watching) if watching else tr("lobby.room")

    def _area(self) -> Box:
        return _SEATS.band(0, _SEATS.h - (_TIPS.h + 12) * self._needs_help())

    def _show_options(self, guest: Guest) -> None:
        self.app.open_dialog(PersonDialog(self.app, self._party, guest))

    def _one_of_many(self, slot: Slot[Guest]) -> None:
        """A small seat, which opens the person's options."""

        def claimed() -> bool:
            return any(slot.item.name in (claim.name, *claim.mates) for claim in self._claims)

        self.button(
            lambda: chip_boxes(self._area(), slot.count)[slot.index],
            lambda: f"seat:{slot.item.name}",
            lambda: self._show_options(slot.item),
            lambda: slot.item.name,
            described=lambda: whereabouts(slot.item),
            enabled=lambda: slot.item.controller is not Controller.COMPUTER,
            kind="quiet",
            art=lambda painter, box: paint_chip(
                painter, box, slot.item, here=self._is_here(slot.item), asking=claimed()
            ),
            shows=lambda: (slot.item, claimed(), self._added),
        )

    def _box(self, slot: Slot[Guest]) -> Box:
        area = self._area()
        columns = 1 if slot.count <= area.h // 60 else 2
        rows = ceil(slot.count / columns)
        column, row = divmod(slot.index, rows)
        return area.grid(columns)[column].stack(rows, 62, 10 if area.h > 60 * rows else 4)[row]

    def _seat(self, slot: Slot[Guest]) -> None:
        def paint(painter: QPainter, box: Box) -> None:
            guest, roomy = slot.item, box.w > 400
            panel(painter, box, WHITE, None, box.h / 2)
            name = box.part(16, box.w - (290 if roomy else 122))
            name_tag(painter, name, guest.name, guest.look, 26, INK)
            ink = RED if guest.has_phone and not guest.connected else _GREY
            if roomy:
                write(painter, box.part(-270, 150), whereabouts(guest), 19, ink, align=RIGHT)
            if guest.has_phone:
                icon(painter, box.part(-110, 26).centred(22, 22), "phone", ink)

        def tool(left: float, name: str, glyph: str, action: Callable[[], object]) -> None:
            self.button(
                lambda: self._box(slot).part(left, 38).inset(0, 3),
                lambda: f"{name}:{slot.item.name}",
                action,
                says(f"lobby.{name}", name=lambda: slot.item.name),
                kind="quiet",
                art=lambda painter, box: icon(painter, box.centred(18, 18), glyph, _GREY),
                shows=lambda: glyph,
            )

        self.picture(
            partial(self._box, slot),
            paint,
            lambda: f"{slot.item.name}, {whereabouts(slot.item)}",
            lambda: f"seat:{slot.item.name}",
            shows=lambda: (slot.item, language()),
        )
        with self.when(lambda: slot.index):
            tool(
                -84, "earlier", "up", lambda: self._party.room.move(slot.item.name, slot.index - 1)
            )
        with self.when(lambda: slot.item.members):
            tool(-46, "more", "more", lambda: self._show_options(slot.item))
        with self.when(
            lambda: not (slot.item.members or slot.item.controller is Controller.COMPUTER)
        ):
            tool(-46, "remove", "cross", lambda: self._party.room.take_out(slot.item.name))
