"""How each word of an Ahorcado match went."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gamehub.model.ahorcado.view import AhorcadoView
from gamehub.model.letters import entry_key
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
