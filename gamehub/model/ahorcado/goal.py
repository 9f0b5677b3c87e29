"""Playing on one side: how many words to aim for, and the best result to beat."""

from gamehub.model.ahorcado.options import AhorcadoOptions
from gamehub.model.people.names import name_key
from gamehub.model.storage.tables.history import History, Summary

_SHARE_TO_SOLVE = 0.8


def goal_of(options: AhorcadoOptions) -> int | None:
    """How many words to solve. None against anybody, or with no finish line."""
    return round(options.rounds * _SHARE_TO_SOLVE) if options.alone and options.rounds else None


def best_besides(history: History, number: int) -> int | None:
    """The most words solved in any other whole match of that length, variant and people.

    A lesson's words are its own, so it neither has a best nor sets one.
    """

    def is_lesson(match: Summary) -> bool:
        return AhorcadoOptions.from_json(history.options(match.number)).is_lesson

    this = history.get(number)
    if is_lesson(this):
        return None
    kind, people = (this.game, this.variant, this.rounds), _people(this)
    alike = [
        match
        for match in history.of_player(min(people))
        if (match.game, match.variant, match.completed) == kind
        and match.rounds == this.rounds
        and match.number != number
        and len(match.scores) == 1
        and _people(match) == people
    ]
    alike.sort(key=_solved, reverse=True)
    return next((_solved(match) for match in alike if not is_lesson(match)), None)


def _people(match: Summary) -> set[str]:
    return {name_key(name) for seat in match.scores for name in match.teams.get(seat, [seat])}


def _solved(match: Summary) -> int:
    return sum(match.scores.values())
