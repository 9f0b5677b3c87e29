"""What Ahorcado brings to an evening: its matches, the word that settles a tie, its best words."""

from collections.abc import Sequence
from dataclasses import replace

from gamehub.model.ahorcado.options import AhorcadoOptions, HintRule, Moderator, Variant
from gamehub.model.ahorcado.together.state import Together
from gamehub.model.ahorcado.view import AhorcadoView
from gamehub.model.engine.offers import Company, Offer, SolvedWord
from gamehub.model.engine.options import WordChoice
from gamehub.model.engine.seat_limits import MOST_SEATED
from gamehub.model.engine.state import State
from gamehub.model.engine.view import View

_FOR_TWO_SIDES = (Variant.CLASSIC, Variant.BETTING, Variant.NO_VOWELS)
_ANY_LENGTH, _EVEN_LENGTH = range(1, 13), range(2, 13, 2)
_MOST_WITHOUT_TEAMS = 4
_SECONDS_A_WORD = 60
_SINGLE_WORDS = WordChoice(categories=("animals", "music", "nature", "school", "sports"))


def offers(company: Company) -> list[Offer]:
    if company.people == 1:
        return [_alone(variant) for variant in _FOR_TWO_SIDES]
    if company.on_phones:
        at_once = [_at_once(variant, company) for variant in _FOR_TWO_SIDES]
        return at_once + [_group(company)] * (company.people <= MOST_SEATED)
    duels = [_two_sides(variant, company) for variant in _FOR_TWO_SIDES]
    return [*duels, _group(company)] if company.people == 2 else [_group(company), *duels]


def tie_break(company: Company) -> Offer:
    """Each has the same word on a board of their own, and the fewest misses win."""
    at_once = company.on_phones and company.without_a_phone <= 1
    options = AhorcadoOptions(
        moderator=Moderator.APP,
        hint_rule=HintRule.AFTER_MISSES,
        together=True,
        bonus=False,
        words=_SINGLE_WORDS,
        seconds=_SECONDS_A_WORD if at_once else None,
    )
    return Offer(Variant.CLASSIC.value, options, "evening.tie_note", "rules.together", _ANY_LENGTH)


def _offer(variant: Variant, options: AhorcadoOptions, note: str, rounds: range) -> Offer:
    is_classic = variant is Variant.CLASSIC
    title = "evening.title_classic" if is_classic else ""
    page = "together" if options.together else "ahorcado" if is_classic else "variants"
    return Offer(variant.value, options, note, f"rules.{page}", rounds, title=title)


def _alone(variant: Variant) -> Offer:
    options = AhorcadoOptions(variant, Moderator.APP)
    return _offer(variant, options, f"evening.{variant}", _ANY_LENGTH)


def _two_sides(variant: Variant, company: Company) -> Offer:
    offer = _offer(variant, AhorcadoOptions(variant), f"evening.{variant}", _EVEN_LENGTH)
    return offer._replace(sides=2 * (company.people > 2))


def _group(company: Company) -> Offer:
    """Whoever opens a round has the best chance, so every seat opens as many as any other."""
    people, few = company.people, company.people <= _MOST_WITHOUT_TEAMS
    teams = 4 if people % 4 == 0 or people > MOST_SEATED else 3
    sides = 0 if few or company.on_phones else teams
    seats = sides or people
    options = AhorcadoOptions(Variant.GROUP, Moderator.APP, HintRule.AFTER_MISSES)
    offer = _offer(Variant.GROUP, options, "evening.group", range(seats, _ANY_LENGTH.stop, seats))
    return offer._replace(sides=sides, proposed=few or bool(sides))


def _at_once(variant: Variant, company: Company) -> Offer:
    options = AhorcadoOptions(variant, Moderator.APP, together=True, seconds=_SECONDS_A_WORD)
    if company.without_a_phone > 1:  # They take turns at the laptop, so speed cannot count.
        options = replace(options, seconds=None, bonus=False)
    note = "evening.at_once" if variant is Variant.CLASSIC else f"evening.{variant}"
    return _offer(variant, options, note, _ANY_LENGTH)


def solved_words(state: State, views: Sequence[View]) -> list[SolvedWord]:
    """Where all guess at once, a word is credited to the first who solved it."""
    if isinstance(state, Together):
        return [SolvedWord(w.blank.secret, w.solvers[0]) for w in state.played if w.solvers]
    rounds = (view.latest for view in views if isinstance(view, AhorcadoView))
    return [SolvedWord(now.board, now.solver) for now in rounds if now and now.solver]
