"""The options that follow from a table and its choices, which a match records as it begins."""

from gamehub.model.ahorcado.options import AhorcadoOptions
from gamehub.model.ahorcado.state import Ahorcado
from gamehub.model.engine.fields import Json
from gamehub.model.engine.options import MOST_LESSON_WORDS
from gamehub.model.engine.state import State
from gamehub.model.storage.store import Store
from gamehub.model.subtexto.options import ANY_SIZE, SEATS
from gamehub.model.subtexto.state import Subtexto
from gamehub.model.words.supply import WordSupply


def completed(store: Store, game: str, players: int, options: Json, language: str) -> Json:
    """With the house rule that the table's size needs, or the number of words in its lesson."""
    if game == Subtexto.game and players in ANY_SIZE and players not in SEATS:
        return options | {"any_size": True}
    if game == Ahorcado.game and (chosen := AhorcadoOptions.from_json(options)).is_lesson:
        supply = WordSupply(store, chosen.words, language)
        words = chosen.words.to_json() | {"language": supply.language}
        return options | {"words": words, "rounds": min(len(supply.whole_list), MOST_LESSON_WORDS)}
    return options


def next_table(state: State) -> tuple[str, ...]:
    """Whoever is here now, in the same seats, with the first deal moved on by one."""
    return state.table.after(state.table.roster[0])


def next_options(state: State, only: tuple[str, ...] = ()) -> Json:
    """As they stand now, for the same choice of words or for `only` some of them."""
    options, words = state.options.to_json(), state.options.words.to_json()
    if isinstance(state.options, AhorcadoOptions) and state.options.is_lesson:
        options.pop("rounds", None)
    words.pop("only", None)
    options["words"] = words | ({"only": list(only[:MOST_LESSON_WORDS])} if only else {})
    options["computers"] = {n: lv for n, lv in state.computers.items() if n in state.table.seated}
    return {name: value for name, value in options.items() if value}
