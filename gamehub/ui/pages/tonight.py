"""The tally of this evening's matches, across both games."""

import time
from collections import Counter

from gamehub.model.storage.players import Standing
from gamehub.model.storage.store import Store

# Not the calendar day: an evening goes on past midnight.
EVENING_HOURS = 12


def tonight(store: Store) -> list[Standing]:
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    for row in store.players.standings_since(time.time() - EVENING_HOURS * 3600):
        played[row.player] += row.played
        won[row.player] += row.won
    names = sorted(played, key=lambda name: (-won[name], played[name], name))
    return [Standing(name, "", played[name], won[name]) for name in names]
