"""Setting up an evening: who is there, for how long and on what. It also changes one under way."""

from contextlib import suppress
from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.evening.programme import MOST_MATCHES, Fixture
from gamehub.model.refusals import Refusal
from gamehub.session.evening.session import FEWEST_PEOPLE, EveningSession
from gamehub.text import language, tr
from gamehub.ui.circles.current import current_title
from gamehub.ui.evening.draft import LENGTHS, Draft
from gamehub.ui.evening.match_choice import MatchChoice
from gamehub.ui.evening.next_match import gather
from gamehub.ui.evening.wording import fixture_length, fixture_title
from gamehub.ui.games import GAMES
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.paint import LEFT, icon, panel, shortened, write
from gamehub.ui.kit.theme import HEAVY
from gamehub.ui.kit.wording import game_title
from gamehub.ui.setup.seating import SeatList
from gamehub.ui.setup.ways import MANY, pace_said
from gamehub.ui.shell.app import App, Page
from gamehub.ui.show.props import Badge

_PEOPLE, _QUESTIONS = Box(32, 68, 1216, 240), Box(32, 320, 1216, 50)
_PROGRAMME, _PAPER = Box(32, 382, 1216, 186), Box(32, 578, 1216, 46)
_ADD = 72


class EveningSetup(Page):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft, self.seats = draft, draft.seats
        self.seating = SeatList(self, self.seats, self._start, str)
        self.seating.first_is_known = lambda: False  # Each match begins with somebody else.

    def leaving(self) -> None:
        """Nothing that was typed is lost to a stray Escape."""
        draft = self.draft
        if not (draft.session or draft.on_phones):
            edited = self.seats.names != draft.last_table
            self.app.go.typed_table = self.seats.with_looks if edited else {}

    def back(self) -> None:
        if self.draft.session:
            self.app.go.evening(self.draft.session.id)
        else:
            self.app.go_home()

    def follow_the_room(self, expected: dict[str, int]) -> None:
        draft = self.draft
        if draft.on_phones:
            for name in expected.keys() - {*draft.offered}:
                with suppress(Refusal):  # They may be on the list already.
                    self.seats.give_look(self.seats.add(name), expected[name])
            draft.offered = tuple(expected)
            self.app.sync()

    def build(self) -> None:
        draft = self.draft
        self.seating.build(
            _PEOPLE, lambda: "evening.names_on_phones" if draft.on_phones else "evening.no_names"
        )
        self.label(_QUESTIONS.part(0, 250), says("evening.how_long"), 24, align=LEFT)
        self.choices(
            _QUESTIONS.part(254, 540),
            "minutes",
            lambda: {minutes: tr("evening.minutes", n=minutes) for minutes in LENGTHS},
            lambda: draft.chosen_minutes,
            self._last,
        )
        if self.app.phones is not None:
            for box, on in zip(_QUESTIONS.part(-396).grid(2, 1, 8), (False, True), strict=True):
                self._device(box, on_phones=on)
            with self.when(lambda: draft.company.people >= MANY):
                ribbon, said = _QUESTIONS.part(-162, 130).band(-9, 20), says("setup.recommended")
                self.picture(ribbon, _paint_ribbon, said, "recommended", shows=language)
        self.each(lambda: draft.programme, self._match)
        with self.when(lambda: len(draft.programme) < MOST_MATCHES):
            self.button(_PROGRAMME.part(-_ADD), "evening.add", self._add, kind="off", glyph="plus")
        self.choices(_PAPER, "paper", self._waits, self._all_on_paper, self._use_paper, 19)
        self.label(FOOT.part(0, 900), self._total, 21, align=LEFT, name="total")
        self.button(
            FOOT.part(-280), "evening.start", self._start, says(self._main), kind="main", size=24
        )
        circle = partial(current_title, self.app)
        self.top_bar(says("evening.title"), corner=lambda: shortened(circle(), 140, 16))

    def _device(self, box: Box, *, on_phones: bool) -> None:
        self.button(
            box,
            f"phones:{on_phones}",
            partial(self._use_phones, on_phones),
            says("evening.on_phones" if on_phones else "evening.on_this_screen"),
            size=18,
            chosen=lambda: self.draft.on_phones == on_phones,
        )

    def _main(self) -> str:
        if self.draft.session:
            return "common.done"
        return "evening.show_code" if self.draft.on_phones else "evening.start"

    def _total(self) -> str:
        programme = self.draft.programme
        return tr("evening.total", n=len(programme), minutes=sum(one.minutes for one in programme))

    def _twins(self) -> list[Fixture]:
        return [one for one in self.draft.programme if one.offer.twin]

    def _waits(self) -> dict[bool, str]:
        """How long each person waits without paper and with it, where that is worth a choice."""
        twins = self._twins() if self.draft.company.people >= MANY else []
        return {
            on: tr(key, game=game_title(one.game), wait=pace_said(one.with_paper(on).pace, None))
            for one in twins[:1]
            for on, key in ((False, "evening.in_turns"), (True, "evening.on_paper"))
        }

    def _all_on_paper(self) -> bool:
        return all(one.offer.on_paper for one in self._twins())

    def _use_paper(self, on: bool) -> None:
        self.draft.use_paper(on)
        self.sync()

    def _match(self, slot: Slot[Fixture]) -> None:
        def box() -> Box:
            area = _PROGRAMME.part(0, _PROGRAMME.w - (_ADD + 10) * (slot.count < MOST_MATCHES))
            return area.grid(slot.count)[slot.index]

        def double() -> bool:
            return slot.index == slot.count - 1

        def note() -> str:
            planned = self.draft.items[slot.index].game
            if planned == slot.item.game:
                return fixture_length(slot.item)
            return tr("evening.instead_short", game=game_title(planned))

        def paint(painter: QPainter, card: Box) -> None:
            fixture, words = slot.item, card.inset(10, 0).band(card.h - 78, 72)
            picture = card.band(14, card.h - 98).centred(card.w - 8, card.h - 98)
            painter.save()  # An emblem is made for a wide box.
            painter.translate(picture.centre)
            painter.scale(picture.h / 220, picture.h / 220)
            GAMES[fixture.game].paint_emblem(
                painter, Box(-190, -110, 380, 220), self.app.preferences
            )
            painter.restore()
            write(painter, words.band(0, 46), fixture_title(fixture), 21, weight=HEAVY)
            write(painter, words.band(44, 26), note(), 17, "soft")
            icon(painter, Box(card.right - 32, 12, 18, 18), "pencil", "action")
            if double():
                Badge("\N{MULTIPLICATION SIGN}2")(painter, Box(10, 10, 50, 32))

        self.button(
            box,
            f"match:{slot.index + 1}",
            lambda: self.app.open_dialog(MatchChoice(self.app, self.draft, slot.index)),
            lambda: fixture_title(slot.item),
            described=note,
            radius=20,
            art=paint,
            shows=lambda: (slot.item, double(), note()),
        )

    def _last(self, minutes: int) -> None:
        self.draft.last(minutes)
        self.sync()

    def _add(self) -> None:
        self.draft.add()
        self.sync()

    def _use_phones(self, on: bool) -> None:
        def switch() -> None:
            self.draft.on_phones = on
            self.sync()

        if on or self.app.phones is None:
            switch()
        else:
            self.app.phones.ask_to_turn_off(switch)

    # Starting

    def _start(self) -> None:
        app, draft, seats = self.app, self.draft, self.seats
        if not self.seating.add_typed():
            return
        if draft.on_phones and not draft.session:
            game = draft.programme[0].game
            begin, back = partial(_begin, app, draft), partial(_back_from_the_lobby, app, draft)
            gather(app, game, seats.with_looks, draft.offered, begin, back)
        elif len(seats.names) < FEWEST_PEOPLE:
            self.seating.refuse(says("evening.too_few"))
        elif draft.session:
            app.attempt(
                partial(self._change, draft.session), partial(app.go.evening, draft.session.id)
            )
        else:
            app.attempt(partial(_begin, app, draft, seats.with_looks))

    def _change(self, session: EveningSession) -> None:
        draft, looks, phones = self.draft, self.seats.with_looks, self.app.phones
        with self.app.store.database.transaction():
            session.seat(looks)
            session.replan(draft.items, on_phones=draft.on_phones)
        if phones and phones.on:
            phones.expect(looks, {*draft.offered} - looks.keys())


