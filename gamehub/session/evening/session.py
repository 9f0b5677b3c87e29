"""Hosts one evening: says what comes next, begins it, and takes in how it ended."""

import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Self

from gamehub.model.engine.match import Match
from gamehub.model.engine.offers import Company
from gamehub.model.evening.evening import DOUBLE, Evening, Played
from gamehub.model.evening.points import Outcome, Standings, standings
from gamehub.model.evening.programme import Item, fixture_for, tie_break
from gamehub.model.refusals import Illegal
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.evenings import Evenings
from gamehub.model.storage.tables.seats import people_in
from gamehub.model.words.supply import CHANCE
from gamehub.session.evening import beginning
from gamehub.session.evening.beginning import LineUp, NameTeam
from gamehub.session.guests import WaitingList
from gamehub.session.last_table import remember_table
from gamehub.session.notes import GUEST_EXPECTED, Notes

FEWEST_PEOPLE = 2


class EveningSession:
    """It keeps nothing but the id, so a change that was not saved never shows."""

    def __init__(self, store: Store, evening_id: str) -> None:
        self.store, self.id = store, evening_id
        self._evenings = Evenings(store.database)

    @classmethod
    def begin(
        cls, store: Store, looks: Mapping[str, int], programme: Sequence[Item], *, on_phones: bool
    ) -> Self:
        session = cls(store, CHANCE.randbytes(8).hex())
        with store.database.transaction():
            store.players.choose_looks(looks)
            session._save(Evening(session.id, time.time(), (*looks,), on_phones, (*programme,)))
        return session

    @property
    def exists(self) -> bool:
        return bool(self._evenings.find(self.id))

    @property
    def evening(self) -> Evening:
        if stored := self._evenings.find(self.id):
            return Evening.from_json(stored)
        raise Illegal("evening.gone")

    def _save(self, evening: Evening) -> None:
        self._evenings.save(evening.to_json())

    # How it stands

    def outcomes(self) -> list[Outcome]:
        """Those of the matches that have ended, and have not been deleted."""
        return self._outcomes(self.evening)

    def _outcomes(self, evening: Evening) -> list[Outcome]:
        found = []
        for match_id, weight in evening.played:
            if row := self._evenings.match(match_id):
                result = self.store.history.get(row.number)
                seats = {name: s for name, s in people_in(row).items() if s in result.places}
                about = row.number, row.game, result.variant
                found.append(Outcome(*about, result.places, seats, bool(result.winners), weight))
        return found

    def standings(self) -> Standings:
        return standings(self.outcomes(), self.evening.people)

    def looks(self) -> dict[str, int]:
        """Of everybody who has been there. Those who still are have the first pick."""
        return self.store.players.looks(self.standings().points)

    @property
    def match_in_play(self) -> int | None:
        row = self._evenings.match(self.evening.current)
        return row.number if row and not row.over else None

    @property
    def tied(self) -> tuple[str, ...]:
        """Those who must play for the crown. If one of them has gone, they all share it."""
        return self._tied(self.evening)

    def _tied(self, evening: Evening) -> tuple[str, ...]:
        leaders = standings(self._outcomes(evening), evening.people).leaders
        due = leaders[1:] and not (evening.programme or evening.over)
        return leaders if due and {*leaders} <= {*evening.people} else ()

    @property
    def only_the_crown_is_left(self) -> bool:
        after = self._after_current(self.evening)
        return bool(after.played) and not (after.current or after.programme or self._tied(after))

    @property
    def somebody_came(self) -> bool:
        """Whether a match not yet taken in ended with a newcomer's name still to be asked."""
        row = self._evenings.match(self.evening.current)
        return bool(row and row.over and GUEST_EXPECTED in Notes(Match(self.store, row.number)))

    def next_up(
        self, name_team: NameTeam, have_phones: Collection[str] = (), shuffles: int = 0
    ) -> LineUp | None:
        """The next match or tie-break. None if there is none, or too few are there.

        In the deciding match, the leaders are on different teams.
        """
        evening, outcomes = self.evening, self.outcomes()
        people = evening.people if evening.programme else self.tied
        if len(people) < FEWEST_PEOPLE:
            return None
        company = Company(len(people), evening.on_phones, len({*people} - {*have_phones}))
        fixture = (
            fixture_for(evening.programme[0], company) if evening.programme else tie_break(company)
        )
        first, looks = len(evening.played) % len(people), self.looks()
        seated = {name: looks[name] for name in (*people[first:], *people[:first])}
        earlier = [one.members_of(seat) for one in outcomes for seat in one.places]
        places = standings(outcomes, people).places if evening.next_weight == DOUBLE else None
        seed = f"{self.id}{len(outcomes)}"
        return beginning.line_up(fixture, seated, name_team, earlier, seed, places, shuffles)

    # Going on

    def play(self, ready: LineUp, language: str) -> int:
        """Begins the next match, unless it has begun, and gives its number."""
        with self.store.database.transaction():
            if (number := self.match_in_play) is not None:
                return number
            evening, match = self.evening, beginning.begin(self.store, ready, language)
            remember_table(self.store, ready.fixture.game, evening.people)
            self._save(replace(evening, current=match.id, date=time.time()))
        return match.number

    def catch_up(self) -> None:
        """Takes in a match that has ended, and ends the evening if nothing is left to play."""
        with self.store.database.transaction():
            before = self.evening
            if before.over:
                return
            if (
                after := self._after_current(before)
            ) != before or self._evenings.open_id != self.id:
                self._save(after)
            if not (after.current or after.programme or self.tied):
                self.share_the_crown()

    def _after_current(self, evening: Evening) -> Evening:
        """A match that is gone was left unplayed, and is to come. One with no round is skipped."""
        row = self._evenings.match(evening.current)
        if row is None:
            return replace(evening, current="")
        if not row.over:
            return evening
        match = Match(self.store, row.number)
        counts = [Played(row.id, evening.next_weight)] * bool(match.state.table.completed)
        return replace(
            evening,
            date=row.date,
            people=_people_after(match, evening.people),
            programme=evening.programme[1:],
            played=(*evening.played, *counts),
            current="",
        )

    def seat(self, looks: Mapping[str, int]) -> None:
        """Says who is there now."""
        with self.store.database.transaction():
            self.store.players.choose_looks(looks)
            self._save(replace(self.evening, people=(*looks,)))

    def replan(self, programme: Sequence[Item], *, on_phones: bool) -> None:
        self._save(replace(self.evening, programme=(*programme,), on_phones=on_phones))

    def skip(self) -> None:
        evening = self.evening
        self._save(replace(evening, programme=evening.programme[1:]))

    def end_early(self) -> None:
        """Drops the rest of the programme. A tie is still to be settled."""
        self._save(replace(self.evening, programme=()))

    def share_the_crown(self) -> None:
        """Ends it as it stands. One in which nothing was played is not kept."""
        if self.outcomes():
            self._save(replace(self.evening, programme=(), over=True))
        else:
            self._evenings.delete(self.id)

    def close(self) -> None:
        """Its crown has been seen, so the home screen offers it no more."""
        self._evenings.close(self.id)


def _people_after(match: Match, people: Sequence[str]) -> tuple[str, ...]:
    """Less those who left the match, and with those who joined it or waited to."""
    state, members = match.state, match.options.people_in
    gone = members(state.table.away)
    here = (*people, *state.people)
    waiting = members(WaitingList(match).names)
    return tuple(dict.fromkeys((*(name for name in here if name not in gone), *waiting)))


def evening_of(store: Store, number: int) -> str:
    """The id of the open evening if that match is one of its own, or else nothing."""
    evenings = Evenings(store.database)
    if not (stored := evenings.find(evenings.open_id)):
        return ""
    evening = Evening.from_json(stored)
    rows = map(evenings.match, (evening.current, *(played.match for played in evening.played)))
    return evening.id if any(row and row.number == number for row in rows) else ""
