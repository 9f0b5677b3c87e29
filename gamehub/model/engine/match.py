"""A live match: it checks a move, stores it, and only then shows it."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Self, TypeVar

from gamehub.model.engine import revealed_record
from gamehub.model.engine.awards import Remark, in_order
from gamehub.model.engine.fields import Json
from gamehub.model.engine.moves import Decision, Finish, Join, Move, TakeBack, Void
from gamehub.model.engine.options import MOST_LESSON_WORDS, GameOptions
from gamehub.model.engine.record import MOST_MOVES, Record
from gamehub.model.engine.state import State
from gamehub.model.engine.teams import Team
from gamehub.model.engine.view import View
from gamehub.model.games import GAMES
from gamehub.model.people.names import new_name
from gamehub.model.refusals import Illegal
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.drafts import Draft, discard_drafts
from gamehub.model.storage.tables.records import Records
from gamehub.model.words.letters import fold
from gamehub.model.words.supply import WordSupply

_Made = tuple[Move, State]
_Supply = TypeVar("_Supply", bound=WordSupply)


def _check_names(state: State) -> None:
    """Refuses a name that is blank or looks like another, though an old record may hold one."""
    roster = state.table.roster
    for at, name in enumerate(roster):
        new_name(name, roster[:at])


class Match:
    """A saved match that is being played.

    `reveal` is how many steps of a scored round the table has seen; None once it has seen all.
    Until then the round stays out of the history, the standings, the album and shared files.
    `deals` counts the rounds opened so far, dropped ones too. It is `untouched` while no person has
    made a move in it. `revision` changes whenever any view may have. `state` holds the secrets too,
    so what is shown is built from `view`. `decisions` has each with the deal that it was made in.
    """

    def __init__(self, store: Store, number: int) -> None:
        self.store = store
        self.number = number
        self._records = Records(store.database)
        self.revision = 0
        self._load()
        if self.state.forced_move:  # A game file may stop just short of it.
            self.play()

    @classmethod
    def begin(
        cls, store: Store, game: str, players: tuple[str, ...], options: Json, language: str = "es"
    ) -> Self:
        """Saves a new match. `language` is that of the words where the options name none."""
        options = GAMES[game].opening_options(options, len(players), store, language)
        start = Record(game, players, options).start()
        _check_names(start)
        roster, known = start.table.roster, start.options.as_given(options)
        with store.database.transaction():
            record = Record(game, roster, known, id=os.urandom(16).hex())
            number, _ = Records(store.database).add(record)
            store.players.unhide(start.people)
        return cls(store, number)

    def rematch(
        self,
        language: str = "es",
        only: Sequence[str] = (),
        guests: Sequence[str] = (),
        teams: Mapping[str, Team] | None = None,
    ) -> Self:
        """Begins again with those seated and `guests`, the next leading. `only` narrows words.

        `teams` says what each team has become, by the name that it had.
        """
        table = self.state.table
        players = (*table.after(table.roster[0]), *guests)
        options = self.options.for_rematch(players)
        if teams:
            players = tuple(teams[seat].name if seat in teams else seat for seat in players)
            options["teams"] = {name: [*members] for name, members in teams.values()}
        if only:
            options["words"] = options.get("words", {}) | {"only": [*only[:MOST_LESSON_WORDS]]}
        return self.begin(self.store, self.game, players, options, language)

    def _load(self) -> None:
        record = self.record()
        self.state = record.start()
        self._dealt: list[str] = []
        self.decisions: list[tuple[Decision, int]] = []
        self._words_by_round: dict[int, Iterable[str]] = {}
        self.deals = self._completed_at_deal = 0
        self.untouched = True
        self.revision += 1
        for move, state in record.steps():
            self.state = state
            self._note(move)
        self._moves = len(record.moves)
        self._fingerprint = self._records.fingerprint(self.number)
        self.game = record.game
        self.reveal = self._records.reveal(self.number)
        self.id = record.id or ""

    def _note(self, move: Move) -> None:
        self.revision += 1
        by_the_app = move.opens_round and move.author in (None, *self.state.computers)
        self.untouched &= by_the_app or isinstance(move, Void | Finish)
        self._dealt += move.words_dealt
        if isinstance(move, Decision):
            self.decisions.append((move, self.deals))
        if move.opens_round:
            self.deals += 1
            self._completed_at_deal = self.state.table.completed
            self._words_by_round[self._completed_at_deal] = move.words_dealt

    @property
    def round_dropped(self) -> bool:
        """Whether the latest round to be opened was voided, or lost to somebody's leaving."""
        unscored = self.state.table.completed == self._completed_at_deal
        return self.deals > 0 and unscored and not self.state.round_open

    @property
    def options(self) -> GameOptions:
        return self.state.options

    @property
    def staying_for_the_reveal(self) -> frozenset[str]:
        """Those who left with the last vote, but keep their seat until its reveal ends."""
        return frozenset() if self.reveal is None else self.state.just_left

    def view(self, reader: str | None = None) -> View:
        """What the table or that player may know. In a reveal it already has the new scores."""
        return self.state.view(reader)

    def draft(self, player: str, kind: str) -> Draft:
        return Draft(self.store.database, self.number, player, kind)

    def word_supply(self, kind: type[_Supply], language: str) -> _Supply:
        """The source of this match's words, in `language` if the match names none."""
        return kind(self.store, self.options.words, language, frozenset(map(fold, self._dealt)))

    @property
    def words_played(self) -> list[str]:
        """The words that the app dealt in the rounds that counted."""
        rounds = range(self.state.table.completed)
        return [word for at in rounds for word in self._words_by_round[at]]

    def allows(self, move: Move) -> bool:
        try:
            self._after((move,))
        except Illegal:
            return False
        return True

    def play(self, *moves: Move) -> None:
        """Saves the moves and any that the rules then force: all of them, or on a Refusal none."""
        with self.store.database.transaction():
            self._check_unchanged()
            state, reveal, made = self._after(moves)
            written = [move.to_json() for move, _ in made]
            fingerprint = self._records.append(self.number, self._moves + 1, written)
            for move, _ in made:
                if isinstance(move, Join) and state.table.find(move.name) in state.people:
                    self._records.seat(self.number, move.name)
                    self.store.players.unhide([move.name])
                for author in move.drafts_ended:
                    discard_drafts(self.store.database, self.number, author)
            if not (state.round_open and self.state.round_open and state.table is self.state.table):
                self._save_reveal(reveal, state)  # Within a round, the summary stands.
        for move, after in made:
            self.state = after
            self._note(move)
        self._moves, self.reveal, self._fingerprint = self._moves + len(made), reveal, fingerprint

    def _after(self, moves: tuple[Move, ...]) -> tuple[State, int | None, list[_Made]]:
        """The state and the reveal that they lead to, and the moves to record."""
        state, reveal = self.state, self.reveal
        made: list[_Made] = []
        for move in moves:
            if isinstance(move, TakeBack) and state.awaits_reveal and reveal != 0:
                raise Illegal("refusal.reveal_begun")
            if isinstance(move, Finish) and state.over and reveal is not None:
                reveal = None  # The last round is scored, so there is only the reveal to end.
                continue
            # Read as it will be when loaded, so that nothing is saved that would not replay.
            mended = move.corrected is not None and state.awaits_reveal
            state = state.apply(state.read_move(move.to_json()))
            made.append((move, state))
            if isinstance(move, Join):
                _check_names(state)
            if state.awaits_reveal:
                reveal = reveal if mended else 0
            elif isinstance(move, Finish) or state.round_open:
                reveal = None
        if forced := state.forced_move:
            state = state.apply(forced)
            made.append((forced, state))
        if self._moves + len(made) >= MOST_MOVES and not state.over:
            raise Illegal("refusal.match_too_long", limit=MOST_MOVES)
        return state, reveal, made

    def reveal_up_to(self, step: int | None) -> None:
        """Saves the reveal's step; None ends it. It never reopens, nor goes back to step 0."""
        if self.reveal is None:
            return
        if step is not None and self.reveal > 0:
            step = max(step, 1)
        with self.store.database.transaction():
            self._check_unchanged()
            self._save_reveal(step, self.state)
        self.reveal = step
        self.revision += 1

    def _save_reveal(self, step: int | None, state: State) -> None:
        if step != self.reveal:
            self._records.set_reveal(self.number, step)
        if step is None:
            self._records.summarise(self.number, state, live=True)

    def _check_unchanged(self) -> None:
        """Reloads and refuses if the stored match has changed, as after a rename or a restore."""
        if self._records.fingerprint(self.number) != self._fingerprint:
            self._load()
            raise Illegal("refusal.match_changed")

    def drop(self) -> bool:
        """Deletes it, unless another program has played on in it."""
        with self.store.database.transaction():
            unchanged = self._records.fingerprint(self.number) == self._fingerprint
            if unchanged:
                self.store.history.discard(self.number)
        return unchanged

    def shareable_record(self) -> Record:
        """The match up to the last round that the table has seen end."""
        over = self.state.over and self.reveal is None
        if over and self.options.is_lesson:
            return self.record()
        return revealed_record.revealed_part(self.record(), self._revealed_count, over=over)

    def rounds_seen(self) -> Iterator[View]:
        """The table's view at the end of each round that it has seen end."""
        return revealed_record.rounds_seen(self.record(), self._revealed_count)

    def awards(self) -> list[Remark]:
        """The awards in the order to give them: winners and the computer after the others."""
        record, counts = self.record(drawings=False), self.options.is_lesson
        rounds = [*revealed_record.rounds_seen(record, self._revealed_count)]
        discarded = [*revealed_record.rounds_discarded(record)] if counts else []
        candidates = GAMES[self.game].awards(rounds, discarded)
        return in_order(candidates, (*self.state.winners, *self.state.computers))

    @property
    def _revealed_count(self) -> int:
        return self.state.table.completed - (self.reveal is not None)

    def record(self, *, drawings: bool = True) -> Record:
        record = self._records.load(self.number, drawings=drawings)
        if record is None:
            raise Illegal("refusal.match_gone")
        return record
