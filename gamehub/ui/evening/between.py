"""Between an evening's matches: how it stands, and what comes next."""

from functools import partial

from PySide6.QtGui import QPainter

from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.model.engine.teams import seats_of
from gamehub.model.evening.evening import DOUBLE
from gamehub.session.evening.beginning import LineUp
from gamehub.session.evening.bulletin import Bulletin
from gamehub.session.evening.session import EveningSession
from gamehub.text import isolated, listing, tr
from gamehub.ui.evening.lit_screen import ForTheRoom, LitScreen
from gamehub.ui.evening.next_match import next_up, play_next
from gamehub.ui.evening.people import Table
from gamehub.ui.evening.score_sheet import AllPoints, ScoreSheet
from gamehub.ui.evening.setup import WhoIsHere
from gamehub.ui.evening.wording import MOST_NAMED, fixture_length, fixture_title, title_key
from gamehub.ui.games import GAMES
from gamehub.ui.kit.box import FOOT, Box
from gamehub.ui.kit.dialog import CANCEL, Answer, Message
from gamehub.ui.kit.live import Slot, says
from gamehub.ui.kit.paint import LEFT, write
from gamehub.ui.kit.shell import Shell
from gamehub.ui.kit.theme import HEAVY, PLAIN
from gamehub.ui.kit.tokens import token
from gamehub.ui.kit.widgets import Action
from gamehub.ui.kit.wording import game_title
from gamehub.ui.shell.app import App, Page
from gamehub.ui.show.lights import CREAM, GOLD

_AREA = Box(32, 144, 1216, 476)
_WIDTHS = {"evening.points": 120, "evening.people": 256, "evening.share": 256}


class BetweenMatches(LitScreen, Page):
    app: App

    def __init__(self, app: App, session: EveningSession) -> None:
        super().__init__(app)
        self.session, self._shuffles = session, 0
        self._read()

    def _read(self) -> None:
        session = self.session
        self._evening, self._standings = session.evening, session.standings()
        self._looks, self._tied, self._ready = (
            session.looks(),
            session.tied,
            next_up(self.app, session, self._shuffles),
        )
        weights = [outcome.weight for outcome in session.outcomes()]
        self._played, self._tried_a_tie_break = sum(map(bool, weights)), 0 in weights

    def _tell_the_phones(self) -> None:
        standings = self._standings
        if self.app.phones:
            places = standings.places if self._played else {}
            coming = title_key(self._ready.fixture) if self._ready else ""
            coming = "evening.tie_break" if self._tied else coming
            self.app.phones.publish(
                Bulletin(places, standings.points, coming=coming, double=self._is_double)
            )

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
                lambda: self._line(160, 250), self._paint_sides, self._sides_said, "sides"
            )
        with screen.when(lambda: not self._played):
            screen.label(self._under_the_table, says("evening.rule"), 24, CREAM, name="rule")
        screen.top_bar(says("evening.title"), "ending.home" if named else None)

    def _heading(self) -> str:
        leaders = self._standings.leaders
        if self._tied:
            return tr("evening.tie_again" if self._tried_a_tie_break else "evening.tie")
        if not leaders:
            return tr("evening.welcome")
        here = [name for name in leaders if name not in self._standings.gone]
        if not here:
            return tr("evening.lead_gone", names=listing(leaders[:MOST_NAMED]))
        if len(here) > MOST_NAMED:
            return tr("evening.many_lead", n=len(here))
        return tr("evening.lead", names=listing(here))

    def _under_the_table(self) -> Box:
        return _AREA.part(0, self._card().x - _AREA.x - 24).band(_AREA.h - 56, 56)

    def _table(self, named: bool) -> Table:
        share = (self._card().x - _AREA.x - 24) / _AREA.w if self._ready else 1
        return Table(self._heading(), self._standings, self._looks, share, named)

    def _card(self) -> Box:
        crowded = self._ready and self._ready.teams and len(self._ready.looks) > MOST_SEATED
        return _AREA.part(-580 if crowded else -430)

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
        fixture = self._next.fixture
        for planned in self._evening.programme[:1]:
            if planned.game != fixture.game:
                return tr(
                    "evening.instead", game=game_title(planned.game), n=fixture.company.people
                )
        return tr(fixture.offer.note)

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
            write(painter, row.part(side + 12), said, 24, weight=HEAVY, align=LEFT)

    # The laptop's own

    def build(self) -> None:
        self._furnish(self)
        self.speak(self._heading)
        app, foot = self.app, FOOT.band(8, 54)
        ways: dict[str, Action] = {"evening.points": self._show_points} if self._played else {}
        if self._tied:
            ways["evening.share"] = partial(self._change, self.session.share_the_crown)
        else:
            ways["evening.people"] = lambda: app.show_screen(WhoIsHere(app, self.session.id))
            ways["evening.change"] = partial(app.go.set_up_evening, self.session.id)
            if self._evening.programme[1:]:
                ways["evening.skip"] = self._ask_to_skip
            ways["evening.end"] = self._ask_to_end
        left = 0
        for name, action in ways.items():
            width = _WIDTHS.get(name, 170)
            self.button(
                foot.part(left, width), name, action, kind="ghost", size=19, keep_shape=True
            )
            left += width + 8
        self.each(self._about_the_match, self._on_the_card)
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

    def _about_the_match(self) -> list[tuple[str, Action]]:
        if not self._ready:
            return []
        shuffle = [("evening.shuffle", self._shuffle)] if self._ready.teams else []
        return [*shuffle, ("home.rules", self._show_rules)]

    def _on_the_card(self, slot: Slot[tuple[str, Action]]) -> None:
        self.button(
            lambda: self._line(_AREA.h - 58, 44).row(slot.count, 180)[slot.index],
            lambda: slot.item[0],
            lambda: slot.item[1](),
            size=19,
        )

    def _shuffle(self) -> None:
        self._shuffles += 1
        self._read()
        self.app.sync()

    def _play(self) -> None:
        if self._ready:
            fixture = self._ready.fixture
            play = partial(play_next, self.app, self.session, fixture.game, self._shuffles)
            self.app.go.introduce(fixture.game, fixture.offer.options, play, self._come_back)
        else:
            self.app.show_screen(WhoIsHere(self.app, self.session.id))

    def _come_back(self) -> None:
        self.app.go.evening(self.session.id)

    def _change(self, change: Action) -> None:
        self.app.attempt(change, self._come_back)

    def _ask_to_skip(self) -> None:
        skip = Answer("evening.skip", partial(self._change, self.session.skip), "main")
        question = tr("evening.skip_ask"), tr("evening.skip_note")
        self.app.open_dialog(Message(self.app, *question, CANCEL, skip))

    def _ask_to_end(self) -> None:
        end = Answer("evening.end", partial(self._change, self.session.end_early), "main")
        note = tr("evening.end_note" if self._played else "evening.end_unplayed")
        self.app.open_dialog(Message(self.app, tr("evening.end_ask"), note, CANCEL, end))

    def _show_rules(self) -> None:
        self.app.go.rules(self._next.fixture.offer.rules, self._come_back)

    def _show_points(self) -> None:
        sheet = ScoreSheet(self._standings, self.session.outcomes(), self._looks)
        self.app.open_dialog(AllPoints(self.app, sheet))
