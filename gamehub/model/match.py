"""A live match: it checks a move, stores it, and only then shows it."""

import os
from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from gamehub.model.fields import Json
from gamehub.model.moves import Finish, Move, PlayerMove, TakeBack
from gamehub.model.options import GameOptions
from gamehub.model.record import MOST_MOVES, Record
from gamehub.model.refusals import Illegal
from gamehub.model.storage.drafts import Draft, discard_drafts
from gamehub.model.storage.records import Records
from gamehub.model.storage.store import Store
from gamehub.model.view import View
from gamehub.model.words.dealer import Dealer


class Match:
    """`reveal` is how many steps of a scored round the table has seen; None once it has seen all.

    Until then the round stays out of the history, the standings, the album and shared files.
    """

    def __init__(self, store: Store, number: int) -> None:
        self.store = store
        self.number = number
        self._records = Records(store.database)
        record = self._record()
        self._state = record.replay()
        self._moves = len(record.moves)
        self.game = record.game
        self.reveal = self._records.reveal(number)

    @classmethod
    def begin(cls, store: Store, game: str, players: tuple[str, ...], options: Json) -> Self:
        roster = Record(game, players, options).start().table.roster
        record = Record(game, roster, options, id=os.urandom(16).hex())
        number, _ = Records(store.database).add(record)
        return cls(store, number)

    @property
    def options(self) -> GameOptions:
        return self._state.options

    @property
    def seats(self) -> range:
        return self._state.seats

    def view(self, reader: str | None = None) -> View:
        return self._state.view(reader)

    def draft(self, player: str, kind: str) -> Draft:
        return Draft(self.store.database, self.number, player, kind)

    def dealer(self, language: str) -> Dealer:
        """`language` is that of the words where the match names none."""
        return Dealer(self.store, self.options.words, language, self._state.words_dealt)

    def play(self, *moves: Move) -> None:
        """All of them, with whatever the rules then force, or on a Refusal none."""
        state, reveal, made = self._state, self.reveal, list(moves)
        for move in moves:
            if isinstance(move, TakeBack) and state.awaits_reveal and reveal != 0:
                raise Illegal("refusal.reveal_begun")
            state = state.apply(move)
            if state.awaits_reveal:
                reveal = 0
            elif isinstance(move, Finish) or state.round_open:
                reveal = None
        if forced := state.forced_move:
            state = state.apply(forced)
            made.append(forced)
        if self._moves + len(made) >= MOST_MOVES and not state.over:
            raise Illegal("refusal.match_too_long", limit=MOST_MOVES)
        with self.store.database.transaction():
            self._records.append(self.number, self._moves + 1, [move.to_json() for move in made])
            for move in made:
                author = move.by if isinstance(move, PlayerMove) else None
                discard_drafts(self.store.database, self.number, author)
            if reveal != self.reveal:
                self._records.set_reveal(self.number, reveal)
            if reveal is None:
                self._records.summarise(self.number, state, live=True)
        self._state, self._moves, self.reveal = state, self._moves + len(made), reveal

    def reveal_up_to(self, step: int | None) -> None:
        with self.store.database.transaction():
            self._records.set_reveal(self.number, step)
            if step is None:
                self._records.summarise(self.number, self._state, live=True)
        self.reveal = step

    def shareable_record(self) -> Record:
        """The match up to the last round that the table has seen end."""
        record, seen = self._record(), self._rounds_seen
        keep = 0
        for position, (_, state) in enumerate(record.steps(), 1):
            if not state.round_open and state.table.completed <= seen:
                keep = position
        # A match finished in mid-round is still a finished match without that round.
        ending = [Finish().to_json()] if self._state.over and self._state.round_open else []
        return replace(record, moves=[*record.moves[:keep], *ending])

    def rounds_seen(self) -> Iterator[View]:
        """The table's view at the end of each round that it has seen end."""
        ended = None
        for _, state in self._record().steps():
            completed = state.table.completed
            if ended and completed > ended.round:
                yield ended
            if not state.round_open and 0 < completed <= self._rounds_seen:
                # A round ends a second time where its last vote was taken back.
                ended = state.view()
            elif completed > self._rounds_seen:
                return
        if ended:
            yield ended

    @property
    def _rounds_seen(self) -> int:
        return self._state.table.completed - (self.reveal is not None)

    def _record(self) -> Record:
        record = self._records.load(self.number)
        if record is None:
            raise Illegal("refusal.match_gone")
        return record
