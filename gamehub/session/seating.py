"""Who is at the table and on what: comings, goings, and the same table's next match."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from gamehub.model.engine import moves
from gamehub.model.engine.match import Match
from gamehub.model.engine.seat_limits import MOST_IN_A_ROOM, most_in_a_match
from gamehub.model.engine.teams import with_latecomer
from gamehub.model.engine.view import View
from gamehub.model.people.names import name_key, new_name
from gamehub.model.refusals import Illegal, Refusal
from gamehub.model.storage.errors import StoreError
from gamehub.session.events import RematchBegun
from gamehub.session.guests import WaitingGuest, WaitingList
from gamehub.session.last_table import as_last_seated, remember_table
from gamehub.session.notes import GUEST_EXPECTED, Notes
from gamehub.session.seats import Controller, Member, Seat


class Seating:
    def __init__(self, match: Match, notes: Notes) -> None:
        self._match, self._notes = match, notes
        self.waiting_list = WaitingList(match)
        self._looks: dict[str, int] = {}
        self._members: dict[str, tuple[Member, ...]] = {}
        self._seats: tuple[object, tuple[Seat, ...]] = None, ()
        self._revision = 0
        self._views: dict[str | None, View] = {}
        self.out_of_reach = frozenset[str]()
        self.rematched = False  # Two phones may ask at once.

    def view(self, reader: str | None = None) -> View:
        """The reader's view, in which whoever leaves after a round is seated for its reveal."""
        if self._revision != self._match.revision:
            self._revision, self._views = self._match.revision, {}
        if reader not in self._views:
            view = self._match.view(reader)
            if staying := self._match.staying_for_the_reveal:
                away = tuple(name for name in view.away if name not in staying)
                players = tuple(name for name in view.scores if name not in away)
                leaving = tuple(name for name in players if name in staying)
                view = replace(view, players=players, away=away, leaving=leaving)
            self._views[reader] = view
        return self._views[reader]

    def controller(self, name: str) -> Controller:
        recorded = name in self.view().computers
        return Controller.COMPUTER if recorded else self._notes.controller(name)

    def seats(self, scores: Mapping[str, int], places: Mapping[str, int]) -> tuple[Seat, ...]:
        """They are made again only when they change, which few moves do."""
        view = self.view()
        standing = scores, places, view.away, view.leaving
        if (now := (standing, self.out_of_reach, self._notes.revision)) != self._seats[0]:
            self._seats = now, self._made_seats(scores, places)
        return self._seats[1]

    def _made_seats(self, scores: Mapping[str, int], places: Mapping[str, int]) -> tuple[Seat, ...]:
        view = self.view()
        if self._looks.keys() != scores.keys():
            self._looks = self._match.store.players.seat_looks(
                scores, self._match.options.members_of
            )
            self._members = self._members_by_team()
        return tuple(
            Seat(
                *(name, self._looks[name], self.controller(name), scores[name]),
                place=places.get(name),
                away=name in view.away,
                level=view.computers.get(name, 0),
                leaving=name in view.leaving,
                out_of_reach=name in self.out_of_reach,
                members=self._members.get(name, ()),
            )
            for name in scores
        )

    def _members_by_team(self) -> dict[str, tuple[Member, ...]]:
        teams = self._match.options.teams
        faces = {members[0]: self._looks[team] for team, members in teams}
        others = (name for _, members in teams for name in members[1:])
        looks = self._match.store.players.looks([*faces, *others]) | faces
        return {team: (*(Member(n, looks[n]) for n in members),) for team, members in teams}

    @property
    def may_play_again(self) -> bool:
        return (
            len(self.view().players) in self._match.state.seats_by_any_rule and not self.rematched
        )

    @property
    def is_full(self) -> bool:
        seats = (*self.view().players, *self.waiting_list.names)
        most = self._match.state.seats_by_any_rule[-1]
        return len(seats) >= most or self._headcount(seats) >= MOST_IN_A_ROOM

    @property
    def has_a_team_to_join(self) -> bool:
        """Whether somebody for whom there is no seat can join a team in the rematch."""
        seats = (*self.view().players, *self.waiting_list.names)
        teams = any(team.name in seats for team in self._match.options.teams)
        return teams and self.is_full and self._headcount(seats) < MOST_IN_A_ROOM

    @property
    def _free_seats(self) -> int:
        return self._match.state.seats_by_any_rule[-1] - len(self._match.view().players)

    def _headcount(self, seats: Sequence[str]) -> int:
        computers = self.view().computers
        return len(self._match.options.people_in(seat for seat in seats if seat not in computers))

    def join(self, name: str, after: str | None) -> None:
        self._seat(self._unused_name(name), after)
        with suppress(StoreError):
            self._notes.set(GUEST_EXPECTED, False)

    def _unused_name(self, text: str) -> str:
        name = new_name(text, (*self.view().players, *self.waiting_list.names))
        if team := self._team_of(name):
            raise Illegal("refusal.in_a_team", name=name, team=team)
        known = (seat for seat in self.view().away if name_key(seat) == name_key(name))
        return next(known, None) or self._match.store.players.spelling(name) or name

    def _team_of(self, name: str) -> str | None:
        teams, key = self._match.options.teams, name_key(name)
        return next((team for team, members in teams if key in map(name_key, members)), None)

    def _seat(self, name: str, after: str | None) -> None:
        change = self._match.state.move_to_seat(len(self._match.view().players) + 1)
        self._match.play(*filter(None, [change]), moves.Join(name, after))

    def queue(self, text: str, controller: Controller) -> None:
        name, view = self._unused_name(text), self.view()
        if controller is Controller.COMPUTER or name in view.computers:
            raise Illegal("session.computers_seat")
        most = most_in_a_match(self._match.state.seats)
        if len({name, *view.scores, *self.waiting_list.names}) > most:
            raise Illegal("refusal.roster_full", limit=most)
        if self._headcount((*view.players, *self.waiting_list.names, name)) > MOST_IN_A_ROOM:
            raise Illegal("refusal.table_full", n=MOST_IN_A_ROOM)
        with self._match.store.database.transaction():
            # Known as a player from now on, so that they can be renamed or removed.
            self._match.store.players.mark_seen(self._match.options.members_of(name), time.time())
            self.waiting_list.add(WaitingGuest(name, controller))
        self._remember()

    def unqueue(self, name: str) -> None:
        self.waiting_list.remove(name)
        self._remember()

    def seat_guests(self) -> None:
        """Seats the waiting guests if no round is open. None of them takes the next lead."""
        for name, controller in self.waiting_list.guests:
            view = self._match.view()
            if view.round_open or view.over or not (self._free_seats or name in view.players):
                return
            if name not in view.players and not self._team_of(name):
                self._notes.set_controller(name, controller)
                self._seat(name, view.lead if view.round and view.lead == view.players[0] else None)
            self.waiting_list.remove(name)

    def seat_guests_if_possible(self) -> bool:
        """Seats guests, and says whether any sat down. The next deal reports any refusal."""
        if not self.waiting_list.guests or self._match.reveal is not None:
            return False
        before = self.view().players
        with suppress(Refusal):
            self.seat_guests()
        self.remember_if_changed(before)
        return self.view().players != before

    def set_leaving(self, name: str, leaving: bool) -> None:
        if name not in self.view().players:
            raise Illegal("session.not_seated", name=name)
        if leaving == (name in self.view().leaving):
            raise Illegal("session.not_now")
        self._match.play(moves.LeaveAfterRound(name) if leaving else moves.Join(name))

    def move(self, name: str, controller: Controller) -> None:
        if name not in (*self.view().players, *self.waiting_list.names):
            raise Illegal("session.not_seated", name=name)
        if Controller.COMPUTER in (controller, self.controller(name)):
            raise Illegal("session.computers_seat")
        self.waiting_list.move(name, controller)
        self._notes.set_controller(name, controller)

    def remember_if_changed(self, players_before: tuple[str, ...]) -> None:
        if self.view().players != players_before:
            self._remember()

    def _remember(self) -> None:
        """Saves who is here now, for the next set-up to start from."""
        people = [n for n in self.view().players if self.controller(n) is not Controller.COMPUTER]
        people += [name for name in self.waiting_list.names if name not in people]
        store, game, options = self._match.store, self._match.game, self._match.options
        table = options.people_in(people)
        with suppress(StoreError):
            remember_table(
                store, game, as_last_seated(store, game, table) if options.teams else table
            )

    def rematch(self, language: str, only: Sequence[str] = ()) -> RematchBegun:
        players, options = self._match.store.players, self._match.options
        with self._match.store.database.transaction():
            # The seats move on, and of two with the same look the earlier would take it.
            looks = players.seat_looks(self.view().scores, options.members_of)
            people = (name for name in looks if self.controller(name) is not Controller.COMPUTER)
            players.choose_looks({options.members_of(seat)[0]: looks[seat] for seat in people})
            guests, free = self.waiting_list.names, self._free_seats
            seated = self.view().players
            before = teams = tuple(team for team in options.teams if team.name in seated)
            for name in guests[free:] if teams else ():
                teams = with_latecomer(teams, name, (*seated, *guests, *dict(teams)))
            now_teams = {old.name: team for old, team in zip(before, teams, strict=True)}
            new = self._match.rematch(language, only, guests[:free], now_teams)
            notes = Notes(new)
            for name in seated:
                seat = now_teams[name].name if name in now_teams else name
                notes.set_controller(seat, self._notes.controller(name))
            for name, controller in self.waiting_list.guests[:free]:
                notes.set_controller(name, controller)
        self.rematched = True
        return RematchBegun(new.number)
