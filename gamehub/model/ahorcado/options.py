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
from gamehub.model.people.names import seat_key
from gamehub.model.refusals import Malformed

COMPUTER_LEVELS = (1, 2, 3)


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
    """Ahorcado's options. `figure` is only for show; with none, the app's setting decides."""

    variant: Variant = Variant.CLASSIC
    moderator: Moderator = Moderator.PLAYER
    hint_rule: HintRule = HintRule.AT_ONCE
    figure: Figure | None = None
    whole_list: bool = False
    computers: tuple[Computer, ...] = ()

    @classmethod
    def from_json(cls, source: Json) -> Self:
        check_spelling(source, "variant", "moderator", "rounds")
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
            rounds=chosen_rounds(source, MOST_LESSON_WORDS if lesson else MOST_ROUNDS),
            words=words,
        )
        if lesson and not options.app_moderates:
            raise Malformed("refusal.whole_list_with_app")
        if options.rounds is not None and not (options.rules.has_rounds or lesson):
            raise Malformed("refusal.rounds_group_only")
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
    def rules(self) -> Classic:
        return VARIANTS[self.variant]

    @property
    def app_moderates(self) -> bool:
        return self.moderator == Moderator.APP

    @property
    def seats(self) -> range:
        return self.rules.seats_with_app if self.app_moderates else self.rules.seats

    @property
    def alone(self) -> bool:
        return self.seats[-1] == 1


def _computers(levels: Json) -> tuple[Computer, ...]:
    return tuple(
        Computer(name, one_of(levels, name, COMPUTER_LEVELS, required(levels, name, int)))
        for name in levels
    )
