from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from gamehub.model.ahorcado.variants import VARIANTS, Classic
from gamehub.model.engine.fields import Json, check_spelling, member, one_of, optional, required
from gamehub.model.engine.options import (
    MOST_LESSON_WORDS,
    MOST_ROUNDS,
    GameOptions,
    WordChoice,
    chosen_rounds,
)
from gamehub.model.engine.pace import HAND_OVER_SECONDS, Pace
from gamehub.model.engine.seat_limits import MOST_IN_A_ROOM, seats_from
from gamehub.model.people.names import seat_key
from gamehub.model.refusals import Malformed

COMPUTER_LEVELS = (1, 2, 3)
ROUNDS_TOGETHER = 10
SECONDS = range(10, 601)


class Variant(StrEnum):
    CLASSIC = "classic"
    NO_VOWELS = "no-vowels"
    BETTING = "betting"
    GROUP = "group"


class Moderator(StrEnum):
    PLAYER = "player"
    APP = "app"


class HintRule(StrEnum):
    AT_ONCE = "at-once"
    ON_REQUEST = "on-request"
    AFTER_MISSES = "after-misses"


class Figure(StrEnum):
    GALLOWS = "gallows"
    BALLOONS = "balloons"


class Computer(NamedTuple):
    name: str
    level: int


@dataclass(frozen=True)
class AhorcadoOptions(GameOptions):
    """Ahorcado's options. `figure` is only for show; with none, the app's setting decides.

    Where everybody guesses `together`, the first to solve may get a `bonus`, and each word may have
    a clock of so many `seconds`.
    """

    variant: Variant = Variant.CLASSIC
    moderator: Moderator = Moderator.PLAYER
    hint_rule: HintRule = HintRule.AT_ONCE
    figure: Figure | None = None
    whole_list: bool = False
    computers: tuple[Computer, ...] = ()
    together: bool = False
    bonus: bool = True
    seconds: int | None = None

    @classmethod
    def from_json(cls, source: Json) -> Self:
        check_spelling(source, "variant", "moderator", "rounds", "together")
        variant = member(source, "variant", Variant.CLASSIC)
        moderator = member(source, "moderator", Moderator.PLAYER)
        whole_list = optional(source, "whole_list", bool) or False
        words = WordChoice.from_json(optional(source, "words", dict))
        lesson = whole_list or bool(words.only)
        options = cls(
            variant,
            moderator,
            member(source, "hint_rule", HintRule.AT_ONCE),
            member(source, "figure", Figure.GALLOWS) if source.get("figure") else None,
            whole_list,
            _computers(optional(source, "computers", dict) or {}),
            optional(source, "together", bool) or False,
            optional(source, "bonus", bool) is not False,
            _seconds(source),
            rounds=chosen_rounds(source, MOST_LESSON_WORDS if lesson else MOST_ROUNDS),
            words=words,
        )
        if lesson and not options.app_moderates:
            raise Malformed("refusal.whole_list_with_app")
        if options.together and variant is Variant.GROUP:
            raise Malformed("refusal.together_not_group")
        return options

    def _plain(self, name: str) -> object:
        return dict(self.computers) if name == "computers" else super()._plain(name)

    @property
    def variant_name(self) -> str:
        return "" if self.variant is Variant.CLASSIC else self.variant.value

    def for_rematch(self, players: Collection[str]) -> Json:
        keys = set(map(seat_key, players))
        staying = tuple(rival for rival in self.computers if seat_key(rival.name) in keys)
        rounds = None if self.is_lesson else self.rounds
        return GameOptions.for_rematch(replace(self, computers=staying, rounds=rounds), players)

    def without_words_to_come(self, source: Json) -> Json:
        """Also sets `whole_list`, so that a match of chosen words is still a lesson."""
        shared = super().without_words_to_come(source)
        return shared | {"whole_list": True} if self.words.only else shared

    @property
    def is_lesson(self) -> bool:
        """Whether each word is played once, and `rounds` is how many there are."""
        return self.whole_list or bool(self.words.only)

    @property
    def has_report(self) -> bool:
        return self.together

    @property
    def has_private_results(self) -> bool:
        return self.together and self.is_lesson

    @property
    def rules(self) -> Classic:
        return VARIANTS[self.variant]

    @property
    def has_rounds(self) -> bool:
        """Whether it ends by itself even with no number of `rounds`."""
        return self.together or self.rules.has_rounds

    @property
    def app_moderates(self) -> bool:
        return self.moderator == Moderator.APP

    @property
    def seats(self) -> range:
        if self.together:
            return seats_from(2 if self.app_moderates else 3, MOST_IN_A_ROOM)
        return self.rules.seats_with_app if self.app_moderates else self.rules.seats

    def pace(self, people: int, *, on_phones: bool) -> Pace:
        choosing, go = 0 if self.app_moderates else 40, 10
        if self.together:
            turns = 1 if on_phones else people
            board = self.seconds or 90
            return Pace(choosing + turns * board + 20, (turns - 1) * board)
        sharing = people if self.rules.has_rounds or self.alone else (people + 1) // 2
        return Pace(choosing + 120, (sharing - 1) * (go + HAND_OVER_SECONDS * (not on_phones)))

    @property
    def alone(self) -> bool:
        return self.seats[-1] == 1


def _computers(levels: Json) -> tuple[Computer, ...]:
    return tuple(
        Computer(name, one_of(levels, name, COMPUTER_LEVELS, required(levels, name, int)))
        for name in levels
    )


def _seconds(source: Json) -> int | None:
    seconds = optional(source, "seconds", int)
    if seconds is not None and seconds not in SECONDS:
        raise Malformed("refusal.seconds_range", least=SECONDS[0], most=SECONDS[-1])
    return seconds
