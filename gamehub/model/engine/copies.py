"""Two copies of one match: whether one goes on from the other, or they differ."""

from collections.abc import Callable
from dataclasses import replace

from gamehub.model.engine import revealed_record
from gamehub.model.engine.record import Record
from gamehub.model.engine.renaming import renamed_record
from gamehub.model.engine.stretches import Fate, stretches
from gamehub.model.people.names import name_key
from gamehub.model.refusals import Illegal

# A file may leave out what was discarded. Copies are compared in the fullest form first.
_FORMS: tuple[Callable[[Record], Record], ...] = (
    lambda record: record,
    revealed_record.without_dropped_rounds,
    revealed_record.without_discarded_play,
)


def extended(stored: Record, given: Record) -> Record | None:
    """The stored match with all that the given copy adds. None if that is nothing."""
    given = _spelt_as(stored, given)
    if (given.game, given.players) != (stored.game, stored.players):
        raise Illegal("refusal.copy_other_players", names=", ".join(stored.players))
    if _rules_of(given) != _rules_of(stored):
        raise _differing(stored, given)
    options = given.options if given.start().options.words.only else stored.options
    ours, theirs = replace(stored, options=options), replace(given, options=options)
    for form in _FORMS:
        our_form, their_form = form(ours), form(theirs)
        if _agree(our_form, their_form):
            if form is _FORMS[-1] and (
                _annuls_a_round_of(ours, theirs) or _annuls_a_round_of(theirs, ours)
            ):
                break
            moves = [*ours.moves, *their_form.moves[len(our_form.moves) :]]
            if len(their_form.moves) >= len(our_form.moves) and len(theirs.moves) > len(moves):
                moves = list(theirs.moves)  # It has discarded play that the stored one lacks.
            longer = replace(ours, moves=moves)
            return None if longer == stored else replace(longer, date=given.date)
    raise _differing(stored, given)


def _differing(stored: Record, given: Record) -> Illegal:
    saved, in_file = (record.replay().table.completed for record in (stored, given))
    return Illegal(
        "refusal.copy_differs", names=", ".join(stored.players), saved=saved, in_file=in_file
    )


def _annuls_a_round_of(one: Record, other: Record) -> bool:
    """Whether one has annulled a round, and not played it again, that counts in the other."""
    played = one.replay().table.completed
    annulled = (part.state for part in stretches(one) if part.fate is Fate.ANNULLED)
    counted = [part.state for part in stretches(other) if part.fate is Fate.COMPLETED]
    return any(state.table.completed > played and state in counted for state in annulled)


def _spelt_as(stored: Record, given: Record) -> Record:
    state = stored.replay()
    spelling = {name_key(name): name for name in (*state.table.roster, *state.people)}
    return renamed_record(given, lambda name: spelling.get(name_key(name), name))


def _rules_of(record: Record) -> object:
    return revealed_record.without_words_to_come(record).start()


def _agree(one: Record, other: Record) -> bool:
    """Whether both pass through the same states, for as long as both go on."""
    return all(a == b for (_, a), (_, b) in zip(one.steps(), other.steps(), strict=False))
