"""Between an evening's matches: how it stands, and what comes next."""

from functools import partial
from math import ceil

from PySide6.QtGui import QPainter

from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.model.engine.teams import seats_of
from gamehub.model.evening.evening import DOUBLE
from gamehub.session.evening.beginning import LineUp
from gamehub.session.evening.bulletin import Bulletin
from gamehub.session.evening.session import EveningSession
from gamehub.text import isolated, listing, tr
from gamehub.ui.evening.acts import Table
from gamehub.ui.evening.lit_screen import ForTheRoom, LitScreen
from gamehub.ui.evening.next_match import next_up, play_next
from gamehub.ui.evening.wording import MOST_NAMED, fixture_length, fixture_title, points_rule
from gamehub.ui.games import GAMES
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.dialog import CANCEL, Answer, Dialog, Message
from gamehub.ui.kit.live import says
from gamehub.ui.kit.paint import LEFT, RIGHT, write
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.tokens import name_tag, token
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import points
from gamehub.ui.shell.app import App, Page
from gamehub.ui.show.lights import CREAM, GOLD

_AREA, _RULE = Box(32, 144, 1216, 432), Box(32, 584, 1216, 48)
_ROWS = 3


class BetweenMatches(LitScreen, Page):
    app: App

    def __init__(self, app: App, session: EveningSession) -> None:
        super().__init__(app)
        self.session = session
        self._read()

    def _read(self) -> None:
        session = self.session
        self._evening, self._standings = session.evening, session.standings()
        self._looks, self._tied, self._ready = (
            session.looks(),
            session.tied,
            next_up(self.app, session),
        )
        self._played = sum(bool(outcome.weight) for outcome in session.outcomes())

    def _tell_the_phones(self) -> None:
        standings = self._standings
        if self.app.phones:
            places = standings.places if self._played else {}
            self.app.phones.publish(Bulletin(places, standings.points))

    def leaving(self) -> None:
        if self.app.phones:
            self.app.phones.publish(None)

    def follow_the_room(self, expected: dict[str, int]) -> None:
        def show() -> None:
            self._read()
            self.app.sync()
            self._tell_the_phones()

        here = {name: self._looks[name] for name in self._evening.people}
        if self._evening.on_phones and expected != here and not self._tied:
            in_order = {name: expected[name] for name in here | expected if name in expected}
            self.app.attempt(partial(self.session.seat, in_order), show)

    # What the room sees too

    def for_second_screen(self, app: Shell) -> ForTheRoom:
        return ForTheRoom(app, self._furnish)

    def _furnish(self, screen: LitScreen) -> None:
        named = not screen.app.is_second_screen
        screen.light(partial(self._table, named))
        with screen.when(lambda: self._ready):
            screen.card(self._card, edge=lambda: GOLD if self._is_double else None)
            screen.label(lambda: self._line(14, 34), self._which, 22, "action", name="which")
            screen.label(lambda: self._line(46, 52), self._title, 34, weight=HEAVY, name="next")
            screen.label(lambda: self._line(98, 58), self._note, 19, "soft", PLAIN)
            screen.picture(
                lambda: self._line(162, 256), self._paint_sides, self._sides_said, "sides"
            )
        screen.label(_RULE, points_rule, 18, CREAM, PLAIN, name="rule")
        screen.top_bar(says("evening.title"), "ending.home" if named else None)

    def _heading(self) -> str:
        leaders = self._standings.leaders
        if self._tied:
            return tr("evening.tie")
        if not leaders:
            return tr("evening.welcome")
        if len(leaders) > MOST_NAMED:
            return tr("evening.many_lead", n=len(leaders))
        return tr("evening.lead", names=listing(leaders))

    def _table(self, named: bool) -> Table:
        share = (self._card().x - _AREA.x - 24) / _AREA.w if self._ready else 1
        rows, gains = self._standings.top(_ROWS), self._standings.gains
        return Table(self._heading(), rows, self._looks, gains, share, named)

    def _card(self) -> Box:
        crowded = self._ready and self._ready.teams and len(self._ready.looks) > MOST_SEATED
        return _AREA.part(-680 if crowded else -430)

    def _line(self, top: float, height: float) -> Box:
        return self._card().inset(20, 0).band(top, height)

    @property
    def _next(self) -> LineUp:
        assert self._ready is not None
        return self._ready

    @property
    def _is_double(self) -> bool:
        return self._evening.next_weight == DOUBLE

    def _which(self) -> str:
        if self._tied:
            return tr("evening.tie_break")
        if self._is_double:
            return tr("evening.double")
        count = self._played + len(self._evening.programme)
        return tr("evening.match_of", number=self._played + 1, count=count)

    def _title(self) -> str:
        return tr("evening.one_word") if self._tied else fixture_title(self._next.fixture)

    def _note(self) -> str:
        return tr("evening.tie_note" if self._tied else self._next.fixture.offer.note)

    def _sides(self) -> list[tuple[str, tuple[str, ...]]]:
        """Each seat with its members, where there are teams."""
        ready = self._next
        seats = seats_of(ready.looks, ready.teams) if ready.teams else ()
        return [(seat, dict(ready.teams).get(seat, (seat,))) for seat in seats]

    def _sides_said(self) -> str:
        said = (f"{seat}: {listing(members)}." for seat, members in self._sides())
        return " ".join(said) or fixture_length(self._next.fixture)

    def _paint_sides(self, painter: QPainter, box: Box) -> None:
        ready, sides = self._next, self._sides()
        if not sides:
            emblem = box.centred(380, box.h).band(10, box.h - 60)
            GAMES[ready.fixture.game].paint_emblem(painter, emblem, self.app.preferences)
            if not self._tied:
                write(painter, box.band(box.h - 34, 34), fixture_length(ready.fixture), 20, "soft")
            return
        for row, (seat, members) in zip(box.grid(1, len(sides), 6), sides, strict=True):
            side = min(row.h, 76)
            token(painter, row.part(0, side), ready.looks[members[0]])
            said = f"{isolated(seat)}: {listing(members)}" if members[2:] else listing(members)
            write(painter, row.part(side + 12), said, 26, weight=HEAVY, align=LEFT)

    # The laptop's own

    def build(self) -> None:
        self._furnish(self)
        self.speak(self._heading)
        app, foot = self.app, FOOT.band(8, 54)
        ways: dict[str, Action] = {"evening.points": self._show_points} if self._played else {}
        if self._tied:
            ways["evening.share"] = partial(self._change, self.session.share_the_crown)
        else:
            ways["evening.change"] = partial(app.go.set_up_evening, self.session.id)
            if self._evening.programme[1:]:
                ways["evening.skip"] = self._ask_to_skip
            ways["evening.end"] = self._ask_to_end
            ways["home.rules"] = self._show_rules
        strip = foot.part(0, min(920, 230 * len(ways)))
        for box, (name, action) in zip(strip.grid(len(ways)), ways.items(), strict=True):
            self.button(box, name, action, kind="ghost", size=19, keep_shape=True)
        label = says(lambda: "evening.play" if self._ready else "evening.add_people")
        self.button(
            foot.part(-280),
            "evening.play",
            self._play,
            label,
            kind="gold",
            size=24,
            keep_shape=True,
        )
        with self.when(lambda: app.phones and app.phones.on):
            self.button(
                Box(138, 16, 46, 40),
                "match.phones",
                lambda: app.phones.show_code() if app.phones else None,
                kind="ghost",
                glyph="phone",
                keep_shape=True,
            )
        self._tell_the_phones()

    def _play(self) -> None:
        if self._ready:
            play_next(self.app, self.session, self._ready.fixture.game)
        else:
            self.app.go.set_up_evening(self.session.id)

    def _change(self, change: Action) -> None:
        self.app.attempt(change, partial(self.app.go.evening, self.session.id))

    def _ask_to_skip(self) -> None:
        skip = Answer("evening.skip", partial(self._change, self.session.skip), "main")
        question = tr("evening.skip_ask"), tr("evening.skip_note")
        self.app.open_dialog(Message(self.app, *question, CANCEL, skip))

    def _ask_to_end(self) -> None:
        end = Answer("evening.end", partial(self._change, self.session.end_early), "main")
        note = tr("evening.end_note" if self._played else "evening.end_unplayed")
        self.app.open_dialog(Message(self.app, tr("evening.end_ask"), note, CANCEL, end))

    def _show_rules(self) -> None:
        page = GAMES[self._ready.fixture.game].rules()[0].key if self._ready else ""
        self.app.go.rules(page, partial(self.app.go.evening, self.session.id))

    def _show_points(self) -> None:
        self.app.open_dialog(AllPoints(self.app, self._looks, dict(self._standings.points)))


class AllPoints(Dialog):
    """For whoever asks at the laptop: everybody's points, in seating order and with no places."""

    def __init__(self, app: Shell, looks: dict[str, int], totals: dict[str, int]) -> None:
        super().__init__(app)
        self._looks, self._totals = looks, totals

    def build(self) -> None:
        columns = min(max(2, ceil(len(self._totals) / 8)), 5)
        rows, close = ceil(len(self._totals) / columns), Answer("common.close", kind="main")
        body = self.frame(
            tr("evening.points"), min(1160, 380 * columns), min(480, 52 * rows), close
        )
        for box, (name, total) in zip(
            body.grid(columns, rows, 4), self._totals.items(), strict=False
        ):
            spoken = f"{name}: {points(total)}"
            self.picture(box, partial(self._paint, name), spoken, f"points:{name}", shows=str)
        self.answers()

    def _paint(self, name: str, painter: QPainter, box: Box) -> None:
        name_tag(painter, box.part(8, box.w - 74), name, self._looks[name], 22)
        write(painter, box.part(-66, 46), str(self._totals[name]), 24, weight=HEAVY, align=RIGHT)
