"""A live match: it checks a move, stores it, and only then shows it."""

import os
from collections.abc import Iterator
from typing import Self

from gamehub.model import seen
from gamehub.model.fields import Json
from gamehub.model.letters import fold
from gamehub.model.moves import Finish, Join, Move, PlayerMove, TakeBack
from gamehub.model.options import GameOptions
from gamehub.model.record import MOST_MOVES, Record
from gamehub.model.refusals import Illegal
from gamehub.model.state import State
from gamehub.model.storage.drafts import Draft, discard_drafts
from gamehub.model.storage.records import Records
from gamehub.model.storage.store import Store
from gamehub.model.view import View
from gamehub.model.words.dealer import WordSupply

_Made = tuple[Move, State]


class Match:
    """`reveal` is how many steps of a scored round the table has seen; None once it has seen all.

    Until then the round stays out of the history, the standings, the album and shared files.
    `deals` counts the rounds opened so far, dropped ones too.
    """

    def __init__(self, store: Store, number: int) -> None:
        self.store = store
        self.number = number
        self._records = Records(store.database)
        self._load()
        if self._state.forced_move:  # A game file may stop just short of it.
            self.play()

    @classmethod
    def begin(cls, store: Store, game: str, players: tuple[str, ...], options: Json) -> Self:
        start = Record(game, players, options).start()
        roster, known = start.table.roster, start.options.as_given(options)
        with store.database.transaction():
            record = Record(game, roster, known, id=os.urandom(16).hex())
            number, _ = Records(store.database).add(record)
            store.players.welcome(roster)
        return cls(store, number)

    def _load(self) -> None:
        record = self._record()
        self._state = record.start()
        self._dealt: list[str] = []
        self.deals = self._completed_at_deal = 0
        for move, state in record.steps():
            self._state = state
            self._note(move)
        self._moves = len(record.moves)
        self._fingerprint = self._records.fingerprint(self.number)
        self.game = record.game
        self.reveal = self._records.reveal(self.number)
        self.id = record.id or ""

    def _note(self, move: Move) -> None:
        self._dealt += move.words_dealt
        if move.opens_round:
            self.deals += 1
            self._completed_at_deal = self._state.table.completed

    @property
    def round_dropped(self) -> bool:
        """Whether the latest round to be opened was voided, or lost to somebody's leaving."""
        unscored = self._state.table.completed == self._completed_at_deal
        return self.deals > 0 and unscored and not self._state.round_open

    @property
    def options(self) -> GameOptions:
        return self._state.options

    @property
    def seats(self) -> range:
        return self._state.seats

    def view(self, reader: str | None = None) -> View:
        """During a reveal it already has the round's points, and the winners after the last."""
        return self._state.view(reader)

    def draft(self, player: str, kind: str) -> Draft:
        return Draft(self.store.database, self.number, player, kind)

    def word_supply(self, language: str) -> WordSupply:
        """`language` is that of the words where the match names none."""
        choice = self.options.words
        dealt = frozenset(map(fold, self._dealt if choice.fill else ()))
        return WordSupply(self.store, choice, language, dealt)

    dealer = word_supply  # Its name in 1.0.

    def allows(self, move: Move) -> bool:
        try:
            self._after((move,))
        except Illegal:
            return False
        return True

    def play(self, *moves: Move) -> None:
        """All of them, with whatever the rules then force, or on a Refusal none."""
        with self.store.database.transaction():
            self._check_unchanged()
            state, reveal, made = self._after(moves)
            written = [move.to_json() for move, _ in made]
            fingerprint = self._records.append(self.number, self._moves + 1, written)
            for move, _ in made:
                if isinstance(move, Join):
                    self._records.seat(self.number, self.game, move.name)
                    self.store.players.welcome([move.name])
                else:
                    author = move.by if isinstance(move, PlayerMove) else None
                    discard_drafts(self.store.database, self.number, author)
            self._save_reveal(reveal, state)
        for move, after in made:
            self._state = after
            self._note(move)
        self._moves, self.reveal, self._fingerprint = self._moves + len(made), reveal, fingerprint

    def _after(self, moves: tuple[Move, ...]) -> tuple[State, int | None, list[_Made]]:
        """The state and the reveal that they lead to, and the moves to record."""
        state, reveal = self._state, self.reveal
        made: list[_Made] = []
        for move in moves:
            if isinstance(move, TakeBack) and state.awaits_reveal and reveal != 0:
                raise Illegal("refusal.reveal_begun")
            if isinstance(move, Finish) and state.over and reveal is not None:
                reveal = None  # The last round is scored, so there is only the reveal to end.
                continue
            # Read as it will be when loaded, so that nothing is saved that would not replay.
            state = state.apply(state.read_move(move.to_json()))
            made.append((move, state))
            if state.awaits_reveal:
                reveal = 0
            elif isinstance(move, Finish) or state.round_open:
                reveal = None
        if forced := state.forced_move:
            state = state.apply(forced)
            made.append((forced, state))
        if self._moves + len(made) >= MOST_MOVES and not state.over:
            raise Illegal("refusal.match_too_long", limit=MOST_MOVES)
        return state, reveal, made

    def reveal_up_to(self, step: int | None) -> None:
        """What was seen stays seen: there is no way back to step 0, nor into a finished reveal."""
        if self.reveal is None:
            return
        if step is not None and self.reveal > 0:
            step = max(step, 1)
        with self.store.database.transaction():
            self._check_unchanged()
            self._save_reveal(step, self._state)
        self.reveal = step

    def _save_reveal(self, step: int | None, state: State) -> None:
        if step != self.reveal:
            self._records.set_reveal(self.number, step)
        if step is None:
            self._records.summarise(self.number, state, live=True)

    def _check_unchanged(self) -> None:
        """After a rename or a restore, a move from the old state would spoil the record."""
        if self._records.fingerprint(self.number) != self._fingerprint:
            self._load()
            raise Illegal("refusal.match_changed")

    def shareable_record(self) -> Record:
        """The match up to the last round that the table has seen end."""
        over = self._state.over and self.reveal is None
        return seen.record_seen(self._record(), self._rounds_seen, over=over)

    def rounds_seen(self, *, drawings: bool = True) -> Iterator[View]:
        """The table's view at the end of each round that it has seen end."""
        return seen.rounds_seen(self._record(drawings=drawings), self._rounds_seen)

    @property
    def _rounds_seen(self) -> int:
        return self._state.table.completed - (self.reveal is not None)

    def _record(self, *, drawings: bool = True) -> Record:
        record = self._records.load(self.number, drawings=drawings)
        if record is None:
            raise Illegal("refusal.match_gone")
        return record
