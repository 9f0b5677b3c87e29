"""Which words have been dealt, so that none comes back until its pool is used up."""

from collections.abc import Collection, Mapping
from random import Random

from gamehub.model.storage.database import Database
from gamehub.model.storage.tables.rows import POOLS, USED_WORDS


class UsedWords:
    def __init__(self, database: Database) -> None:
        self._database = database

    def draw(
        self, game: str, pool: str, words: Collection[str], count: int, chance: Random
    ) -> list[str]:
        """Picks `count` different ones of these folded words, and marks them as used.

        Pools overlap, as a topic does with all topics. So a word's use is never forgotten: each
        pool instead keeps the turn at which it was last refilled.
        """
        database, pool = self._database, f"{game} {pool}"
        with database.transaction():
            used = {
                row.folded: row.turn for row in database.read(USED_WORDS, "WHERE game = ?", game)
            }
            refilled = sum(row.refilled for row in database.read(POOLS, "WHERE name = ?", pool))
            turn = max(used.values(), default=0)
            fresh = [word for word in words if used.get(word, 0) <= refilled]
            drawn = _least_recent(fresh, used, min(count, len(fresh)), chance)
            marks = [(game, word, turn + 1) for word in drawn]
            if missing := count - len(drawn):
                # The last of the old lot are marked before the refill, to be in the new lot too.
                more = _least_recent(
                    [word for word in words if word not in drawn], used, missing, chance
                )
                database.put(POOLS, [(pool, turn + 1)])
                marks += [(game, word, turn + 2) for word in more]
                drawn += more
            database.put(USED_WORDS, marks)
        return drawn


def _least_recent(
    words: list[str], used: Mapping[str, int], count: int, chance: Random
) -> list[str]:
    """Picks from the half used longest ago, so that a refill does not repeat the last round."""
    if not count:
        return []
    latest = sorted(used.get(word, 0) for word in words)[max(count, len(words) // 2) - 1]
    return chance.sample([word for word in words if used.get(word, 0) <= latest], count)
