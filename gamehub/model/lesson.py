"""What a teacher wants to know afterwards: how each word went, and which to teach again."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gamehub.model import seen
from gamehub.model.ahorcado.state import Ahorcado
from gamehub.model.ahorcado.view import AhorcadoView
from gamehub.model.letters import entry_key
from gamehub.model.storage.records import Records
from gamehub.model.storage.store import Store
from gamehub.model.view import View


class WordResult(NamedTuple):
    """`misses` are letters, less any that were pardoned, and `attempts` are the wrong ones."""

    word: str
    hint: str
    solver: str | None
    misses: tuple[str, ...]
    attempts: tuple[str, ...]
    hanged: tuple[str, ...]

    @property
    def faults(self) -> int:
        return len(self.misses) + len(self.attempts)

    @property
    def missed(self) -> bool:
        """Among teams every word is solved in the end, so a hanging is what tells."""
        return self.solver is None or bool(self.hanged)


class HardWord(NamedTuple):
    """How often it was played and missed, and its faults over all those times."""

    word: str
    played: int
    missed: int
    faults: int


def report(rounds: Iterable[View]) -> list[WordResult]:
    """From the table's view at the end of each round."""
    ended = (view.latest for view in rounds if isinstance(view, AhorcadoView) and view.latest)
    return [
        WordResult(
            now.board,
            now.hint,
            now.solver,
            tuple(letter for letter in now.misses if letter not in now.pardoned),
            now.attempts,
            now.hanged,
        )
        for now in ended
    ]


def missed_words(results: Iterable[WordResult]) -> tuple[str, ...]:
    return tuple({entry_key(r.word): r.word for r in results if r.missed}.values())


def report_rows(results: Iterable[WordResult], tr: Callable[[str], str]) -> list[list[str | int]]:
    """For `csv_bytes`, headings first. `tr` puts a key of resources/text into words."""
    columns = ("word", "hint", "solved", "solver", "faults", "misses", "attempts", "hanged")
    rows: list[list[str | int]] = [[tr(f"report.{column}") for column in columns]]
    for result in results:
        solved = [tr("report.yes" if result.solver else "report.no"), result.solver or ""]
        lists = [" ".join(result.misses), " / ".join(result.attempts), " / ".join(result.hanged)]
        rows.append([result.word, result.hint, *solved, result.faults, *lists])
    return rows


def hard_words(store: Store, list_id: str) -> list[HardWord]:
    """Hardest first, over all the list's matches. A word that nobody got wrong is left out."""
    results: dict[str, list[WordResult]] = {}
    played = (s for s in store.history.of_list(list_id) if s.game == Ahorcado.game and s.completed)
    for summary in played:
        if record := Records(store.database).load(summary.number):
            for result in report(seen.rounds_seen(record, summary.completed)):
                results.setdefault(entry_key(result.word), []).append(result)
    words = (
        HardWord(word, len(times), sum(r.missed for r in times), sum(r.faults for r in times))
        for word, _ in (store.lists.pairs(list_id) if results else ())
        if (times := results.get(entry_key(word)))
    )
    hard = (word for word in words if word.missed or word.faults)
    return sorted(hard, key=lambda word: (-word.missed / word.played, -word.faults / word.played))
