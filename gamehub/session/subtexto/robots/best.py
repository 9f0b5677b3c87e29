"""The best result so far against which a match with the robots is measured."""

from gamehub.model.engine.match import Match
from gamehub.model.subtexto.robots.options import RobotOptions


def best_of_the_others(match: Match) -> int | None:
    """The most points in another finished match of the same people, level and length."""
    state, history = match.state, match.store.history
    assert isinstance(state.options, RobotOptions)
    kind = match.game, state.options.variant_name, state.rounds, state.scores.keys()
    alike = (
        other
        for other in history.of_player(state.people[0])
        if other.number != match.number
        and (other.game, other.variant, other.completed, other.scores.keys()) == kind
        and other.over
        and RobotOptions.from_json(history.options(other.number)).level == state.options.level
    )
    return max((max(other.scores.values()) for other in alike), default=None)
