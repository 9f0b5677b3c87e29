"""Before a match: what its set-up remembers and checks, and beginning it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from gamehub.model.engine.fields import Json
from gamehub.model.engine.match import Match
from gamehub.model.engine.options import GameOptions, WordChoice
from gamehub.model.engine.table import Table
from gamehub.model.games import GAMES
from gamehub.model.storage.errors import StoreError
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.circle_settings import LAST_OPTIONS, LAST_TABLE
from gamehub.model.words.supply import WordSupply
from gamehub.session.last_table import in_order_of, remember_table


def check_table(players: tuple[str, ...], sizes: range) -> None:
    """Raises the Refusal that a match would, for too many or too few."""
    Table.seating(players, sizes)


@dataclass(frozen=True)
class Preparation:
    """One set-up of a game. `memory` names the settings that hold its last table and options.

    `own_defaults` are the options in which the set-up starts from other than the printed rules.
    """

    store: Store
    game: str
    memory: str
    own_defaults: Json = field(default_factory=dict)

    def last_options(self) -> Json | None:
        """The options chosen last time, or None the first time."""
        never: Json = {"never": True}
        source = self.store.settings.get(f"{LAST_OPTIONS}{self.memory}", never)
        return None if source is never else self.own_defaults | source

    def last_table(self, least: int) -> list[str]:
        """Whoever played any game last, late guests included, if they are at `least` so many."""
        shared = (match.game for match in self.store.history.newest(5) if len(match.scores) > 1)
        games = dict.fromkeys((next(shared, self.game), self.game, *GAMES))
        # The computer comes back only to the game that it played.
        tables = [self.last_players(game, computers=game == self.game) for game in games]
        return next((table for table in tables if len(table) >= least), max(tables, key=len))

    def last_players(self, memory: str, *, computers: bool) -> list[str]:
        settings = self.store.settings
        options: Json = settings.get(f"{LAST_OPTIONS}{memory}", {})
        left_out = () if computers else options.get("computers", ())
        return [n for n in settings.get(f"{LAST_TABLE}{memory}", list[str]()) if n not in left_out]

    def without_deleted_lists(self, words: WordChoice) -> WordChoice:
        there = {word_list.id for word_list in self.store.lists.all()}
        return replace(words, lists=tuple(list_id for list_id in words.lists if list_id in there))

    def own_words(self, words: WordChoice, language: str) -> int:
        """How many words the chosen lists have, with any topics chosen beside them."""
        return len(WordSupply(self.store, words, language).chosen_pool)

    def _remember(self, chosen: GameOptions) -> None:
        source = replace(chosen, teams=()).to_json() | chosen.as_given(self.own_defaults)
        self.store.settings.set(f"{LAST_OPTIONS}{self.memory}", source)

    def remember_if_possible(self, chosen: GameOptions) -> None:
        """For a set-up that waits in the lobby, so that a restart finds it as it was."""
        with suppress(StoreError):
            self._remember(chosen)

    def begin(
        self,
        players: tuple[str, ...],
        looks: Mapping[str, int],
        options: GameOptions,
        language: str,
        chosen: GameOptions | None = None,
    ) -> int:
        """Saves a new match, remembers how it was set up, and gives its number.

        `players` are its seats, and `looks` those of its people, as they sit. `chosen` is what the
        table asked for, if the `options` have been fitted to its size.
        """
        store, computers = self.store, options.to_json().get("computers", ())
        # Switching the window's language in mid-match must not switch the words'.
        words = replace(options.words, language=options.words.language or language)
        with store.database.transaction():
            store.players.choose_looks({n: look for n, look in looks.items() if n not in computers})
            remember_table(store, self.memory, in_order_of(looks, options.people_in(players)))
            self._remember(chosen or options)
            recorded = replace(options, words=words).to_json()
            return Match.begin(store, self.game, players, recorded).number
