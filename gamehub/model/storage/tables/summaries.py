"""A match's result as it is stored, so that the history needs no replaying."""

from gamehub.model.engine.state import State
from gamehub.model.storage.tables.rows import as_stored


def summary_of(state: State) -> str:
    return as_stored(
        {
            "variant": state.options.variant_name,
            "scores": state.scores,
            "places": state.places,
            "winners": state.winners,
            "completed": state.table.completed,
            "rounds": state.rounds,
        }
    )