class WhoIsHere(EveningSetup):
    """Between matches: the people alone, under a `question`."""

    def __init__(self, app: App, evening_id: str, question: str = "evening.people") -> None:
        super().__init__(app, Draft(app, evening_id))
        self._question, self._were_here = question, self.seats.with_looks

    def back(self) -> None:
        """Whoever was added looks seated already, so they stay. Nobody is sent home, though."""
        session, seats = self.draft.session, self.seats
        assert session is not None
        self.seating.add_typed()
        seats.become(self._were_here | seats.with_looks)
        self.app.attempt(partial(self._change, session), super().back)

    def build(self) -> None:
        self.label(Box(32, 90, 1216, 70), says(self._question), 42, weight=HEAVY, name="question")
        self.note(Box(32, 164, 1216, 40), says("evening.people_note"), 22)
        self.seating.build(_PEOPLE._replace(y=230), lambda: "evening.no_names")
        done = says("common.done")
        self.button(FOOT.part(-280), "evening.start", self._start, done, kind="main", size=24)
        self.top_bar(says("evening.title"))


def _paint_ribbon(painter: QPainter, box: Box) -> None:
    panel(painter, box, "right", None, 11)
    write(painter, box, tr("setup.recommended"), 14, "on_fill", HEAVY)


def _begin(app: App, draft: Draft, looks: dict[str, int]) -> None:
    draft.seats.become(looks)
    app.go.evening(
        EveningSession.begin(app.store, looks, draft.items, on_phones=draft.on_phones).id
    )


def _back_from_the_lobby(app: App, draft: Draft, looks: dict[str, int]) -> None:
    in_the_room = app.phones.expected() if app.phones else None
    draft.on_phones, draft.offered = in_the_room is not None, tuple(in_the_room or ())
    draft.seats.become(looks)
    app.show_screen(EveningSetup(app, draft))
