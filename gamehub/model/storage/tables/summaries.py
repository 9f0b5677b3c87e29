"""A match's result as it is stored, so that the history needs no replaying."""

from gamehub.model.engine.state import State
from gamehub.model.storage.tables.rows import as_stored


def summary_of(state: State) -> str:
    options = state.options
    flags = {"has_report": options.has_report, "is_private": options.has_private_results}
    return as_stored(
        {
            "variant": state.options.variant_name,
            "scores": state.scores,
            "places": state.places,
            "winners": state.winners,
            "completed": state.table.completed,
            "rounds": state.rounds,
        }
        | {flag: True for flag, is_set in flags.items() if is_set}
    )
