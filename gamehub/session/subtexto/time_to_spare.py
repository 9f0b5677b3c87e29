"""The time that was left as each drawing was handed in, which taking it back restores."""

from gamehub.model.engine.match import Match
from gamehub.model.storage.tables.drafts import LASTING, Draft


class TimeToSpare:
    """For one deal, by player and word. It is saved if the disk allows."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._seconds: dict[str, dict[str, int]] = {}

    def _draft(self, name: str) -> Draft:
        return self._match.draft(name, f"{LASTING}time-to-spare")

    def _by_word(self, name: str) -> dict[str, int]:
        if name not in self._seconds:
            noted, now = self._draft(name).steps(), self._match.deals
            self._seconds[name] = next((by_word for deal, by_word in noted if deal == now), {})
        return self._seconds[name]

    def of(self, name: str, word: str) -> int | None:
        """None for a drawing that had no timer."""
        return self._by_word(name).get(word)

    def note(self, name: str, word: str, seconds: int) -> None:
        self._by_word(name)[word] = seconds
        self._draft(name).replace_if_possible([self._match.deals, self._by_word(name)])
