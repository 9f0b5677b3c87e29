"""The options that all games share."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, fields, replace
from enum import Enum
from typing import Self

from gamehub.model.engine.fields import Json, one_of, optional, texts
from gamehub.model.engine.pace import Pace
from gamehub.model.engine.teams import Team
from gamehub.model.refusals import Malformed
from gamehub.model.words.letters import checked_secret

MOST_ROUNDS = 50
SHORT_MATCH = 3
MOST_LESSON_WORDS = 1_000
DIFFICULTIES = (1, 2, 3)


def chosen_rounds(source: Json, most: int = MOST_ROUNDS) -> int | None:
    rounds = optional(source, "rounds", int)
    if rounds is not None and not 1 <= rounds <= most:
        raise Malformed("refusal.rounds_range", most=most)
    return rounds


@dataclass(frozen=True)
class Options:
    def to_json(self) -> Json:
        """The options that differ from the defaults, so that equal setups are written alike."""
        changed = (f.name for f in fields(self) if getattr(self, f.name) != f.default)
        return {name: self._plain(name) for name in changed}

    def as_given(self, source: Json) -> Json:
        """The options that `source` spells out, defaults included, less any that are unknown."""
        known = {f.name for f in fields(self)}
        return {name: self._plain(name) for name in source if name in known}

    def _plain(self, name: str) -> object:
        value = getattr(self, name)
        if isinstance(value, Options):
            return value.to_json()
        if isinstance(value, Enum):
            return value.value
        return list(value) if isinstance(value, tuple) else value


@dataclass(frozen=True)
class WordChoice(Options):
    """Where the app takes words from. With no list and no category, it is all of ours.

    `translated_hints` gives our words' hints in the other language. `only` narrows the match to
    those words, each played once.
    """

    language: str = ""
    categories: tuple[str, ...] = ()
    lists: tuple[str, ...] = ()
    difficulty: int = 0
    fill: bool = False
    translated_hints: bool = False
    only: tuple[str, ...] = ()

    @classmethod
    def from_json(cls, source: Json | None) -> Self:
        source = source or {}
        names = {key: texts(source, key) for key in ("categories", "lists") if source.get(key)}
        language = optional(source, "language", str) or ""
        if not all(
            name.isascii() for name in (language, *(n for ns in names.values() for n in ns))
        ):
            raise Malformed("refusal.words_option")
        return cls(
            language,
            names.get("categories", ()),
            names.get("lists", ()),
            one_of(source, "difficulty", (0, *DIFFICULTIES), 0),
            optional(source, "fill", bool) or False,
            optional(source, "translated_hints", bool) or False,
            tuple(map(checked_secret, texts(source, "only"))) if source.get("only") else (),
        )


_ALL_WORDS = WordChoice()


@dataclass(frozen=True, kw_only=True)
class GameOptions(Options):
    """`teams` belong to a table, so `Game.start` reads them, and no game's own options do."""

    rounds: int | None = None
    words: WordChoice = _ALL_WORDS
    teams: tuple[Team, ...] = ()

    def _plain(self, name: str) -> object:
        if name == "teams":
            return {team: list(members) for team, members in self.teams}
        return super()._plain(name)

    def members_of(self, seat: str) -> tuple[str, ...]:
        """Who plays that seat: its own name alone, where it is no team."""
        return next((members for team, members in self.teams if team == seat), (seat,))

    def people_in(self, seats: Iterable[str]) -> tuple[str, ...]:
        return tuple(name for seat in seats for name in self.members_of(seat))

    @property
    def variant_name(self) -> str:
        """Which of the game's variants it is, for its title. Empty for the plain game."""
        return ""

    @property
    def is_lesson(self) -> bool:
        """Whether a teacher leads it. What happened in a voided round is then part of its story."""
        return False

    @property
    def has_report(self) -> bool:
        """Whether the state's `report` is stored with the match."""
        return False

    @property
    def has_private_results(self) -> bool:
        """Whether a player is told only their own score and the leaders'."""
        return False

    def pace(self, people: int, *, on_phones: bool) -> Pace:
        return Pace(round_seconds=60, wait_seconds=0)

    def for_rematch(self, players: Collection[str]) -> Json:
        """The options of a rematch among those players, with the whole choice of words again."""
        teams = tuple(team for team in self.teams if team.name in players)
        return replace(self, words=replace(self.words, only=()), teams=teams).to_json()

    def without_words_to_come(self, source: Json) -> Json:
        """`source`, which is these options as stored, less the list of words to be played."""
        if not self.words.only:
            return source
        return source | {"words": replace(self.words, only=()).to_json()}
