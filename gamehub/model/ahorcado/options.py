from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from gamehub.model.ahorcado.variants import VARIANTS, Classic
from gamehub.model.fields import Json, check_spelling, member, optional
from gamehub.model.options import GameOptions, WordChoice, chosen_rounds
from gamehub.model.refusals import Malformed


class Variant(StrEnum):
    CLASSIC = "classic"
    NO_VOWELS = "no-vowels"
    BETTING = "betting"
    GROUP = "group"


class Moderator(StrEnum):
    PLAYER = "player"
    APP = "app"


@dataclass(frozen=True)
class AhorcadoOptions(GameOptions):
    variant: Variant = Variant.CLASSIC
    moderator: Moderator = Moderator.PLAYER

    @classmethod
    def from_json(cls, source: Json) -> Self:
        check_spelling(source, "variant", "moderator", "rounds")
        options = cls(
            member(source, "variant", Variant.CLASSIC),
            member(source, "moderator", Moderator.PLAYER),
            rounds=chosen_rounds(source),
            words=WordChoice.from_json(optional(source, "words", dict)),
        )
        if options.rounds is not None and not options.rules.has_rounds:
            raise Malformed("refusal.rounds_group_only")
        return options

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
