"""What Ahorcado brings to an evening: its matches, the word that settles a tie, its best words."""

from collections.abc import Sequence
from dataclasses import replace

from gamehub.model.ahorcado.options import AhorcadoOptions, Moderator, Variant
from gamehub.model.ahorcado.together.state import Together
from gamehub.model.ahorcado.view import AhorcadoView
from gamehub.model.engine.offers import Company, Offer, SolvedWord
from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.model.engine.state import State
from gamehub.model.engine.view import View

_FOR_TWO_SIDES = (Variant.CLASSIC, Variant.BETTING, Variant.NO_VOWELS)
_ANY_LENGTH, _EVEN_LENGTH = range(1, 13), range(2, 13, 2)
_TEAMS_IN_A_CROWD = 4
_SECONDS_A_WORD = 60


def offers(company: Company) -> list[Offer]:
    if company.people == 1:
        return [_alone(variant) for variant in _FOR_TWO_SIDES]
    if company.on_phones:
        at_once = [_at_once(variant, company) for variant in _FOR_TWO_SIDES]
        return at_once + [_group(company)] * (company.people <= MOST_SEATED)
    duels = [_two_sides(variant, company) for variant in _FOR_TWO_SIDES]
    return [*duels, _group(company)] if company.people == 2 else [_group(company), *duels]


def tie_break(company: Company) -> Offer:
    return _at_once(Variant.CLASSIC, company) if company.on_phones else _group(company)


def _alone(variant: Variant) -> Offer:
    options = AhorcadoOptions(variant, Moderator.APP)
    return Offer(variant.value, options, f"evening.{variant}", _ANY_LENGTH)


def _two_sides(variant: Variant, company: Company) -> Offer:
    sides = 2 * (company.people > 2)
    return Offer(variant.value, AhorcadoOptions(variant), f"evening.{variant}", _EVEN_LENGTH, sides)


def _group(company: Company) -> Offer:
    options = AhorcadoOptions(Variant.GROUP, Moderator.APP)
    sides = _TEAMS_IN_A_CROWD * (company.people > MOST_SEATED)
    return Offer(Variant.GROUP.value, options, "evening.group", _ANY_LENGTH, sides)


def _at_once(variant: Variant, company: Company) -> Offer:
    options = AhorcadoOptions(variant, Moderator.APP, together=True, seconds=_SECONDS_A_WORD)
    if company.without_a_phone > 1:  # They take turns at the laptop, so speed cannot count.
        options = replace(options, seconds=None, bonus=False)
    note = "evening.at_once" if variant is Variant.CLASSIC else f"evening.{variant}"
    return Offer(variant.value, options, note, _ANY_LENGTH)


def solved_words(state: State, views: Sequence[View]) -> list[SolvedWord]:
    """Where all guess at once, a word is credited to the first who solved it."""
    if isinstance(state, Together):
        return [SolvedWord(w.blank.secret, w.solvers[0]) for w in state.played if w.solvers]
    rounds = (view.latest for view in views if isinstance(view, AhorcadoView))
    return [SolvedWord(now.board, now.solver) for now in rounds if now and now.solver]
