"""The record in which a game describes its rules to the rest of the model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from gamehub.model.engine.awards import Candidates
from gamehub.model.engine.fields import Json
from gamehub.model.engine.offers import Company, Offer, SolvedWord
from gamehub.model.engine.state import State
from gamehub.model.engine.teams import read_teams
from gamehub.model.engine.view import View
from gamehub.model.words.supply import WordStore


@dataclass(frozen=True)
class Game:
    """A game's rules, awards and words. Only `state` is required.

    `awards` finds what can be praised, in the views at the end of each round and of any discarded
    round that counts. `opening_options` completes a new match's options, given the number of
    players and the words' language. `builtin_words` lists the game's own words in a language.
    `name_fields` are the fields of its moves, besides `by` and `name`, that hold players' names.
    `other_states` take the place of `state`, each where the option of its name is true.

    For an evening, `offers` are its matches that seat a company, `tie_break` is one that a single
    round decides, and `solved_words` finds them in a match's last state and its rounds' views.
    """

    state: type[State]
    awards: Callable[[Sequence[View], Sequence[View]], Candidates] = lambda *_: Candidates()
    opening_options: Callable[[Json, int, WordStore, str], Json] = lambda options, *_: options
    builtin_words: Callable[[str], list[Json]] = lambda language: []
    name_fields: frozenset[str] = frozenset()
    other_states: Mapping[str, type[State]] = field(default_factory=dict)
    offers: Callable[[Company], Sequence[Offer]] = lambda company: ()
    tie_break: Callable[[Company], Offer] | None = None
    solved_words: Callable[[State, Sequence[View]], Sequence[SolvedWord]] = lambda *_: ()

    def start(self, players: tuple[str, ...], options: Json) -> State:
        chosen = (state for name, state in self.other_states.items() if options.get(name) is True)
        start = next(chosen, self.state).start(players, options)
        teams = read_teams(options, start.table, start.computers)
        return replace(start, options=replace(start.options, teams=teams))
